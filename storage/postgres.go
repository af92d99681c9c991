package storage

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
	// inquiryTimeout bounds the search for the outcome of an unanswered commit.
	inquiryTimeout = 500 * time.Millisecond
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
	// The parser's error quotes the URL. A stray @ shows that a password may have
	// spilled into the parts that messages name.
	u, err := url.Parse(source)
	if err != nil || strings.Count(source, "@") > 1 || strings.Contains(u.EscapedPath()+u.RawQuery+u.EscapedFragment(), "@") {
		return nil, setupErrorf("the PostgreSQL URL is malformed: %s", cure)
	}
	address := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	if u.User != nil {
		address.User = url.User(u.User.Username())
	}
	config, err := pgx.ParseConfig(source)
	if err != nil {
		if parse, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
			parse.ConnString = address.String() // What the message quotes.
		}
		return nil, setupErrorf("the PostgreSQL URL has a bad port or option, so correct it: %w", err)
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "tttbot")

	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return &postgres{db: db, address: address.String(), writers: semaphore.NewWeighted(postgresWriters)}, nil
}

func (p *postgres) location() string { return p.address }

func (p *postgres) reader() querier { return querier{db: p.db} }

func (p *postgres) tables(ctx context.Context) ([]string, error) {
	return collect(ctx, p.reader(), only[string], `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`)
}

func (p *postgres) check(ctx context.Context) error {
	if version, err := schemaVersion(ctx, p); err != nil || version > 0 {
		return err
	}
	var allowed bool
	err := p.db.QueryRowContext(ctx, `SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&allowed)
	if err == nil && !allowed {
		return setupErrorf("the user of %s has no schema in which to create tables: make that user the database's owner", p.address)
	}
	return err
}

// open holds a lock, so that of replicas that start together only the first migrates.
func (p *postgres) open(ctx context.Context) (created bool, err error) {
	lock, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer lock.Rollback()
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext($1), hashtext(current_schema()))`, versionTable); err != nil {
		return false, err
	}
	if err := p.check(ctx); err != nil {
		return false, err
	}
	return migrate(ctx, p, goose.DialectPostgres, p.db)
}

func (p *postgres) write(ctx context.Context, change func(querier) error) error {
	if err := p.writers.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer p.writers.Release(1)
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	defer tx.Rollback()

	// The timeout frees the rows that a replica held when its machine died.
	var id string
	err = tx.QueryRowContext(ctx, `SELECT pg_current_xact_id()::text
		FROM set_config('idle_in_transaction_session_timeout', '5s', true)`).Scan(&id)
	if err != nil {
		return fmt.Errorf("begin a write: %w", err)
	}
	if err := change(querier{db: tx}); err != nil {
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
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), inquiryTimeout)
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

func (p *postgres) explain(err error) error {
	if errors.Is(err, ErrSetup) {
		return err
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		if cure := postgresCure(refusal.Code); cure != "" {
			return setupErrorf("PostgreSQL at %s says %w: %s", p.address, refusal, cure)
		}
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return fmt.Errorf("cannot reach PostgreSQL at %s, so check that it is running there: %w", p.address, err)
	}
	return fmt.Errorf("database %s: %w", p.address, err)
}

// postgresCure is what an admin does about an SQLSTATE, or "" if it may pass by itself.
func postgresCure(code string) string {
	switch code {
	case "28P01":
		return "correct the user name and password in the URL"
	case "28000":
		return "correct the user name in the URL, or let this host in through pg_hba.conf"
	case "3D000":
		return "create the database, or correct its name in the URL"
	case "42501":
		return "make the URL's user the owner of the database and its tables"
	case "42P07":
		return "give tttbot a database of its own"
	case "42704":
		return "remove that option from the URL"
	default:
		return ""
	}
}

func (p *postgres) close() error { return p.db.Close() }
