package bot

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

// origin is the interaction that a chain of replies belongs to. It is empty for a task.
type origin struct {
	app, id, token string
	channel        string
	arrived        time.Time
}

func (o origin) callbackPath() string { return "/interactions/" + o.id + "/" + o.token + "/callback" }
func (o origin) webhookPath() string  { return "/webhooks/" + o.app + "/" + o.token }
func (o origin) originalPath() string { return o.webhookPath() + "/messages/@original" }

// receive answers an interaction in the background, whichever transport brought it.
// The channel closes once the first response is settled; it is nil if the bot is overloaded.
func (b *Bot) receive(i *discordgo.Interaction, arrived time.Time) <-chan struct{} {
	settled := make(chan struct{})
	from := origin{app: b.account.application.ID, id: i.ID, token: i.Token, channel: i.ChannelID, arrived: arrived}
	started := b.interactions.start(func(ctx context.Context) {
		first, delivery := b.respond(ctx, from, i, settled)
		b.proceed(ctx, from, first, delivery)
	})
	if !started {
		b.meter.Interaction("dropped")
		return nil
	}
	return settled
}

func (b *Bot) respond(ctx context.Context, from origin, i *discordgo.Interaction, settled chan<- struct{}) (reply.Reply, reply.Delivery) {
	defer close(settled)
	first := b.app.Handle(ctx, i)
	delivery := b.send(ctx, from, first)
	if delivery.Err != nil {
		b.meter.Interaction("undelivered")
	} else {
		b.meter.Interaction(first.Outcome.String())
		b.meter.Answered(time.Since(from.arrived))
	}
	return first, delivery
}

func (b *Bot) dropUnreadable() {
	b.meter.Interaction("dropped")
	b.log.Warn("dropped an interaction that could not be read")
}

// deliver sends replies in order, each with all that follows from it.
func (b *Bot) deliver(ctx context.Context, from origin, replies []reply.Reply) {
	for _, r := range replies {
		b.proceed(ctx, from, r, b.send(ctx, from, r))
	}
}

// proceed delivers what follows from a reply that has been sent.
func (b *Bot) proceed(ctx context.Context, from origin, sent reply.Reply, delivery reply.Delivery) {
	if sent.Then != nil {
		defer contain(b.log)
		b.deliver(ctx, from, sent.Then(ctx, delivery))
	}
}

// send makes one reply's request, and logs its failure.
func (b *Bot) send(ctx context.Context, from origin, r reply.Reply) reply.Delivery {
	var delivery reply.Delivery
	req, err := encode(from, r)
	if err == nil {
		delivery.Message, err = b.transmit(ctx, from, r, req)
	}
	if err == nil {
		return delivery
	}

	b.meter.DeliveryFailed()
	line := req.method + " " + req.path + ": " + err.Error()
	if from.token != "" {
		line = strings.ReplaceAll(line, from.token, "TOKEN")
	}
	b.log.Warn("a message was not delivered", "interaction", from.id, "channel", cmp.Or(r.Target.Channel, from.channel), "error", line)
	if !req.byInteraction && unauthorized(err) {
		b.stop(errTokenRejected)
	}
	return reply.Delivery{Err: err}
}

// transmit returns the id of the message that the request made, if r has a use for it.
func (b *Bot) transmit(ctx context.Context, from origin, r reply.Reply, req request) (string, error) {
	var made struct {
		ID          string `json:"id"`
		Interaction struct {
			MessageID string `json:"response_message_id"`
		} `json:"interaction"`
	}
	needsID := r.Then != nil && (r.Kind == reply.Answer || r.Kind == reply.FollowUp)
	if needsID {
		req.result = &made
	}
	if isResponse := r.Kind <= reply.Suggest; !isResponse {
		err := b.rest.do(ctx, req)
		return made.ID, err
	}

	retried, err := b.rest.persist(ctx, req, b.timing.response, from.arrived)
	if !retried || !hasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
		return made.Interaction.MessageID, err
	}
	// An earlier try did arrive, and only Discord's answer to it was lost.
	if !needsID {
		return "", nil
	}
	err = b.rest.do(ctx, request{method: http.MethodGet, path: from.originalPath(), result: &made, byInteraction: true})
	return made.ID, err
}
