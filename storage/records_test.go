package storage

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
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
		c.act(c.challenge(ann, 9, func(t *game.Terms) { t.Level = solver.Easy }), ann, game.Resign{})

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
			assert.Equal(t, []game.Standing{{Rank: 1, User: ann, Points: 9}, {Rank: 2, User: bob, Points: 3}, {Rank: 3, User: cat}}, leaders.Items)
		}
	})
}

// holding lists the tables in which id appears.
func (c *club) holding(id int64) (found []string) {
	tables, err := c.engine.tables(c.t.Context())
	require.NoError(c.t, err)
	for _, table := range tables {
		if strings.Contains(fmt.Sprint(c.dump(table)), strconv.FormatInt(id, 10)) {
			found = append(found, table)
		}
	}
	return found
}

func (c *club) dump(table string) (all []string) {
	rows, err := c.reader.query(c.t.Context(), "SELECT * FROM "+table)
	require.NoError(c.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(c.t, err)
	for rows.Next() {
		values, targets := make([]string, len(columns)), make([]any, len(columns))
		for n := range values {
			targets[n] = &values[n]
		}
		require.NoError(c.t, rows.Scan(targets...))
		all = append(all, values...)
	}
	require.NoError(c.t, rows.Err())
	return all
}

func TestErasingAUserLeavesTheirIdNowhereAndOpponentsWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		shared := c.beat(ann, bob)
		c.beat(bob, ann, at(game.Place{Channel: 5}))
		c.act(c.challenge(ann, 9, func(t *game.Terms) { t.Level = solver.Easy }), ann, game.Resign{})
		c.act(c.challenge(bob, ann), ann, game.Decline{})
		open := c.challenge(ann, 0)
		running := c.start(cat, ann)
		require.ErrorIs(t, c.EraseUser(t.Context(), ann), game.ErrStillPlaying)
		require.Equal(t, open, c.load(open))
		c.act(running, cat, game.Resign{})

		require.NotEmpty(t, c.holding(int64(ann)))
		require.NoError(t, c.EraseUser(t.Context(), ann))
		assert.Empty(t, c.holding(int64(ann)))
		stats, err := c.Stats(t.Context(), hall.Community(), bob, bob)
		require.NoError(t, err)
		assert.Equal(t, game.Tally{game.Lost: 1}, stats.People)

		require.NoError(t, c.EraseUser(t.Context(), bob))
		_, err = c.Game(t.Context(), shared.ID)
		assert.ErrorIs(t, err, game.ErrNotFound, "nobody is left to see it")
	})
}

func TestErasingAServerLeavesItsIdNowhereAndOthersWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		kept := c.beat(ann, bob, at(game.Place{Guild: 4, Channel: 5, Editable: true}))
		for range eraseBatch/2 + 1 {
			c.beat(ann, bob)
		}
		require.NoError(t, c.SetPresence(t.Context(), Presence{Guild: 4, AbsentSince: noon}))
		require.NoError(t, c.EraseGuild(t.Context(), hall.Guild, c.now))

		assert.Empty(t, c.holding(int64(hall.Guild)))
		assert.Equal(t, kept, c.load(kept))
		guilds, err := c.Guilds(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []Presence{{Guild: 4, AbsentSince: noon}}, guilds)
	})
}

func TestRecordsAreReadFromIndexes(t *testing.T) {
	store, err := Open(t.Context(), storagetest.SQLite(t))
	require.NoError(t, err)
	defer store.Close()

	for query, args := range map[string][]any{
		talliesQuery: {1, 2, 3}, streakQuery: {1, 2}, selectGames + historyClause: {1, 2, 3, 4}, leaderboardQuery: {1, 2, 3, 4},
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
		require.NoError(b, s.write(b.Context(), func(tx querier) error {
			for n := first; n < first+batch; n++ {
				g := game.Game{ID: game.ID(n + 1), Version: 1, Board: played, Phase: game.Finished, Ending: game.Completed, Winner: board.X}
				g.Place, g.Challenger, g.Opponent = hall, game.UserID(1000+n%9973), game.UserID(11_000+n%10_007)
				g.ChallengerMark, g.EndedAt = board.X+board.Mark(n/7%2), noon.Add(time.Duration(n-games)*time.Second)
				if n%100 == 0 {
					g.Challenger = 1
				}
				if err := errors.Join(insertGame.run(b.Context(), tx, g), record(b.Context(), tx, g)); err != nil {
					return err
				}
			}
			return nil
		}))
	}
}
