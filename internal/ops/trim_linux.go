package ops

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// pageOutProgram asks Linux to drop the program's read-only pages; those still in use
// are read in again. It is only advice, and is ignored unless the process could write to the file or owns it.
func pageOutProgram() {
	program, _ := os.Executable()
	if file, err := os.Open(program); err == nil {
		_ = file.Sync() // A program that was just built cannot be dropped until it is on disk.
		_ = file.Close()
	}
	mappings, _ := os.ReadFile("/proc/self/maps")
	for line := range strings.Lines(string(mappings)) {
		var start, end uintptr
		var access string
		_, err := fmt.Sscanf(line, "%x-%x %s", &start, &end, &access)
		if err == nil && strings.HasPrefix(access, "r-") && strings.HasSuffix(line, " "+program+"\n") {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, end-start, unix.MADV_PAGEOUT)
		}
	}
}
