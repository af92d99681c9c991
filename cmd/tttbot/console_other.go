//go:build !windows

package main

func enableColours() {}

func windowClosesAtExit() bool { return false }
