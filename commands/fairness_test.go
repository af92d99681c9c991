package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

const swapOnL = "rows:4 cols:4 shape:L swap:true"

// nextOfMatch waits for the next board of a match, on which the other player is X.
func (g *table) nextOfMatch() *table {
	g.t.Helper()
	g.pass(2 * time.Second)
	boards := g.boardsIn(g.board.Channel)
	next := boards[len(boards)-1]
	require.NotEqual(g.t, g.board.ID, next.ID, "no next game after %s", g.board)
	return &table{stage: g.stage, x: g.o, o: g.x, board: next}
}

func TestASwapGameIsPlayedAcrossAKillAndAllFollowsThePerson(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob := s.join("ann"), s.join("bob")
		card := s.answer(ann.Slash("/ttt new side:X opponent:@bob " + swapOnL))
		assert.Contains(t, card.Text(), "may click Swap to take over X")
		assert.NotContains(t, card.String(), "always wins")
		g := &table{stage: s, x: ann, o: bob, board: s.answer(bob.Click(card, "Accept"))}
		assert.NotContains(t, g.board.String(), "[Swap]")
		s.private(ann.Slash("/ttt hint"))

		g.play("b2")
		assert.Contains(t, g.text(), "may click Swap to take over X")
		s.private(ann.Click(g.board, "Swap"), "not your turn")
		before := g.board
		g.swap()
		assert.Equal(t, g.board.String(), s.answer(bob.Click(before, "Swap")).String(), "a double tap swaps once")
		assert.Contains(t, g.text(), "**X** "+named(bob)+"\n")
		assert.Contains(t, g.text(), "**O** "+named(ann)+" · 💡 took a hint")
		assert.Contains(t, g.text(), "**O to move:** "+ann.User.Mention())
		assert.NotContains(t, g.board.String(), "[Swap]")

		s.kill(time.Minute)
		assert.Contains(t, g.play("a1 b3 d1 b4 d2 c4").text(), bob.User.Mention()+" wins")
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), standing("1", bob, "3"))
		s.private(ann.Slash("/ttt stats"), "0 wins · 1 loss")
		assert.Contains(t, g.rematch("Rematch").text(), "**X to move:** "+bob.User.Mention(), "the other player opens")
	})
}

func TestThePerfectComputerTakesOverAWinningOpeningAndUndoTakesThatBack(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X level:Perfect cols:4 swap:true")
		assert.Contains(t, g.text(), "the second player swaps and always wins")
		g.click(g.x, "b2")
		assert.Contains(t, g.text(), g.Bot().Mention()+" swapped, and took over b2")
		assert.Contains(t, g.text(), "**O to move:** "+g.x.User.Mention())

		g.click(g.x, "Undo")
		assert.Contains(t, g.text(), "**X to move:** "+g.x.User.Mention())
		assert.Contains(t, g.text(), "Taken back: Swap, ")
	})
}

func TestAPlayerCanSwapAgainstTheComputerAndTakeItBack(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:O level:Easy " + swapOnL)
		g.click(g.x, "Swap")
		assert.Contains(t, g.text(), "**X to move:** "+g.x.User.Mention())
		g.click(g.x, "Undo")
		assert.Contains(t, g.text(), "**O to move:** "+g.x.User.Mention())
		assert.Regexp(t, `(?s)\[Swap\].*\(Undo\)`, g.board.String())
	})
}

func TestAMatchAlternatesSidesAcrossAKillAndEndsOnceItIsDecided(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		first := s.duel("games:4").play(xWins)
		ann, bob := first.x, first.o
		score := func(number, anns, bobs int) string {
			return fmt.Sprintf("Game %d of 4: %s %d–%d %s", number, ann.User.Mention(), anns, bobs, bob.User.Mention())
		}
		assert.Contains(t, first.text(), score(1, 1, 0))
		assert.NotContains(t, first.board.String(), "Rematch")

		s.kill(time.Minute)
		second := first.nextOfMatch()
		assert.Contains(t, second.text(), score(2, 1, 0))
		assert.Equal(t, []string{bob.User.ID}, s.calledToBoard(second.board))
		last := second.play(drawn).nextOfMatch().play(xWins)
		assert.Contains(t, last.text(), score(3, 2, 0))
		assert.Contains(t, last.text(), ann.User.Mention()+" wins the match")

		s.pass(5 * time.Second)
		assert.Len(t, s.public(s.channel), 3)
		again := last.rematch("Rematch")
		assert.Contains(t, again.text(), score(1, 0, 0))
		assert.Contains(t, again.text(), "**X to move:** "+bob.User.Mention())
	})
}

func TestAMatchEndsWhenAGameIsCalledOffOrSomeoneResignsIt(t *testing.T) {
	for result, end := range map[string]func(*table){
		"wins the match**": func(g *table) { g.pass(moveTimeout) },
		"called off, because one of its games had no result": func(g *table) {
			g.private(g.admin().Slash("/ttt-admin end player:" + g.o.User.Mention()))
		},
		"wins the match by resignation": func(g *table) {
			g.private(g.o.Click(g.private(g.o.Click(g.play("a1 b2").board, "Resign")), "Resign the match"), "You resigned")
		},
		"match by resignation": func(g *table) { g.follow(g.o.Slash("/ttt resign match:true")) },
		"settings no longer allow its next game": func(g *table) {
			g.private(g.admin().Slash("/ttt-admin block player:" + g.o.User.Mention()))
			g.play(xWins)
		},
	} {
		t.Run(result, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t).duel("games:6").play(xWins).nextOfMatch()
				end(g)
				g.pass(5 * time.Second)
				assert.Contains(t, g.text(), result)
				assert.Len(t, g.public(g.channel), 2)
			})
		})
	}
}

