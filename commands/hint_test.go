package commands_test

import (
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/view"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/search"
)

const hintCost = "\n-# Because you took a hint, you score no points for this game."

var cellName = regexp.MustCompile(`[a-e][1-5]`)

// hint asks for the hint of the player to move.
func (g *table) hint(phrases ...string) discord.Message {
	g.t.Helper()
	return g.private([]discord.Client{g.x, g.o}[g.moves%2].Slash("/ttt hint"), phrases...)
}

// swap has O take over X, after which the table's x and o are the players of those marks again.
func (g *table) swap() *table {
	g.t.Helper()
	g.click(g.o, "Swap")
	g.x, g.o = g.o, g.x
	return g
}

func TestAHintNamesABestMoveThenTheDanger(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for _, c := range []struct{ options, moves, advice string }{
			{"rows:5 cols:5", "c3 d2 b3 d3", "**d4** holds the draw.\n⚠️ 18 of 21 moves lose. Danger:\n" +
				"**Open run:** O adds d4 to d2 d3, then wins at either end: d1 or d5."},
			{"", "a1", "**b2** is the only move that holds the draw.\n⚠️ 7 of 8 moves lose. Danger:\n" +
				"**Forcing chain:** X makes threat after threat from b1, and wins in 3 moves."},
			{"", "a1 b2 b1", "**c1** blocks your opponent's winning move.\n⚠️ 5 of 6 moves lose. Danger:\n" +
				"**Threat:** X wins at once with c1."},
			{"", "a1 b1 b2 c3", "**a2** forces a win in 2 moves.\n**Fork:** X plays a2, then wins with c2 or a3."},
			{"", "a1 b1 b2 c3 a3", "**c1** holds out longest.\n" +
				"⚠️ 4 of 4 moves lose. Danger:\n**Threat:** X wins at once with c1 or a2."},
			{"", "", "**a1** holds the draw and sets the best trap: 7 of 8 replies lose."},
			{"rows:5 cols:5 length:5", "", "**c3** holds the draw. No move loses here, and none sets a trap."},
			{"", "b2 a1 c1 a3 a2 c2 b1 b3", "**c3** holds the draw. Nothing matters any more: neither side can win, whatever is played."},
		} {
			hint := s.duel(c.options).play(c.moves).hint()
			lesson, _, _ := strings.Cut(hint.Text(), "\n-# ")
			assert.Equal(t, "💡 "+c.advice, lesson, c.moves)
			assert.Empty(t, hint.Attachments)
		}
	})
}

func TestShowWhyAddsThePictureToTheHintAndShowAllTakesItAway(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:5 cols:5").play("c3 d2 b3 d3")
		hint := g.hint()
		why := g.private(g.x.Click(hint, "Show why"), "**Open run:**", "It could go **O\u00a0d4** → X\u00a0d1 → **O\u00a0d5**, completing d2 d3 d4 d5.")
		assert.Equal(t, hint.ID, why.ID)
		assert.Len(t, why.Attachments, 1)
		all := g.private(g.x.Click(why, "Show all"), "With best play")
		assert.Len(t, all.Rows(), 5)
		assert.Empty(t, all.Attachments)

		quiet := g.duel("")
		g.private(quiet.x.Click(quiet.hint(), "Show why"), "Your plan, if you could move again:\n**Forcing chain:**")

		g.Withhold(g.channel, discord.AttachFiles)
		assert.Empty(t, g.private(g.x.Click(g.hint(), "Show why"), "It could go").Attachments)
	})
}

func TestTheHintButtonAsksOnceWhereThereArePointsToLose(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const question, yes = "You would score no points", "Yes, give me a hint"
		s := newStage(t)
		g := s.duel("")
		declined := s.private(g.x.Click(s.private(g.x.Click(g.board, "Hint"), question), "Keep playing"), "The game goes on")
		assert.Empty(t, declined.Rows())
		outdated := s.private(g.x.Click(g.board, "Hint"), question)
		s.private(g.o.Click(g.board, "Hint"), "not your turn")
		s.private(g.play("a1 b2").x.Click(outdated, yes), "moved on")
		assert.NotContains(t, g.play("c3 b1").text(), "took a hint")

		asked := s.private(g.x.Click(g.board, "Hint"), question)
		for _, tap := range []*discord.Interaction{g.x.Click(asked, yes), g.x.Click(asked, yes)} {
			assert.Equal(t, asked.ID, s.private(tap, "💡 **b3**").ID)
		}
		s.private(g.play("b3").o.Click(g.board, "Hint"), question)
		s.private(g.play("a3").x.Click(g.board, "Hint"), "💡 **c1**")
		assert.False(t, s.exists(asked))

		for _, free := range []*table{s.versusComputer("side:X"), s.duel("cols:4")} {
			s.private(free.x.Click(free.board, "Hint"), "💡")
		}
	})
}

func TestTheHintButtonsOfAnEarlierReleaseStillWork(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		id, err := view.ParseButton(g.board.Rows()[0][1].CustomID)
		require.NoError(t, err)
		for verb, answer := range map[view.Verb]string{view.Hint: "💡 **b2**", view.ShowAll: "With best play"} {
			id.Verb = verb
			g.private(g.o.Press(g.board, discord.Component{Type: discord.Button, CustomID: id.String()}), answer)
		}
	})
}

