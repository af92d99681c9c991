package commands

import (
	"cmp"
	"context"
	"time"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// attentionSpan is how long a challenger is trusted to keep watching their card.
const attentionSpan = 30 * time.Second

func (h *Handler) newGame(ctx context.Context, r request) (reply.Reply, error) {
	asked := view.Request{
		Shape: board.Shape(r.options.number("shape")),
		Level: cmp.Or(solver.Level(r.options.number("level")), solver.Medium),
	}
	rows, cols := cmp.Or(r.options.number("rows"), board.MinSide), cmp.Or(r.options.number("cols"), board.MinSide)
	rules, err := board.NewRules(rows, cols, r.options.number("length"), asked.Shape)
	if err != nil {
		return reply.Reply{}, err
	}
	terms, err := h.terms(r, asked.Level)
	if err != nil {
		return reply.Reply{}, err
	}
	challenge, err := h.play.Challenge(ctx, r.Member, rules, terms)
	if err != nil {
		return reply.Reply{}, err
	}

	g := h.quickComputerMove(ctx, challenge.Game)
	message := view.NewGame(g, asked)
	if g.Phase == game.Pending && g.Opponent != 0 && !challenge.Repeated() {
		message = view.Pinging(message, g.Opponent)
	}
	answer := h.showing(r, reply.Answer, g, message)
	for _, old := range challenge.Replaced {
		answer = andThen(answer, h.advance(old.ID))
	}
	return answer, nil
}

// terms reads who is to play, and how. In the bot's own DM there is only the computer to play.
func (h *Handler) terms(r request, level solver.Level) (game.Terms, error) {
	hints, chosen := given[bool](r.options, "hints")
	terms := game.Terms{
		Place:          r.place,
		Language:       locale.Match(r.placeLocale),
		Opponent:       parseID[game.UserID](r.options.text("opponent")),
		ChallengerMark: board.Mark(r.options.number("side")),
		Clock:          r.options.seconds("pace"),
		Hints:          hints || !chosen,
	}
	switch {
	case terms.Opponent == h.self, terms.Opponent == 0 && r.inBotDM:
		terms.Opponent, terms.Level = h.self, level
	case terms.Opponent == 0, terms.Opponent == r.User:
	case r.isBot(terms.Opponent):
		return terms, game.ErrOtherBot
	case r.inBotDM:
		return terms, game.ErrBotDM
	case r.options.number("level") != 0:
		return terms, game.ErrLevelUnused
	}
	return terms, nil
}

func (h *Handler) accept(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.play.Accept(ctx, c.game, c.Member, c.button.Step)
	if err != nil {
		return h.redrawIfStale(ctx, c, g, err)
	}
	answer := h.show(ctx, c.request, reply.Update, g)
	if g.TurnBegan().Sub(g.CreatedAt) > attentionSpan {
		return andSend(answer, reply.Reply{Kind: reply.FollowUp, Message: view.Accepted(g)}), nil
	}
	return callingMover(answer, c.request, c.game, g), nil
}

// rematch leaves the finished board where it is, and posts the new one below.
func (h *Handler) rematch(ctx context.Context, c click) (reply.Reply, error) {
	old, started, err := h.play.Rematch(ctx, c.game, c.Member, c.button.Step)
	if err != nil {
		return h.redrawIfStale(ctx, c, old, err)
	}
	if len(started) == 0 {
		return h.show(ctx, c.request, reply.Update, old), nil
	}
	g := h.quickComputerMove(ctx, started[0])
	message := view.Game(g)
	if !g.AgainstComputer() {
		message = view.Pinging(message, g.Player(g.MarkOf(c.User).Opponent()))
	}
	return andThen(h.showing(c.request, reply.Answer, g, message), h.advance(old.ID)), nil
}
