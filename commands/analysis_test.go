package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/locale"
	"tttbot/internal/notation"
)

// pressCell clicks a cell by its place, since its label is a value.
func pressCell(t *testing.T, who discord.Client, m discord.Message, name string) *discord.Interaction {
	t.Helper()
	c, err := board.ParseCell(name)
	require.NoError(t, err)
	return who.Press(m, m.Rows()[c.Row][c.Col])
}

func TestAnAnalysisBoardShowsEveryValueAndAClickPlaysTheCell(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt analyze"), "3×3", "**X to move.** Best play is a draw")
		assert.Contains(t, m.String(), "[=] [=] [=]\n[=] [=] [=]\n[=] [=] [=]\n(Start) (Back) (Forward) (End)")

		m = s.private(pressCell(t, ann, m, "b2"), "**O to move.**", "Last move: X b2")
		assert.Contains(t, m.String(), "[=] [−3] [=]\n[−3] (X•) [−3]\n[=] [−3] [=]")
		m = s.private(pressCell(t, ann, m, "b1"), "X wins in 3 moves", "`3x3/3 b2 b1`")
		assert.Contains(t, m.String(), "[+3] (O•) [+3]\n[+3] (X) [+3]\n[+3] [=] [+3]")
		m = s.private(pressCell(t, ann, m, "a1"), "**O to move.** X wins in 2 moves")

		s.kill(time.Minute)
		m = s.private(ann.Click(m, "Back"), "`3x3/3 b2 b1`", "Next move: X a1")
		m = s.private(ann.Click(m, "Forward"), "`3x3/3 b2 b1 a1`")
		m = s.private(pressCell(t, ann, s.private(pressCell(t, ann, m, "c1")), "c3"), "X has won")
		assert.Contains(t, m.String(), "(X) (O) (O)\n(a2) (X) (c2)\n(a3) (b3) (X•)")
		assert.Empty(t, s.public(s.channel))
	})
}

func TestAReviewOpensAnAnalysisBoardThatReturnsToTheGameAfterAVariation(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("").play(xWins)
		cat := s.join("cat")
		review := s.private(cat.Click(g.board, "Review"))
		m := s.private(cat.Click(review, "Analyze"), "X has won", xWins)
		assert.NotEqual(t, review.ID, m.ID)
		m = s.private(cat.Click(m, "Start"), "No moves yet", "Next move: X a1")
		m = s.private(cat.Click(m, "Forward"), "Next move: O a2")
		m = s.private(pressCell(t, cat, m, "b2"), "`3x3/3 a1 b2`", "left the game")
		m = s.private(cat.Click(m, "Back"), "Next move: O a2")
		s.private(cat.Click(m, "End"), "X has won", xWins)
	})
}

func TestAnalysisTakesPositionsAsPeoplePasteThem(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for pasted, clean := range map[string]string{
			"4X4/l":                  "4x4/L",
			"`3x3/3 B2, B1`":         "3x3/3 b2 b1",
			"3x3/3 .o./.x./…":        "3x3/3 .O./.X./...",
			"3x3/3 .O./.X./... a1":   "3x3/3 .O./.X./... a1",
			"3x4/L .X../O.../XOXO 3": "3x4/L .X../O.../XOXO",
			"3x3/3 " + drawn:         "3x3/3 " + drawn,
		} {
			s.private(s.join("ann").Slash("/ttt analyze position:"+pasted), "`"+clean+"`")
		}
	})
}

func TestEachBadPositionGetsAMessageThatNamesTheCause(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for position, cause := range map[string]string{
			strings.Repeat("x", notation.MaxLength+1): "too long",
			"@everyone":              "doesn't start with a variant",
			"6x6/4":                  "size is out of range",
			"3x3/4":                  "win length doesn't fit",
			"3x3/L":                  "L needs a board larger",
			"3x3/3 .Q./.../...":      "can't read that board",
			"4x4/4 .../.../...":      "doesn't have the rows and columns",
			"3x3/3 OO./.../...":      "X moves first",
			"3x3/3 XXX/OOO/...":      "both X and O have won",
			"3x3/3 XXX/OO./O..":      "went on after a win",
			"3x3/3 b2 hello":         "Move 2 isn't a cell",
			"3x3/3 e5":               "Move 1 is off the board",
			"3x3/3 b2 a1 b2":         "Move 3 is on a cell that is already taken",
			"3x3/3 " + xWins + " c3": "Move 6 comes after the end",
		} {
			m := s.private(s.join("ann").Unchecked().Slash("/ttt analyze position:"+position), cause, "Give a variant such as")
			assert.NotContains(t, m.Text(), "everyone")
		}
	})
}

func TestAnalysisIsRefusedForAVariantThatOneIsPlayingAgainstAPerson(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		const refusal = "playing this variant against a person"
		ann := s.join("ann")
		elsewhere := s.Client(ann.User, s.AddChannel(discord.Channel{Kind: discord.BotDM}))
		opened := s.private(elsewhere.Slash("/ttt analyze position:3x4/L a1"), "to move")

		g := s.duelOf(ann, s.join("bob"), "rows:3 cols:4 shape:L").play("a1 b2")
		for _, variant := range []string{"3x4/L", "4x3/L"} {
			s.private(elsewhere.Slash("/ttt analyze position:"+variant), refusal)
			s.private(g.o.Slash("/ttt analyze position:"+variant), refusal)
		}
		s.private(pressCell(t, elsewhere, opened, "b2"), refusal)
		s.private(elsewhere.Click(opened, "Back"), refusal)
		assert.Equal(t, opened.String(), s.current(opened).String())
		s.private(ann.Slash("/ttt analyze position:3x4/4"), "to move")
		s.private(s.join("cat").Slash("/ttt analyze position:3x4/L"), "to move")

		s.answer(ann.Slash("/ttt resign"))
		s.private(pressCell(t, elsewhere, opened, "b2"), "`3x4/L a1 b2`")
	})
}

