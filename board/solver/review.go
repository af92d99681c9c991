package solver

import (
	"context"

	"tttbot/board"
)

// Mistake is a move that changed the outcome of a game.
type Mistake struct {
	// Number counts both sides' moves, from 1.
	Number int
	Mark   board.Mark
	// Cell was played, and Better is what [Advise] would have said.
	Cell, Better board.Cell
	// Before and After are the verdicts for Mark.
	Before, After Verdict
}

// Review lists the mistakes in g, in order. The game need not be finished.
func Review(ctx context.Context, g board.Game) ([]Mistake, error) {
	s := newSearch(ctx, g.Rules())
	before := Draw
	if g.Rules().ForcedWin() {
		before = Win
	}
	var mistakes []Mistake
	for n, cell := range g.Moves() {
		p := g.After(n).Position()
		mover, opponent := s.players(p)
		after := s.value(mover, opponent, cell, p.Grid().Cells(board.Empty).Len()).Verdict
		if after != before {
			hint, err := s.advise(p)
			if err != nil {
				return nil, err
			}
			mistakes = append(mistakes, Mistake{
				Number: n + 1, Mark: p.Turn(), Cell: cell, Better: hint.Cell, Before: before, After: after,
			})
		}
		before = -after
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return mistakes, nil
}
