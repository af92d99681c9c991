package main

type copyCmd struct{}
