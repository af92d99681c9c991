package play

import (
	"context"
	"errors"
	"time"

	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// This file holds what happens to a game when the outbox reports on its board.

// Shown starts the clock of a game whose board has come to show the turn, or ends the game if its time is up.
func (s *Service) Shown(tx *store.Tx, key message.Key, since time.Time) error {
	var shown game.Game
	err := s.changeByBoard(tx, key, func(g game.Game) game.Game {
		if shown = g; g.Thread == game.ThreadWanted { // The message shows only that the thread is coming.
			return g
		}
		return g.BoardShown(since, s.Now())
	})
	if err != nil || shown.CurrentPing() == 0 {
		return err
	}
	// A ping that was waiting now has a message to link to, and perhaps a token to be posted with.
	return s.Outbox.Retry(tx, message.PingOf(shown.ID, shown.CurrentPing()), shown.Place)
}

// Deleted gives the turn's time back to a player whose board was found deleted.
func (s *Service) Deleted(tx *store.Tx, m message.Message) error {
	return s.changeByBoard(tx, m.Key, func(g game.Game) game.Game { return g.BoardDeleted(m.Deletions, s.Now()) })
}

// CannotShow calls off a game or challenge that its players cannot see or use. A season's post is tried again later.
func (s *Service) CannotShow(tx *store.Tx, m message.Message) error {
	if m.IsOfEvent() {
		return s.retryLater(tx, m)
	}
	err := s.changeByBoard(tx, m.Key, func(g game.Game) game.Game {
		if m.NeverPosted() || m.Obstacle.ShutsOutEveryone() {
			return g.CannotBeShown(s.Now())
		}
		return g.BoardOutOfReach(s.Now())
	})
	if err != nil || !m.IsBoard() || !m.NeverPosted() {
		return err
	}
	return tx.EraseMessage(m.Key) // Nobody saw the game, so nobody needs to hear that it is off.
}

// Rejected takes the emoji off a board that Discord has rejected, since the server may have deleted one.
func (s *Service) Rejected(tx *store.Tx, key message.Key) (changed bool, err error) {
	err = s.changeByBoard(tx, key, func(g game.Game) game.Game {
		changed = g.HasEmoji()
		return withoutEmoji(g)
	})
	return changed, err
}

// DropEmoji is [Service.Rejected] for a board that was an interaction's response. response will show it again.
func (s *Service) DropEmoji(ctx context.Context, id game.ID, response *outbox.Response) (game.Game, error) {
	return s.change(ctx, id, response, func(g game.Game) (game.Game, error) { return withoutEmoji(g), nil })
}

func withoutEmoji(g game.Game) game.Game {
	g.Emoji = game.BySide[emoji.Emoji]{}
	return g
}

// changeByBoard stores what edit makes of the game whose board has the given key. For any other message it does nothing.
func (s *Service) changeByBoard(tx *store.Tx, key message.Key, edit func(game.Game) game.Game) error {
	if !key.IsBoard() {
		return nil
	}
	_, err := s.changeIn(tx, game.ID(key.Subject), nil, func(g game.Game) (game.Game, error) {
		if message.BoardOf(g) != key {
			return g, nil
		}
		return edit(g), nil
	})
	if errors.Is(err, game.ErrNotFound) {
		return nil
	}
	return err
}
