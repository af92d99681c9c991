package play

import (
	"context"

	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

// Hint advises by, who must be the player to move, and records that they were helped.
// While they may swap, the hint is for moving as O: they should swap if that loses.
func (s *Service) Hint(ctx context.Context, g game.Game, by game.UserID, limit search.Limit) (coach.Hint, error) {
	if err := game.Check(g, by, game.TakeHint{}); err != nil {
		return coach.Hint{}, err
	}
	position := g.Board.Position()
	hint, err := search.Run(ctx, s.Searches.For(position), limit, func(ctx context.Context) (coach.Hint, error) {
		if g.OpensBeforeSwap() {
			return coach.AdviseOpening(ctx, position.Rules())
		}
		return coach.Advise(ctx, position)
	})
	if err != nil {
		return coach.Hint{}, err
	}
	_, err = s.Act(ctx, g.ID, by, game.IfUnchanged{Step: g.Step, Action: game.TakeHint{}}, nil)
	return hint, err
}
