package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// renameToNew is os.Rename, but fails if the new name is taken.
func renameToNew(from, to string) error {
	placeholder, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := placeholder.Close(); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// unusedName adds the time in UTC to prefix, and also a number if that name is taken.
func unusedName(prefix string) string {
	dated := prefix + time.Now().UTC().Format("-2006-01-02-150405")
	name := dated
	for n := 2; exists(name) || exists(name+"-wal"); n++ {
		name = fmt.Sprintf("%s.%d", dated, n)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeFile writes a private file, and returns once it is on the disk.
func writeFile(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close())
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return writeFile(to, file)
}

// syncFolder makes a rename outlast a power cut. Some systems cannot sync a folder, so it reports no error.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
