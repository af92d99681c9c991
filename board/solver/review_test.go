package solver

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestAReviewNamesEachMoveThatChangedTheOutcome(t *testing.T) {
	for game, want := range map[string][]string{
		"3x3/3":                            nil,
		"3x3/3 b2 a1 c1 a3 a2 c2 b1 b3 c3": nil,
		"4x4/3 b2 a1 c2 d2 a2":             nil, // O was lost from the start.
		"4x4/L a1":                         {"1 X a1 win>draw b2"},
		"3x4/3 a2":                         {"1 X a2 win>loss b2"},
		"3x3/3 a1 b1 c1 b2 a2 b3":          {"2 O b1 draw>loss b2", "3 X c1 win>draw b2", "5 X a2 draw>loss b3"},
	} {
		mistakes, err := Review(t.Context(), replay(t, game))
		require.NoError(t, err)
		var got []string
		for _, m := range mistakes {
			got = append(got, fmt.Sprintf("%d %s %s %s>%s %s", m.Number, m.Mark, m.Cell, m.Before, m.After, m.Better))
		}
		assert.Equal(t, want, got, game)
	}
}

// A review keeps one table for the whole game, so compare it with a fresh search of each position.
func TestAReviewAgreesWithTheHintsAlongTheGame(t *testing.T) {
	t.Parallel()
	random := seeded(3)
	for _, rules := range board.Variants() {
		if rules.Cells().Len() > 20 {
			continue
		}
		g := randomGame(rules, rules.Cells().Len()/3, random)
		var want []Mistake
		for n, cell := range g.Moves() {
			p := g.After(n).Position()
			hint, err := Advise(t.Context(), p)
			require.NoError(t, err)
			for _, m := range hint.Moves {
				if m.Cell == cell && m.Value.Verdict < hint.Value.Verdict {
					reply, err := Advise(t.Context(), g.After(n+1).Position())
					require.NoError(t, err)
					want = append(want, Mistake{
						Number: n + 1, Mark: p.Turn(), Cell: cell, Better: hint.Cell, Before: hint.Value.Verdict, After: m.Value.Verdict,
						Held: cellsWith(hint.Moves, hint.Value.Verdict), Missed: hint.Value, Allowed: reply.Move,
					})
				}
			}
		}
		got, err := Review(t.Context(), g)
		require.NoError(t, err)
		assert.Equal(t, want, got, g)
	}
}

func TestAReportSaysHowAGameStoodAndWhatEachMistakeAllowed(t *testing.T) {
	kinds := map[MistakeKind]string{BadMove: "move", StrongOpening: "strong opening", MissedSwap: "missed swap", WrongSwap: "wrong swap"}
	for name, want := range map[string]struct {
		game       string
		swap       Swap
		start, end string
		mistakes   []string
	}{
		"no moves":            {"4x4/L", NoSwap, "win 7", "win 7", nil},
		"lost from the start": {"4x4/3 b2 a1 c2 d2 a2", NoSwap, "win 5", "loss 0", nil},
		"a full board":        {"3x3/3 b2 a1 c1 a3 a2 c2 b1 b3 c3", NoSwap, "draw", "draw", nil},
		"a fork allowed": {"3x3/3 a1 b2 c3 c1", NoSwap, "draw", "win 3", []string{
			"move 4 O c1 draw>loss, better b1 (draw) of [b1 a2 c2 b3], allowed a3 (win 3)",
		}},
		"a win let go": {"3x3/3 a1 b1 c1", NoSwap, "draw", "draw", []string{
			"move 2 O b1 draw>loss, better b2 (draw) of [b2], allowed b2 (win 5)",
			"move 3 X c1 win>draw, better b2 (win 5) of [a2 b2 a3], allowed b2 (draw)",
		}},
		"no moves with the swap":    {"4x4/L", SwapOffered, "draw", "draw", nil},
		"a drawn opening, taken":    {"3x3/3 b2 a1", SwapTaken, "draw", "draw", nil},
		"a drawn opening, declined": {"3x3/3 b2 a1", SwapOffered, "draw", "draw", nil},
		"a strong opening, the choice still open": {"4x4/L b2", SwapOffered, "draw", "win 6", []string{
			"strong opening 1 X b2 draw>loss, better b1 (draw) of [a1 b1 c1 d1 a2 d2 a3 d3 a4 b4 c4 d4], allowed b2 (win 6)",
		}},
		"a strong opening, taken": {"4x4/L b2", SwapTaken, "draw", "loss 6", []string{
			"strong opening 1 X b2 draw>loss, better b1 (draw) of [a1 b1 c1 d1 a2 d2 a3 d3 a4 b4 c4 d4], allowed b2 (win 6)",
		}},
		"no opening draws, and the swap is missed": {"4x4/3 b2 a1", SwapOffered, "loss 11", "win 3", []string{
			"missed swap 2 O a1 win>loss, better b2 (win 4) of [], allowed c2 (win 3)",
		}},
		"a losing opening, taken": {"3x4/3 a2", SwapTaken, "loss 10", "win 9", []string{
			"wrong swap 2 O a2 win>loss, better b2 (win 9) of [b2 c2], allowed b2 (win 9)",
		}},
		"a losing opening, left": {"3x4/3 a2 b2", SwapOffered, "loss 10", "loss 8", nil},
	} {
		report, err := ReviewGame(t.Context(), replay(t, want.game), want.swap)
		require.NoError(t, err)
		var got []string
		for _, m := range report.Mistakes {
			got = append(got, fmt.Sprintf("%s %d %s %s %s>%s, better %s (%s) of %s, allowed %s (%s)", kinds[m.Kind], m.Number, m.Mark,
				m.Cell, m.Before, m.After, m.Better, m.Missed, slices.Collect(m.Held.All()), m.Allowed.Cell, m.Allowed.Value))
		}
		assert.Equal(t, want.mistakes, got, name)
		assert.Equal(t, want.start, report.Start.String(), name)
		assert.Equal(t, want.end, report.End.String(), name)
	}
}
