package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	discord "tttbot/internal/fakediscord"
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

func TestChoosingAPersonOnTheCardChallengesAndPingsThem(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		s.private(s.admin().Slash("/ttt-admin cooldown seconds:60"))
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		open := s.answer(ann.Slash("/ttt new rows:4 cols:4"))
		card := s.answer(ann.ChooseUser(open, bob.User))
		assert.Contains(t, card.Text(), "challenges "+named(bob))
		assert.Equal(t, []string{bob.User.ID}, s.calledToBoard(card))

		assert.Contains(t, s.answer(ann.ChooseUser(open, cat.User)).Text(), "challenges "+named(bob), "one challenge calls one person")
		s.pass(time.Second)
		assert.Zero(t, s.Pings(cat.User))
		s.private(cat.Click(open, "Accept"), "for someone else")
		assert.Contains(t, s.answer(bob.Click(card, "Accept")).Text(), "4×4")
	})
}

func TestTheCardsMenuOfPeoplePassesTheSameChecksAsATypedChallenge(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		s.private(s.admin().Slash("/ttt-admin block player:@cat"))
		s.answer(ann.Slash("/ttt new opponent:@bob"))
		s.pass(time.Second)
		card := s.answer(ann.Slash("/ttt new level:Hard"))

		s.private(bob.ChooseUser(card, bob.User), "Only the challenger")
		s.private(ann.ChooseUser(card, ann.User), "can't play yourself")
		s.private(ann.ChooseUser(card, cat.User), "cannot play in this server")
		s.private(ann.ChooseUser(card, s.AddUser(discord.User{Bot: true})), "Other bots")
		s.private(ann.Select(card, card.Menus()[3], "0"), "don't know")
		assert.Contains(t, s.answer(ann.ChooseUser(card, s.Bot())).Text(), "Hard")
		assert.Equal(t, card, s.current(card))

		s.answer(ann.ChooseUser(card, bob.User))
		s.pass(time.Second)
		assert.Equal(t, 1, s.Pings(bob.User), "a second challenge so soon does not ping again")
	})
}
