package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tttbot/internal/database"

	"github.com/jackc/pgx/v5/pgconn"
)

// maxAttempts limits how often a transaction is repeated after running into another.
const maxAttempts = 5

// ErrConflict means that another transaction changed a game first.
var ErrConflict = errors.New("the game was changed by someone else")

// Tx is one transaction. It is valid only inside the function given to [Store.Update].
type Tx struct {
	ctx         context.Context
	q           database.Querier
	locked      []int64
	afterCommit []func()
}

// Update runs change as one transaction, which is on disk once Update returns nil. If
// change fails, nothing is stored. If it runs into another transaction, it is run again.
//
// Other writes may be waiting, so change must be quick: no search, and no call to Discord.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	for attempt := 1; ; attempt++ {
		var tx Tx
		err := s.db.Write(ctx, func(q database.Querier) error {
			tx = Tx{ctx: ctx, q: q}
			return change(&tx)
		})
		if err == nil {
			for _, run := range tx.afterCommit {
				run()
			}
		}
		if !worthRepeating(err) || attempt == maxAttempts {
			return err
		}
	}
}

func worthRepeating(err error) bool {
	const deadlock = "40P01"
	refusal, fromPostgres := errors.AsType[*pgconn.PgError](err)
	return errors.Is(err, ErrConflict) || fromPostgres && refusal.Code == deadlock
}

// AfterCommit has run called once the transaction is stored, and never if it is not.
func (tx *Tx) AfterCommit(run func()) { tx.afterCommit = append(tx.afterCommit, run) }

// Lock keeps out every other transaction that locks the same id, until this one ends.
// The id is that of a game, a user, a channel or anything else. Loading a game, a message
// or a job locks its subject. SQLite needs no locks, since it runs one transaction at a time.
func (tx *Tx) Lock(id int64) error {
	if tx.q.IsSQLite() || slices.Contains(tx.locked, id) {
		return nil
	}
	tx.locked = append(tx.locked, id)
	return tx.exec("take a lock", "SELECT pg_advisory_xact_lock($1)", id)
}

// lockAll locks ids in ascending order, so that two transactions cannot wait for each other.
func (tx *Tx) lockAll(ids []int64) error {
	for _, id := range slices.Sorted(slices.Values(ids)) {
		if err := tx.Lock(id); err != nil {
			return err
		}
	}
	return nil
}

// exec runs a statement. An error says what it was for.
func (tx *Tx) exec(purpose, query string, args ...any) error {
	if _, err := tx.q.Exec(tx.ctx, query, args...); err != nil {
		return fmt.Errorf("%s: %w", purpose, err)
	}
	return nil
}
