package store

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
)

// eachFieldChanged changes one more field of *value at a time, at any depth, and calls
// check after each. It fails on a type that it cannot change, so no new field goes untested.
func eachFieldChanged[T any](t *testing.T, value *T, check func(field string)) {
	t.Helper()
	played, err := board.ParseGame("4x4/L a1 b2")
	require.NoError(t, err)
	var visit func(name string, v reflect.Value)
	visit = func(name string, v reflect.Value) {
		switch field := v.Addr().Interface().(type) {
		case *time.Time:
			*field = noon.Add(time.Duration(len(name)) * time.Second)
		case *time.Duration:
			*field += time.Second
		case *board.Game:
			*field = played
		case *board.Rules:
			*field = played.Rules()
		case *game.Unscored:
			*field = game.Unscored{{Challenger: game.WonWithHelp, Opponent: game.Lost}, {Challenger: game.Drawn, Opponent: game.Drawn}}
		case *[]message.Request:
			*field = []message.Request{{Number: 1, Kind: message.Post, Revision: 2, Began: noon, Until: noon.Add(time.Second), Ended: true}}
		default:
			switch {
			case v.Kind() == reflect.Struct:
				for inner, value := range v.Fields() {
					visit(name+"."+inner.Name, value)
				}
				return
			case v.Kind() == reflect.Slice:
				v.Grow(2)
				v.SetLen(2)
				v.Index(1).SetInt(1 << 62)
			case v.Kind() == reflect.Bool:
				v.SetBool(!v.Bool())
			case v.Kind() == reflect.String:
				v.SetString("'; -- $1 " + name)
			case v.CanInt():
				v.SetInt(v.Int() + 1)
			default:
				v.SetUint(v.Uint() + 1)
			}
		}
		check(name)
	}
	visit(fmt.Sprintf("%T", *value), reflect.ValueOf(value).Elem())
}

func TestACommitStoresEveryFieldOfAGame(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		stored := g
		eachFieldChanged(t, &g, func(field string) {
			g.ID, g.Version = stored.ID, stored.Version // These name the row, and count its commits.
			stored = c.save(stored, g)
			g.Version++
			require.Equal(t, g, c.load(g), field)
		})
	})
}

func TestACommitStoresEveryFieldOfAMessageAJobAndTheSettings(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		var m message.Message
		eachFieldChanged(t, &m, func(field string) {
			c.update(func(tx *Tx) error { return tx.SaveMessage(m) })
			stored, _, err := c.Message(t.Context(), m.Key)
			require.NoError(t, err)
			require.Equal(t, m, stored, field)
		})
		var j job.Job
		eachFieldChanged(t, &j, func(field string) {
			c.update(func(tx *Tx) error { return tx.SaveJob(j) })
			stored, _, err := c.Job(t.Context(), j.Key)
			require.NoError(t, err)
			require.Equal(t, j, stored, field)
		})
		var settings game.Settings
		eachFieldChanged(t, &settings, func(field string) {
			c.update(func(tx *Tx) error {
				_, err := tx.EditSettings(hall.Guild, func(s *game.Settings) error { *s = settings; return nil })
				return err
			})
			stored, err := c.Settings(t.Context(), hall.Guild)
			require.NoError(t, err)
			require.Equal(t, settings, stored, field)
		})
	})
}

func TestAFailedTransactionStoresNothingAndRunsNothingAfterwards(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		err := c.Update(t.Context(), func(tx *Tx) error {
			tx.AfterCommit(func() { t.Error("this was never committed") })
			_, err := tx.EditSettings(hall.Guild, func(s *game.Settings) error { s.Clock = time.Hour; return nil })
			require.NoError(t, err)
			return game.ErrListFull
		})
		require.ErrorIs(t, err, game.ErrListFull)
		settings, err := c.Settings(t.Context(), hall.Guild)
		require.NoError(t, err)
		assert.Zero(t, settings)
	})
}

func TestAGameIsNotSavedFromAnOutdatedCopy(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		c.save(g, g)
		assert.ErrorIs(t, c.Update(t.Context(), func(tx *Tx) error { _, err := tx.SaveGame(g, g); return err }), ErrConflict)
	})
}

func TestOfRacingResignationsOneIsCommittedAndRecordedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		resign := func(tx *Tx) error {
			before, err := tx.Game(g.ID)
			if err != nil {
				return err
			}
			after, err := game.Apply(before, bob, game.Resign{}, noon)
			if err == nil {
				_, err = saveWithRecords(tx, before, after)
			}
			return err
		}
		assert.Equal(t, []error{board.ErrGameOver, board.ErrGameOver, board.ErrGameOver}, c.race(resign, resign, resign, resign))
		stats, err := c.Stats(t.Context(), hall.Community(), ann, bob)
		require.NoError(t, err)
		assert.Equal(t, game.Tally{game.Won: 1}, stats.People)
	})
}