func TestResigningOneGameLetsTheMatchGoOnAlsoWhereTheBotCannotPost(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("games:2").play("a1 b2")
		g.follow(g.o.Slash("/ttt resign"))
		assert.Contains(t, g.nextOfMatch().play(xWins).text(), "The match is tied")
	})
}

func TestAMatchAgainstTheComputerGoesOnByItself(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X games:2").play("a1")
		g.follow(g.x.Slash("/ttt resign"))
		next := g.nextOfMatch()
		next.pass(5 * time.Second)
		assert.Contains(t, next.text(), "**O to move:** "+g.x.User.Mention())
	})
}

func TestOneClickMakesAForcedWinFairAndOnlyThenItScores(t *testing.T) {
	for options, terms := range map[string]string{"cols:4": "up to 2 games", "cols:4 swap:true": "up to 2 games", "cols:4 games:3": "up to 4 games", "rows:4 cols:4 shape:L": "**Swap:**"} {
		t.Run(options, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t)
				ann, bob := s.join("ann"), s.join("bob")
				card := s.answer(ann.Slash("/ttt new side:X " + options))
				assert.Contains(t, card.Text(), "always wins on this board. So this game scores no points")
				s.private(bob.Click(card, "Make it fair"), "Only the challenger")

				fair := s.answer(ann.Click(card, "Make it fair"))
				assert.Contains(t, fair.Text(), terms)
				assert.NotRegexp(t, "always wins|no points|Make it fair", fair.String())
				assert.Equal(t, fair.String(), s.answer(ann.Click(card, "Make it fair")).String(), "a double tap changes it once")

				g := (&table{stage: s, x: ann, o: bob, board: s.answer(bob.Click(fair, "Accept"))}).play("a1 b2")
				g.follow(bob.Slash("/ttt resign"))
				if strings.Contains(terms, "games") {
					g.nextOfMatch().follow(bob.Slash("/ttt resign match:true"))
				}
				assert.Regexp(t, ann.User.ID+`.* [369] points`, s.answer(ann.Slash("/ttt leaderboard")).Text())
			})
		})
	}
}

func TestAMatchThatIsCutShortAfterOneGamePaysNobodyForLeavingOrForTheStrongSideAlone(t *testing.T) {
	const oWins = "a1 a2 b1 b2 d3 c2"
	abort := func(who func(*table) discord.Client) func(*table) {
		return func(g *table) {
			g.private(who(g).Click(g.private(who(g).Click(g.board, "Resign"), "That loses it"), "Yes, abort"), "You resigned")
		}
	}
	// The opener of the first game is O in the second.
	opener, other := func(g *table) discord.Client { return g.o }, func(g *table) discord.Client { return g.x }
	end := func(g *table) { g.private(g.admin().Slash("/ttt-admin end player:" + g.o.User.Mention())) }

	for name, c := range map[string]struct {
		board, firstGame string
		cutShort         func(second *table)
		opener, other    int
	}{
		"the winner aborts":              {"cols:4", xWins, abort(opener), 0, 3},
		"the winner resigns the match":   {"cols:4", xWins, func(g *table) { g.follow(g.o.Slash("/ttt resign match:true")) }, 0, 3},
		"the winner never moves":         {"cols:4", xWins, func(g *table) { g.play("b2").pass(moveTimeout + 2*time.Second) }, 0, 3},
		"the winner moves, then resigns": {"cols:4", xWins, func(g *table) { g.play("b2 a1").follow(g.o.Slash("/ttt resign")) }, 3, 3},
		"the loser aborts":               {"cols:4", xWins, abort(other), 6, 0},
		"the loser never moves":          {"cols:4", xWins, func(g *table) { g.pass(moveTimeout + 2*time.Second) }, 6, 0},
		"an admin ends it":               {"cols:4", xWins, end, 0, 0},
		"the weak side won":              {"cols:4", oWins, end, 0, 3},
		"the board is fair by itself":    {"cols:3", xWins, abort(opener), 3, 3},
		"the swap made X the weaker":     {"cols:4 swap:true", xWins, end, 3, 0},
		"the swap made O the stronger":   {"cols:4 swap:true", oWins, end, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, s *stage) {
				first := s.duel("games:2 " + c.board).play(c.firstGame)
				second := first.nextOfMatch()
				assert.Regexp(t, first.x.User.ID+".* 0 points", s.answer(first.x.Slash("/ttt leaderboard")).Text(), "paid before the end")
				c.cutShort(second)
				s.pass(2 * time.Second)

				assert.NotContains(t, second.text(), "to move")
				for _, period := range []string{"", "period:All time"} {
					table := s.answer(first.x.Slash("/ttt leaderboard " + period)).Text()
					assert.Contains(t, table, fmt.Sprintf("%s · %d points", named(first.x), c.opener))
					assert.Contains(t, table, fmt.Sprintf("%s · %d points", named(first.o), c.other))
				}
			})
		})
	}
}

func TestAGameAgainstTheComputerWarnsOfAForcedWin(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		assert.Contains(t, s.versusComputer("cols:4").text(), "X always wins")
		assert.NotContains(t, s.versusComputer("").text(), "always wins")
	})
}

func TestAWinOverTheComputerOffersTheNextLevel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X level:Medium cols:4")
		for strings.Contains(g.text(), "to move") { // The hints win this board against any defence.
			g.click(g.x, cellName.FindString(g.private(g.x.Slash("/ttt hint")).Text()))
		}
		g.click(g.x, "Next level: Hard")
		assert.Contains(t, g.text(), g.Bot().Mention()+" · Hard")
		assert.NotContains(t, g.text(), "series")

		g.follow(g.x.Slash("/ttt resign"))
		assert.NotContains(t, g.board.String(), "Next level")
	})
}
