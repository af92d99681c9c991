// Package storage opens, checks, backs up, restores and copies the bot's database, which is SQLite or PostgreSQL.
package storage

import (
	"context"
	"io"

	"tttbot/internal/database"
	"tttbot/internal/dbadmin"
	"tttbot/internal/store"
)

// ErrSetup matches the errors that only an admin can cure, so trying again is no use.
// Each of them names its cause and its cure.
var ErrSetup = database.ErrSetup

// Store is an open database with an up-to-date schema. It is safe for concurrent use.
type Store store.Store

func (s *Store) inner() *store.Store { return (*store.Store)(s) }

// Open opens the database and applies the migrations that it lacks. The source is a
// postgres:// or postgresql:// URL, or else the path of an SQLite file, which is
// created if need be and which only one Store can have open at a time.
func Open(ctx context.Context, source string) (*Store, error) {
	s, err := store.Open(ctx, source)
	return (*Store)(s), err
}

// Close releases the database. Writes under way still finish, and later ones fail.
func (s *Store) Close() error { return s.inner().Close() }

// Ping reports whether the database can be read and written now.
func (s *Store) Ping(ctx context.Context) error { return s.inner().Database().Ping(ctx) }

// Watch returns nil when ctx ends. If it finds before then that an SQLite file is damaged, or
// was deleted or replaced, it returns an [ErrSetup], and the bot should stop.
func (s *Store) Watch(ctx context.Context) error { return s.inner().Database().Watch(ctx) }

// Explain adds the cure to an error from the database, and makes it an [ErrSetup] if only an admin can cure it.
func (s *Store) Explain(err error) error { return s.inner().Database().Explain(err) }

// UpgradeBackup is the path of the backup that Open made before it migrated an SQLite file, or "".
func (s *Store) UpgradeBackup() string { return s.inner().Database().UpgradeBackup() }

// Location is the SQLite file's absolute path, or the PostgreSQL URL without its password and options.
func (s *Store) Location() string { return s.inner().Database().Location() }

// Created reports whether Open found no schema and started a new one.
func (s *Store) Created() bool { return s.inner().Database().Created() }

// CountRunning returns the number of games being played.
func (s *Store) CountRunning(ctx context.Context) (count int, err error) {
	return s.inner().CountRunning(ctx)
}

// Findings describe a database that passed [Check].
type Findings = database.Findings

// Check reports what would stop a bot from working on the database, other than a bot that is already running.
func Check(ctx context.Context, source string) error {
	_, err := Examine(ctx, source)
	return err
}

// Examine is [Check], and also describes the database.
func Examine(ctx context.Context, source string) (Findings, error) {
	return database.Examine(ctx, source)
}

// Backup writes a consistent copy of an SQLite database to a new file, even while a bot is using it.
func Backup(ctx context.Context, source, path string) error { return dbadmin.Backup(ctx, source, path) }

// BackupTo is [Backup] to a stream.
func BackupTo(ctx context.Context, source string, out io.Writer) error {
	return dbadmin.BackupTo(ctx, source, out)
}

// Restored says where a restore put the backup, and what it replaced.
type Restored = dbadmin.Restored

// Restore puts the backup at path in the place of an SQLite database, and keeps the old one beside it.
func Restore(ctx context.Context, source, path string) (Restored, error) {
	return dbadmin.Restore(ctx, source, path)
}

// RestoreFrom is [Restore] from a stream.
func RestoreFrom(ctx context.Context, source string, backup io.Reader) (Restored, error) {
	return dbadmin.RestoreFrom(ctx, source, backup)
}

// Copy copies an SQLite database into an empty PostgreSQL one, and returns the number of rows in each table.
func Copy(ctx context.Context, from, to string) (rows map[string]int64, err error) {
	return dbadmin.Copy(ctx, from, to)
}
