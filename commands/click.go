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

func (h *Handler) runButton(ctx context.Context, r request) (reply.Reply, error) {
	b, err := view.ParseButton(r.name)
	if err != nil {
		return reply.Reply{}, err
	}
	inGame := func(handle clickHandler) (reply.Reply, error) {
		g, err := h.play.Game(ctx, b.Game)
		if err != nil {
			return reply.Reply{}, err
		}
		return handle(ctx, click{request: r, button: b, game: g})
	}

	switch b.Verb {
	case view.Move:
		return inGame(h.acting(game.Move{Cell: b.Cell()}))
	case view.Accept:
		return inGame(h.accept)
	case view.Decline:
		return inGame(h.acting(game.Decline{}))
	case view.Cancel:
		return inGame(h.acting(game.Cancel{}))
	case view.PlayComputer:
		return inGame(h.acting(game.PlayComputer{Computer: h.self, Level: b.Level()}))
	case view.Draw:
		return inGame(h.acting(game.OfferDraw{}))
	case view.Undo:
		return inGame(h.acting(game.Undo{}))
	case view.Hint:
		return inGame(h.clickedHint)
	case view.ShowAll:
		return inGame(h.showAll)
	case view.AskResign:
		return inGame(h.askResign)
	case view.ConfirmResign:
		return inGame(h.confirmResign)
	case view.Rematch:
		return inGame(h.rematch)
	case view.Review:
		return inGame(h.clickedReview)
	case view.History:
		return h.historyPage(ctx, r, b)
	case view.Month, view.AllTime:
		return h.leaderboardPage(ctx, r, b)
	case view.ConfirmForget:
		return h.confirmForget(r), nil
	case view.ConfirmReset:
		return h.confirmReset(r)
	default:
		return reply.Reply{}, view.ErrUnknown
	}
}

type clickHandler func(context.Context, click) (reply.Reply, error)

// acting handles a button that does one thing to the game and updates its own message.
func (h *Handler) acting(action game.Action) clickHandler {
	return func(ctx context.Context, c click) (reply.Reply, error) {
		g, err := h.play.Act(ctx, c.game, c.User, c.seen(action))
		if err != nil {
			return h.redrawIfStale(ctx, c, g, err)
		}
		return callingMover(h.show(ctx, c.request, reply.Update, g), c.request, c.game, g), nil
	}
}

// redrawIfStale answers a player's click on an outdated board with the board as it is.
func (h *Handler) redrawIfStale(ctx context.Context, c click, g game.Game, err error) (reply.Reply, error) {
	if !errors.Is(err, game.ErrStale) {
		return reply.Reply{}, err
	}
	return h.show(ctx, c.request, reply.Update, g), nil
}

// callingMover adds a ping to answer if the turn in a daily game has just passed to the other player.
func callingMover(answer reply.Reply, r request, before, after game.Game) reply.Reply {
	passed := after.Phase == game.Running && after.Step != before.Step && after.Mover() != r.User
	if !passed || after.Clock < game.DailyClock || after.AgainstComputer() {
		return answer
	}
	return andSend(answer, reply.Reply{Kind: reply.FollowUp, Message: view.YourMove(after)})
}