func TestTheMainLineOfAHintCanBePlayedToAWin(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:4 cols:4 shape:L").play("b2 a1")
		_, line, _ := strings.Cut(g.private(g.x.Click(g.hint(), "Show why")).Text(), "It could go ")
		line, _, _ = strings.Cut(line, "completing")
		g.play(strings.Join(cellName.FindAllString(line, -1), " "))
		assert.Contains(t, g.text(), g.x.User.Mention()+" wins with")
	})
}

func TestAHintSaysWhichMoveItIsForAndWhatItCosts(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("")
		g.hint("This hint is for the first move." + hintCost)
		const third = "This hint is for move 3, after O played b2."
		again := g.play("a1 b2").hint(third)
		assert.NotContains(t, again.Text(), "points", "they are lost already")
		s.private(g.x.Click(again, "Show all"), third)

		assert.NotContains(t, s.versusComputer("side:X").hint().Text(), "points")
		assert.NotContains(t, s.duel("cols:4").hint().Text(), "points", "an unfair game scores none anyway")
	})
}

func TestAHintOpensWithTheSwapInMind(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("rows:4 cols:4 shape:L swap:true")
		hint := g.hint("holds the draw, whether or not your opponent swaps.\nA winning opening would backfire")
		assert.NotRegexp(t, `[bc][23]`, hint.Text(), "the four centre cells win, and would be taken over")
		all := s.private(g.x.Click(hint, "Show all"), "An opening that wins counts as a loss")
		assert.Contains(t, all.String(), "(=) (=) (=) (=)\n(=) (−4) (−4) (=)")

		assert.NotContains(t, s.duel("swap:true").hint("whether or not").Text(), "backfire", "no opening wins on 3x3")
		s.duel("cols:4 swap:true").hint("holds out longest.\nEvery opening loses")
	})
}

func TestAHintSaysWhetherToSwap(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.duel("swap:true").play("a1").hint("**b2** is the only move that holds the draw.\nSwapping would hold the draw too.")
		s.duel("cols:4 swap:true").play("a2").hint("forces a win in 5 moves", "Don't swap")

		g := s.duel("rows:4 cols:4 shape:L swap:true").play("b2")
		const advice = "💡 Click **Swap** to take over **b2**. You then win in 3 moves"
		s.private(g.o.Click(g.hint(advice), "Show all"), advice, "for moving as O, without swapping")
		assert.NotContains(t, g.swap().hint("holds out longest").Text(), "Swap")
	})
}

func TestANewHintDeletesOnlyTheSamePlayersPreviousOne(t *testing.T) {
	for name, place := range map[string]func(*stage){"server": func(*stage) {}, "group DM": inGroupDM} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t, place).duel("")
				first := g.hint()
				g.private(g.x.Click(first, "Show all"))
				others := g.play("a1").hint()
				g.private(g.x.Slash("/ttt hint"), "not your turn")
				assert.True(t, g.exists(first), "a refusal replaces nothing")

				second := g.play("b2").hint()
				assert.False(t, g.exists(first))
				assert.True(t, g.exists(others))
				assert.True(t, g.exists(g.board))

				g.DeleteMessage(second.ID) // The player dismisses it.
				third := g.hint()
				g.hint()
				assert.False(t, g.exists(third))
			})
		})
	}
}

func TestASlowHintThatIsAskedForTwiceIsShownOnce(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		var searchTime atomic.Int64
		s := newStage(t, func(s *stage) { s.searched = func(time.Duration) { time.Sleep(time.Duration(searchTime.Load())) } })
		g := s.duel("rows:5 cols:5 pace:Daily")
		earlier := g.hint()
		searchTime.Store(int64(time.Second))
		finished := s.duel("").play(xWins)
		for range search.MaxWaiting - 2 {
			s.join("cat").Click(finished.board, "Review")
		}
		s.settle()
		var hints []discord.Message
		for range 2 {
			hint := s.private(g.x.Slash("/ttt hint"))
			require.True(t, hint.Thinking())
			hints = append(hints, hint)
		}
		searchTime.Store(0)
		time.Sleep(time.Second)
		s.settle()
		assert.False(t, s.exists(earlier))
		assert.False(t, s.exists(hints[0]))
		assert.Contains(t, s.current(hints[1]).Text(), "holds the draw")
	})
}

func TestASlowExplanationTakesThePlaceOfItsHint(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, withSlowSearches(time.Second))
		g := s.duel("rows:5 cols:5 pace:Daily")
		hint := g.hint()
		s.pass(5 * time.Second)
		s.holdSearchCores()
		why := s.private(g.x.Click(s.current(hint), "Show why"))
		require.True(t, why.Thinking())
		s.pass(5 * time.Second)
		assert.Len(t, s.current(why).Attachments, 1)
		assert.False(t, s.exists(hint))

		g.hint()
		s.pass(5 * time.Second)
		assert.False(t, s.exists(why))
	})
}

func TestAHintStaysOnceItsTokenHasExpiredOrTheBotHasRestarted(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("pace:Daily")
		expired := g.hint()
		g.pass(15 * time.Minute)
		beforeRestart := g.hint()
		g.restart(time.Second)
		g.hint()
		assert.True(t, g.exists(expired))
		assert.True(t, g.exists(beforeRestart))
		for _, request := range g.Requests() {
			assert.False(t, request.Method == http.MethodDelete && strings.HasPrefix(request.Path, "/webhooks/"), request.Path)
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
