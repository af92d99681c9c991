package storage

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/testkit/storagetest"
)

const ann, bob, cat game.UserID = 1<<60 + 1, 1<<60 + 2, 1<<60 + 3

var (
	noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	hall = game.Place{Guild: 1 << 61, Channel: 1<<61 + 1, Editable: true}
)

// club plays games straight into a store.
type club struct {
	*Store
	t    *testing.T
	now  time.Time
	next atomic.Int64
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

func (c *club) challenge(x, o game.UserID, edits ...func(*game.Terms)) game.Game {
	terms := game.Terms{Place: hall, Challenger: x, Opponent: o, ChallengerMark: board.X, Clock: time.Minute, Hints: true}
	for _, edit := range edits {
		edit(&terms)
	}
	g, err := game.New(game.ID(c.next.Add(1)), board.Variants()[0], terms, time.Hour, c.now)
	require.NoError(c.t, err)
	require.NoError(c.t, c.Commit(c.t.Context(), Change{To: g}))
	return Change{To: g}.Stored()
}

func (c *club) change(g game.Game, by game.UserID, action game.Action) Change {
	next, err := game.Apply(g, by, action, c.now)
	require.NoError(c.t, err)
	return Change{From: g, To: next}
}

func (c *club) act(g game.Game, by game.UserID, action game.Action) game.Game {
	change := c.change(g, by, action)
	require.NoError(c.t, c.Commit(c.t.Context(), change))
	return change.Stored()
}

func (c *club) start(x, o game.UserID, edits ...func(*game.Terms)) game.Game {
	return c.act(c.challenge(x, o, edits...), o, game.Accept{})
}

func (c *club) beat(winner, loser game.UserID, edits ...func(*game.Terms)) game.Game {
	c.now = c.now.Add(time.Second)
	return c.act(c.start(winner, loser, edits...), loser, game.Resign{})
}

func (c *club) load(g game.Game) game.Game {
	g, err := c.Game(c.t.Context(), g.ID)
	require.NoError(c.t, err)
	return g
}

// race commits changes at once, and returns the errors of those that failed.
func (c *club) race(changes ...Change) (failures []error) {
	errs := make([]error, len(changes))
	var racing sync.WaitGroup
	for n, change := range changes {
		racing.Go(func() { errs[n] = c.Commit(c.t.Context(), change) })
	}
	racing.Wait()
	for _, err := range errs {
		if err != nil {
			failures = append(failures, err)
		}
	}
	return failures
}

func at(place game.Place) func(*game.Terms) { return func(t *game.Terms) { t.Place = place } }

func TestEveryFieldOfAGameComesBackAfterEveryKindOfChange(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.challenge(ann, 0, func(t *game.Terms) {
			t.Language, t.RandomSides, t.OneAtATime = "pt-BR", true, true
			t.Emoji = game.BySide[game.Emoji]{X: "❌", O: "<:ring:1>"}
			t.Earlier = game.Series{Games: 5, ChallengerWins: 3, OpponentWins: 1}
		})
		assert.Equal(t, g, c.load(g))
		for _, step := range []struct {
			by     game.UserID
			action game.Action
		}{
			{ann, game.PlayComputer{Computer: cat, Level: solver.Hard}}, {ann, game.TakeHint{}}, {ann, game.Move{}},
			{cat, game.TakeHint{}}, {ann, game.Resign{}}, {ann, game.OfferRematch{}},
		} {
			g = c.act(g, step.by, step.action)
			assert.Equal(t, g, c.load(g), "%T", step.action)
		}

		plain := Change{From: g, To: g}
		plain.To.Emoji.X, plain.To.Offer, plain.To.Display = "", board.O, game.Display{Message: 7, RedrawAt: noon, Redraws: 2}
		require.NoError(t, c.Commit(t.Context(), plain))
		assert.Equal(t, plain.Stored(), c.load(g))
	})
}

func TestOfRacingChangesOneIsCommittedAndRecordedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		resign := c.change(g, bob, game.Resign{})
		failures := c.race(resign, resign, resign, resign)
		require.Len(t, failures, 3)
		for _, err := range failures {
			assert.ErrorIs(t, err, ErrConflict)
		}
		stats, err := c.Stats(t.Context(), hall.Community(), ann, bob)
		require.NoError(t, err)
		assert.Equal(t, game.Tally{game.Won: 1}, stats.People)
	})
}

func TestOfRacingAcceptsAPlayerIsSeatedOnceAndTheLoserIsUntouched(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		first, second := c.challenge(ann, 0), c.challenge(bob, 0)
		failures := c.race(c.change(first, cat, game.Accept{}), c.change(second, cat, game.Accept{}))
		require.Len(t, failures, 1)
		assert.ErrorIs(t, failures[0], game.SeatedError{User: cat})
		assert.ElementsMatch(t, []game.Phase{game.Pending, game.Running}, []game.Phase{c.load(first).Phase, c.load(second).Phase})

		running, err := c.RunningGame(t.Context(), hall.Channel, cat)
		require.NoError(t, err)
		c.act(running, cat, game.Resign{})
		_, err = c.RunningGame(t.Context(), hall.Channel, cat)
		assert.ErrorIs(t, err, game.ErrNoGame)
	})
}

