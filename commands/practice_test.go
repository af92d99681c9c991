package commands_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

func TestADefendPuzzleShowsAWrongMoveLosingAndIsSolvedByOneMove(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt puzzle theme:Defend"), "Practice puzzle · Defend", "hold the draw")
		wrong, _ := s.wrongMove(m, solver.Loss)
		first, second := ann.Click(m, wrong), ann.Click(m, wrong)
		s.private(first)
		m = s.private(second, "**"+wrong+"** lets O win: **X\u00a0"+wrong+"** → O")
		why := ann.Click(m, "Show why")
		s.settle()
		assert.Len(t, s.current(s.private(why)).Attachments, 1)

		refuted, right := m, s.rightMove(m)
		m = s.private(ann.Click(m, right), "solved in 2 tries", "**"+right+"** is the only move", "The danger that it stops:\n**", "level 1 of 10")
		assert.Equal(t, m.String(), s.private(ann.Click(refuted, "Show why")).String(), "the button is outdated")
		s.private(ann.Slash("/ttt stats"), "**Idea missed most:** Defend, 1 time.")
		s.private(ann.Click(m, "Another"), "Practice puzzle · Defend")
	})
}

func TestPracticeGetsHarderWithSuccessAndEasierWithFailure(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt puzzle theme:Forcing chain shape:Line"), "win in 3")
		for level := 2; level <= puzzle.Levels; level++ {
			require.Equal(t, board.Line, s.shownPosition(m).Rules().Shape())
			m = s.solve(ann, m)
			require.Contains(t, m.Text(), fmt.Sprintf("Forcing chain: you are at level %d of 10", level))
			require.Contains(t, m.Text(), "**Forcing chain:** X makes threat after threat")
			m = s.private(ann.Click(m, "Another"))
		}
		assert.Regexp(t, "win in [56]", m.Text())

		for level := puzzle.Levels - 1; level >= 1; level-- {
			m = s.private(ann.Click(s.private(ann.Click(m, "Give up"), fmt.Sprintf("level %d of", level)), "Another"))
		}
		assert.Contains(t, m.Text(), "win in 3")
		s.private(ann.Slash("/ttt stats"), "Forcing chain, 9 times")

		s.private(ann.Click(s.private(ann.Slash("/ttt forget")), "Yes, erase"))
		skills, err := s.store.Skills(t.Context(), id[game.UserID](ann.User.ID))
		require.NoError(t, err)
		assert.Empty(t, skills)
	})
}

func TestAPuzzleWithTheLDrawsItAndTheMenuKeepsTheShape(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt puzzle shape:L"), "🟩🟩🟩", "right angle")
		for _, choice := range []string{"Fork", "Defend", "Forcing chain", "Win in 2 moves", "Win in 6 moves"} {
			m = s.private(ann.Choose(s.private(ann.Click(m, "Give up")), choice), "🟩🟩🟩")
			assert.Equal(t, board.L, s.shownPosition(m).Rules().Shape())
		}
		assert.NotContains(t, s.private(ann.Slash("/ttt puzzle shape:Line")).Text(), "🟩")
		s.private(ann.Slash("/ttt puzzle theme:Fork length:5"), "Leave out `length`")
	})
}

func TestGivingUpTheDailyPuzzleAsksFirst(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		open := s.private(ann.Slash("/ttt puzzle"))
		asking := s.private(ann.Click(open, "Give up"), "streak")
		assert.Equal(t, open.Rows()[:len(open.Rows())-1], asking.Rows()[:len(asking.Rows())-1], "the grid stays")
		assert.Equal(t, "Keep trying", asking.Rows()[len(asking.Rows())-1][0].Label, "a double tap is harmless")
		assert.Equal(t, open.String(), s.private(ann.Click(asking, "Keep trying")).String())

		moved := s.private(ann.Click(open, s.rightMove(open)), "is right")
		assert.Equal(t, moved.String(), s.private(ann.Click(asking, "Yes, give up")).String(), "the question is outdated")

		// Give up had this id before it asked, so those buttons still give up.
		yes := s.private(ann.Click(moved, "Give up"))
		released := view.Button{Verb: "giveup", Game: game.ID(puzzle.DayOf(noon)), Step: 1}
		assert.Equal(t, released.String(), yes.Rows()[len(yes.Rows())-1][1].CustomID)
		s.private(ann.Click(yes, "Yes, give up"), "The solution")
	})
}
