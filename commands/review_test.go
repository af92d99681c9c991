package commands_test

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestAReviewNamesTheMovesThatChangedTheOutcomeAndDrawsTheGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("")
		s.private(g.x.Slash("/ttt review"), "no finished game")
		g.play("a1 a2 b1 b2 c1")

		for _, i := range []*discord.Interaction{g.o.Slash("/ttt review"), s.join("cat").Click(g.board, "Review")} {
			review := s.private(i, "Move 2, a2, lost the game; b2 held the draw", "`3x3/3 a1 a2 b1 b2 c1`")
			assert.False(t, review.V2())
			require.Len(t, review.Attachments, 1)
			assert.Contains(t, review.Attachments[0].Description, "3x3/3 a1 a2 b1 b2 c1")
			_, err := png.Decode(bytes.NewReader(review.Attachments[0].Data))
			assert.NoError(t, err)
		}
		s.private(s.duel("").play(drawn).x.Slash("/ttt review"), "No move changed the outcome")
	})
}
