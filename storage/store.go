// Package storage keeps games and records in SQLite or PostgreSQL, with one copy of
// each query for both. It decides nothing about play.
package storage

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
	// reader reads what is committed. It needs no call to open.
	reader() querier
	// tables lists the database's tables by name.
	tables(ctx context.Context) ([]string, error)
	// check finds what would stop open, and changes nothing.
	check(ctx context.Context) error
	// open migrates the database and readies it for write.
	open(ctx context.Context) (created bool, err error)
	write(ctx context.Context, change func(querier) error) error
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

// Check reports what would stop Open, other than a bot that is already running.
// It takes no lock and changes nothing.
func Check(ctx context.Context, source string) error {
	e, err := newEngine(source)
	if err != nil {
		return err
	}
	if err := e.check(ctx); err != nil {
		return errors.Join(e.explain(err), e.close())
	}
	return e.close()
}

// Close releases the database. Writes under way still finish, and later ones fail.
func (s *Store) Close() error { return s.engine.close() }

// Ping reports whether the database can be read now.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := storedVersion(ctx, s.reader); err != nil {
		return fmt.Errorf("ping the database: %w", err)
	}
	return nil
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
