package commands

import (
	"context"
	"errors"
	"strings"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

func movesFeature() feature {
	return feature{
		commands: []command{
			{name: "move", run: (*Handler).typedMove, options: []option{
				{name: "cell", kind: textOption, required: true, suggest: (*Handler).suggestCells, max: 20},
			}},
			{name: "board", run: (*Handler).showBoard, options: []option{{name: "text", kind: switchOption}}},
			{name: "games", run: (*Handler).listGames},
			{name: "draw", run: doing(game.OfferDraw{})},
			{name: "undo", run: doing(game.Undo{})},
			{name: "resign", run: (*Handler).typedResign, options: []option{{name: "match", kind: switchOption}}},
		},
		buttons: []button{
			{view.Move, anyone, (*Handler).clickedMove},
			{view.Swap, anyone, clicking(game.Swap{})},
			{view.Draw, anyone, clicking(game.OfferDraw{})},
			{view.Undo, anyone, clicking(game.Undo{})},
			{view.AskResign, anyone, (*Handler).askResign},
			{view.ConfirmResign, anyone, (*Handler).confirmResign},
			{view.ConfirmResignMatch, anyone, (*Handler).confirmResign},
			{view.ConfirmAbort, anyone, (*Handler).confirmResign},
			{view.KeepPlaying, anyone, (*Handler).closeResignQuestion},
		},
	}
}

func (h *Handler) clickedMove(ctx context.Context, c click) (reply.Reply, error) {
	return h.clickAction(ctx, c, game.Move{Cell: c.button.Cell()})
}

// runningGame returns the asker's game in this channel. If they have none, the refusal says where they do.
func (h *Handler) runningGame(ctx context.Context, r request) (game.Game, error) {
	g, err := h.store.RunningGame(ctx, r.Place.Channel, r.ID)
	if !errors.Is(err, game.ErrNoGame) {
		return g, err
	}
	elsewhere, err := h.store.RunningGames(ctx, r.ID)
	if err != nil {
		return game.Game{}, err
	}
	return game.Game{}, game.NoGameHere(elsewhere)
}

// typedAction does action in the asker's game. A command cannot update a message,
// so it responds with a new board, and the outbox deletes the old one.
func (h *Handler) typedAction(ctx context.Context, r request, action game.Action) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.typedActionIn(ctx, r, g, action)
}

func (h *Handler) typedActionIn(ctx context.Context, r request, g game.Game, action game.Action) (reply.Reply, error) {
	if g.Thread == game.ThreadWanted {
		return waitForThread(g), nil
	}
	response := r.newMessage()
	g, err := h.play.ActAs(ctx, r.Asker, g.ID, action, response)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showGame(ctx, r, g, response), nil
}

// waitForThread refuses a command that would post the game's message again while a thread
// is being started from it. The new message could get a second thread.
func waitForThread(g game.Game) reply.Reply {
	return refused(view.ThreadLink(g))
}

// doing returns the handler of a command that has no options, and does action.
func doing(action game.Action) commandHandler {
	return func(h *Handler, ctx context.Context, r request) (reply.Reply, error) {
		return h.typedAction(ctx, r, action)
	}
}

// typedMove plays a cell or the swap. Its refusals do not rely on the player seeing the board.
func (h *Handler) typedMove(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	typed := r.options.text("cell")
	if r.voice().MeansSwap(typed) {
		return h.typedActionIn(ctx, r, g, game.Swap{})
	}
	cell, notACell := board.ParseCell(typed)
	if onBoard := notACell == nil && g.Board.Rules().Cells().Has(cell); !onBoard {
		return refused(r.voice().NoSuchCell(g.Board.Rules())), nil
	}
	answer, err := h.typedActionIn(ctx, r, g, game.Move{Cell: cell})
	if errors.Is(err, board.ErrTaken) {
		return refused(r.voice().CellTaken(g.Board.Position())), nil
	}
	return answer, err
}

// describeBoard gives the asker's game in words or, with none running here, the last one that they finished.
func (h *Handler) describeBoard(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.store.RunningGame(ctx, r.Place.Channel, r.ID)
	if errors.Is(err, game.ErrNoGame) {
		g, err = h.store.LastGame(ctx, r.Place, r.ID)
	}
	if errors.Is(err, game.ErrNoneFinished) {
		g, err = h.runningGame(ctx, r) // Its refusal says where the asker is playing.
	}
	if err != nil {
		return reply.Reply{}, err
	}
	return private(r.voice().BoardInWords(g.TurnShown(h.now()))), nil
}

// showBoard posts the asker's board again or, with the text option, describes it to them in words.
func (h *Handler) showBoard(ctx context.Context, r request) (reply.Reply, error) {
	if r.options.on("text") {
		return h.describeBoard(ctx, r)
	}
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	if g.Thread == game.ThreadWanted {
		return waitForThread(g), nil
	}
	response := r.newMessage()
	if g, err = h.play.Show(ctx, g.ID, response); err != nil {
		return reply.Reply{}, err
	}
	return h.showGame(ctx, r, g, response), nil
}

// suggestCells offers the swap and the free cells whose names hold what has been typed so far.
func (h *Handler) suggestCells(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.store.RunningGame(ctx, r.Place.Channel, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	answer := reply.Reply{Kind: reply.Suggest}
	typed := board.NormalizeCell(r.options.text("cell"))
	if g.CanSwap() && strings.HasPrefix(view.TypedSwap, typed) { //nolint:gocritic // What was typed is the prefix.
		answer.Choices = append(answer.Choices, reply.Choice{Name: view.TypedSwap, Value: view.TypedSwap})
	}
	for cell := range g.Board.Position().Grid().Cells(board.Empty).All() {
		if name := cell.String(); strings.Contains(name, typed) {
			answer.Choices = append(answer.Choices, reply.Choice{Name: name, Value: name})
		}
	}
	return answer, nil
}
