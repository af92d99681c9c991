//go:build !unix

package dbadmin

import "io/fs"

// copyOwner does nothing here, where a new file takes its permissions from its folder.
func copyOwner(string, fs.FileInfo) error { return nil }
