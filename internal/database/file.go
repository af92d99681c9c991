package database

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
	"time"

	"github.com/gofrs/flock"
)

// Options of the connections. A negative cache size is in KiB; it can be small because
// the operating system caches the file too. SQLite's busy wait ignores contexts, so it
// is short.
const (
	readerOptions = "mode=ro&_busy_timeout=500&_cache_size=-256&_stmt_cache_size=32"
	writerOptions = "mode=rw&_busy_timeout=100&_cache_size=-512&_stmt_cache_size=96" +
		"&_journal_mode=WAL&_synchronous=FULL&_secure_delete=on&_foreign_keys=on&_txlock=immediate"
	sqliteReaders = 3
)

// A File is an SQLite database, with a few connections that only read.
// SQLite keeps the latest commits in a write-ahead log beside that file, named with -wal.
type File struct {
	path    string
	readers *sql.DB
	lock    *flock.Flock // nil until the lock is taken
}

// NewFile names an SQLite database, which need not exist. It opens nothing yet.
func NewFile(source string) (*File, error) {
	if !haveSQLite {
		return nil, SetupErrorf("this tttbot was built without cgo, which SQLite needs: " +
			"install a C compiler, such as gcc, and build it again with CGO_ENABLED=1")
	}
	if !isPath(source) { // It may hold a password, so it is not quoted.
		return nil, SetupErrorf("the database is neither a file's path nor a PostgreSQL URL: " +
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
	return &File{path: path, readers: readers}, nil
}

// ExistingFile opens a database that a bot has written, for reading.
func ExistingFile(ctx context.Context, source string) (*File, error) {
	if err := checkOrdinaryFile(source); err != nil {
		return nil, err
	}
	f, err := NewFile(source)
	if err != nil {
		return nil, err
	}
	tables, err := f.tables(ctx)
	if err == nil && len(tables) > 0 {
		return f, nil
	}
	if _, statErr := os.Stat(f.path); err == nil || errors.Is(statErr, fs.ErrNotExist) {
		err = SetupErrorf("there is no database at %s: name the file that the bot logs when it starts", f.path)
	}
	return nil, errors.Join(f.Explain(err), f.Close())
}

// isPath reports whether source is a file's path, and not a connection string meant for another program.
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

// Location is the file's absolute path.
func (f *File) Location() string { return f.path }

// RealPath follows links to the database. SQLite puts its own files beside the target.
func (f *File) RealPath() string {
	target, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return f.path // It does not exist yet.
	}
	return target
}

// LockPath names the file that a process locks while it uses the database.
func (f *File) LockPath() string { return f.RealPath() + ".lock" }

func (f *File) reader() Querier { return Querier{db: f.readers, sqlite: true} }

// tables refuses another program's database, which must not be written to.
func (f *File) tables(ctx context.Context) ([]string, error) {
	tables, err := f.reader().Strings(ctx, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`)
	if len(tables) > 0 && !slices.Contains(tables, VersionTable) {
		return nil, SetupErrorf("%s is another program's database: point TTT_DATABASE at tttbot's own file, or at a new one", f.path)
	}
	return tables, err
}

func (f *File) columns(ctx context.Context) ([]string, error) { return sqliteColumns(ctx, f.reader()) }

func sqliteColumns(ctx context.Context, q Querier) ([]string, error) {
	return q.Strings(ctx, `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'`)
}

// lockPatience outlasts the instant for which the doctor holds the lock, to see whether a bot is running.
const lockPatience = 200 * time.Millisecond

// ErrInUse means that another process holds the lock file.
var ErrInUse = errors.New("another tttbot is already using")

// lockOutOtherBots takes the lock file. The system releases it however the process ends.
func (f *File) lockOutOtherBots() error {
	lock := flock.New(f.LockPath())
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	_, err := lock.TryLockContext(ctx, lockPatience/20)
	if errors.Is(err, context.DeadlineExceeded) {
		return SetupErrorf("%w %s: stop it, or give this one its own TTT_DATABASE; "+
			"processes can share a database only on PostgreSQL", ErrInUse, f.path)
	}
	if err != nil {
		return f.folderError(err)
	}
	f.lock = lock
	return nil
}

// Reserve makes it safe to replace the file, until Close. It keeps bots out, and ends this
// process's own connections. It accepts a missing or damaged database, but not another program's.
func (f *File) Reserve(ctx context.Context) error {
	if err := f.checkFiles(); err != nil {
		return err
	}
	if err := f.lockOutOtherBots(); err != nil {
		return err
	}
	if _, err := f.tables(ctx); errors.Is(err, ErrSetup) {
		return err
	}
	return f.readers.Close()
}

// Close ends the connections and releases the lock.
func (f *File) Close() error {
	err := f.readers.Close()
	if f.lock != nil {
		err = errors.Join(err, f.lock.Unlock())
	}
	return err
}

// AbsorbLog moves the commits in a database's log into its file, and removes the log.
// It fails if another program has the database open.
func AbsorbLog(ctx context.Context, path string) error {
	db, err := openSQLitePool(path, "mode=rw&_busy_timeout=500&_synchronous=FULL", 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = DELETE")
	return errors.Join(err, db.Close())
}

// Remove removes the database at path, and the files that SQLite keeps beside it.
func Remove(path string) error { return removeFiles(path, "-wal", "-shm", "-journal", "") }

// RemoveLog removes only the files that SQLite keeps beside the database at path.
func RemoveLog(path string) error { return removeFiles(path, "-wal", "-shm", "-journal") }

func removeFiles(path string, suffixes ...string) error {
	for _, suffix := range suffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
