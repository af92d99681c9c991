package store

import (
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/effects"
	"tttbot/internal/game"
	"tttbot/internal/testkit/storagetest"
)

func TestStatsHistoryAndLeaderboardAgreeWithTheGamesPlayed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		first := c.beat(bob, ann)
		for range 4 {
			c.beat(ann, bob)
		}
		c.beat(ann, cat)
		c.beat(bob, ann, at(game.Place{Channel: 5}))
		c.beat(9, ann, func(t *game.Terms) { t.Challenger.ID, t.Opponent.ID, t.Level = ann, 9, solver.Easy })

		stats, err := c.Stats(t.Context(), hall.Community(), ann, bob)
		require.NoError(t, err)
		assert.Equal(t, game.Stats{
			People: game.Tally{game.Won: 5, game.Lost: 1}, Streak: 5, HeadToHead: game.Tally{game.Won: 4, game.Lost: 1},
			Computer: map[solver.Level]game.Tally{solver.Easy: {game.Lost: 1}},
		}, stats)

		history, err := c.History(t.Context(), hall.Community(), ann, 1)
		require.NoError(t, err)
		require.Len(t, history.Items, 2)
		assert.Equal(t, first, history.Items[1])
		assert.False(t, history.More)

		for _, period := range []game.Period{game.AllTime, 202612} {
			leaders, err := c.Leaderboard(t.Context(), hall.Community(), period, 0)
			require.NoError(t, err)
			assert.Equal(t, []game.Standing{
				{Rank: 1, Person: person(ann), Points: 15, Games: 6, Opponents: 2}, {Rank: 2, Person: person(bob), Points: 3, Games: 5, Opponents: 1},
				{Rank: 3, Person: person(cat), Games: 1, Opponents: 1},
			}, leaders.Items)
		}
	})
}

func TestRecordsAreReadFromIndexes(t *testing.T) {
	store, err := Open(t.Context(), storagetest.SQLite(t))
	require.NoError(t, err)
	defer store.Close()

	for query, args := range map[string][]any{
		talliesQuery: {1, 2, 3}, outcomesQuery: {1, 2}, selectGames + historyClause: {1, 2, 3, 4},
		leaderboardQuery: {1, 2, 3}, detailsQuery: {1, 2, 3, 4},
	} {
		plan, err := collect(t.Context(), store.reader, func(detail *string) []any {
			return []any{new(int), new(int), new(int), detail}
		}, "EXPLAIN QUERY PLAN "+query, args...)
		require.NoError(t, err)
		assert.Regexp(t, `SEARCH (results|standings) USING .*INDEX \w+ \((user_id|community)=\? AND (community|period)=\?`, plan)
		assert.NotRegexp(t, `SCAN (games|results|standings)`, plan)
	}
}

// BenchmarkRecords reads the records of one server that holds all the games. Its regular
// played one in every hundred. TTT_BENCH_KEEP names a file in which to keep the largest database.
func BenchmarkRecords(b *testing.B) {
	const regular, opponent = 1, 1001
	for _, games := range []int{100_000, 1_000_000} {
		source := storagetest.SQLite(b)
		if keep := os.Getenv("TTT_BENCH_KEEP"); keep != "" && games == 1_000_000 {
			source = keep
		}
		s, err := Open(b.Context(), source)
		require.NoError(b, err)
		fillRecords(b, s, games)

		measure := func(name string, read func() (int, error)) {
			b.Run(fmt.Sprintf("games=%d/%s", games, name), func(b *testing.B) {
				for b.Loop() {
					found, err := read()
					require.NoError(b, err)
					require.Positive(b, found)
				}
			})
		}
		for name, user := range map[string]game.UserID{"stats-typical": opponent, "stats-regular": regular} {
			measure(name, func() (int, error) {
				stats, err := s.Stats(b.Context(), hall.Community(), user, opponent)
				return len(stats.People), err
			})
		}
		measure("history", func() (int, error) {
			page, err := s.History(b.Context(), hall.Community(), regular, 0)
			return len(page.Items), err
		})
		measure("leaderboard", func() (int, error) {
			page, err := s.Leaderboard(b.Context(), hall.Community(), game.AllTime, 0)
			return len(page.Items), err
		})
		require.NoError(b, s.Close())
	}
}

// fillRecords stores won games, a second apart, among some 20,000 people.
func fillRecords(b *testing.B, s *Store, games int) {
	b.Helper()
	played, err := board.ParseGame("3x3/3 a1 a2 b1 b2 c1")
	require.NoError(b, err)
	const batch = 10_000
	for first := 0; first < games; first += batch {
		require.NoError(b, s.Update(b.Context(), func(tx *Tx) error {
			for n := first; n < first+batch; n++ {
				g := game.Game{ID: game.ID(n + 1), Version: 1, Board: played, Phase: game.Finished, Ending: game.Completed, Winner: board.X}
				g.Place, g.Challenger.ID, g.Opponent.ID = hall, game.UserID(1000+n%9973), game.UserID(11_000+n%10_007)
				g.ChallengerMark, g.EndedAt = board.X+board.Mark(n/7%2), noon.Add(time.Duration(n-games)*time.Second)
				if n%100 == 0 {
					g.Challenger.ID = 1
				}
				e := effects.Of(effects.Change{Before: game.Game{Phase: game.Running}, After: g}, effects.Facts{}, noon)
				_, err := tx.SaveGame(game.Game{}, e.Game)
				if err := errors.Join(err, tx.AddRecords(e.Game, e.Records)); err != nil {
					return err
				}
			}
			return nil
		}))
	}
}
