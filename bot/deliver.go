package bot

import (
	"context"
	"errors"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/plumbing/workers"
)

// receive answers an interaction in the background, whichever transport brought it. The channel
// closes once the first response has succeeded or failed. It is nil if the bot is overloaded.
func (b *Bot) receive(i *discord.Interaction, arrived time.Time) <-chan struct{} {
	responded := make(chan struct{})
	from := discord.Origin{ID: i.ID, Token: i.Token, Channel: i.Channel.ID, Arrived: arrived}
	started := b.interactions.tryStart(func(ctx context.Context) {
		first, delivery := b.respond(ctx, from, i, responded)
		b.runThen(ctx, from, first, delivery)
	})
	if !started {
		b.meter.Interaction("dropped")
		b.overloadLog.Do(func() { b.log.Warn("dropping interactions: overloaded or stopping", "limit", maxInteractions) })
		return nil
	}
	return responded
}

func (b *Bot) respond(ctx context.Context, from discord.Origin, i *discord.Interaction, responded chan<- struct{}) (reply.Reply, reply.Delivery) {
	defer close(responded)
	var first reply.Reply
	if app, ok := b.app.(decodedHandler); ok {
		first = app.HandleDecoded(ctx, i)
	} else {
		first = b.app.Handle(discord.WithOriginal(ctx, i), i.Discordgo())
	}
	delivery := b.client.Send(ctx, from, first)
	if delivery.Err != nil {
		b.meter.Interaction("undelivered")
	} else {
		b.meter.Interaction(first.Outcome.String())
		b.meter.Answered(time.Since(from.Arrived))
	}
	return first, delivery
}

func (b *Bot) dropUnreadable(err error) {
	b.meter.Interaction("dropped")
	b.log.Warn("dropped an interaction that could not be read", "error", err)
}

// deliver sends replies in order. What a reply's Then returns is sent before the next reply.
func (b *Bot) deliver(ctx context.Context, from discord.Origin, replies []reply.Reply) {
	for _, r := range replies {
		b.runThen(ctx, from, r, b.client.Send(ctx, from, r))
	}
}

// runThen calls the Then of a reply that has been sent, and delivers what it returns.
func (b *Bot) runThen(ctx context.Context, from discord.Origin, sent reply.Reply, delivery reply.Delivery) {
	if sent.Then != nil {
		defer workers.LogPanic(b.log)
		b.deliver(ctx, from, sent.Then(ctx, delivery))
	}
}

// In an outage, the log gets failureLogBurst lines about failed deliveries, and then one for each failureLogInterval.
const failureLogBurst, failureLogInterval = 20, 10 * time.Second

// deliveryFailed is told of every failed request about a message, whether the bot or its App made it.
func (b *Bot) deliveryFailed(f discord.Failure) {
	b.meter.DeliveryFailed()
	if errors.Is(f.Err, discord.ErrTokenRejected) {
		b.stop(errTokenRejected)
	}
	if !b.failureLog.Allow() {
		b.failuresNotLogged.Add(1)
		return
	}
	log := b.log
	if f.Channel != 0 {
		log = log.With("channel", f.Channel.String())
	}
	if skipped := b.failuresNotLogged.Swap(0); skipped > 0 {
		log = log.With("not_logged", skipped)
	}
	log.Warn("a message was not delivered", "error", f.Request+": "+f.Err.Error())
}
