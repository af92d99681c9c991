package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// maxBatch bounds how long the first write of a batch waits for the later ones.
	maxBatch = 64
	// maxLockWait is how long a write waits for another program's lock.
	maxLockWait = time.Second
)

// sqliteWriter lets writes take turns on the one writing connection.
//
// Most of a write's time is the sync to disk, so writes that are waiting share one.
// Each makes its change under a savepoint and passes the open transaction to the next.
// The one that finds nobody waiting commits for them all, so a lone write never waits.
type sqliteWriter struct {
	db   *sql.DB
	conn *sql.Conn
	// beforeCommit can add to a transaction, or refuse it.
	beforeCommit func(context.Context, Querier) error
	// damage is the error of a write that found the file damaged, or nil.
	damage atomic.Pointer[error]
	// Receiving from either channel gives a write its turn to use conn.
	idle chan struct{} // holds a token between transactions
	next chan *batch   // unbuffered, so that a send succeeds only if a write is waiting
}

// A batch is the writes that share a transaction.
type batch struct {
	size int
	err  error // why the transaction was lost; final once done is closed
	done chan struct{}
}

func newSQLiteWriter(ctx context.Context, db *sql.DB, beforeCommit func(context.Context, Querier) error) (*sqliteWriter, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &sqliteWriter{db: db, conn: conn, beforeCommit: beforeCommit, idle: make(chan struct{}, 1), next: make(chan *batch)}
	w.idle <- struct{}{}
	// The log grows during a long read, such as a backup. This lets it shrink again.
	if err := w.run(ctx, "PRAGMA journal_size_limit = 16777216"); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return w, nil
}

func (w *sqliteWriter) write(ctx context.Context, change func(Querier) error) error {
	b, err := w.join(ctx)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	err = w.apply(ctx, b, change)
	// A change that failed waits for the commit too. It may have failed because of an earlier
	// write in the batch, which its caller must then be able to read.
	<-b.done
	err = cmp.Or(err, b.err)
	if err != nil && IsDamage(err) {
		w.damage.Store(new(err))
	}
	return err
}

// join waits for a turn, and returns with a transaction open.
func (w *sqliteWriter) join(ctx context.Context) (*batch, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case b := <-w.next:
		return b, nil
	case <-w.idle:
	}
	for start := time.Now(); ; {
		err := w.run(ctx, "BEGIN IMMEDIATE")
		if err == nil {
			return &batch{done: make(chan struct{})}, nil
		}
		if faultOf(err) != faultBusy || ctx.Err() != nil || time.Since(start) > maxLockWait {
			w.idle <- struct{}{}
			return nil, err
		}
	}
}

// apply makes all of a change or none of it, and gives up the turn even if it panics.
func (w *sqliteWriter) apply(ctx context.Context, b *batch, change func(Querier) error) error {
	defer w.pass(ctx, b)
	b.size++
	if b.err = w.run(ctx, "SAVEPOINT change"); b.err != nil {
		return nil
	}
	ending := "ROLLBACK TO change; RELEASE change"
	defer func() {
		// After some faults, such as a full disk, SQLite drops the whole transaction.
		if err := w.run(ctx, ending); err != nil {
			b.err = fmt.Errorf("a write in the same transaction failed: %w", err)
		}
	}()
	if err := change(w.querier()); err != nil {
		return err
	}
	ending = "RELEASE change"
	return nil
}

// pass hands the transaction to a waiting write, or else ends it.
func (w *sqliteWriter) pass(ctx context.Context, b *batch) {
	if b.err == nil && b.size < maxBatch {
		select {
		case w.next <- b:
			return
		default:
		}
	}
	if b.err == nil {
		b.err = w.beforeCommit(ctx, w.querier())
	}
	if b.err == nil {
		b.err = w.run(ctx, "COMMIT")
	}
	if b.err != nil {
		_ = w.run(ctx, "ROLLBACK") // It fails if SQLite has already rolled back.
	}
	close(b.done)
	w.idle <- struct{}{}
}

// querier is uninterrupted because an interrupt would undo the whole batch.
func (w *sqliteWriter) querier() Querier {
	return Querier{db: w.conn, sqlite: true, uninterrupted: true}
}

func (w *sqliteWriter) run(ctx context.Context, statement string) error {
	_, err := w.querier().Exec(ctx, statement)
	return err
}

// checkpoint waits for the batch under way, and moves the log's commits into the file.
func (w *sqliteWriter) checkpoint() error {
	<-w.idle
	defer func() { w.idle <- struct{}{} }()
	return w.run(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
}

// close waits for the batch under way. Later writes fail.
func (w *sqliteWriter) close() error {
	<-w.idle
	defer func() { w.idle <- struct{}{} }()
	if err := w.conn.Close(); err != nil && !errors.Is(err, sql.ErrConnDone) {
		return err
	}
	return w.db.Close()
}
