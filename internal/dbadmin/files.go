package dbadmin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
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

func isFile(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}

// untilDone runs a transfer, but returns as soon as ctx ends: nothing can interrupt a read or a write
// that waits on a standard stream. The caller then closes its own file, which ends the transfer.
func untilDone(ctx context.Context, transfer func() error) error {
	result := make(chan error, 1)
	go func() { result <- transfer() }()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// writeFile writes a private file, and returns once it is on the disk.
func writeFile(ctx context.Context, path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	err = untilDone(ctx, func() error {
		if _, err := io.Copy(file, content); err != nil {
			return err
		}
		return file.Sync()
	})
	return errors.Join(err, file.Close())
}

func copyFile(ctx context.Context, from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return writeFile(ctx, to, file)
}

// copyDatabase copies a database that nothing is writing, with its log if it has one.
func copyDatabase(ctx context.Context, from, to string) error {
	if err := copyFile(ctx, from, to); err != nil {
		return err
	}
	return copyLog(ctx, from, to)
}

func copyLog(ctx context.Context, from, to string) error {
	if !exists(from + "-wal") {
		return nil
	}
	return copyFile(ctx, from+"-wal", to+"-wal")
}
