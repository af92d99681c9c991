// Package store keeps games and records in SQLite or PostgreSQL, with one copy of
// each query for both. The rules of play are not here.
package store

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

func setupErrorf(format string, args ...any) error {
	return setupError{fmt.Errorf(format, args...)}
}

// Store is an open database with an up-to-date schema. It is safe for concurrent use.
type Store struct {
	engine  engine
	reader  querier
	created bool
}

// An engine is all that differs between SQLite and PostgreSQL.
type engine interface {
	// location names the database without giving away a password.
	location() string
	// reader reads what is committed. It works before open too.
	reader() querier
	// tables lists the database's tables by name.
	tables(ctx context.Context) ([]string, error)
	// check finds what would stop open, and changes nothing.
	check(ctx context.Context) error
	// open migrates the database and prepares it for write.
	open(ctx context.Context) (created bool, err error)
	write(ctx context.Context, change func(querier) error) error
	// checkWritable fails if a write would fail now.
	checkWritable(ctx context.Context) error
	// watch returns nil when ctx ends, or sooner the reason why the database can no longer be used.
	watch(ctx context.Context) error
	// explain turns a driver's error into one for an admin.
	explain(err error) error
	close() error
}

// newEngine picks the engine for source, and does not connect yet.
func newEngine(source string) (engine, error) {
	if isPostgres(source) {
		return newPostgres(source)
	}
	return newSQLite(source)
}

func isPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open opens the database and applies the migrations that it lacks. The source is a
// postgres:// or postgresql:// URL, or else the path of an SQLite file, which is
// created if need be and which only one Store can have open at a time.
func Open(ctx context.Context, source string) (*Store, error) {
	e, err := newEngine(source)
	if err != nil {
		return nil, err
	}
	created, err := e.open(ctx)
	if err != nil {
		return nil, errors.Join(e.explain(err), e.close())
	}
	return &Store{engine: e, reader: e.reader(), created: created}, nil
}

// Check reports what would stop a bot from working on the database, other than a bot that
// is already running. It reads all of an SQLite file, takes no lock and changes nothing.
func Check(ctx context.Context, source string) error {
	_, err := Examine(ctx, source)
	return err
}

// Findings describe a database that passed [Check].
type Findings struct {
	// Location is as for [Store.Location].
	Location string
	// Used is whether a bot has ever started on it.
	Used bool
}

// Examine is [Check], and also describes the database.
func Examine(ctx context.Context, source string) (found Findings, err error) {
	e, err := newEngine(source)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, e.close()) }()
	if err := e.check(ctx); err != nil {
		return found, e.explain(err)
	}
	version, _ := schemaVersion(ctx, e) // After check, it fails only for a file that does not exist yet.
	return Findings{Location: e.location(), Used: version > 0}, nil
}

// Close releases the database. Writes under way still finish, and later ones fail. If an SQLite
// file was deleted or replaced meanwhile, Close saves what it can, and its error says where.
func (s *Store) Close() error { return s.engine.close() }

// Ping reports whether the database can be read and written now.
func (s *Store) Ping(ctx context.Context) error {
	_, err := storedVersion(ctx, s.reader)
	if err == nil {
		err = s.engine.checkWritable(ctx)
	}
	return s.Explain(err)
}

// Watch returns nil when ctx ends. If it finds before then that an SQLite file is damaged, or
// was deleted or replaced, it returns an [ErrSetup], and the bot should stop.
func (s *Store) Watch(ctx context.Context) error { return s.Explain(s.engine.watch(ctx)) }

// Explain adds the cure to an error from one of the store's methods, and makes it an
// [ErrSetup] if only an admin can cure it. It returns nil for nil.
func (s *Store) Explain(err error) error {
	if err == nil {
		return nil
	}
	return s.engine.explain(err)
}

// UpgradeBackup is the path of the backup that Open made before it migrated an SQLite file, or "".
func (s *Store) UpgradeBackup() string {
	if file, ok := s.engine.(*sqlite); ok {
		return file.upgradeBackup
	}
	return ""
}

// Location is the SQLite file's absolute path, or the PostgreSQL URL without its
// password and options.
func (s *Store) Location() string { return s.engine.location() }

// Created reports whether Open found no schema and started a new one.
func (s *Store) Created() bool { return s.created }

// write runs change as one transaction, which is durable once write returns nil.
// If change fails, its work is undone and its error is returned as it is. Other
// errors mean that nothing was committed, unless PostgreSQL was lost during the
// commit and could not be asked afterwards.
//
// Other writes may be waiting: change must be quick, use only the querier it is
// given, and stop at the first statement that fails.
func (s *Store) write(ctx context.Context, change func(querier) error) error {
	return s.engine.write(ctx, change)
}