func TestOfRacingGamesOneGetsAChannelThatAllowsOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		alone := func(t *game.Terms) { t.OneAtATime = true }
		earlier := c.start(7, 8)
		first, second := c.change(c.challenge(ann, 0, alone), bob, game.Accept{}), c.change(c.challenge(cat, 0, alone), 9, game.Accept{})
		require.ErrorIs(t, c.Commit(t.Context(), first), game.ErrChannelBusy)

		c.act(earlier, 7, game.Resign{})
		failures := c.race(first, second)
		require.Len(t, failures, 1)
		assert.ErrorIs(t, failures[0], game.ErrChannelBusy)
		running, err := c.CountRunning(t.Context())
		require.NoError(t, err)
		assert.Equal(t, 1, running)
	})
}

func TestChallengesAndTheLastGameAreFoundByUserAndPlace(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		here := c.beat(ann, bob)
		c.beat(ann, bob, at(game.Place{Guild: hall.Guild, Channel: 5}))
		open := c.challenge(ann, 0)

		last, err := c.LastGame(t.Context(), hall, bob)
		require.NoError(t, err)
		assert.Equal(t, here, last)
		pending, err := c.Challenges(t.Context(), ann)
		require.NoError(t, err)
		assert.Equal(t, []game.Game{open}, pending)
		when, err := c.LastChallenge(t.Context(), hall.Guild, ann, noon)
		require.NoError(t, err)
		assert.Equal(t, open.CreatedAt, when)
	})
}

func TestAGapShiftsItsOwnShardsClocksOnceAndNeverBeyondFull(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		mine, other := c.start(ann, bob), c.start(ann, bob, at(game.Place{Guild: hall.Guild + 1<<22, Channel: 5}))
		shard := Shard{Index: 0, Total: 2}
		for second := range 11 {
			require.NoError(t, c.Heard(t.Context(), shard, noon.Add(time.Duration(second)*time.Second)))
		}
		require.Equal(t, mine, c.load(mine))

		back := noon.Add(time.Hour)
		var replicas sync.WaitGroup
		for range 3 {
			replicas.Go(func() { assert.NoError(t, c.Heard(t.Context(), shard, back)) })
		}
		replicas.Wait()
		assert.Equal(t, back.Add(50*time.Second), c.load(mine).Deadline)
		assert.Equal(t, other, c.load(other))

		require.NoError(t, c.Heard(t.Context(), Shard{Index: 1, Total: 4}, back), "a shard never heard before")
		assert.Equal(t, back.Add(time.Minute), c.load(other).Deadline)
	})
}

func TestADueGameIsLeasedToOneSweeperUntilTheLeaseEnds(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		lease := func(shard int, now time.Time) []game.ID {
			ids, err := c.LeaseDue(t.Context(), Shard{Index: shard, Total: 2}, now, now.Add(time.Minute), 10)
			assert.NoError(t, err)
			return ids
		}
		assert.Empty(t, lease(0, g.Deadline.Add(-time.Millisecond)))
		assert.Empty(t, lease(1, g.Deadline))

		var leased atomic.Int64
		var sweepers sync.WaitGroup
		for range 4 {
			sweepers.Go(func() { leased.Add(int64(len(lease(0, g.Deadline)))) })
		}
		sweepers.Wait()
		assert.Equal(t, int64(1), leased.Load())
		assert.Equal(t, []game.ID{g.ID}, lease(0, g.Deadline.Add(time.Minute)))
	})
}

func TestAnInteractionIsClaimedOnceAndLaterForgotten(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		claim := func(id int64, now time.Time) bool {
			first, err := c.ClaimInteraction(t.Context(), id, now, now.Add(-time.Minute))
			require.NoError(t, err)
			return first
		}
		assert.True(t, claim(1, noon))
		assert.True(t, claim(2, noon.Add(time.Second)))
		assert.False(t, claim(1, noon.Add(time.Second)))
		assert.True(t, claim(3, noon.Add(time.Hour)))

		kept, err := collect(t.Context(), c.reader, only[int64], "SELECT id FROM interactions")
		require.NoError(t, err)
		assert.Equal(t, []int64{3}, kept)
	})
}

func TestSettingsComeBackAndARefusedEditChangesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		want := game.Settings{
			Channels: []game.ChannelID{hall.Channel, 2}, Roles: []game.RoleID{3}, Cooldown: time.Minute, OneAtATime: true,
			Clock: time.Hour, Language: "'; --", NoHints: true, Emoji: game.BySide[game.Emoji]{X: "❌", O: "⭕"},
		}
		_, err := c.EditSettings(t.Context(), hall.Guild, func(s *game.Settings) error { *s = want; return nil })
		require.NoError(t, err)
		_, err = c.EditSettings(t.Context(), hall.Guild, func(s *game.Settings) error { s.Clock = 0; return game.ErrListFull })
		require.ErrorIs(t, err, game.ErrListFull)

		got, err := c.Settings(t.Context(), hall.Guild)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})
}
