package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/sethvargo/go-retry"
	"golang.org/x/sync/semaphore"
)

const (
	postgresConnections = 16
	postgresWriters     = 10 // The other connections stay free for reads.
	connectTimeout      = 5 * time.Second
	// commitStatusTimeout is how long to ask the server about a commit that got no answer.
	commitStatusTimeout = 500 * time.Millisecond
)

// postgres is a database on a server, which many processes may share.
type postgres struct {
	db      *sql.DB
	address string
	// writers queues writes in order. The pool picks among its waiters at random, so that
	// under load some would miss their deadline.
	writers *semaphore.Weighted
}

func newPostgres(source string) (*postgres, error) {
	const cure = "write it like postgres://user:password@host:5432/name, " +
		"and percent-encode any of @ / ? # % in the password (%40 %2F %3F %23 %25)"
	// The parser's error is not shown, because it quotes the URL. A second @ means that part
	// of the password may have been read as the host or the path, which messages do show.
	u, err := url.Parse(source)
	if err != nil || strings.Count(source, "@") > 1 || strings.Contains(u.EscapedPath()+u.RawQuery+u.EscapedFragment(), "@") {
		return nil, SetupErrorf("the PostgreSQL URL is malformed: %s", cure)
	}
	address := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	if u.User != nil {
		address.User = url.User(u.User.Username())
	}
	config, err := pgx.ParseConfig(source)
	if err != nil {
		if parse, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
			parse.ConnString = address.String() // The message quotes this, so it must hold no password.
		}
		return nil, SetupErrorf("the PostgreSQL URL has a bad port or option, so correct it: %w", err)
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "tttbot")

	db := sql.OpenDB(postgresConnector{stdlib.GetConnector(*config)})
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return &postgres{db: db, address: address.String(), writers: semaphore.NewWeighted(postgresWriters)}, nil
}

func (p *postgres) Location() string { return p.address }

func (p *postgres) reader() Querier { return Querier{db: p.db} }

func (p *postgres) tables(ctx context.Context) ([]string, error) {
	return p.reader().Strings(ctx, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`)
}

func (p *postgres) columns(ctx context.Context) ([]string, error) {
	return p.reader().Strings(ctx, `SELECT relname || '.' || attname FROM pg_attribute
		JOIN pg_class ON pg_class.oid = attrelid JOIN pg_namespace ON pg_namespace.oid = relnamespace
		WHERE nspname = current_schema() AND relkind IN ('r', 'p')`)
}

func (p *postgres) check(ctx context.Context) error {
	if err := p.checkPreparedStatements(ctx); err != nil {
		return err
	}
	if err := p.checkWritable(ctx); err != nil {
		return err
	}
	if version, err := schemaVersion(ctx, p); err != nil || version > 0 {
		return err
	}
	var allowed bool
	err := p.db.QueryRowContext(ctx, `SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&allowed)
	if err == nil && !allowed {
		return SetupErrorf("the user of %s has no schema in which to create tables: make that user the database's owner", p.address)
	}
	return err
}

// checkPreparedStatements prepares one statement on two connections. That fails behind a pooler
// which gives both the same session, as players' moves would later.
func (p *postgres) checkPreparedStatements(ctx context.Context) error {
	for range 2 {
		conn, err := p.db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close() // Until then, the next turn cannot get the same connection.
		if _, err := conn.ExecContext(ctx, `SELECT $1::integer`, 1); err != nil {
			return err
		}
	}
	return nil
}

// checkWritable finds a standby, a database that was made read-only, and a missing privilege.
func (p *postgres) checkWritable(ctx context.Context) error {
	var readOnly, mayWrite bool
	err := p.db.QueryRowContext(ctx, `SELECT current_setting('transaction_read_only')::boolean,
		COALESCE(has_table_privilege(to_regclass('games'), 'UPDATE'), true)`).Scan(&readOnly, &mayWrite)
	switch {
	case err != nil:
		return err
	case readOnly:
		return SetupErrorf("PostgreSQL at %s is read-only: point TTT_DATABASE at the primary server, "+
			"or turn default_transaction_read_only off", p.address)
	case !mayWrite:
		return SetupErrorf("the user of %s may not write the games: make that user the owner of the database and its tables", p.address)
	default:
		return nil
	}
}

// watch checks nothing, because the server looks after its own files and fails any write that it cannot keep.
func (p *postgres) watch(ctx context.Context) error {
	p.showPresence(ctx)
	return nil
}

// open holds a lock, so that when replicas start together only the first one migrates.
func (p *postgres) open(ctx context.Context) (created bool, err error) {
	lock, err := p.begin(ctx)
	if err != nil {
		return false, err
	}
	defer lock.Rollback()
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext($1), hashtext(current_schema()))`, VersionTable); err != nil {
		return false, err
	}
	if err := p.check(ctx); err != nil {
		return false, err
	}
	return migrate(ctx, p, goose.DialectPostgres, p.db)
}

// begin names the isolation level, whatever the server's default is. Transactions take a lock and
// then read, and at a stricter level they would not see what the lock's last holder wrote.
func (p *postgres) begin(ctx context.Context) (*sql.Tx, error) {
	return p.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
}

func (p *postgres) write(ctx context.Context, change func(Querier) error) error {
	if err := p.writers.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer p.writers.Release(1)
	tx, err := p.begin(ctx)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer tx.Rollback()

	// If this machine dies during the transaction, the timeout makes the server release its row locks.
	var id string
	err = tx.QueryRowContext(ctx, `SELECT pg_current_xact_id()::text
		FROM set_config('idle_in_transaction_session_timeout', '5s', true)`).Scan(&id)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	if err := change(Querier{db: tx}); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil && !p.committed(ctx, id) {
		return fmt.Errorf("commit: %w", err)
	}
	return nil
}

// committed asks the server about a transaction whose commit seemed to fail, since it
// may be only the answer that was lost.
func (p *postgres) committed(ctx context.Context, id string) bool {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitStatusTimeout)
	defer cancel()
	var status string
	err := retry.Constant(ctx, 10*time.Millisecond, func(ctx context.Context) error {
		err := p.db.QueryRowContext(ctx, `SELECT pg_xact_status($1::text::xid8)`, id).Scan(&status)
		if err == nil && status == "in progress" {
			err = errors.New(status)
		}
		return retry.RetryableError(err)
	})
	return err == nil && status == "committed"
}

func (p *postgres) Close() error { return p.db.Close() }

// WriteWithPgx runs a transaction on PostgreSQL's own driver, which has COPY. It fails on SQLite.
func (db *DB) WriteWithPgx(ctx context.Context, change func(pgx.Tx) error) error {
	p, ok := db.engine.(*postgres)
	if !ok {
		return errors.ErrUnsupported
	}
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		return pgx.BeginTxFunc(ctx, driver.(postgresConn).Conn.Conn(), pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, change)
	})
}
