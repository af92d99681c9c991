//go:build !linux

package ops

func pageOutProgram() {}
