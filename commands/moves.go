package commands

import (
	"context"
	"strings"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
)

// typing runs a command that does action in the asker's game. A command cannot
// update a message, so it answers with a new board, which retires the old one.
func typing(action game.Action) commandHandler {
	return func(h *Handler, ctx context.Context, r request) (reply.Reply, error) {
		before, err := h.play.RunningGame(ctx, r.place.Channel, r.User)
		if err != nil {
			return reply.Reply{}, err
		}
		after, err := h.play.Act(ctx, before, r.User, action)
		if err != nil {
			return reply.Reply{}, err
		}
		return callingMover(h.show(ctx, r, reply.Answer, after), r, before, after), nil
	}
}

func (h *Handler) typedMove(ctx context.Context, r request) (reply.Reply, error) {
	cell, err := board.ParseCell(r.options.text("cell"))
	if err != nil {
		return reply.Reply{}, err
	}
	return typing(game.Move{Cell: cell})(h, ctx, r)
}

func (h *Handler) summonBoard(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.show(ctx, r, reply.Answer, g), nil
}

// suggestCells offers the free cells whose names hold what has been typed so far.
func (h *Handler) suggestCells(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	answer := reply.Reply{Kind: reply.Suggest}
	typed := strings.ToLower(strings.Join(strings.Fields(r.options.text("cell")), ""))
	for cell := range g.Board.Position().Grid().Cells(board.Empty).All() {
		if name := cell.String(); strings.Contains(name, typed) {
			answer.Choices = append(answer.Choices, reply.Choice{Name: name, Value: name})
		}
	}
	return answer, nil
}
