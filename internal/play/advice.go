package play

import (
	"context"

	"tttbot/board"
	"tttbot/board/picture"
	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

// Hint advises by, who must be the player to move, and records that they were helped.
func (s *Service) Hint(ctx context.Context, g game.Game, by game.UserID, limit search.Limit) (solver.Hint, error) {
	if err := game.Check(g, by, game.TakeHint{}); err != nil {
		return solver.Hint{}, err
	}
	position := g.Board.Position()
	hint, err := search.Run(ctx, s.Searches.For(position), limit, func(ctx context.Context) (solver.Hint, error) {
		return solver.Advise(ctx, position)
	})
	if err != nil {
		return solver.Hint{}, err
	}
	_, err = s.Act(ctx, g.ID, by, game.IfUnchanged{Step: g.Step, Action: game.TakeHint{}}, nil)
	return hint, err
}

// Review is what the solver makes of a finished game.
type Review struct {
	Mistakes []solver.Mistake
	PNG      []byte
}

// Review analyses a finished game and paints its picture. Both are slow, whatever the board's size.
func (s *Service) Review(ctx context.Context, g game.Game) (Review, error) {
	if g.Phase != game.Finished {
		return Review{}, game.ErrNoneFinished
	}
	return search.Run(ctx, s.Searches.Large, search.Long, func(ctx context.Context) (Review, error) {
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
