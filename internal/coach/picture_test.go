package coach_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board/solver"
	"tttbot/internal/coach"
	"tttbot/internal/diagram"
)

func summary(d diagram.Diagram) string {
	return fmt.Sprintf("%s %s%v good %v bad %v", d.Grid, d.Mover, d.Line, names(d.Good), names(d.Bad))
}

func TestAHintsPictureNumbersTheWinTheDangerOrThePlan(t *testing.T) {
	for game, want := range map[string]string{
		"3x3/3 a1 b1 b2 c3": "XO./.X./..O X[a2 c2 a3] good [a2] bad []",
		"3x3/3 a1 b2 c3":    "X../.O./..X X[c1 b1 c2] good [b1] bad []",
		"3x3/3":             "X../.../... X[b1 c1 b2 b3 c3] good [a1] bad []",
	} {
		hint, err := coach.Advise(t.Context(), replay(t, game).Position())
		require.NoError(t, err)
		assert.Equal(t, want, summary(hint.Diagram()), game)
	}
}

func TestALessonsPictureShowsThePositionAtTheMistake(t *testing.T) {
	review, err := coach.ReviewGame(t.Context(), replay(t, "3x3/3 a1 b2 b1 a3 c3"), solver.NoSwap, 0)
	require.NoError(t, err)
	require.Len(t, review.Lessons, 2)
	assert.Equal(t, "XX./.O./O.. X[c1] good [c1] bad [a3]", summary(review.Lessons[0].Diagram()), "the punishment follows the move played")
	assert.Equal(t, "XX./.O./O.. X[c1] good [c1] bad [c3]", summary(review.Lessons[1].Diagram()), "a missed win takes its place")
}
