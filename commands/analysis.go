package commands

import (
	"cmp"
	"context"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/notation"
	"tttbot/internal/search"
)

func analysisFeature() feature {
	return feature{
		commands: []command{
			{name: "analyze", run: (*Handler).typedAnalysis, options: []option{{name: "position", kind: textOption, max: notation.MaxLength}}},
		},
		buttons: []button{{view.Analyze, anyone, (*Handler).analyzeGame}},
	}
}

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
		found, err := h.play.Analyze(ctx, r.ID, b.Position(), limit)
		return r.voice().Analysis(b, found), err
	}
	slow := twoSteps{first: respond(r.voice().AnalysisWaiting(b)), ifFailed: new(r.voice().Analysis(b, analysis.Result{}))}
	return h.respondWithSearch(ctx, r, respond, slow, solve)
}
