package play

import (
	"context"

	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/search"
)

// QuickComputerMove returns g after the computer's move, so that response can show both moves
// at once. If the move is slow to find or cannot be stored, it returns g: see [Service.SlowComputerMove].
func (s *Service) QuickComputerMove(ctx context.Context, g game.Game, response *outbox.Response) game.Game {
	if !g.ComputerToMove() {
		return g
	}
	next, err := s.computerMove(ctx, g, search.Quick, response)
	if err != nil {
		return g
	}
	return next
}

// SlowComputerMove has the computer's move made in the background, if it is the computer's turn in g.
func (s *Service) SlowComputerMove(g game.Game) {
	if g.ComputerToMove() {
		s.Jobs.Start(job.Key{Kind: job.GameTimer, Subject: int64(g.ID)})
	}
}

// computerMove returns [game.ErrStale] if another worker, or an undo, was quicker.
func (s *Service) computerMove(ctx context.Context, g game.Game, limit search.Limit, response *outbox.Response) (game.Game, error) {
	action, err := search.Run(ctx, s.Searches.For(g.Board.Position()), limit, func(ctx context.Context) (game.Action, error) {
		return chooseAction(ctx, g)
	})
	if err != nil {
		return game.Game{}, err
	}
	return s.Act(ctx, g.ID, g.Opponent.ID, game.IfUnchanged{Step: g.Step, Action: action}, response)
}

func chooseAction(ctx context.Context, g game.Game) (game.Action, error) {
	if g.OpensBeforeSwap() {
		cell, err := solver.ChooseOpening(ctx, g.Board.Rules(), g.Level, random)
		return game.Move{Cell: cell}, err
	}
	if g.CanSwap() {
		if swap, err := solver.ChooseSwap(ctx, g.Board.Position(), g.Level, random); err != nil || swap {
			return game.Swap{}, err
		}
	}
	cell, err := solver.Choose(ctx, g.Board.Position(), g.Level, random)
	return game.Move{Cell: cell}, err
}
