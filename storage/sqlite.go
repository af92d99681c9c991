package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

// Options of the connections. A negative cache size is in KiB; it can be small because
// the operating system caches the file too. SQLite's busy wait ignores contexts, so it
// is short.
const (
	readerOptions = "mode=ro&_busy_timeout=500&_cache_size=-256&_stmt_cache_size=32"
	writerOptions = "mode=rw&_busy_timeout=100&_cache_size=-512&_stmt_cache_size=32" +
		"&_journal_mode=WAL&_synchronous=FULL&_secure_delete=on&_foreign_keys=on&_txlock=immediate"
	sqliteReaders = 3
)

// sqlite is a database in one file, with a few connections that read and one that writes.
type sqlite struct {
	path    string
	readers *sql.DB

	// These are set by open.
	lock   *flock.Flock
	writer *sqliteWriter
}

func newSQLite(source string) (*sqlite, error) {
	if !haveSQLite {
		return nil, setupErrorf("this tttbot was built without cgo, which SQLite needs: " +
			"install a C compiler, such as gcc, and build it again with CGO_ENABLED=1")
	}
	if !isPath(source) { // It may hold a password, so it is not quoted.
		return nil, setupErrorf("the database is neither a file's path nor a PostgreSQL URL: " +
			"write it like /var/lib/tttbot/tttbot.db or postgres://user:password@host/name")
	}
	path, err := filepath.Abs(source)
	if err != nil {
		return nil, fmt.Errorf("find the database %s: %w", source, err)
	}
	readers, err := openSQLitePool(path, readerOptions, sqliteReaders)
	if err != nil {
		return nil, err
	}
	return &sqlite{path: path, readers: readers}, nil
}

// isPath tells a path from the connection strings that other programs take.
func isPath(source string) bool {
	signs := []string{"://", "file:", "sqlite:", ":memory:", "postgres:", "postgresql:", "host=", "password="}
	source = strings.ToLower(source)
	return source != "" && !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(source, sign) })
}

func openSQLitePool(path, options string, size int) (*sql.DB, error) {
	escaped := strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23").Replace(path)
	db, err := sql.Open("sqlite3", "file:"+escaped+"?"+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

func (s *sqlite) location() string { return s.path }

func (s *sqlite) reader() querier { return querier{db: s.readers, sqlite: true} }

// tables refuses another program's database, which must not be written to.
func (s *sqlite) tables(ctx context.Context) ([]string, error) {
	tables, err := collect(ctx, s.reader(), only[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`)
	if len(tables) > 0 && !slices.Contains(tables, versionTable) {
		return nil, setupErrorf("%s is another program's database: point TTT_DATABASE at tttbot's own file, or at a new one", s.path)
	}
	return tables, err
}

func (s *sqlite) check(ctx context.Context) error {
	// SQLite keeps its log beside the file, so the folder must take new files.
	trial, err := os.CreateTemp(filepath.Dir(s.path), ".tttbot-check-")
	if err != nil {
		return s.folderError(err)
	}
	if err := errors.Join(trial.Close(), os.Remove(trial.Name())); err != nil {
		return err
	}
	if _, err := os.ReadFile(s.lockPath()); errors.Is(err, fs.ErrPermission) {
		return s.folderError(err)
	}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.inspect(ctx, os.O_RDWR)
}

func (s *sqlite) open(ctx context.Context) (created bool, err error) {
	if err := s.claim(); err != nil {
		return false, err
	}
	if err := s.inspect(ctx, os.O_RDWR|os.O_CREATE); err != nil {
		return false, err
	}
	db, err := openSQLitePool(s.path, writerOptions, 1)
	if err != nil {
		return false, err
	}
	if created, err = migrate(ctx, s, goose.DialectSQLite3, db); err == nil {
		s.writer, err = newSQLiteWriter(ctx, db)
	}
	if err != nil {
		return false, errors.Join(err, db.Close())
	}
	return created, nil
}

// claim keeps a second bot away. The system drops the lock however the process ends.
func (s *sqlite) claim() error {
	lock := flock.New(s.lockPath())
	locked, err := lock.TryLock()
	if err != nil {
		return s.folderError(err)
	}
	if !locked {
		return setupErrorf("another tttbot is already using %s: stop it, or give this one its own TTT_DATABASE; "+
			"processes can share a database only on PostgreSQL", s.path)
	}
	s.lock = lock
	return nil
}

// lockPath is the same for every link to the database.
func (s *sqlite) lockPath() string {
	target, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		target = s.path // It does not exist yet.
	}
	return target + ".lock"
}

// inspect checks that the file opens with the given flags and holds a known schema, or none.
func (s *sqlite) inspect(ctx context.Context, flags int) error {
	if info, err := os.Stat(s.path); err == nil && info.IsDir() {
		return setupErrorf("the database %s is a folder: point TTT_DATABASE at a file, such as %s",
			s.path, filepath.Join(s.path, "tttbot.db"))
	}
	file, err := os.OpenFile(s.path, flags, 0o600)
	if err != nil {
		return setupErrorf("cannot open the database (%w): give the file and its folder to the user that runs tttbot", err)
	}
	if err := file.Close(); err != nil {
		return err
	}
	_, err = schemaVersion(ctx, s)
	return err
}

func (s *sqlite) folderError(err error) error {
	folder := filepath.Dir(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return setupErrorf("the database's folder %s does not exist: create it, or point TTT_DATABASE elsewhere", folder)
	}
	return setupErrorf("cannot write in the database's folder %s (%w): "+
		"give it and its files to the user that runs tttbot, or point TTT_DATABASE elsewhere", folder, err)
}

func (s *sqlite) write(ctx context.Context, change func(querier) error) error {
	return s.writer.write(ctx, change)
}

func (s *sqlite) explain(err error) error {
	if errors.Is(err, ErrSetup) {
		return err
	}
	switch faultOf(err) {
	case faultDamaged:
		return setupErrorf("%s is not an SQLite database, or is damaged (%w): point TTT_DATABASE at a backup, or at a new file", s.path, err)
	case faultAccess:
		return s.folderError(err)
	case faultFull:
		return setupErrorf("the disk that holds %s is full (%w): make room on it", s.path, err)
	case faultBusy:
		return fmt.Errorf("another program has locked %s (%w): close it and try again", s.path, err)
	default:
		return fmt.Errorf("database %s: %w", s.path, err)
	}
}

// close ends with the writer, because the last connection folds the log into the file.
func (s *sqlite) close() error {
	err := s.readers.Close()
	if s.writer != nil {
		err = errors.Join(err, s.writer.close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// A fault is a kind of SQLite error. The driver's own codes do not exist without cgo.
type fault int

const (
	faultOther fault = iota
	faultBusy
	faultFull
	faultDamaged
	faultAccess
)
