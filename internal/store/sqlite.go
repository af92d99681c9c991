package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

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
// SQLite keeps the latest commits in a write-ahead log beside that file, named with -wal.
type sqlite struct {
	path    string
	readers *sql.DB
	closed  atomic.Bool

	// These are set by open.
	lock          *flock.Flock
	writer        *sqliteWriter
	files         *openFiles
	upgradeBackup string // the backup made before migrating, or ""
	pagesChecked  bool   // whether the file was small enough for open to check every page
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

func (s *sqlite) location() string { return s.path }

// realPath follows links to the database. SQLite puts its own files beside the target.
func (s *sqlite) realPath() string {
	target, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		return s.path // It does not exist yet.
	}
	return target
}

func (s *sqlite) lockPath() string { return s.realPath() + ".lock" }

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

func (s *sqlite) open(ctx context.Context) (created bool, err error) {
	if err := s.lockOutOtherBots(); err != nil {
		return false, err
	}
	if err := s.checkBeforeOpen(ctx); err != nil {
		return false, err
	}
	if err := s.backUpBeforeMigration(ctx); err != nil {
		return false, err
	}
	db, err := openSQLitePool(s.path, writerOptions, 1)
	if err != nil {
		return false, err
	}
	if created, err = migrate(ctx, s, goose.DialectSQLite3, db); err == nil {
		err = s.startWriting(ctx, db)
	}
	if err != nil {
		return false, errors.Join(err, db.Close())
	}
	return created, nil
}

func (s *sqlite) startWriting(ctx context.Context, db *sql.DB) (err error) {
	if s.files, err = trackFiles(ctx, db, s.path, s.realPath()); err != nil {
		return err
	}
	// This read makes a read-only connection open the log, which closeLost relies on.
	if _, err := storedVersion(ctx, s.reader()); err != nil {
		return err
	}
	s.writer, err = newSQLiteWriter(ctx, db, s.files.beforeCommit)
	return err
}

var errInUse = errors.New("another tttbot is already using")

// lockOutOtherBots takes the lock file. The system releases it however the process ends.
func (s *sqlite) lockOutOtherBots() error {
	lock := flock.New(s.lockPath())
	locked, err := lock.TryLock()
	if err != nil {
		return s.folderError(err)
	}
	if !locked {
		return setupErrorf("%w %s: stop it, or give this one its own TTT_DATABASE; "+
			"processes can share a database only on PostgreSQL", errInUse, s.path)
	}
	s.lock = lock
	return nil
}

func (s *sqlite) write(ctx context.Context, change func(querier) error) error {
	return s.writer.write(ctx, change)
}

func (s *sqlite) close() (err error) {
	if s.closed.Swap(true) {
		return nil
	}
	if s.writer != nil && errors.Is(s.files.verify(), errLost) {
		err = s.closeLost()
	} else {
		// The writer goes last, because the last connection to close moves the log's commits into the file.
		err = s.readers.Close()
		if s.writer != nil {
			err = errors.Join(err, s.writer.close())
		}
	}
	if s.files != nil {
		s.files.close()
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}
