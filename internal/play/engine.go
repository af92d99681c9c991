package play

import (
	"context"
	"errors"

	"tttbot/board"
	"tttbot/board/picture"
	"tttbot/board/solver"
	"tttbot/internal/game"
)

// Hint advises by, who must be the player to move, and notes that they were helped.
func (s *Service) Hint(ctx context.Context, g game.Game, by game.UserID, patience Patience) (solver.Hint, error) {
	if err := game.Check(g, by, game.TakeHint{}); err != nil {
		return solver.Hint{}, err
	}
	position := g.Board.Position()
	hint, err := search(ctx, s.searches.laneFor(position), patience, func(ctx context.Context) (solver.Hint, error) {
		return solver.Advise(ctx, position)
	})
	if err != nil {
		return solver.Hint{}, err
	}
	_, err = s.Act(ctx, g, by, game.Seen{Step: g.Step, Action: game.TakeHint{}})
	return hint, err
}

// ComputerMove commits the move that the computer owes in g, if it owes one.
func (s *Service) ComputerMove(ctx context.Context, g game.Game, patience Patience) (game.Game, error) {
	if !g.ComputerToMove() {
		return g, nil
	}
	position := g.Board.Position()
	cell, err := search(ctx, s.searches.laneFor(position), patience, func(ctx context.Context) (board.Cell, error) {
		return solver.Choose(ctx, position, g.Level, s.random)
	})
	if err != nil {
		return g, err
	}
	next, err := s.Act(ctx, g, g.Opponent, game.Seen{Step: g.Step, Action: game.Move{Cell: cell}})
	if err != nil && !errors.Is(err, game.ErrStale) { // Stale means that another worker, or the player, was quicker.
		return g, err
	}
	return next, nil
}

// Review is what the solver makes of a finished game.
type Review struct {
	Mistakes []solver.Mistake
	PNG      []byte
}

// Review analyses and draws a finished game. Both are slow, whatever the board's size.
func (s *Service) Review(ctx context.Context, g game.Game) (Review, error) {
	if g.Phase != game.Finished {
		return Review{}, game.ErrNoneFinished
	}
	return search(ctx, s.searches.large, Fully, func(ctx context.Context) (Review, error) {
		mistakes, err := solver.Review(ctx, g.Board)
		if err != nil {
			return Review{}, err
		}
		var marked board.Set
		for _, mistake := range mistakes {
			marked |= board.SetOf(mistake.Cell)
		}
		png, err := picture.PNG(g.Board, marked)
		return Review{Mistakes: mistakes, PNG: png}, err
	})
}
