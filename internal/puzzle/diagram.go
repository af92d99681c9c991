package puzzle

import (
	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/diagram"
)

// RefutationDiagram shows the user's last move, and numbers the moves by which
// O then wins. It reports false unless that move was a wrong one that loses.
func (a Attempt) RefutationDiagram() (diagram.Diagram, bool) {
	if a.WrongVerdict != solver.Loss || len(a.Refutation) == 0 {
		return diagram.Diagram{}, false
	}
	wrong, punishment := a.Refutation[:1], a.Refutation[1:]
	after, _ := wrong.From(a.Position()) // The moves of a valid attempt are legal.
	end, _ := punishment.From(after)
	return diagram.Diagram{Grid: after.Grid(), Bad: board.SetOf(wrong...), Line: punishment, Mover: board.O, Winning: end.WinningCells()}, true
}