func TestAnalysisIsRefusedInTheDailyPuzzleUntilItIsFinished(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		const refusal = "give away today's puzzle"
		p := todaysPuzzle.Position
		rows := strings.Split(p.Grid().String(), "/")
		slices.Reverse(rows)
		free := slices.Collect(p.Grid().Cells(board.Empty).All())
		commands := []string{
			"/ttt analyze position:" + todaysPuzzle.String(),
			fmt.Sprintf("/ttt analyze position:%s %s %s", p.Rules(), p.Grid(), free[0]),
			fmt.Sprintf("/ttt analyze position:%s %s", p.Rules(), strings.Join(rows, "/")),
		}
		ann, bob := s.join("ann"), s.join("bob")
		open := s.private(ann.Slash("/ttt puzzle"))
		for _, command := range commands {
			s.private(ann.Slash(command), refusal)
			s.private(bob.Slash(command), refusal)
		}

		// Clicking the puzzle together, mark by mark, is refused at the last one.
		m := s.private(bob.Slash("/ttt analyze position:" + p.Rules().String()))
		xs, os := slices.Collect(p.Grid().Cells(board.X).All()), slices.Collect(p.Grid().Cells(board.O).All())
		for n := range xs {
			m = s.private(pressCell(t, bob, m, xs[n].String()), "to move")
			m = s.private(pressCell(t, bob, m, os[n].String()))
		}
		assert.Contains(t, m.Text(), refusal)

		givenUp := s.private(ann.Click(s.private(ann.Click(open, "Give up")), "Yes, give up"))
		s.private(ann.Click(givenUp, "Analyze"), fmt.Sprintf("X wins in %d moves", todaysPuzzle.Length), "Next move: X "+s.rightMove(open))
		s.private(bob.Slash(commands[0]), refusal)
		s.solveDaily(bob)
		for _, command := range commands {
			s.private(ann.Slash(command), "to move")
			s.private(bob.Slash(command), "to move")
		}
	})
}

func TestASlowAnalysisShowsTheBoardFirstAndThenItsValues(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, withSlowSearches(time.Second))
		ann := s.join("ann")
		s.holdSearchCores()
		m := s.private(ann.Slash("/ttt analyze position:5x5/4 c3"), "One moment")
		assert.Contains(t, m.String(), "[a1] [b1]")
		s.pass(5 * time.Second)
		assert.Contains(t, s.current(m).String(), "[=]")

		s.holdSearchCores()
		s.private(ann.Click(s.current(m), "Back"), "One moment")
		s.pass(5 * time.Second)
		assert.Contains(t, s.current(m).Text(), "**X to move.** Best play is a draw")
	})
}

// The stage fails a test whose messages break one of Discord's limits, such as 40 components or 100 characters in an id.
func TestTheLargestPuzzleAndAnalysisBoardsFitDiscordsLimitsInEveryLanguage(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const longest = "5x5/5 X..../...../...../...../..... a2 b1 b2 c1 c2 d1 d2 a3 a4 b3 b4 c3 c4 d3 d4 e2 e3 e4 a5 b5 c5 d5 e5 e1"
		s := newStage(t)
		for ann := s.join("ann"); s.shownPosition(s.private(ann.Slash("/ttt puzzle"))).Rules().Cells().Len() < 25; {
			s.skipDays(1)
		}
		assert.Contains(t, s.solveDaily(s.join("bob")).String(), "[Share]")
		for _, tag := range locale.Languages() {
			user := s.Client(s.AddUser(discord.User{Locale: tag}), s.channel)
			assert.Len(t, s.private(user.Slash("/ttt analyze position:"+longest)).Rows(), 6, tag)
			open := s.private(user.Slash("/ttt puzzle"))
			asking := s.private(user.Press(open, open.Rows()[5][0]))
			assert.Len(t, s.private(user.Press(asking, asking.Rows()[5][1])).Rows(), 7, tag)
		}
	})
}

func TestAnalysisIsHelpInAGameAgainstTheComputer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.versusComputer("side:X hints:false")
		s.private(g.x.Slash("/ttt analyze"), "with hints off")

		g = s.versusComputer("side:X")
		assert.NotContains(t, s.private(g.x.Slash("/ttt analyze position:4x4/4"), "to move").Text(), "counts as a hint")
		g.click(g.x, "b2")
		assert.NotContains(t, g.text(), "took a hint")
		s.private(g.x.Slash("/ttt analyze"), "counts as a hint")
		assert.Contains(t, g.resign(g.x).text(), "took a hint")
	})
}

func TestAnAnalysisBoardNamesTheWinOrTheDanger(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.join("ann").Slash("/ttt analyze position:5x5/4 c3 d2 b3 d3"), "18 of 21 moves lose", "**Open run:** O adds d4")
		s.private(s.join("bob").Slash("/ttt analyze position:3x3/3 a1 b1 b2 c3"), "**Fork:** X plays a2")
	})
}
