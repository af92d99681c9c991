package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheBoardCanBeReadInWords(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("cols:4").play("b2 d1")
		words := g.private(g.x.Slash("/ttt board text:true"),
			"Row 1: a1 empty, b1 empty, c1 empty, d1 O.\nRow 2: a2 empty, b2 X, c2 empty, d2 empty.\nRow 3:",
			"X: "+named(g.x), "**X to move:**", "Last move: O d1")
		assert.Empty(t, words.Rows())
		assert.True(t, g.exists(g.board))
		g.private(g.join("cat").Slash("/ttt board text:true"), "You have no game running")
	})
}

func TestAWholeGameWithTheSwapIsPlayedWithoutSight(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("rows:3 cols:4 shape:L swap:true")
		first, second := g.x, g.o
		for _, bad := range []string{"e1", "a4", "middle"} {
			g.private(first.Slash("/ttt move cell:"+bad), "a column from a to d and a row from 1 to 3")
		}
		g.private(first.Slash("/ttt move cell:swap"), "Only the second player can swap")
		g.follow(first.Slash("/ttt move cell:a1"))

		g.private(second.Slash("/ttt board text:true"), "An L is three in a row", "`/ttt move cell:swap`")
		suggestions, err := second.Autocomplete("/ttt move cell:S").Response(t.Context())
		require.NoError(t, err)
		require.Len(t, suggestions.Choices, 1)
		g.follow(second.Slash("/ttt move cell:" + suggestions.Choices[0].Text()))

		g.private(first.Slash("/ttt move cell:a1"), "These are free: b1 c1 d1 a2")
		for _, turn := range [][2]string{{"d1", "a2"}, {"d2", "a3"}, {"c2", "b3"}} {
			g.follow(first.Slash("/ttt move cell:" + turn[0]))
			g.follow(second.Slash("/ttt move cell:" + turn[1]))
		}
		swapped, won := second.User.Mention()+" swapped, and took over a1", second.User.Mention()+" wins with a1 a2 a3 b3"
		g.private(first.Slash("/ttt board text:true"), "Row 3: a3 X, b3 X", swapped, won)
		assert.Contains(t, g.text(), swapped, "the finished board says so too")
	})
}
