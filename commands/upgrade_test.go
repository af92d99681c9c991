package commands_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/view"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

func id[T ~int64](text string) T {
	n, _ := strconv.ParseInt(text, 10, 64)
	return T(n)
}

// fromDatabase starts the bot on a copy of an old database, with its clock set to just after that was written.
func fromDatabase(name string, now time.Time) func(*stage) {
	return func(s *stage) {
		old, err := os.ReadFile("testdata/" + name)
		require.NoError(s.t, err)
		require.NoError(s.t, os.WriteFile(s.source, old, 0o600))
		time.Sleep(time.Until(now)) // Discord's new ids must be larger than the stored ones.
		s.clockError.Store(int64(time.Until(now)))
		s.channel = s.AddChannel(discord.Channel{ID: "700000000000000002", Guild: s.AddGuild(discord.Guild{ID: "700000000000000001"})})
	}
}

// returning adds one of the people in the old databases.
func (s *stage) returning(number int) discord.Client {
	return s.Client(s.AddUser(discord.User{ID: strconv.Itoa(700000000000000000 + number), Permissions: discord.ManageServer}), s.channel)
}

// testdata/schema1.db was written by the program when it had only its first migration.
func TestADatabaseOfTheFirstSchemaOpensWithItsGamesWhole(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, fromDatabase("schema1.db", time.Unix(1798199200, 0)))
		x, o := s.returning(3), s.returning(4)

		s.private(o.Slash("/ttt stats user:"+x.User.Mention()), "**Against you:** 2 wins · 0 losses · 1 draw")
		s.private(o.Slash("/ttt history"), "wins by resignation", "It's a draw", "wins with a1 b1 c1")
		s.private(o.Slash("/ttt review"), "5x5/4 c3 b2")

		board := s.answer(o.Slash("/ttt board"))
		board = s.answer(o.Press(board, discord.Component{Type: discord.Button, CustomID: "move:zj656i46nz3:4:18"}))
		assert.Contains(t, board.Text(), "took a hint")
		assert.Contains(t, board.String(), "[X] [b1] [c1] [d1]\n[a2] [X] [c2] [d2]\n[a3] [b3] [O] [d3]\n[a4] [b4] [c4] [O•]")

		assert.Contains(t, s.answer(s.returning(5).Slash("/ttt board")).Text(), "Perfect")
		pending, err := s.store.Challenges(t.Context(), 700000000000000006)
		require.NoError(t, err)
		require.Len(t, pending, 1)
		assert.Equal(t, "3x5/3", pending[0].Board.String())
		assert.False(t, pending[0].Hints)
	})
}

// testdata/schema2.db was written by the first release.
func TestADatabaseOfTheSecondSchemaOpensWithItsGamesPointsAndSettingsWhole(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, fromDatabase("schema2.db", time.Unix(1798216100, 0)))
		x, o := s.returning(3), s.returning(4)
		for _, period := range []string{"This month", "All time"} {
			assert.Contains(t, s.answer(x.Slash("/ttt leaderboard period:"+period)).Text(),
				"**1.** "+x.User.Mention()+" · 7 points · 3 games · 1 opponent\n**2.** "+o.User.Mention()+" · 1 point · 3 games")
		}
		s.private(o.Slash("/ttt history"), "It's a draw", "3×4", "points were not recorded")
		s.private(x.Slash("/ttt-admin show"), "47 seconds", "10 minutes", "per channel** · on", "X 🍩")
		s.private(s.returning(5).Slash("/ttt games"), "Your open challenge", "4×4", "/1586057984440532992")

		stored := func(button string) game.Game {
			b, err := view.ParseButton(button)
			require.NoError(t, err)
			g, err := s.store.Game(t.Context(), b.Game)
			require.NoError(t, err)
			return g
		}
		offered, running := stored("rematch:zjvbfnoc9mn:10:0"), stored("move:zjvbi9teimg:4:0")
		assert.Equal(t, board.X, offered.Offer)
		assert.Equal(t, game.Choices{Pace: game.BlitzClock, NoHints: true, Level: solver.Medium, Locale: "en-US"}, offered.Chosen)
		assert.Zero(t, running.Chosen.Pace, "its clock was the server's")

		s.answer(o.Slash("/ttt move cell:b2"))
		assert.Contains(t, s.answer(x.Slash("/ttt move cell:c1")).Text(), "Points: X +3", "it began when every board scored")
		count, err := s.store.CountRunning(t.Context())
		require.NoError(t, err)
		assert.Zero(t, count)
	})
}

func TestADatabaseOfTheFifthSchemaKeepsItsPointsAndPaysEachRunningMatchOnlyWhatIsStillOwed(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, fromDatabase("schema5.db", time.Unix(1798200010, 0)))
		ann, bob, cat, dan, eve, fay, gus := s.returning(3), s.returning(4), s.returning(5), s.returning(6), s.returning(7), s.returning(8), s.returning(9)
		hasPoints := func(who discord.Client, points string) {
			t.Helper()
			assert.Regexp(t, who.User.ID+".* · "+points+" point", s.answer(ann.Slash("/ttt leaderboard")).Text())
		}
		move := func(cells string, players ...discord.Client) (board discord.Message) {
			for n, cell := range strings.Fields(cells) {
				board = s.answer(players[n%2].Slash("/ttt move cell:" + cell))
			}
			return board
		}
		hasPoints(ann, "3")
		hasPoints(cat, "1")
		s.private(ann.Slash("/ttt-admin show"), eve.User.Mention()+" (eve)", "<#"+s.channel.ID+">")
		s.private(ann.Slash("/ttt history user:"+eve.User.ID), cat.User.Mention()+" (cat) · 3 points · 1 game", "Points: X +3, O +0")
		s.private(cat.Slash("/ttt history"), "X +0 (took a hint)", "Points: X +1, O +1")
		s.private(cat.Slash("/ttt stats"), "1 win (1 with help) · 1 loss · 1 draw")
		s.private(dan.Slash("/ttt stats"), "(Hard):** 1 win (1 with help)")
		s.private(cat.Slash("/ttt puzzle"), "solution")

		assert.Contains(t, move("b1 b2 c1", bob, ann).Text(), "The match is tied")
		hasPoints(ann, "3")
		hasPoints(bob, "3")

		last := move(xWins, gus, fay)
		s.private(fay.Click(last, "Leave"))
		hasPoints(fay, "3")
		hasPoints(gus, "3")

		assert.Contains(t, s.answer(dan.Slash("/ttt new")).Text(), "challenge", "the Daily game has a seat of its own")
		s.restart(time.Hour)
		s.pass(time.Second)
		assert.Contains(t, move("b2", dan).Text(), "Last move: O b2")
	})
}
