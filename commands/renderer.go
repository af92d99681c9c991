package commands

import (
	"cmp"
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
type renderer struct{ *play.Service }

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
		return renderAnnouncement(tx, game.GuildID(m.Subject), game.Period(m.Number))
	case message.ArenaCard:
		return renderArenaCard(tx, game.ArenaID(m.Subject))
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

func renderAnnouncement(tx *store.Tx, guild game.GuildID, month game.Period) (content reply.Message, wanted bool, err error) {
	settings, err := tx.Settings(guild)
	if err != nil {
		return reply.Message{}, false, err
	}
	standings, err := tx.Leaders(game.Place{Guild: guild}.Community(), month)
	top := game.TopThree(standings)
	return view.In(cmp.Or(settings.Language, settings.AnnounceLocale)).Announcement(month, top), len(top) > 0, err
}