func TestOfRacingGamesAPlayerIsSeatedInOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		starting := func(g game.Game) func(*Tx) error {
			return func(tx *Tx) error { _, err := saveWithRecords(tx, game.Game{}, g); return err }
		}
		assert.Equal(t, []error{game.SeatedError{User: cat}}, c.race(starting(c.unsaved(ann, cat)), starting(c.unsaved(bob, cat))))
		running, err := c.CountRunning(t.Context())
		require.NoError(t, err)
		assert.Equal(t, 1, running)
	})
}

func TestTransactionsThatWaitForEachOtherBothFinish(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		var firstLocks sync.WaitGroup
		firstLocks.Add(2)
		locking := func(first, second int64) func(*Tx) error {
			meet := sync.OnceFunc(func() { firstLocks.Done(); firstLocks.Wait() })
			return func(tx *Tx) error {
				if err := tx.Lock(first); err != nil || tx.q.IsSQLite() {
					return err
				}
				meet()
				return tx.Lock(second)
			}
		}
		assert.Empty(t, c.race(locking(-1, -2), locking(-2, -1)))
	})
}

func TestTheLastGameIsFoundByUserAndPlace(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		c.beat(ann, bob)
		inThread := c.beat(ann, bob, at(game.Place{Guild: hall.Guild, Channel: 6, Parent: hall.Channel}))
		c.beat(ann, bob, at(game.Place{Guild: hall.Guild, Channel: 5}))
		last, err := c.LastGame(t.Context(), hall, bob)
		require.NoError(t, err)
		assert.Equal(t, inThread, last)
	})
}

func TestDueWorkIsFoundByItsOwnShardAndSharedBetweenChannels(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		g := c.start(ann, bob)
		c.update(func(tx *Tx) error {
			return tx.SaveJob(job.Job{Key: job.Key{Kind: job.GameTimer, Subject: int64(g.ID)}, Guild: hall.Guild, Due: g.Deadline})
		})
		jobs := func(shard int, now time.Time) []job.Key {
			keys, err := c.DueJobs(t.Context(), Shard{Index: shard, Total: 2}, now, 10)
			require.NoError(t, err)
			return keys
		}
		assert.Empty(t, jobs(0, g.Deadline.Add(-time.Millisecond)))
		assert.Empty(t, jobs(1, g.Deadline))
		assert.Equal(t, []job.Key{{Kind: job.GameTimer, Subject: int64(g.ID)}}, jobs(0, g.Deadline))

		overdue := job.Job{Key: job.Key{Kind: job.Season, Subject: 1}, Due: noon.Add(-time.Hour)}
		c.update(func(tx *Tx) error { return tx.SaveJob(overdue) })
		assert.Equal(t, []job.Key{{Kind: job.GameTimer, Subject: int64(g.ID)}, overdue.Key}, jobs(0, g.Deadline), "players wait for no season")

		for n, channel := range []game.ChannelID{1, 1, 1, 2} {
			m := message.Message{Key: message.MainOf(game.ID(n)), Channel: channel, Live: n == 2}
			c.update(func(tx *Tx) error { return tx.SaveMessage(m.Raise(noon.Add(time.Duration(n) * time.Second))) })
		}
		keys, err := c.DueMessages(t.Context(), Shard{Total: 1}, noon.Add(time.Minute), 2, 10)
		require.NoError(t, err)
		assert.Equal(t, []message.Key{message.MainOf(2), message.MainOf(3), message.MainOf(0)}, keys)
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

func TestAValueThatCannotBeReadIsReportedAsABadRowInEveryKindOfColumn(t *testing.T) {
	for table, damages := range map[string][]string{
		"games":    {"board = '3x3/3 a1 a1'", "phase = 256", "winner = -1", "unscored = '1x'"},
		"messages": {"requests = '[{'", "pings = '1 two'", "access = 256"},
		"guilds":   {"blocked = 'ann'", "thread_fault = -1"},
	} {
		for _, damage := range damages {
			t.Run(table+" "+damage, func(t *testing.T) {
				onBothEngines(t, func(t *testing.T, c *club) {
					g := c.start(ann, bob)
					key := message.MainOf(g.ID)
					c.update(func(tx *Tx) error { return tx.SaveMessage(message.Message{Key: key}) })
					c.update(func(tx *Tx) error {
						_, err := tx.EditSettings(hall.Guild, func(*game.Settings) error { return nil })
						return err
					})
					require.NoError(t, writeSQL(t.Context(), c.Store, "UPDATE "+table+" SET "+damage))

					_, gameErr := c.Game(t.Context(), g.ID)
					_, _, messageErr := c.Message(t.Context(), key)
					_, settingsErr := c.Settings(t.Context(), hall.Guild)
					err := errors.Join(gameErr, messageErr, settingsErr)
					assert.True(t, IsBadRow(err), err)
				})
			})
		}
	}
}
