package database

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Presence is what a database shows of the bots that run on it.
type Presence struct {
	// Running is whether a bot's process is alive, even if it is frozen.
	Running bool
	// Heard is when each shard last heard Discord, or zero for never. It is empty if none ever has.
	Heard []time.Time
}

// FindBots looks for bots on a database that a bot has used before. It changes nothing.
func FindBots(ctx context.Context, source string) (found Presence, err error) {
	e, err := newEngine(source)
	if err != nil {
		return found, err
	}
	defer func() { err = errors.Join(err, e.Close()) }()
	if found.Running, err = e.inUse(ctx); err == nil {
		found.Heard, err = lastHeard(ctx, e.reader())
	}
	if err != nil {
		return found, e.Explain(err)
	}
	return found, nil
}

// lastHeard ignores the rows that an earlier number of shards left behind.
func lastHeard(ctx context.Context, q Querier) (heard []time.Time, err error) {
	rows, err := q.Query(ctx, `SELECT total, shard, heard_at FROM shards
		WHERE total = (SELECT total FROM shards ORDER BY heard_at DESC LIMIT 1) AND shard < total`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var total, shard, at int64
		if err := rows.Scan(&total, &shard, &at); err != nil {
			return nil, err
		}
		if heard == nil {
			heard = make([]time.Time, total)
		}
		if at > 0 {
			heard[shard] = time.UnixMilli(at)
		}
	}
	return heard, rows.Err()
}

// inUse tries the lock file for an instant. The lock is a shared one, so two doctors do not take each other for a bot.
func (f *File) inUse(context.Context) (bool, error) {
	lock := flock.New(f.LockPath(), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return !free, errors.Join(err, lock.Unlock())
}

// The two keys of the advisory lock that every running bot shares.
const presenceKey, schemaKey = `hashtext('tttbot is running')`, `hashtext(current_schema())`

// presenceRenewal is how long one transaction holds that lock, and so how soon a lost connection is replaced.
const presenceRenewal = 10 * time.Second

func (p *postgres) inUse(ctx context.Context) (held bool, err error) {
	err = p.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
		WHERE locktype = 'advisory' AND datname = current_database()
		AND classid = `+presenceKey+`::oid AND objid = `+schemaKey+`::oid)`).Scan(&held)
	return held, err
}

// showPresence holds the lock that inUse looks for, until ctx ends. The server releases it when the process
// dies, but not when it freezes. It is a transaction's lock, because a session's would outlive the process
// behind PgBouncer. The transaction has no id and no snapshot, so it does not hold up vacuuming.
func (p *postgres) showPresence(ctx context.Context) {
	release := func() error { return nil }
	for tick := time.Tick(presenceRenewal); ctx.Err() == nil; {
		// A failure is left for the bot's other work to report. The end of ctx rolls the transaction back.
		if tx, err := p.begin(ctx); err == nil {
			_, _ = tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0;
				SELECT pg_advisory_xact_lock_shared(`+presenceKey+`, `+schemaKey+`)`)
			_ = release() // Only now, so that there is no moment without the lock.
			release = tx.Rollback
		}
		select {
		case <-tick:
		case <-ctx.Done():
		}
	}
}
