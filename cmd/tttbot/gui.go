package main

type guiCmd struct{}
