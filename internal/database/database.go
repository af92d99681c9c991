// Package database opens SQLite or PostgreSQL, keeps its schema up to date, and runs
// transactions on either. It knows nothing of what the tables hold.
package database

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// ErrSetup matches the errors that only an admin can cure, so trying again is no use.
// Each of them names its cause and its cure.
var ErrSetup = errors.New("the database is not set up properly")

type setupError struct{ error }

func (e setupError) Unwrap() []error { return []error{ErrSetup, e.error} }

// SetupErrorf is fmt.Errorf for an [ErrSetup].
func SetupErrorf(format string, args ...any) error {
	return setupError{fmt.Errorf(format, args...)}
}

// DB is an open database with an up-to-date schema. It is safe for concurrent use.
type DB struct {
	engine  engine
	created bool
}

// A catalog describes a database, which need not be open for writing.
type catalog interface {
	// Location names the database without giving away a password.
	Location() string
	// reader reads what is committed.
	reader() Querier
	// tables lists the database's tables by name.
	tables(ctx context.Context) ([]string, error)
	// columns lists the columns of all tables, each as table.column.
	columns(ctx context.Context) ([]string, error)
}

// An engine is all that differs between SQLite and PostgreSQL.
type engine interface {
	catalog
	// check finds what would stop open, and changes nothing.
	check(ctx context.Context) error
	// open migrates the database and prepares it for write.
	open(ctx context.Context) (created bool, err error)
	write(ctx context.Context, change func(Querier) error) error
	// checkWritable fails if a write would fail now.
	checkWritable(ctx context.Context) error
	// watch returns nil when ctx ends, or sooner the reason why the database can no longer be used.
	watch(ctx context.Context) error
	// inUse reports whether a bot's process is alive on the database.
	inUse(ctx context.Context) (bool, error)
	// Explain turns a driver's error into one for an admin.
	Explain(err error) error
	Close() error
}

// newEngine picks the engine for source, and does not connect yet.
func newEngine(source string) (engine, error) {
	if IsPostgres(source) {
		return newPostgres(source)
	}
	return newSQLite(source)
}

// IsPostgres reports whether source is a PostgreSQL URL.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open opens the database and applies the migrations that it lacks. The source is a
// postgres:// or postgresql:// URL, or else the path of an SQLite file, which is
// created if need be and which only one DB can have open at a time.
func Open(ctx context.Context, source string) (*DB, error) {
	e, err := newEngine(source)
	if err != nil {
		return nil, err
	}
	created, err := e.open(ctx)
	if err != nil {
		return nil, errors.Join(e.Explain(err), e.Close())
	}
	return &DB{engine: e, created: created}, nil
}

// Findings describe a database that passed [Examine].
type Findings struct {
	// Location is the SQLite file's absolute path, or the PostgreSQL URL without its password and options.
	Location string
	// Used is whether a bot has ever started on it.
	Used bool
}

// Examine reports what would stop a bot from working on the database, other than a bot that
// is already running. It reads all of an SQLite file, takes no lock and changes nothing.
func Examine(ctx context.Context, source string) (found Findings, err error) {
	e, err := newEngine(source)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, e.Close()) }()
	if err := e.check(ctx); err != nil {
		return found, e.Explain(err)
	}
	version, _ := schemaVersion(ctx, e) // After check, it fails only for a file that does not exist yet.
	if err := checkSchema(ctx, e, version); err != nil {
		return found, e.Explain(err)
	}
	return Findings{Location: e.Location(), Used: version > 0}, nil
}

// Close releases the database. Writes under way still finish, and later ones fail.
func (db *DB) Close() error { return db.engine.Close() }

// Reader reads what is committed.
func (db *DB) Reader() Querier { return db.engine.reader() }

// CheckSchema returns an [ErrSetup] if a table or a column was removed from the database.
func (db *DB) CheckSchema(ctx context.Context) error {
	version, err := storedVersion(ctx, db.Reader())
	if err == nil {
		err = checkSchema(ctx, db.engine, version)
	}
	return db.Explain(err)
}

// Watch returns nil when ctx ends. If it finds before then that an SQLite file is damaged, or
// was deleted or replaced, it returns an [ErrSetup], and the bot should stop.
func (db *DB) Watch(ctx context.Context) error { return db.Explain(db.engine.watch(ctx)) }

// Ping reports whether the database can be read and written now.
func (db *DB) Ping(ctx context.Context) error {
	_, err := storedVersion(ctx, db.Reader())
	if err == nil {
		err = db.engine.checkWritable(ctx)
	}
	return db.Explain(err)
}

// Explain adds the cure to an error from a statement, and makes it an
// [ErrSetup] if only an admin can cure it. It returns nil for nil.
func (db *DB) Explain(err error) error {
	if err == nil {
		return nil
	}
	return db.engine.Explain(err)
}

// UpgradeBackup is the path of the backup that Open made before it migrated an SQLite file, or "".
func (db *DB) UpgradeBackup() string {
	if file, ok := db.engine.(*sqlite); ok {
		return file.upgradeBackup
	}
	return ""
}

// Location is the SQLite file's absolute path, or the PostgreSQL URL without its
// password and options.
func (db *DB) Location() string { return db.engine.Location() }

// Created reports whether Open found no schema and started a new one.
func (db *DB) Created() bool { return db.created }

// Write runs change as one transaction, which is durable once Write returns nil.
// If change fails, its work is undone and its error is returned as it is. Other
// errors mean that nothing was committed, unless PostgreSQL was lost during the
// commit and could not be asked afterwards.
//
// Other writes may be waiting: change must be quick, use only the querier it is
// given, and stop at the first statement that fails.
func (db *DB) Write(ctx context.Context, change func(Querier) error) error {
	return db.engine.write(ctx, change)
}
