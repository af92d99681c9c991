package commands

import (
	"context"

	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

func reviewFeature() feature {
	return feature{
		commands: []command{{name: "review", run: (*Handler).reviewLast}},
		buttons: []button{
			{view.Review, anyone, (*Handler).clickedReview},
			{view.ShowMistake, anyone, (*Handler).showMistake},
			{view.ShareReview, admitted, (*Handler).shareReview},
			{view.Retry, anyone, (*Handler).retry},
			{view.RetryWithSwap, anyone, (*Handler).retry},
		},
	}
}

func (h *Handler) reviewLast(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.store.LastGame(ctx, r.Place, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(r, g), nil
}

func (h *Handler) clickedReview(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(c.request, g), nil
}

func (h *Handler) review(r request, g game.Game) reply.Reply {
	return h.respond(r, twoSteps{first: thinking(), then: func(ctx context.Context) (reply.Reply, error) {
		page, err := h.play.Review(ctx, g, r.ID)
		return revise(r.voice().Review(g, page)), err
	}})
}

// showMistake turns the clicked review to another mistake.
func (h *Handler) showMistake(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	slow := twoSteps{first: thinking()} // A refusal is Components V2, so it could not replace the review.
	return h.respondWithSearch(ctx, c.request, updateWithPicture, slow, func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		page, err := h.play.ReviewPage(ctx, g, c.button.Arg, limit)
		return c.voice().Review(g, page), err
	})
}

// shareReview posts a review for the whole channel. It responds
// privately first, since the review may be slow or be refused, and that response then says how it went.
func (h *Handler) shareReview(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	public, err := h.publicVoice(ctx, c.request)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.respond(c.request, twoSteps{first: private(c.voice().Working()), then: func(ctx context.Context) (reply.Reply, error) {
		page, err := h.play.ReviewPage(ctx, g, c.button.Arg, search.Long)
		if err != nil {
			return reply.Reply{}, err
		}
		if allowedAt, err := h.play.ClaimShare(ctx, c.Asker, g.ID); err != nil || !allowedAt.IsZero() {
			return revise(c.voice().ShareAgainAt(allowedAt)), err
		}
		return postReview(c.voice(), public.SharedReview(g, page, c.ID)), nil
	}}), nil
}

// postReview adds review to the channel, without its picture if Discord refuses that, and tells the asker the result.
func postReview(asker view.Voice, review reply.Message) reply.Reply {
	return reply.Reply{Kind: reply.FollowUp, Message: review, Then: func(_ context.Context, sent reply.Delivery) []reply.Reply {
		switch {
		case sent.Err == nil:
			return []reply.Reply{revise(asker.ReviewShared())}
		case refusedByDiscord(sent) && len(review.Attachments) > 0:
			review.Attachments = nil
			return []reply.Reply{postReview(asker, review)}
		default:
			return []reply.Reply{revise(asker.Apology())}
		}
	}}
}

// retry starts a game from the position before a mistake, with the asker on the side that made it.
// The computer plays perfectly, so the same mistake is always punished, and a win is earned.
func (h *Handler) retry(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	if g.Phase != game.Finished || c.button.Arg >= g.Board.Len() {
		return reply.Reply{}, view.ErrUnknown
	}
	start := g.Board.After(c.button.Arg)
	return h.challenge(ctx, c.request, start, game.Terms{
		Opponent: h.self, Level: solver.Perfect, ChallengerMark: start.Position().Turn(),
		Chosen: game.Choices{Swap: c.button.Verb == view.RetryWithSwap, Level: solver.Perfect, Shape: start.Rules().Shape()},
	})
}
