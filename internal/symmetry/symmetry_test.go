package symmetry

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tttbot/board"
)

func TestEverySymmetryMapsWinningShapesOntoWinningShapes(t *testing.T) {
	for _, from := range board.Variants() {
		images := map[[2]board.Cell]bool{}
		for _, to := range board.Variants() {
			for _, s := range Between(from, to) {
				var turned []board.Set
				for _, shape := range from.WinningShapes() {
					turned = append(turned, s.Cells(from, shape))
				}
				assert.ElementsMatch(t, to.WinningShapes(), turned, "%s to %s", from, to)
				images[[2]board.Cell{s.Cell(from, board.Cell{}), s.Cell(from, board.Cell{Col: 1})}] = true
			}
		}
		assert.Len(t, images, 8, "%s can be laid down in eight ways", from)
		assert.Zero(t, Between(from, from)[0])
	}
}
