package coach

import (
	"tttbot/board"
	"tttbot/internal/diagram"
)

// Diagram shows the advice, with the moves of [Hint.MainAttack] numbered.
func (h Hint) Diagram() diagram.Diagram {
	shown := h.Position
	if h.Trap.Plan.Exists() { // The plan starts from the move advised.
		shown, _ = shown.Play(h.Cell)
	}
	d := diagramOf(shown, h.MainAttack())
	d.Good = board.SetOf(h.Cell)
	return d
}

// Diagram shows the position at the mistake, the move played and the better one, with the moves of the attack numbered.
func (l Lesson) Diagram() diagram.Diagram {
	shown := l.Position
	if !l.Attack.Exists() || l.Defence {
		shown, _ = shown.Play(l.Cell) // This changes nothing for a wrong swap, whose cell is taken.
	}
	d := diagramOf(shown, l.Attack)
	d.Good, d.Bad = board.SetOf(l.Better), board.SetOf(l.Cell)
	return d
}

func diagramOf(p board.Position, a Attack) diagram.Diagram {
	return diagram.Diagram{Grid: p.Grid(), Line: a.Line, Mover: a.By, Winning: a.Shape, Dead: DeadCells(p)}
}
