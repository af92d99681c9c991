package commands_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func height(m discord.Message) int { return strings.Count(m.Text(), "\n") + len(m.Rows()) }

func TestTheChallengerChangesTheCardWithMenus(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		first := s.answer(ann.Slash("/ttt new side:X"))
		assert.Contains(t, first.String(), "[Classic: 3×3, three in a row ▾]\n[Normal pace ▾]\n[Computer: Medium ▾]")
		s.private(bob.Choose(first, "Blitz: 30 seconds a move"), "Only the challenger")
		s.private(ann.Unchecked().Select(first, first.Menus()[0], "unknown"), "don't know")

		card := first
		for _, menu := range first.Menus() {
			for _, option := range menu.Options {
				card = s.answer(ann.Choose(card, option.Label))
				assert.Contains(t, card.String(), "["+option.Label+" ▾]")
				assert.NotContains(t, card.Text(), "always wins", "every board on the menu is fair")
			}
		}
		for _, phrase := range []string{"5×5", "make an L", "**Swap:**", "24 hours per move", "**Computer:** Perfect", deadlineIn(24 * time.Hour)} {
			assert.Contains(t, card.Text(), phrase)
		}

		s.private(bob.Click(first, "Accept"), "just changed that challenge")
		assert.Contains(t, s.answer(ann.Click(card, "Play the computer")).Text(), "Perfect")
		assert.Contains(t, s.answer(bob.Click(card, "Accept")).Text(), "5×5 · make an L")
	})
}

func TestOnlyTheLastMoveIsMarkedInAtMostTwoCharacters(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin emoji o:🍩"))
		g := s.duel("").play("a1 b1 c1")
		assert.Contains(t, g.board.String(), "[X] [🍩] [X•]")
		assert.Contains(t, g.play("a2").board.String(), "[X] [🍩] [X]\n[🍩 •]")
		assert.LessOrEqual(t, utf8.RuneCountInString(g.play("b2").board.Rows()[1][1].Label), 2)
	})
}

func TestABoardKeepsItsHeightAndDoesNotTellWhoeverOffersToAccept(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		running := height(g.board)
		g.play("a1 a2").click(g.o, "Offer draw")
		assert.Equal(t, running, height(g.board))
		assert.Contains(t, g.board.String(), "[Accept (X)]\n[X] [b1] [c1]")
		assert.Contains(t, g.board.String(), "[Resign] (Offer draw) [Hint")
		assert.NotContains(t, strings.ToLower(g.text()), "accept")
		assert.Equal(t, running, height(g.play("b1").board))

		finished := height(g.play("b2 c1").board)
		g.click(g.x, "Rematch")
		assert.Equal(t, finished, height(g.board))
		assert.NotContains(t, strings.ToLower(g.text()), "accept")
	})
}

func TestADoubleTapOnResignOrOnPlayTheComputerDoesNoHarm(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("").play("a1 b2")
		require.Equal(t, "Resign", g.board.Rows()[3][0].Label)
		question := s.private(g.x.Click(g.board, "Resign"))
		s.private(g.x.Press(question, question.Rows()[0][0]), "The game goes on")
		assert.Contains(t, g.text(), "to move")

		cat := s.join("cat")
		card := s.answer(cat.Slash("/ttt new side:X"))
		board := s.answer(cat.Click(card, "Play the computer"))
		assert.Equal(t, card, s.current(card), "the same button is still under the finger")
		s.private(cat.Click(card, "Play the computer"), "You already have a game")
		assert.Equal(t, board, s.current(board))
	})
}

func TestCellsCanBeTypedOnOtherKeyboards(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.follow(g.x.Slash("/ttt move cell:ｂ２"))
		suggestions, err := g.o.Autocomplete("/ttt move cell:с").Response(t.Context()) // Cyrillic, as below.
		require.NoError(t, err)
		assert.Len(t, suggestions.Choices, 3)
		g.follow(g.o.Slash("/ttt move cell:А1"))
		assert.Contains(t, g.board.String(), "[O•] [b1] [c1]\n[a2] [X] [c2]")
	})
}

func TestSettingOneMarksEmojiLeavesTheOthersAlone(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin := s.admin()
		s.private(admin.Slash("/ttt-admin emoji x:#️⃣"), "**Marks** · #️⃣ O")
		s.private(admin.Slash("/ttt-admin emoji o:❤️"), "**Marks** · #️⃣ ❤️")
		s.private(admin.Slash("/ttt-admin emoji x:❤"), "different emoji")
		s.private(admin.Slash("/ttt-admin emoji x:x"), "**Marks** · X ❤️")
		s.private(admin.Slash("/ttt-admin emoji"), "**Marks** · X O")
	})
}
