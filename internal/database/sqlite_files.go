package database

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
)

// The ways in which a running bot can lose its database file.
var (
	errLost        = errors.New("while the bot was running")
	errDeleted     = fmt.Errorf("was deleted or moved %w", errLost)
	errReplaced    = fmt.Errorf("was replaced %w", errLost)
	errOverwritten = fmt.Errorf("was overwritten %w", errLost)
)

// openFiles notices when the files that SQLite has open are no longer the ones that a
// restart would open. SQLite itself goes on writing to a deleted file without complaint.
//
// A file that is deleted or renamed is recognised by its identity on the disk. Copying
// over it keeps that identity, so its header also gets a random stamp. A new stamp goes into the
// log at the start and whenever the last has reached the file, so an outdated copy has an old one.
type openFiles struct {
	path, realPath     string
	file               *os.File
	database, wal, shm fs.FileInfo

	mu sync.Mutex
	// headerStamp is the stamp last seen in the file, and nextStamp is the only one that may follow it.
	headerStamp, nextStamp int32
	failure                error // Once set, it stays.
}

// trackFiles stamps the database that db writes, and notes which files it has.
func trackFiles(ctx context.Context, db *sql.DB, path, realPath string) (*openFiles, error) {
	f := &openFiles{path: path, realPath: realPath, nextStamp: rand.Int32()}
	if _, err := db.ExecContext(ctx, stampStatement(f.nextStamp)+"; PRAGMA wal_checkpoint(PASSIVE)"); err != nil {
		return nil, err
	}
	var errs [5]error
	f.file, errs[0] = os.Open(path)
	f.database, errs[1] = f.file.Stat()
	f.wal, errs[2] = os.Stat(realPath + "-wal")
	f.shm, errs[3] = os.Stat(realPath + "-shm")
	f.headerStamp, _, errs[4] = f.readHeader()
	return f, errors.Join(errs[:]...)
}

func stampStatement(stamp int32) string { return fmt.Sprintf("PRAGMA user_version = %d", stamp) }

func (f *openFiles) wantedStamp() int32 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.nextStamp
}

// beforeCommit verifies the files, and adds the next stamp to the transaction unless the log has it already.
func (f *openFiles) beforeCommit(ctx context.Context, tx Querier) error {
	if err := f.verify(); err != nil {
		return err
	}
	var stored int32
	err := tx.QueryRow(ctx, "PRAGMA user_version").Scan(&stored)
	if wanted := f.wantedStamp(); err == nil && stored != wanted {
		_, err = tx.Exec(ctx, stampStatement(wanted))
	}
	return err
}

// readHeader reads two fields that https://sqlite.org/fileformat.html describes. A backup
// keeps the stamp of its original, but does not use a log.
func (f *openFiles) readHeader() (stamp int32, usesLog bool, err error) {
	const writeVersion, userVersion = 18, 60
	var header [64]byte
	if _, err := f.file.ReadAt(header[:], 0); err != nil && !errors.Is(err, io.EOF) {
		return 0, false, err
	}
	return int32(binary.BigEndian.Uint32(header[userVersion:])), header[writeVersion] == 2, nil
}

// verify fails unless what is committed now would be there after a restart. It costs four system calls.
func (f *openFiles) verify() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.failure != nil {
		return f.failure
	}
	err := f.compare()
	if errors.Is(err, ErrSetup) {
		f.failure = err
	}
	return err
}

func (f *openFiles) compare() error {
	lost := func(how error) error {
		return SetupErrorf("the database %s %w: put it back, run `tttbot restore FILE` with a backup, "+
			"or start the bot to use what is there now", f.path, how)
	}
	switch now, err := os.Stat(f.path); {
	case errors.Is(err, fs.ErrNotExist):
		return lost(errDeleted)
	case err != nil:
		return err
	case !isStill(now, f.database):
		return lost(errReplaced)
	}

	stamp, usesLog, err := f.readHeader()
	if err != nil {
		return err
	}
	if !usesLog || (stamp != f.nextStamp && stamp != f.headerStamp) {
		return lost(errOverwritten)
	}
	if stamp == f.nextStamp {
		f.headerStamp, f.nextStamp = stamp, rand.Int32()
	}

	if !stillNames(f.realPath+"-wal", f.wal) || !stillNames(f.realPath+"-shm", f.shm) {
		return SetupErrorf("the -wal or -shm file of %s was deleted or replaced while the bot was running: "+
			"start the bot again, and leave those files alone, since they hold the latest moves", f.path)
	}
	return nil
}

func stillNames(path string, file fs.FileInfo) bool {
	now, err := os.Stat(path)
	return err == nil && isStill(now, file)
}

// isStill reports whether a file that SQLite has open is the one now at its path. Windows lets nobody
// replace such a file, and there os.SameFile also reports false whenever it cannot open one.
func isStill(now, opened fs.FileInfo) bool {
	return runtime.GOOS == "windows" || os.SameFile(now, opened)
}

// close must wait until SQLite has closed the database. On Unix, closing a file
// releases all of the process's locks on it, and that includes SQLite's.
func (f *openFiles) close() { _ = f.file.Close() }
