package coach

import (
	"context"

	"tttbot/board"
	"tttbot/board/solver"
)

// Lesson is a mistake, and the idea that its maker missed.
type Lesson struct {
	solver.Mistake
	// Player is the mark that the mistake's maker had at the end of the game. It differs from Mark only before a swap.
	Player board.Mark
	// Position is the one in which the mistake was made.
	Position board.Position
	// Attack is the win that was overlooked: the opponent's if Defence is set, and otherwise the player's own.
	// The opponent's follows the move played. There is none for a mistake about the swap.
	Attack  Attack
	Defence bool
}

// Explain finds what was overlooked in one of the mistakes in g. A move that gave up a win and also
// lost is explained by the win that it allowed, unless the one that it missed was as short or shorter.
func Explain(ctx context.Context, g board.Game, m solver.Mistake) (Lesson, error) {
	lesson := Lesson{Mistake: m, Player: m.Mark, Position: g.After(m.Number - 1).Position()}
	if m.Kind != solver.BadMove {
		return lesson, nil
	}
	lesson.Defence = m.After == solver.Loss && (m.Before == solver.Draw || m.Allowed.Value.Plies < m.Missed.Plies)
	var err error
	if lesson.Defence {
		lesson.Attack, err = Win(ctx, g.After(m.Number).Position())
	} else {
		lesson.Attack, err = Win(ctx, lesson.Position)
	}
	switch {
	case err != nil:
		return Lesson{}, err
	case lesson.Defence:
		lesson.Allowed.Cell = lesson.Attack.Line[0]
	default:
		lesson.Better = lesson.Attack.Line[0]
	}
	return lesson, nil
}
