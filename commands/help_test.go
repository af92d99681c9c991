package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHelpIsAShortCardWhoseButtonsLeadOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.private(ann.Slash("/ttt help"), "X moves first")
		assert.Less(t, len(card.Text()), 300)

		challenge := s.answer(ann.Click(card, "New game"))
		assert.False(t, challenge.Ephemeral())
		assert.Contains(t, challenge.Text(), "Anyone can accept")
		assert.Equal(t, s.private(ann.Slash("/ttt puzzle")).String(), s.private(ann.Click(card, "Today's puzzle")).String())

		list := s.private(ann.Click(card, "All commands")).Text()
		for _, usage := range ann.Usages() {
			assert.Contains(t, list, "`"+usage.Name+"` "+usage.Description)
		}
		assert.NotContains(t, card.Text()+list, "/ttt-admin")
	})
}

func TestHelpTellsAnAdminHowToStartASeason(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin := s.admin()
		card := s.private(admin.Slash("/ttt help"), "`/ttt-admin season`")
		s.private(admin.Click(card, "All commands"), "`/ttt-admin` Set up")
	})
}
