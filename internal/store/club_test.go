package store

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/effects"
	"tttbot/internal/game"
	"tttbot/internal/testkit/storagetest"
)

const ann, bob, cat game.UserID = 1<<60 + 1, 1<<60 + 2, 1<<60 + 3

var (
	noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	hall = game.Place{Guild: 1 << 61, Channel: 1<<61 + 1, Access: game.Installed}
)

// club plays games straight into a store.
type club struct {
	*Store
	t      *testing.T
	now    time.Time
	lastID game.ID
}

func onBothEngines(t *testing.T, test func(t *testing.T, c *club)) {
	t.Helper()
	storagetest.Sources(t, func(t *testing.T, source string) {
		store, err := Open(t.Context(), source)
		require.NoError(t, err)
		defer store.Close()
		test(t, &club{Store: store, t: t, now: noon})
	})
}

func person(user game.UserID) game.Person {
	return game.Person{ID: user, Name: fmt.Sprint("name", user%10)}
}

func at(place game.Place) func(*game.Terms) { return func(t *game.Terms) { t.Place = place } }

// unsaved returns a game in which both have moved, and whose clock of a minute runs.
func (c *club) unsaved(x, o game.UserID, edits ...func(*game.Terms)) game.Game {
	terms := game.Terms{Place: hall, Challenger: person(x), Opponent: person(o), ChallengerMark: board.X}
	for _, edit := range edits {
		edit(&terms)
	}
	c.lastID++
	g, err := game.Gate{DefaultClock: time.Minute, Now: c.now}.Start(c.lastID, board.NewGame(board.Variants()[0]), terms)
	require.NoError(c.t, err)
	for col := range 2 {
		g, err = game.Apply(g, g.Mover().ID, game.Move{Cell: board.Cell{Col: col}}, c.now)
		require.NoError(c.t, err)
	}
	return g.TurnShown(c.now)
}

func (c *club) update(change func(*Tx) error) { require.NoError(c.t, c.Update(c.t.Context(), change)) }

func (c *club) save(before, g game.Game) (stored game.Game) {
	c.update(func(tx *Tx) (err error) {
		stored, err = tx.SaveGame(before, g)
		return err
	})
	return stored
}

// saveWithRecords stores a change to a game with its seats and records.
func saveWithRecords(tx *Tx, before, g game.Game) (game.Game, error) {
	e := effects.Of(effects.Change{Before: before, After: g}, effects.Facts{}, noon)
	g, err := tx.SaveGame(before, e.Game)
	if err == nil && e.FreeSeats {
		err = tx.FreeSeats(g.ID)
	}
	if err == nil {
		err = tx.TakeSeats(g.Place.Channel, e.TakeSeats)
	}
	if err == nil {
		err = tx.AddRecords(g, e.Records)
	}
	return g, err
}

func (c *club) play(before, g game.Game) (stored game.Game) {
	c.update(func(tx *Tx) (err error) {
		stored, err = saveWithRecords(tx, before, g)
		return err
	})
	return stored
}

func (c *club) start(x, o game.UserID, edits ...func(*game.Terms)) game.Game {
	return c.play(game.Game{}, c.unsaved(x, o, edits...))
}

func (c *club) beat(winner, loser game.UserID, edits ...func(*game.Terms)) game.Game {
	c.now = c.now.Add(time.Second)
	g := c.start(winner, loser, edits...)
	resigned, err := game.Apply(g, loser, game.Resign{}, c.now)
	require.NoError(c.t, err)
	return c.play(g, resigned)
}

func (c *club) load(g game.Game) game.Game {
	g, err := c.Game(c.t.Context(), g.ID)
	require.NoError(c.t, err)
	return g
}

// race runs transactions at once, and returns the errors of those that failed.
func (c *club) race(changes ...func(*Tx) error) []error {
	errs := make([]error, len(changes))
	var racing sync.WaitGroup
	for n, change := range changes {
		racing.Go(func() { errs[n] = c.Update(c.t.Context(), change) })
	}
	racing.Wait()
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}
