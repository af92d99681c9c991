package commands

import (
	"context"
	"errors"
	"strings"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
)

// click is a press on a button, or a choice in a menu.
type click struct {
	request
	button view.Button
}

// ifUnchanged ties an action to the board that the user was looking at.
func (c click) ifUnchanged(action game.Action) game.Action {
	return game.IfUnchanged{Step: c.button.Step, Action: action}
}

func (h *Handler) runButton(ctx context.Context, r request) (reply.Reply, error) {
	if strings.HasPrefix(r.name, view.AnalysisPrefix) {
		return h.runAnalysisButton(ctx, r)
	}
	b, err := view.ParseButton(r.name)
	if err != nil {
		return reply.Reply{}, err
	}
	switch c := (click{r, b}); b.Verb {
	case view.Accept:
		return h.accept(ctx, c)
	case view.Decline:
		return h.clickAction(ctx, c, game.Decline{})
	case view.Cancel:
		return h.clickAction(ctx, c, game.Cancel{})
	case view.PlayComputer:
		return h.playComputer(ctx, c)
	case view.MakeFair, view.ChooseBoard, view.ChoosePace, view.ChooseLevel:
		return h.amend(ctx, c)

	case view.PuzzleMove, view.GiveUpPuzzle:
		return h.clickPuzzle(ctx, c)
	case view.SharePuzzle:
		return h.sharePuzzle(ctx, c)
	case view.TryPuzzle:
		return h.dailyPuzzle(ctx, r, b.Day())
	case view.AnotherPuzzle, view.ChoosePuzzleLength:
		return h.anotherPuzzle(ctx, c)
	case view.Analyze:
		return h.analyzeGame(ctx, c)

	case view.Move:
		return h.clickAction(ctx, c, game.Move{Cell: b.Cell()})
	case view.Swap:
		return h.clickAction(ctx, c, game.Swap{})
	case view.Draw:
		return h.clickAction(ctx, c, game.OfferDraw{})
	case view.Undo:
		return h.clickAction(ctx, c, game.Undo{})
	case view.AskResign:
		return h.askResign(ctx, c)
	case view.ConfirmResign, view.ConfirmResignMatch, view.ConfirmAbort:
		return h.confirmResign(ctx, c)
	case view.KeepPlaying:
		return update(r.voice().KeptPlaying()), nil
	case view.Rematch, view.NextLevel:
		return h.rematch(ctx, c)

	case view.Hint:
		return h.clickedHint(ctx, c)
	case view.ShowAll:
		return h.showAll(ctx, c)
	case view.Review:
		return h.clickedReview(ctx, c)
	case view.ShareReview:
		return h.shareReview(ctx, c)
	case view.Retry, view.RetryWithSwap:
		return h.retry(ctx, c)

	case view.JoinArena:
		return h.joinArena(ctx, c)
	case view.LeaveArena:
		return h.leaveArena(ctx, c)
	case view.PlaceInArena:
		return h.placeInArena(ctx, c)
	case view.AskStopArena:
		return h.askStopArena(c)
	case view.ConfirmStopArena:
		return h.confirmStopArena(ctx, c)

	case view.History:
		return h.historyPage(ctx, c)
	case view.Month, view.LastMonth, view.AllTime:
		return h.leaderboardPage(ctx, c)
	case view.ConfirmForget:
		return h.confirmForget(ctx, r)
	case view.ConfirmReset:
		return h.confirmReset(ctx, r)
	case view.ConfirmErase:
		return h.confirmErase(ctx, c)
	default:
		return reply.Reply{}, view.ErrUnknown
	}
}

// clickAction does one thing to the game, and updates the clicked message.
func (h *Handler) clickAction(ctx context.Context, c click, action game.Action) (reply.Reply, error) {
	response := c.clickedMessage()
	g, err := h.play.Act(ctx, c.button.Game, c.ID, c.ifUnchanged(action), response)
	return h.showClicked(ctx, c, g, response, err)
}

// showClicked responds with the game that a click has changed, unless err says that it was refused.
func (h *Handler) showClicked(ctx context.Context, c click, g game.Game, response *outbox.Response, err error) (reply.Reply, error) {
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	return h.showGame(ctx, c.request, g, response), nil
}

// refreshIfStale responds to a player's click on an outdated board with the board as it is now. It returns any other error.
func (h *Handler) refreshIfStale(ctx context.Context, c click, err error) (reply.Reply, error) {
	if !errors.Is(err, game.ErrStale) {
		return reply.Reply{}, err
	}
	response := c.clickedMessage()
	g, err := h.play.Show(ctx, c.button.Game, response)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showGame(ctx, c.request, g, response), nil
}
