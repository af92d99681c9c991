package main

import (
	"runtime"
	"testing"
)

func TestVersionNamesTheBuildAndItsCompiler(t *testing.T) {
	assertToolOutput(t, tttbotCommand(t, nil, "version"), 0, "tttbot "+version()+" ("+runtime.Version())
}
