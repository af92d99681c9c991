package commands_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/search"
)

// versusComputer starts a game in which the table's x is the person, whichever side they take.
func (s *stage) versusComputer(options string) *table {
	g := &table{stage: s, x: s.join("ann")}
	g.follow(g.x.Slash("/ttt new opponent:" + s.Bot().Mention() + " " + options))
	return g
}

func TestTheComputersReplyArrivesWithThePlayersMove(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X level:Perfect")
		response, err := g.x.Click(g.board, "a1").Response(t.Context())
		require.NoError(t, err)
		assert.Contains(t, response.Message.String(), "[X] [b1] [c1]\n[a2] [O•] [c2]")
	})
}

func TestTheComputerOpensWhenItIsXAndStartsFromOnesOwnCardOrDM(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		assert.Contains(t, s.versusComputer("side:O").board.String(), "[X•]")

		bob := s.join("bob")
		card := s.answer(bob.Slash("/ttt new level:Hard"))
		s.private(s.join("cat").Click(card, "Play the computer"), "Only the challenger")
		assert.Contains(t, s.answer(bob.Click(card, "Play the computer")).Text(), s.Bot().Mention()+" · Hard")

		dm := s.Client(bob.User, s.AddChannel(discord.Channel{Kind: discord.BotDM}))
		assert.Contains(t, s.answer(dm.Slash("/ttt new")).Text(), s.Bot().Mention()+" · Medium")
	})
}

// withSlowSearches makes each search hold its core for d.
func withSlowSearches(d time.Duration) func(*stage) {
	return func(s *stage) { s.searched = func(time.Duration) { time.Sleep(d) } }
}

// fillSearchQueue starts as many large searches as may wait, and one more.
func (s *stage) fillSearchQueue() {
	finished := s.duel("").play(xWins)
	for range search.MaxWaiting + 1 {
		s.join("cat").Click(finished.board, "Review")
	}
	s.settle()
}

func TestAComputerMoveThatAFullQueueTurnsAwayIsMadeAsSoonAsThereIsRoom(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const searchTime = 20 * time.Millisecond
		s := newStage(t, withSlowSearches(searchTime))
		g := s.versusComputer("side:X level:Easy rows:5 cols:5")
		s.fillSearchQueue()

		g.click(g.x, "c3")
		require.Contains(t, g.text(), "is thinking")
		time.Sleep((search.MaxWaiting + 2) * searchTime)
		s.settle()
		assert.Contains(t, g.text(), "Last move: O")
	})
}

func TestASlowComputerMoveIsShownWhereTheBotCannotEdit(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, inGroupDM, withSlowSearches(20*time.Millisecond))
		g := s.versusComputer("side:X level:Easy rows:5 cols:5")
		s.fillSearchQueue()
		g.click(g.x, "c3")
		require.Contains(t, g.text(), "is thinking")
		s.pass(2 * time.Second)
		assert.Contains(t, g.text(), "Last move: O")
	})
}

func TestAReplyThatIsOwedSurvivesAKill(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, withSlowSearches(20*time.Millisecond))
		g := s.versusComputer("side:X level:Easy rows:5 cols:5")
		s.fillSearchQueue()
		g.click(g.x, "c3")
		require.Contains(t, g.text(), "is thinking")

		s.searched = nil
		s.kill(time.Minute)
		s.pass(2 * time.Second)
		assert.Contains(t, g.text(), "Last move: O")
	})
}

func TestUndoTakesBackAMoveAndItsReplyOnlyAgainstTheComputer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.versusComputer("side:X level:Perfect")
		start := g.board.Rows()[:3]
		s.private(g.x.Slash("/ttt undo"), "only your own move")
		g.click(g.x, "a1")
		s.private(g.x.Slash("/ttt draw"), "plays to the end")

		undone := g.board
		g.click(g.x, "Undo")
		for n, row := range start {
			for c, cell := range row {
				assert.Equal(t, cell.Label, g.board.Rows()[n][c].Label)
			}
		}
		g.click(g.x, "c3")
		assert.Contains(t, s.answer(g.x.Click(undone, "Undo")).String(), "[a3] [b3] [X]", "an old Undo does nothing")

		s.private(s.duel("").play("a1 b2").x.Slash("/ttt undo"), "only against the computer")
	})
}

