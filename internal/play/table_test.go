package play

import (
	"context"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/jobs"
	"tttbot/internal/outbox"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
)

const ann, bob, cat, dan game.UserID = 1, 2, 3, 4

var (
	noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	hall = game.Place{Guild: 1 << 61, Channel: 1<<61 + 1, Access: game.Installed | game.MessageAccess}
)

// table is a Service on a real database, with a clock of its own. No message is sent, and no job starts by itself.
type table struct {
	*Service
	t   require.TestingT
	ctx context.Context
	now time.Time
}

func onBothEngines(t *testing.T, test func(*testing.T, *table)) {
	t.Helper()
	storagetest.Sources(t, func(t *testing.T, source string) { test(t, newTable(t, source)) })
}

func newTable(t *testing.T, source string) *table {
	t.Helper()
	db, err := store.Open(t.Context(), source)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	tb := &table{t: t, ctx: t.Context(), now: noon}
	tb.Service = tb.replica(db)
	return tb
}

// replica returns another Service on the table's clock.
func (tb *table) replica(db *store.Store) *Service {
	log := slog.New(slog.DiscardHandler)
	s := &Service{Options: Options{MoveTimeout: time.Minute, ChallengeTimeout: time.Minute}, Store: db, Now: func() time.Time { return tb.now }}
	s.Outbox, s.Jobs = outbox.New(tb.ctx, db, nil, nil, s.Now, log), jobs.New(tb.ctx, db, s.RunJob, s.Now, log)
	s.Outbox.Close(tb.ctx)
	s.Jobs.Close()
	return s
}

func asker(user game.UserID, place game.Place) Asker {
	return Asker{Member: game.Member{Person: game.Person{ID: user, Name: fmt.Sprint("name", user)}}, Place: place}
}

// start returns a game between x and o whose clock runs.
func (tb *table) start(x, o game.UserID, place game.Place, chosen game.Choices) game.Game {
	terms := game.Terms{Opponent: asker(o, place).Person, ChallengerMark: board.X, Chosen: chosen}
	g, err := tb.Challenge(tb.ctx, asker(x, place), board.NewGame(board.Variants()[0]), terms, nil)
	require.NoError(tb.t, err)
	_, err = tb.Accept(tb.ctx, asker(o, place), g.ID, g.Step, nil)
	require.NoError(tb.t, err)
	g, err = tb.change(tb.ctx, g.ID, nil, func(g game.Game) (game.Game, error) { return g.TurnShown(tb.now), nil })
	require.NoError(tb.t, err)
	return g
}

func (tb *table) load(g game.Game) game.Game {
	g, err := tb.Store.Game(tb.ctx, g.ID)
	require.NoError(tb.t, err)
	return g
}
