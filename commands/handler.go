// Package commands turns each Discord interaction into a reply. One table of
// commands is behind registration, routing and help.
package commands

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/play"
)

// answerWithin leaves a second of Discord's three for the answer to travel.
const answerWithin = 2 * time.Second

// Handler answers interactions. It is safe for concurrent use.
type Handler struct {
	play   *play.Service
	self   game.UserID
	log    *slog.Logger
	table  []family
	floods *floodGuard
}

// New returns a Handler for the bot whose user has the given id.
func New(service *play.Service, botUserID string, log *slog.Logger) (*Handler, error) {
	self := parseID[game.UserID](botUserID)
	if self == 0 {
		return nil, fmt.Errorf("the bot's user id, %q, is not a Discord id", botUserID)
	}
	return &Handler{play: service, self: self, log: log, table: table(), floods: newFloodGuard()}, nil
}

// Handle returns the first response to an interaction, whatever goes wrong.
func (h *Handler) Handle(ctx context.Context, interaction *discordgo.Interaction) (answer reply.Reply) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()

	r := request{kind: interaction.Type}
	defer func() {
		if cause := recover(); cause != nil {
			answer = h.refuse(r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	r = newRequest(interaction)
	answer, err := h.route(ctx, r)
	if err != nil {
		return h.refuse(r, err)
	}
	return answer
}

func (h *Handler) route(ctx context.Context, r request) (reply.Reply, error) {
	if !h.floods.allow(r.User, time.Now()) {
		return reply.Reply{}, view.ErrTooFast
	}
	switch r.kind {
	case discordgo.InteractionApplicationCommand:
		return h.runCommand(ctx, r)
	case discordgo.InteractionApplicationCommandAutocomplete:
		return h.suggestCells(ctx, r)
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

// explain is the one exit for errors: a refusal says why, and a fault is logged and apologised for.
func (h *Handler) explain(r request, err error) (reply.Message, reply.Outcome) {
	refusal, refused := r.voice().Refusal(err, r.User)
	switch {
	case errors.Is(err, view.ErrTooFast):
		return refusal, reply.Limited
	case refused:
		return refusal, reply.Refused
	default:
		h.log.Error("could not serve an interaction", "request", r.name, "channel", r.place.Channel, "error", err)
		return r.voice().Apology(), reply.Failed
	}
}

// Claim reports whether no process has seen the interaction before.
func (h *Handler) Claim(ctx context.Context, interactionID string) (bool, error) {
	return h.play.Claim(ctx, parseID[int64](interactionID))
}
