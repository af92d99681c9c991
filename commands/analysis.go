package commands

import (
	"cmp"
	"context"
	"errors"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/notation"
	"tttbot/internal/search"
)

// defaultPosition is what /ttt analyze opens when it is given nothing.
const defaultPosition = "3x3/3"

func (h *Handler) typedAnalysis(ctx context.Context, r request) (reply.Reply, error) {
	given, err := notation.Parse(cmp.Or(r.options.text("position"), defaultPosition))
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showAnalysis(ctx, r, analysis.Open(given), private)
}

// analyzeGame opens a finished game on a new analysis board.
func (h *Handler) analyzeGame(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	if g.Phase != game.Finished {
		return reply.Reply{}, game.ErrNoneFinished
	}
	played := notation.Game{Start: board.Start(g.Board.Rules()), Moves: g.Board.Moves()}
	return h.showAnalysis(ctx, c.request, analysis.Open(played), private)
}

// runAnalysisButton serves a button whose id holds a whole analysis board.
func (h *Handler) runAnalysisButton(ctx context.Context, r request) (reply.Reply, error) {
	clicked, err := view.ParseAnalysisButton(r.name)
	if err != nil {
		return reply.Reply{}, err
	}
	b := clicked.Board
	switch clicked.Control {
	case view.OpenAnalysis:
		return h.showAnalysis(ctx, r, b, private)
	case view.GoToFirst:
		b = b.First()
	case view.GoBack:
		b = b.Back()
	case view.GoForward:
		b = b.Forward()
	case view.GoToLast:
		b = b.Last()
	default:
		if b, err = b.Play(analysis.CellOf(rune(clicked.Control))); err != nil {
			return reply.Reply{}, err
		}
	}
	return h.showAnalysis(ctx, r, b, update)
}

// showAnalysis responds with b. If the search is slow, the board comes first and its values follow.
func (h *Handler) showAnalysis(ctx context.Context, r request, b analysis.Board, respond func(reply.Message) reply.Reply) (reply.Reply, error) {
	solve := func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		moves, err := h.play.Analyze(ctx, r.ID, b.Position(), limit)
		return r.voice().Analysis(b, moves), err
	}
	if m, err := solve(ctx, search.Quick); !errors.Is(err, search.ErrSlow) {
		return respond(m), err
	}
	return h.searchLonger(r, respond(r.voice().AnalysisWaiting(b)), r.voice().Analysis(b, nil), solve), nil
}

// searchLonger is [Handler.later] for a board that the user must not lose. If work fails,
// the placeholder becomes fallback, and a new message says what went wrong.
func (h *Handler) searchLonger(
	r request, placeholder reply.Reply, fallback reply.Message, work func(context.Context, search.Limit) (reply.Message, error),
) reply.Reply {
	placeholder.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if refusedByDiscord(sent) {
			return nil
		}
		m, err := work(ctx, search.Long)
		if err == nil {
			return []reply.Reply{revise(m)}
		}
		why, _ := h.explain(r, err)
		return []reply.Reply{revise(fallback), {Kind: reply.FollowUp, Message: private(why).Message}}
	}
	return placeholder
}
