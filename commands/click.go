package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

// click is a press on one of a game's buttons.
type click struct {
	request
	button view.Button
	game   game.Game
}

// seen ties an action to the board that the user was looking at.
func (c click) seen(action game.Action) game.Action {
	return game.Seen{Step: c.button.Step, Action: action}
}

func (h *Handler) click(ctx context.Context, r request) (reply.Reply, error) {
	button, err := view.ParseButton(r.name)
	if err != nil {
		return reply.Reply{}, err
	}
	handle, known := h.gameButton(button)
	if !known {
		return reply.Reply{}, view.ErrUnknown
	}
	g, err := h.play.Game(ctx, button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	return handle(ctx, click{request: r, button: button, game: g})
}

type clickHandler func(context.Context, click) (reply.Reply, error)

func (h *Handler) gameButton(b view.Button) (clickHandler, bool) {
	switch b.Verb {
	case view.Move:
		return h.acting(game.Move{Cell: b.Cell()}), true
	case view.Accept:
		return h.accept, true
	case view.Decline:
		return h.acting(game.Decline{}), true
	case view.Cancel:
		return h.acting(game.Cancel{}), true
	case view.PlayComputer:
		return h.acting(game.PlayComputer{Computer: h.self, Level: b.Level()}), true
	case view.Hint:
		return h.clickedHint, true
	case view.ShowAll:
		return h.showAll, true
	case view.AskResign:
		return h.askResign, true
	case view.ConfirmResign:
		return h.confirmResign, true
	case view.Review:
		return func(ctx context.Context, c click) (reply.Reply, error) { return h.review(ctx, c.request, c.game) }, true
	default:
		return nil, false
	}
}

// acting handles a button that does one thing to the game and updates its own message.
func (h *Handler) acting(action game.Action) clickHandler {
	return func(ctx context.Context, c click) (reply.Reply, error) {
		g, err := h.play.Act(ctx, c.game, c.user, c.seen(action))
		if err != nil {
			return h.redrawIfStale(ctx, c, g, err)
		}
		return h.show(ctx, c.request, reply.Update, g), nil
	}
}

// redrawIfStale answers a player's click on an outdated board with the board as it is.
func (h *Handler) redrawIfStale(ctx context.Context, c click, g game.Game, err error) (reply.Reply, error) {
	if !errors.Is(err, game.ErrStale) {
		return reply.Reply{}, err
	}
	return h.show(ctx, c.request, reply.Update, g), nil
}
