package commands

import (
	"cmp"
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

// The values of the leaderboard's period option.
const (
	thisMonth = iota
	allTime
)

func (h *Handler) stats(ctx context.Context, r request) (reply.Reply, error) {
	user := cmp.Or(parseID[game.UserID](r.options.text("user")), r.User)
	stats, err := h.play.Stats(ctx, r.place, user, r.User)
	return private(r.voice().Stats(stats, user, r.User)), err
}

func (h *Handler) history(ctx context.Context, r request) (reply.Reply, error) {
	page, err := h.historyPage(ctx, r, view.Button{})
	return private(page.Message), err
}

func (h *Handler) historyPage(ctx context.Context, r request, b view.Button) (reply.Reply, error) {
	page, err := h.play.History(ctx, r.place, r.User, b.Arg)
	return update(r.voice().History(page, r.User)), err
}

func (h *Handler) leaderboard(ctx context.Context, r request) (reply.Reply, error) {
	first := view.Button{Verb: view.Month}
	if r.options.number("period") == allTime {
		first.Verb = view.AllTime
	}
	page, err := h.leaderboardPage(ctx, r, first)
	return reply.Reply{Kind: reply.Answer, Message: page.Message}, err
}

// leaderboardPage is public, so it speaks the boards' language.
func (h *Handler) leaderboardPage(ctx context.Context, r request, b view.Button) (reply.Reply, error) {
	settings, err := h.play.Settings(ctx, r.place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	page, err := h.play.Leaderboard(ctx, r.place, b.Verb == view.AllTime, b.Arg)
	return update(view.In(cmp.Or(settings.Language, r.placeLocale)).Leaderboard(page, b.Verb)), err
}

func (h *Handler) askForget(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskForget()), nil
}

func (h *Handler) confirmForget(r request) reply.Reply {
	return h.later(r, update(r.voice().Working()), func(ctx context.Context) (reply.Message, error) {
		return r.voice().Forgotten(), h.play.Forget(ctx, r.User)
	})
}

// Tidy takes the complete list of the bot's servers, and erases those that it left long ago.
func (h *Handler) Tidy(ctx context.Context, guildIDs []string) error {
	present := make(map[game.GuildID]bool, len(guildIDs))
	for _, id := range guildIDs {
		present[parseID[game.GuildID](id)] = true
	}
	return h.play.Tidy(ctx, present)
}
