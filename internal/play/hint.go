package play

import (
	"context"

	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

// Hint advises by, who must be the player to move, and records that they were helped.
// While they may swap, the hint is for moving as O: they should swap if that loses.
func (s *Service) Hint(ctx context.Context, g game.Game, by game.UserID, limit search.Limit) (solver.Hint, error) {
	if err := game.Check(g, by, game.TakeHint{}); err != nil {
		return solver.Hint{}, err
	}
	position := g.Board.Position()
	hint, err := search.Run(ctx, s.Searches.For(position), limit, func(ctx context.Context) (solver.Hint, error) {
		if g.OpensBeforeSwap() {
			return solver.AdviseOpening(ctx, position.Rules())
		}
		return solver.Advise(ctx, position)
	})
	if err != nil {
		return solver.Hint{}, err
	}
	_, err = s.Act(ctx, g.ID, by, game.IfUnchanged{Step: g.Step, Action: game.TakeHint{}}, nil)
	return hint, err
}
