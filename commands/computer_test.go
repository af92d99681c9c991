package commands_test

import (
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
