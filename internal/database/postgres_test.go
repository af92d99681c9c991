package database_test

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

func editURL(t *testing.T, source string, edit func(*url.URL)) string {
	t.Helper()
	u, err := url.Parse(source)
	require.NoError(t, err)
	edit(u)
	return u.String()
}

func TestMalformedURLsAreRefusedWithoutTheirPassword(t *testing.T) {
	for source, want := range map[string]string{
		"postgres://me:hunter2%@127.0.0.1:0/ttt":            "percent-encode",
		"postgres://me:hunter2/x@127.0.0.1:0/ttt":           "percent-encode",
		"postgres://me:12/hunter2@127.0.0.1:0/ttt":          "percent-encode",
		"postgres://me:?hunter2@127.0.0.1:0/ttt":            "percent-encode",
		"postgres://me:#hunter2@127.0.0.1:0/ttt":            "percent-encode",
		"postgres://me:x@hunter2@127.0.0.1:0/ttt":           "percent-encode",
		"postgres://me:hunter2/ttt":                         "malformed",
		"postgresql://me:hunter2@127.0.0.1:99999/ttt":       "bad port or option",
		"postgres://127.0.0.1:0?password=hunter2&sslmode=x": "bad port or option",
	} {
		t.Run(source, func(t *testing.T) { requireRefused(t, source, want) })
	}
}

func TestPostgresRefusalsNameTheirCure(t *testing.T) {
	source := storagetest.Postgres(t)
	for want, edit := range map[string]func(*url.URL){
		"correct the user name":        func(u *url.URL) { u.User = url.UserPassword("nobody", "hunter2") },
		"create the database":          func(u *url.URL) { u.Path = "/missing" },
		"no schema in which to create": func(u *url.URL) { u.RawQuery = "search_path=missing" },
		"remove that option":           func(u *url.URL) { u.RawQuery += "&colour=blue" },
	} {
		t.Run(want, func(t *testing.T) { requireRefused(t, editURL(t, source, edit), want) })
	}
}

func TestLocationHoldsNoPassword(t *testing.T) {
	location, err := database.PostgresLocation("postgres://me:hunter2@127.0.0.1:1/ttt?sslpassword=hunter2")
	require.NoError(t, err)
	assert.Equal(t, "postgres://me@127.0.0.1:1/ttt", location)
}

func TestAWriteSeesLaterCommitsWhateverTheServersDefaultIsolation(t *testing.T) {
	s := dbtest.OpenNotes(t, storagetest.Postgres(t)+"&default_transaction_isolation=serializable")
	require.NoError(t, s.Write(t.Context(), func(q database.Querier) error {
		require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "meanwhile"))
		notes, err := q.Strings(t.Context(), `SELECT note FROM notes`)
		assert.Equal(t, []string{"meanwhile"}, notes)
		return err
	}))
}

func TestReplicasThatStartTogetherMigrateOnce(t *testing.T) {
	source := storagetest.Postgres(t)
	var creators atomic.Int32
	var replicas sync.WaitGroup
	for range 6 {
		replicas.Go(func() {
			s, err := database.Open(t.Context(), source)
			if !assert.NoError(t, err) {
				return
			}
			if s.Created() {
				creators.Add(1)
			}
			assert.NoError(t, s.Close())
		})
	}
	replicas.Wait()
	assert.EqualValues(t, 1, creators.Load())

	repeats, err := dbtest.OpenNotes(t, source).Reader().Strings(t.Context(), `SELECT version_id FROM `+database.VersionTable+` GROUP BY version_id HAVING COUNT(*) > 1`)
	require.NoError(t, err)
	assert.Empty(t, repeats)
}

func TestALockedRowFailsAWriteAtItsDeadline(t *testing.T) {
	s := dbtest.OpenNotes(t, storagetest.Postgres(t))
	require.NoError(t, s.Write(t.Context(), func(q database.Querier) error {
		_, err := q.Exec(t.Context(), dbtest.InsertNote, 1, "first")
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		assert.ErrorIs(t, dbtest.Write(ctx, s, `INSERT INTO notes VALUES (2, 'second'), (1, 'second')`), context.DeadlineExceeded)
		return err
	}))
	assert.Equal(t, []string{"first"}, dbtest.NotesIn(t, s))
}

