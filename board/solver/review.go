package solver

import (
	"context"
	"slices"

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
	var mistakes []Mistake
	s := newSearch(ctx, board.Start(g.Rules()))
	for n, cell := range g.Moves() {
		p := g.After(n).Position()
		hint, err := s.advise(p)
		if err != nil {
			return nil, err
		}
		played := hint.Moves[slices.IndexFunc(hint.Moves, func(m Move) bool { return m.Cell == cell })]
		if before, after := hint.Value.Verdict, played.Value.Verdict; after != before {
			mistakes = append(mistakes, Mistake{Number: n + 1, Mark: p.Turn(), Cell: cell, Better: hint.Cell, Before: before, After: after})
		}
	}
	return mistakes, nil
}
