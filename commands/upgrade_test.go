package commands_test

import (
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func id[T ~int64](text string) T {
	n, _ := strconv.ParseInt(text, 10, 64)
	return T(n)
}

// testdata/schema1.db was written by the program when it had only its first migration.
func TestADatabaseOfTheFirstSchemaOpensWithItsGamesWhole(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, func(s *stage) {
			old, err := os.ReadFile("testdata/schema1.db")
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(s.source, old, 0o600))
			s.clockError.Store(int64(time.Until(time.Unix(1798199200, 0)))) // A minute after it was written.
			s.channel = s.AddChannel(discord.Channel{ID: "700000000000000002", Guild: s.AddGuild(discord.Guild{ID: "700000000000000001"})})
		})
		returning := func(id string) discord.Client { return s.Client(s.AddUser(discord.User{ID: id}), s.channel) }
		x, o := returning("700000000000000003"), returning("700000000000000004")

		s.private(o.Slash("/ttt stats user:"+x.User.Mention()), "**Against you:** 2 wins · 0 losses · 1 draw")
		s.private(o.Slash("/ttt history"), "wins by resignation", "It's a draw", "wins with a1 b1 c1")
		s.private(o.Slash("/ttt review"), "5x5/4 c3 b2")

		board := s.answer(o.Slash("/ttt board"))
		board = s.answer(o.Press(board, discord.Component{Type: discord.Button, CustomID: "move:zj656i46nz3:4:18"}))
		assert.Contains(t, board.Text(), "took a hint")
		assert.Contains(t, board.String(), "[X] [b1] [c1] [d1]\n[a2] [X] [c2] [d2]\n[a3] [b3] [O] [d3]\n[a4] [b4] [c4] [O•]")

		assert.Contains(t, s.answer(returning("700000000000000005").Slash("/ttt board")).Text(), "Perfect")
		pending, err := s.store.Challenges(t.Context(), 700000000000000006)
		require.NoError(t, err)
		require.Len(t, pending, 1)
		assert.Equal(t, "3x5/3", pending[0].Board.String())
		assert.False(t, pending[0].Hints)
	})
}
