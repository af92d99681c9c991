package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheSwapStaysWhenTheBoardChangesUntilItIsTakenOff(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.answer(ann.Choose(s.answer(ann.Slash("/ttt new swap:true")), "Big board: 5×5, four in a row"))
		assert.Contains(t, card.Text(), "**Swap:**")
		assert.Contains(t, card.String(), "[Big board: 5×5, four in a row ▾]")
		s.private(s.join("bob").Click(card, "No swap"), "Only the challenger")
		assert.NotContains(t, s.answer(ann.Click(card, "No swap")).String(), "wap")
	})
}

func TestAMatchCanBeTakenOffAgain(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		unfair := s.answer(ann.Slash("/ttt new cols:4"))
		match := s.answer(ann.Click(unfair, "Make it fair"))
		assert.Contains(t, match.Text(), "**Match:**")
		assert.Equal(t, unfair.String(), s.answer(ann.Click(match, "Single game")).String())
	})
}
