// Package commands turns each Discord interaction into a reply. Registration, routing
// and help all come from one table of commands.
package commands

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/jobs"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/play"
	"tttbot/internal/search"
	"tttbot/internal/store"
	"tttbot/storage"
)

// answerWithin leaves a second of Discord's three for the response to travel.
const answerWithin = 2 * time.Second

// Config is what a Handler is made of.
type Config struct {
	play.Options
	Store     *storage.Store
	Discord   *discord.Client
	BotUserID string
	Log       *slog.Logger
	// Searched, if set, is told how long each search ran.
	Searched func(time.Duration)
	// Now, if set, replaces the system clock.
	Now func() time.Time
}

// Handler answers interactions. It is safe for concurrent use.
type Handler struct {
	store   *store.Store // For reading. Changes to games go through play.
	play    *play.Service
	outbox  *outbox.Outbox
	discord *discord.Client
	self    game.Person
	now     func() time.Time
	log     *slog.Logger
	table   []family
	buttons map[view.Verb]button
	floods  *floodGuard
	hints   shownHints
}

// New returns a Handler. Its background work runs until ctx ends or [Handler.Flush] is called.
func New(ctx context.Context, config Config) (*Handler, error) {
	self := parseID[game.UserID](config.BotUserID)
	if self == 0 {
		return nil, fmt.Errorf("the bot's user id, %q, is not a Discord id", config.BotUserID)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	// Times are as precise as the database, so that a value equals its stored copy.
	now := func() time.Time { return config.Now().UTC().Truncate(time.Millisecond) }

	db := (*store.Store)(config.Store)
	service := &play.Service{
		Options: config.Options, Store: db, Now: now,
		Searches: search.NewQueues(runtime.GOMAXPROCS(0), config.Searched),
	}
	service.Outbox = outbox.New(ctx, db, config.Discord, renderer{service, new(puzzleOfTheDay)}, now, config.Log)
	h := &Handler{
		store: db, play: service, outbox: service.Outbox, discord: config.Discord, self: game.Person{ID: self},
		now: now, log: config.Log, table: table(), buttons: buttons(), floods: newFloodGuard(),
	}
	service.Jobs = jobs.New(ctx, db, h.runJob, now, config.Log)
	return h, nil
}

// runJob does the jobs that need Discord, and leaves the others to play.
func (h *Handler) runJob(ctx context.Context, key job.Key, sweptAt time.Time) error {
	switch key.Kind {
	case job.StartThread:
		return h.startThread(ctx, game.ID(key.Subject))
	case job.MoveRole:
		return h.moveChampionRole(ctx, game.GuildID(key.Subject))
	default:
		return h.play.RunJob(ctx, key, sweptAt)
	}
}

// Handle is [Handler.Respond] for an interaction that discordgo has decoded.
func (h *Handler) Handle(ctx context.Context, interaction *discordgo.Interaction) (answer reply.Reply) {
	return h.Respond(ctx, discord.FromDiscordgo(interaction).Complete(ctx))
}

// Respond returns the first response to an interaction, whatever goes wrong.
func (h *Handler) Respond(ctx context.Context, interaction *discord.Interaction) (answer reply.Reply) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()

	r := newRequest(interaction)
	defer func() {
		if cause := recover(); cause != nil {
			answer = h.refuse(r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	answer, err := h.route(ctx, r)
	if err != nil {
		return h.refuse(r, err)
	}
	return answer
}

func (h *Handler) route(ctx context.Context, r request) (reply.Reply, error) {
	if !h.floods.allow(r.ID, time.Now()) {
		return reply.Reply{}, view.ErrTooFast
	}
	switch r.kind {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		return h.runCommand(ctx, r)
	case discordgo.InteractionMessageComponent:
		return h.runButton(ctx, r)
	default:
		return reply.Reply{}, view.ErrUnknown
	}
}

func (h *Handler) refuse(r request, err error) reply.Reply {
	message, outcome := h.explain(r, err)
	answer := private(message)
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		answer = reply.Reply{Kind: reply.Suggest}
	}
	answer.Outcome = outcome
	return answer
}

// explain turns any error into a message. A refusal says why. Anything else is logged, and the user gets an apology.
func (h *Handler) explain(r request, err error) (reply.Message, reply.Outcome) {
	refusal, isRefusal := r.voice().Refusal(err, r.ID)
	switch {
	case errors.Is(err, view.ErrTooFast):
		return refusal, reply.Limited
	case isRefusal:
		return refusal, reply.Refused
	default:
		h.log.Error("could not serve an interaction", "request", r.name, "channel", r.Place.Channel, "error", err)
		return r.voice().Apology(), reply.Failed
	}
}
