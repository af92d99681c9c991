package simulation_test

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// migratedDatabase returns the bytes of an empty database, so that each seed need not migrate its own.
func migratedDatabase(t *testing.T) []byte {
	t.Helper()
	path := storagetest.SQLite(t)
	store, err := storage.Open(t.Context(), path)
	require.NoError(t, err)
	require.NoError(t, store.Close())
	template, err := os.ReadFile(path)
	require.NoError(t, err)
	return template
}

// database is the store that all processes share, and the history of its games and arenas.
type database struct {
	t        *testing.T
	folder   string
	store    *store.Store
	reader   *sql.DB
	versions *sql.Stmt

	games  []*history[game.Game] // Oldest first.
	byID   map[game.ID]*history[game.Game]
	arenas map[arena.ID]*history[arena.Arena]
}

// history is the states that something has had in the database.
type history[T any] struct {
	states   []state[T]
	erasedAt time.Time // Zero while it is stored.
}

type state[T any] struct {
	at    time.Time
	value T
}

func (h *history[T]) last() T { return h.states[len(h.states)-1].value }

func openDatabase(t *testing.T, template []byte) *database {
	t.Helper()
	// Syncing to a real disk would take most of the time.
	folder, err := os.MkdirTemp("/dev/shm", "tttbot-simulation") //nolint:usetesting // t.TempDir cannot be told where.
	if err != nil {
		folder = t.TempDir()
	}
	path := filepath.Join(folder, "tttbot.db")
	require.NoError(t, os.WriteFile(path, template, 0o600))

	d := &database{t: t, folder: folder, byID: map[game.ID]*history[game.Game]{}, arenas: map[arena.ID]*history[arena.Arena]{}}
	d.store, err = store.Open(t.Context(), path)
	require.NoError(t, err)
	d.reader, err = sql.Open("sqlite3", "file:"+path+"?mode=ro")
	require.NoError(t, err)
	d.versions, err = d.reader.Prepare("SELECT id, version FROM games UNION ALL SELECT id, 0 FROM arenas") // Arenas have no versions.
	require.NoError(t, err)
	return d
}

// record adds whatever has changed to the history.
func (d *database) record() {
	if err := d.readChanges(context.Background()); err != nil { // Not require, which is slow for a call this frequent.
		d.t.Fatal(err)
	}
}

func (d *database) readChanges(ctx context.Context) error {
	rows, err := d.versions.QueryContext(ctx)
	if err != nil {
		return err
	}
	defer rows.Close()
	stored := map[game.ID]bool{}
	for rows.Next() {
		var id, version int64
		switch err = rows.Scan(&id, &version); {
		case err != nil:
		case version == 0:
			err = d.readArena(ctx, arena.ID(id))
		default:
			stored[game.ID(id)], err = true, d.readGame(ctx, game.ID(id), version)
		}
		if err != nil {
			return err
		}
	}
	for id, h := range d.byID {
		if !stored[id] && h.erasedAt.IsZero() {
			h.erasedAt = time.Now()
		}
	}
	return rows.Err()
}

func (d *database) readGame(ctx context.Context, id game.ID, version int64) error {
	h := d.byID[id]
	if h == nil {
		h = &history[game.Game]{}
		d.games, d.byID[id] = append(d.games, h), h
	} else if h.last().Version == version {
		return nil
	}
	g, err := d.store.Game(ctx, id)
	h.states = append(h.states, state[game.Game]{time.Now(), g})
	return err
}

func (d *database) readArena(ctx context.Context, id arena.ID) error {
	if d.arenas[id] == nil {
		d.arenas[id] = &history[arena.Arena]{}
	}
	a, err := d.store.Arena(ctx, id)
	if h := d.arenas[id]; h.states == nil || !reflect.DeepEqual(a, h.last()) {
		h.states = append(h.states, state[arena.Arena]{time.Now(), a})
	}
	return err
}

func (d *database) close() {
	assert.NoError(d.t, d.reader.Close())
	assert.NoError(d.t, d.store.Close())
	assert.NoError(d.t, os.RemoveAll(d.folder))
}
