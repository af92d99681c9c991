package ops

import "runtime/debug"

// Trim gives back the memory that only the start needed: its garbage, and the
// code that reads settings, migrates and registers commands.
func Trim() {
	debug.FreeOSMemory()
	pageOutProgram()
}
