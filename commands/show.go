package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/play"
)

// show replies with a game's public message, the computer's move included if it comes quickly.
func (h *Handler) show(ctx context.Context, r request, kind reply.Kind, g game.Game) reply.Reply {
	g = h.quickComputerMove(ctx, g)
	return h.showing(r, kind, g, view.Game(g))
}

// quickComputerMove leaves the move owed if it is slow or fails; it is tried again once the game is shown.
func (h *Handler) quickComputerMove(ctx context.Context, g game.Game) game.Game {
	next, _ := h.play.ComputerMove(ctx, g, play.Briefly)
	return next
}

// showing sends message, which shows g, and then keeps the database in step with
// what arrived. After an ordinary click there is nothing left to do.
func (h *Handler) showing(r request, kind reply.Kind, g game.Game, message reply.Message) reply.Reply {
	return reply.Reply{Kind: kind, Message: message, Then: func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if plain, dropped := h.dropRejectedEmoji(ctx, g, sent); dropped {
			return []reply.Reply{h.showing(r, kind, plain, view.Game(plain))}
		}
		if sent.Err != nil {
			h.logFault(g.ID, h.play.NotShown(ctx, g))
			return nil
		}
		var next []reply.Reply
		switch kind { //nolint:exhaustive // No other kind can put the game in another message.
		case reply.Answer, reply.FollowUp:
			next = h.posted(ctx, g, parseID[game.MessageID](sent.Message))
		case reply.Update:
			next = h.posted(ctx, g, r.message)
		}
		if g.ComputerToMove() {
			next = append(next, h.slowComputerMove(ctx, r, g)...)
		}
		return next
	}}
}

// dropRejectedEmoji saves a board whose emoji the server has since deleted.
func (h *Handler) dropRejectedEmoji(ctx context.Context, g game.Game, sent reply.Delivery) (plain game.Game, dropped bool) {
	if !errors.Is(sent.Err, reply.ErrRejected) || !g.HasEmoji() {
		return g, false
	}
	plain, err := h.play.DropEmoji(ctx, g)
	h.logFault(g.ID, err)
	return plain, err == nil
}

// posted notes which message shows g, and deletes the copy that it supersedes.
func (h *Handler) posted(ctx context.Context, g game.Game, message game.MessageID) []reply.Reply {
	if message == 0 {
		return nil
	}
	retired, err := h.play.Posted(ctx, g, message)
	h.logFault(g.ID, err)
	if err != nil || retired == 0 || !g.Place.Editable {
		return nil
	}
	return []reply.Reply{{Kind: reply.Delete, Target: target(g, retired)}}
}

// slowComputerMove revises the response. If it fails, the sweep makes the move instead.
func (h *Handler) slowComputerMove(ctx context.Context, r request, g game.Game) []reply.Reply {
	g, err := h.play.ComputerMove(ctx, g, play.Fully)
	if err != nil {
		h.logFault(g.ID, err)
		return nil
	}
	return []reply.Reply{h.showing(r, reply.Revise, g, view.Game(g))}
}

// showElsewhere brings a game's board up to date from an interaction on another
// message. Where the board cannot be edited, it follows up with a new one.
func (h *Handler) showElsewhere(r request, g game.Game) reply.Task {
	fresh := []reply.Reply{h.showing(r, reply.FollowUp, g, view.Game(g))}
	return func(ctx context.Context) []reply.Reply { return h.redraw(ctx, g.ID, fresh) }
}

func target(g game.Game, message game.MessageID) reply.Target {
	return reply.Target{Channel: view.ID(g.Place.Channel), Message: view.ID(message)}
}

// logFault reports a failure that no user is waiting to hear of.
func (h *Handler) logFault(id game.ID, err error) {
	if err != nil && !errors.Is(err, game.ErrNotFound) && !errors.Is(err, context.Canceled) {
		h.log.Error("could not update a game", "game", id, "error", err)
	}
}
