package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
)

// chooseOpponent makes an open challenge one for the person chosen in its menu. Choosing the bot plays the computer.
func (h *Handler) chooseOpponent(ctx context.Context, c click) (reply.Reply, error) {
	if len(c.values) != 1 {
		return reply.Reply{}, view.ErrUnknown
	}
	id := parseID[discord.ID](c.values[0])
	chosen, known := c.users[id]
	switch {
	case !known:
		return reply.Reply{}, view.ErrUnknown
	case game.UserID(id) == h.self.ID:
		return h.playComputer(ctx, c)
	case chosen.Bot:
		return reply.Reply{}, game.ErrOtherBot
	}
	response := c.clickedMessage()
	g, err := h.play.ChooseOpponent(ctx, c.Asker, c.button.Game, game.Person{ID: game.UserID(id), Name: chosen.Name}, response)
	return h.showClicked(ctx, c, g, response, err)
}
