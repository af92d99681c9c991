package main

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// enableColours makes the console obey ANSI codes, which it otherwise prints as text.
func enableColours() {
	for _, stream := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(stream, &mode) == nil {
			_ = windows.SetConsoleMode(stream, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // Every Windows that Go supports has it.
		}
	}
}

// windowClosesAtExit reports whether this process is alone in its console, as after a double click.
func windowClosesAtExit() bool {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	processes, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return processes == 1
}
