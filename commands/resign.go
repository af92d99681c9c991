package commands

import (
	"context"
	"errors"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

func (h *Handler) typedResign(ctx context.Context, r request) (reply.Reply, error) {
	return h.typedAction(ctx, r, game.Resign{Match: r.options.on("match")})
}

func (h *Handler) askResign(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err == nil {
		err = game.Check(g, c.ID, c.ifUnchanged(game.Resign{}))
	}
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	return private(c.voice().AskResign(g)), nil
}

// confirmResign is clicked on the private question, so the board is another message.
func (h *Handler) confirmResign(ctx context.Context, c click) (reply.Reply, error) {
	action := game.Action(game.Resign{Match: c.button.Verb == view.ConfirmResignMatch})
	if c.button.Verb == view.ConfirmAbort {
		action = game.Abort{}
	}
	g, err := h.play.ActAs(ctx, c.Asker, c.button.Game, action, nil)
	if errors.Is(err, board.ErrGameOver) {
		return h.closeResignQuestion(ctx, c)
	}
	if err != nil {
		return reply.Reply{}, err
	}
	done := c.voice().Resigned()
	if g.Ending == game.Aborted && !g.Match().Left {
		done = c.voice().Aborted()
	}
	return h.replyAndUpdateBoard(c.request, g, update(done)), nil
}

// closeResignQuestion replaces a question that changed nothing with how the game stands now.
func (h *Handler) closeResignQuestion(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	switch {
	case err != nil:
		return reply.Reply{}, err
	case g.MarkOf(c.ID) == board.Empty:
		return reply.Reply{}, game.ErrNotYourGame
	case g.Phase == game.Finished:
		return update(c.voice().EndedMeanwhile(g)), nil
	default:
		return update(c.voice().KeptPlaying()), nil
	}
}
