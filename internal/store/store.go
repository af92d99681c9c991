// Package store keeps games and records in SQLite or PostgreSQL, with one copy of
// each query for both. The rules of play are not here.
package store

import (
	"context"

	"tttbot/internal/database"
)

// Store runs the bot's queries on an open database. It is safe for concurrent use.
type Store struct {
	db     *database.DB
	reader database.Querier
}

// Open opens a database as [database.Open] does.
func Open(ctx context.Context, source string) (*Store, error) {
	db, err := database.Open(ctx, source)
	if err != nil {
		return nil, err
	}
	return &Store{db: db, reader: db.Reader()}, nil
}

// Database is for questions about the database as a whole, such as its health.
func (s *Store) Database() *database.DB { return s.db }

// Close releases the database. Writes under way still finish, and later ones fail.
func (s *Store) Close() error { return s.db.Close() }