func TestTheComputerAcceptsARematchAtOnce(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X level:Easy").play("b2")
		g.follow(g.x.Slash("/ttt resign"))
		g.click(g.x, "Rematch")
		assert.Contains(t, g.text(), "**O to move:** "+g.x.User.Mention())
		assert.Contains(t, g.text(), "0–1")
		assert.Empty(t, g.board.Pings)
	})
}

func TestAHintNamesABestMoveAndItsReason(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for moves, advice := range map[string]string{
			"a1 a2 b1 b2":    "**c1** wins right now",
			"a1 b2 b1":       "**c1** blocks",
			"a1":             "**b2** is the only move that holds",
			"a1 b1":          "wins in 3 moves",
			"a1 b1 b2 c3":    "makes two threats",
			"":               "holds the draw",
			"a1 b1 b2 c3 a3": "The position is lost",
		} {
			g := s.duel("").play(moves)
			s.private([]discord.Client{g.x, g.o}[g.moves%2].Click(g.board, "Hint (no points)"), advice)
		}
	})
}

func TestAHintEditsNothingButTheNextUpdateShowsThatOneWasTaken(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.private(g.o.Slash("/ttt hint"), "not your turn")
		g.private(g.x.Slash("/ttt hint"))
		g.pass(time.Second)
		assert.Equal(t, g.board, g.current(g.board))
		assert.Contains(t, g.play("a1").text(), named(g.x)+" · 💡 took a hint")
		assert.Equal(t, 1, strings.Count(g.text(), "hint"))
	})
}

func TestShowAllValuesEveryCellUntilTheGameMovesOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		hint := g.private(g.o.Slash("/ttt hint"))
		assert.Contains(t, g.private(g.o.Click(hint, "Show all")).String(), "(X) (−3) (−3)\n(−3) (=) (−3)\n(−3) (−3) (−3)")
		g.play("b2 c3")
		g.private(g.o.Click(hint, "Show all"), "moved on")
	})
}

func TestHintsCanBeOffForAGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("hints:false")
		assert.NotContains(t, g.board.String(), "[Hint")
		g.private(g.x.Slash("/ttt hint"), "Hints are off")
	})
}

func TestTwentyHardHintsAllArriveWhileAnotherGameGoesOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		var tables []*table
		for range 20 {
			tables = append(tables, s.duel("rows:5 cols:5").play("a1"))
		}
		other := s.versusComputer("side:X level:Perfect")

		var hints []*discord.Interaction
		for _, g := range tables {
			hints = append(hints, g.o.Slash("/ttt hint"))
		}
		move, err := other.x.Click(other.board, "a1").Response(t.Context())
		require.NoError(t, err)
		assert.Contains(t, move.Message.Text(), "Last move: O b2", "the reply did not queue behind the hints")

		for _, hint := range hints {
			m, err := hint.Final(t.Context())
			require.NoError(t, err)
			assert.True(t, m.Ephemeral())
			assert.Contains(t, m.Text(), "holds the draw")
		}
	})
}

func TestAReviewNamesTheMovesThatChangedTheOutcomeAndDrawsTheGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("")
		s.private(g.x.Slash("/ttt review"), "no finished game")
		g.play("a1 a2 b1 b2 c1")

		for _, i := range []*discord.Interaction{g.o.Slash("/ttt review"), s.join("cat").Click(g.board, "Review")} {
			review := s.private(i, "Move 2, a2, lost the game; b2 held the draw", "`3x3/3 a1 a2 b1 b2 c1`")
			assert.False(t, review.V2())
			require.Len(t, review.Attachments, 1)
			assert.Contains(t, review.Attachments[0].Description, "3x3/3 a1 a2 b1 b2 c1")
			_, err := png.Decode(bytes.NewReader(review.Attachments[0].Data))
			assert.NoError(t, err)
		}
		s.private(s.duel("").play(drawn).x.Slash("/ttt review"), "No move changed the outcome")
	})
}
