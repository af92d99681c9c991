package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestAWinStaysOnTheBoardWithItsCellsStandingOut(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 a2 b1 b2 c3 c2")
		assert.Contains(t, g.text(), g.o.User.Mention()+" wins with a2 b2 c2")

		var styles []discord.ButtonStyle
		for _, row := range g.board.Rows()[:3] {
			for _, cell := range row {
				styles = append(styles, cell.Style)
				assert.True(t, cell.Disabled)
			}
		}
		assert.Equal(t, []discord.ButtonStyle{
			discord.Green, discord.Green, discord.Grey,
			discord.Red, discord.Red, discord.Red,
			discord.Grey, discord.Grey, discord.Green,
		}, styles)
	})
}

func TestTheBoardSaysWhoPlaysWhoseTurnTheLastMoveAndTheDeadline(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:5 cols:5").play("c3 b2")
		names := strings.NewReplacer(g.x.User.Mention(), "@ann", g.o.User.Mention(), "@bob")
		assert.Equal(t, `### 5×5 · 4 in a row
🟩 **X** @ann (ann)
🔵 **O** @bob (bob)
**X to move:** @ann
-# Last move: O b2
-# Time runs out <t:1798200020:R>
[a1] [b1] [c1] [d1] [e1]
[a2] [O•] [c2] [d2] [e2]
[a3] [b3] [X] [d3] [e3]
[a4] [b4] [c4] [d4] [e4]
[a5] [b5] [c5] [d5] [e5]
[Resign] [Offer draw] [Hint]`, names.Replace(g.board.String()))
		assert.Equal(t, discord.Blurple, g.board.Rows()[1][1].Style)
	})
}

func TestTheDrawIsCalledAsSoonAsNobodyCanWin(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:3 cols:5 length:5").play("a1 b1 a2 b2 a3")
		assert.Contains(t, g.text(), "to move")
		assert.Contains(t, g.play("b3").text(), "draw")
	})
}

func TestAClickCostsOneRequest(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		before := g.RequestCount()
		g.play(xWins).pass(time.Second)
		assert.Equal(t, 5, g.RequestCount()-before)
	})
}

func TestARefusalIsPrivateSaysWhyAndChangesNothing(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("b2")
		cat, before := g.join("cat"), g.board

		g.private(g.x.Click(g.board, "a1"), "not your turn")
		g.private(cat.Click(g.board, "a1"), "not your game")
		g.private(cat.Click(g.board, "Resign"), "not your game")
		g.private(g.o.Click(g.board, "X•"), "taken")
		g.private(g.o.Slash("/ttt move cell:d4"), "a column from a to c")
		g.private(cat.Slash("/ttt move cell:a1"), "no game running")
		g.private(g.o.Raw(2, `{"id":"1","name":"gone","type":1}`), "don't know")
		for _, id := range []string{"junk", "dance:1:1:1"} {
			g.private(g.o.Press(g.board, discord.Component{Type: discord.Button, CustomID: id}), "don't know")
		}
		assert.NotContains(t, g.private(g.o.Slash("/ttt move cell:@everyone"), "isn't a cell").Text(), "@everyone")

		assert.Equal(t, before, g.current(g.board))
		g.play("a1 b1 c1 b3")
		g.private(cat.Click(before, "a1"), "not your game")
	})
}

func TestDoubleAndRedeliveredClicksMakeOneMove(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		clicks := []*discord.Interaction{g.x.Click(g.board, "a1"), g.x.Click(g.board, "c3"), g.x.Click(g.board, "a1")}
		for _, click := range clicks {
			assert.False(t, g.answer(click).Ephemeral())
		}
		clicks[1].Redeliver()
		g.follow(g.o.Slash("/ttt board"))
		assert.Equal(t, 1, strings.Count(g.board.String(), "[X"))
	})
}

func TestAPlayersStaleClickRefreshesTheBoardWithoutMoving(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		old := g.board
		now := g.play("a1 b2").board.String()
		assert.Equal(t, now, g.answer(g.x.Click(old, "c3")).String())
		assert.Equal(t, now, g.answer(g.o.Click(old, "Hint")).String())
	})
}

func TestAWholeGameCanBeTypedAndLeavesOneBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("cols:4")
		for n, cell := range []string{"D1", "a 3", "c1", "B3", "b1"} {
			g.follow([]discord.Client{g.x, g.o}[n%2].Slash("/ttt move cell:" + cell))
		}
		assert.Contains(t, g.text(), g.x.User.Mention()+" wins")
		assert.Len(t, g.x.Messages(), 1)
	})
}

func TestAutocompleteOffersTheFreeCellsThatMatch(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("b2")
		suggested := func(who discord.Client, typed string) (cells []string) {
			response, err := who.Autocomplete("/ttt move cell:" + typed).Response(t.Context())
			require.NoError(t, err)
			require.Equal(t, discord.Suggested, response.Type)
			for _, choice := range response.Choices {
				cells = append(cells, choice.Text())
			}
			return cells
		}
		assert.Len(t, suggested(g.o, ""), 8)
		assert.Equal(t, []string{"b1", "b3"}, suggested(g.o, "B"))
		assert.Empty(t, suggested(g.join("cat"), ""))
	})
}

func TestTheBoardCanBeBroughtDownAndBack(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		old := g.board
		g.follow(g.o.Slash("/ttt board"))
		_, exists := g.Message(old.ID)
		assert.False(t, exists)

		g.DeleteMessage(g.board.ID)
		g.follow(g.x.Slash("/ttt board"))
		g.play("c3").pass(moveTimeout)
		assert.Contains(t, g.text(), "wins on time", "the newest copy is the one that is edited")
	})
}

func TestTheResignButtonAsksFirstAndTheCommandDoesNot(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("").play("a1 b2")
		question := s.private(g.o.Click(g.board, "Resign"), "Resign this game?")
		assert.Contains(t, g.text(), "to move")
		s.private(g.o.Click(question, "Yes, resign"), "You resigned")
		assert.Contains(t, g.text(), g.x.User.Mention()+" wins by resignation")
		s.private(g.o.Click(question, "Yes, resign"), "had already ended")

		g = s.duelOf(g.x, g.o, "").play("a1 b2")
		g.follow(g.x.Slash("/ttt resign"))
		assert.Contains(t, g.text(), g.o.User.Mention()+" wins by resignation")
	})
}
