package play

import (
	"context"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
)

// Analyze values every move in p for user, and returns none if the game is over. It refuses
// with [analysis.ErrPlaying] or [analysis.ErrDailyPuzzle] if the values would help them to cheat.
func (s *Service) Analyze(ctx context.Context, user game.UserID, p board.Position, limit search.Limit) ([]solver.Move, error) {
	running, err := s.Store.RunningGames(ctx, user)
	if err != nil {
		return nil, err
	}
	if err := analysis.CheckGames(p.Rules(), running); err != nil {
		return nil, err
	}
	if err := s.checkDailyPuzzle(ctx, user, p); err != nil {
		return nil, err
	}
	if p.Outcome() != board.Running {
		return nil, nil
	}
	return search.Run(ctx, s.Searches.For(p), limit, func(ctx context.Context) ([]solver.Move, error) { return solver.Solve(ctx, p) })
}

// checkDailyPuzzle refuses today's puzzle, and what follows from it, until user has finished it.
func (s *Service) checkDailyPuzzle(ctx context.Context, user game.UserID, p board.Position) error {
	today := s.Today()
	if !puzzle.Daily(today).LeadsTo(p) {
		return nil
	}
	a, err := s.Store.Attempt(ctx, user, today)
	if isMissing(err) || err == nil && a.Status == puzzle.Trying {
		return analysis.ErrDailyPuzzle
	}
	return err
}
