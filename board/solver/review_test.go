package solver

import (
	"fmt"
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
					want = append(want, Mistake{n + 1, p.Turn(), cell, hint.Cell, hint.Value.Verdict, m.Value.Verdict})
				}
			}
		}
		got, err := Review(t.Context(), g)
		require.NoError(t, err)
		assert.Equal(t, want, got, g)
	}
}
