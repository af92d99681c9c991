package commands

import (
	"errors"
	"fmt"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/play"
	"tttbot/internal/store"
)

// renderer gives the outbox what it needs: the views render its messages, and play does the rest.
type renderer struct {
	*play.Service
	daily *puzzleOfTheDay
}

// Render returns what m should show now. It reports false if m should not exist.
func (s renderer) Render(tx *store.Tx, m message.Message) (content reply.Message, wanted bool, err error) {
	switch m.Kind {
	case message.Main, message.ThreadBoard, message.Ping:
		g, err := tx.Game(game.ID(m.Subject))
		if errors.Is(err, game.ErrNotFound) {
			return reply.Message{}, false, nil
		}
		if err != nil {
			return reply.Message{}, false, err
		}
		if m.Kind == message.Ping {
			return renderPing(tx, g, m)
		}
		return renderGame(g.TurnShown(s.Now()), m.Key), !g.CardRemoved, nil
	case message.Announcement:
		return renderAnnouncement(tx, m)
	case message.PuzzleCard:
		return s.renderPuzzleCard(tx, m)
	case message.ArenaCard, message.ArenaStart, message.ArenaResult:
		return renderArena(tx, m)
	default:
		return reply.Message{}, false, fmt.Errorf("no such kind of message: %d", m.Kind)
	}
}

func renderGame(g game.Game, key message.Key) reply.Message {
	if key.Kind == message.Main && g.Thread != game.NoThread {
		return view.ThreadLink(g)
	}
	return view.Game(g)
}

func renderPing(tx *store.Tx, g game.Game, ping message.Message) (content reply.Message, wanted bool, err error) {
	// A ping that may no longer notify anyone, since a lost copy may have done so, is not worth posting.
	if g.CurrentPing() != ping.Number || ping.ID == 0 && len(ping.Pings) == 0 {
		return reply.Message{}, false, nil
	}
	board, _, err := tx.Message(message.BoardOf(g))
	return view.Ping(g, board.ID), true, err
}
