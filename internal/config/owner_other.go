//go:build !windows

package config

import "os"

func restrictToOwner(file *os.File) error { return file.Chmod(0o600) }
