package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheBoardSaysForOneTurnThatADrawWasDeclined(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.click(g.x, "Offer draw")
		assert.NotContains(t, g.play("c3").text(), "declined", "one's own move leaves the offer standing")
		assert.Contains(t, g.play("b1").text(), "Last move: O b1 · "+g.o.User.Mention()+" declined the draw")
		g.private(g.x.Slash("/ttt board text:true"), "declined the draw")
		assert.NotContains(t, g.play("b3").text(), "declined")
	})
}

func TestTheBoardSaysWhatAnUndoTookBack(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		g := s.versusComputer("side:X level:Perfect")
		g.click(g.x, "a1")
		g.click(g.x, "Undo")
		g.private(g.x.Slash("/ttt board text:true"), "Taken back: a1, b2\n")
		g.click(g.x, "c3")
		assert.NotContains(t, g.text(), "Taken back")
	})
}

func TestTheBoardSaysThatAnUndoTookBackTheSwap(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:O level:Easy " + swapOnL)
		g.click(g.x, "Swap")
		answer := strings.TrimPrefix(regexp.MustCompile(`Last move: O \w\d`).FindString(g.text()), "Last move: O ")
		g.click(g.x, "Undo")
		assert.Contains(t, g.text(), "Taken back: Swap, "+answer+"\n")
	})
}

func TestTheLargestBoardHasRoomForTheSwapAndAnOfferedDraw(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:5 cols:5 swap:true").play("c3").swap().play("b2")
		g.click(g.x, "Offer draw")
		g.click(g.o, "Accept (O)")
		assert.Contains(t, g.text(), "draw by agreement")
	})
}