func TestStatementsThatTimeOutFailNoOtherStatement(t *testing.T) {
	s := dbtest.OpenNotes(t, storagetest.Postgres(t))
	var slow, quick sync.WaitGroup
	for range 4 * database.PostgresConnections {
		slow.Go(func() {
			for range 20 {
				ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
				_, err := s.Reader().Exec(ctx, `SELECT pg_sleep(1)`)
				assert.Error(t, err)
				cancel()
			}
		})
	}
	var done atomic.Bool
	for range 4 * database.PostgresConnections {
		quick.Go(func() {
			for !done.Load() {
				_, err := s.Reader().Exec(t.Context(), `SELECT 1`)
				assert.NoError(t, err)
			}
		})
	}
	slow.Wait()
	done.Store(true)
	quick.Wait()
}

// A wire carries connections to PostgreSQL, and breaks them when told to.
type wire struct {
	source                 string
	down                   atomic.Bool // cuts every connection that is used
	loseCommit, loseAnswer atomic.Bool // cut the next commit, before or after the server has it
}

func newWire(t *testing.T, source string) *wire {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	var w wire
	var server string
	w.source = editURL(t, source, func(u *url.URL) {
		server, u.Host = u.Host, listener.Addr().String()
		options := u.Query()
		options.Set("sslmode", "disable")
		u.RawQuery = options.Encode()
	})

	var running sync.WaitGroup
	running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() { w.carry(t.Context(), client, server) })
		}
	})
	t.Cleanup(func() {
		assert.NoError(t, listener.Close())
		running.Wait()
	})
	return &w
}

func (w *wire) carry(ctx context.Context, client net.Conn, address string) {
	defer client.Close()
	server, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return
	}
	var answers sync.WaitGroup
	defer answers.Wait()
	defer server.Close()
	answers.Go(func() {
		defer client.Close()
		_, _ = io.Copy(client, server)
	})

	for buffer := make([]byte, 4096); ; {
		n, err := client.Read(buffer)
		commit := bytes.Contains(buffer[:n], []byte("commit\x00"))
		if err != nil || w.down.Load() || (commit && w.loseCommit.Swap(false)) {
			return
		}
		if commit && w.loseAnswer.Swap(false) {
			_ = client.Close()
		}
		if _, err := server.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func TestAnOutageCostsErrorsAndNoData(t *testing.T) {
	w := newWire(t, storagetest.Postgres(t))
	s := dbtest.OpenNotes(t, w.source)
	require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "before"))

	require.Error(t, s.Write(t.Context(), func(q database.Querier) error {
		_, err := q.Exec(t.Context(), dbtest.InsertNote, 2, "during")
		w.down.Store(true)
		return err
	}))
	require.Error(t, s.Ping(t.Context()))
	_, err := database.Open(t.Context(), w.source)
	require.ErrorContains(t, err, "cannot reach PostgreSQL")
	require.NotErrorIs(t, err, database.ErrSetup)

	w.down.Store(false)
	require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 3, "after"))
	assert.Equal(t, []string{"before", "after"}, dbtest.NotesIn(t, s))
}

func TestACutCommitReportsWhatReallyHappened(t *testing.T) {
	w := newWire(t, storagetest.Postgres(t))
	s := dbtest.OpenNotes(t, w.source)

	w.loseCommit.Store(true)
	require.Error(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "never arrived"))
	w.loseAnswer.Store(true)
	require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 2, "never answered"))
	assert.False(t, w.loseAnswer.Load(), "the wire saw no commit")
	assert.Equal(t, []string{"never answered"}, dbtest.NotesIn(t, s))
}

func TestWaitingWritesLeaveConnectionsForReads(t *testing.T) {
	s := dbtest.OpenNotes(t, storagetest.Postgres(t))
	var inside atomic.Int64
	var writing sync.WaitGroup
	release := make(chan struct{})
	for range 2 * database.PostgresConnections {
		writing.Go(func() {
			assert.NoError(t, s.Write(t.Context(), func(database.Querier) error {
				inside.Add(1)
				<-release
				return nil
			}))
		})
	}
	require.Eventually(t, func() bool { return inside.Load() >= database.PostgresWriters }, time.Minute, time.Millisecond)

	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
	defer cancel()
	assert.NoError(t, s.Ping(ctx))
	assert.EqualValues(t, database.PostgresWriters, inside.Load())
	close(release)
	writing.Wait()
}
