package play

import (
	"context"

	"tttbot/internal/game"
)

// Posted notes that message shows g. If another message shows it too, the newer
// of the two is kept, and the older is returned to be retired.
func (s *Service) Posted(ctx context.Context, g game.Game, message game.MessageID) (retired game.MessageID, err error) {
	shown := g
	_, err = s.change(ctx, g, func(g game.Game) (game.Game, error) {
		retired = 0
		if known := g.Display.Message; known != message {
			retired, g.Display.Message = min(known, message), max(known, message)
			if retired == message || retired != 0 && !g.LooksLike(shown) {
				g.Display = g.Display.Owed(s.now())
			}
		}
		return g, nil
	})
	return retired, err
}

// NotShown notes that g's message missed an update, so that the sweep redraws it.
func (s *Service) NotShown(ctx context.Context, g game.Game) error {
	_, err := s.change(ctx, g, func(g game.Game) (game.Game, error) {
		g.Display = g.Display.Owed(s.now())
		return g, nil
	})
	return err
}

// Redrawn notes that an edit showing drawn has arrived, or never can. If the game
// changed meanwhile, that edit may have covered a newer one, so another is owed.
func (s *Service) Redrawn(ctx context.Context, drawn game.Game) error {
	_, err := s.change(ctx, drawn, func(g game.Game) (game.Game, error) {
		if g.LooksLike(drawn) {
			g.Display = g.Display.Settled()
		} else {
			g.Display = g.Display.Owed(s.now())
		}
		return g, nil
	})
	return err
}

// DropEmoji returns g to plain letters, after Discord rejected its emoji.
func (s *Service) DropEmoji(ctx context.Context, g game.Game) (game.Game, error) {
	return s.change(ctx, g, func(g game.Game) (game.Game, error) {
		g.Emoji = game.BySide[game.Emoji]{}
		return g, nil
	})
}
