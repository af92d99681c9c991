package play

import (
	"context"
	"errors"

	"tttbot/board"
	"tttbot/internal/analysis"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
)

// Analyze assesses p for user, and gives no values if the game is over. It refuses with one of
// package analysis's errors if the values would help them to cheat. In a running game against
// the computer that allows hints, it counts as one.
func (s *Service) Analyze(ctx context.Context, user game.UserID, p board.Position, limit search.Limit) (analysis.Result, error) {
	running, err := s.Store.RunningGames(ctx, user)
	if err != nil {
		return analysis.Result{}, err
	}
	helped, err := analysis.Helps(p.Rules(), running)
	if err != nil {
		return analysis.Result{}, err
	}
	if err := s.checkDailyPuzzle(ctx, user, p); err != nil || p.Outcome() != board.Running {
		return analysis.Result{}, err
	}
	hint, err := search.Run(ctx, s.Searches.For(p), limit, func(ctx context.Context) (coach.Hint, error) { return coach.Assess(ctx, p) })
	if err != nil {
		return analysis.Result{}, err
	}
	for _, g := range helped {
		if g.Hinted.Of(g.MarkOf(user)) {
			continue
		}
		if _, err := s.Act(ctx, g.ID, user, game.TakeHelp{}, nil); err != nil && !errors.Is(err, board.ErrGameOver) {
			return analysis.Result{}, err
		}
	}
	return analysis.Result{Hint: hint, CountsAsHint: len(helped) > 0}, nil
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
