package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/outbox/message"
)

func (t *selfTest) key(kind message.Kind) message.Key {
	return message.Key{Kind: kind, Subject: int64(t.gameID)}
}

func (t *selfTest) sendPermission() string {
	if t.channel.IsThread() {
		return "Send Messages in Threads"
	}
	return "Send Messages"
}

// post sends m with the tag and the nonce that the outbox would give it, and notes the new message for cleanUp.
// Ctrl-C does not interrupt it, since the message's id would be lost.
func (t *selfTest) post(ctx context.Context, channel discord.ID, key message.Key, m reply.Message) (discord.ID, error) {
	id, err := t.client.Post(context.WithoutCancel(ctx), channel, tagged(m, key), message.Message{Key: key}.Nonce())
	if posted := (postedMessage{channel, id}); err == nil && !slices.Contains(t.messages, posted) {
		t.messages = append(t.messages, posted)
	}
	return id, err
}

func (t *selfTest) editBoard(ctx context.Context) error {
	return explain(t.client.Edit(ctx, t.id, t.board, tagged(view.Game(t.game), t.key(message.Main))), "View Channel")
}

func tagged(m reply.Message, key message.Key) reply.Message {
	if len(m.Components) > 0 {
		m.Components[0].ID = key.Tag()
	}
	return m
}

// cleanUp deletes all that it can. A bot may always delete its own messages, but not its own threads.
func (t *selfTest) cleanUp(ctx context.Context) (string, error) {
	var errs []error
	for _, m := range slices.Backward(t.messages) {
		if err := t.client.Delete(ctx, m.channel, m.id); err != nil && !errors.Is(err, discord.ErrMessageGone) {
			errs = append(errs, fmt.Errorf("delete message %s by hand, since the bot could not (%w)", m.id, err))
		}
	}
	if t.thread == 0 {
		return "deleted the messages", errors.Join(errs...)
	}
	switch err := t.client.DeleteChannel(ctx, t.thread); {
	case lacksPermission(err):
		return `deleted the messages; the empty thread "tttbot self-test" stays, because deleting it takes Manage Threads, ` +
			"which the bot does not need: delete it, or let Discord hide it after an hour", errors.Join(errs...)
	case err != nil:
		errs = append(errs, fmt.Errorf("delete the thread by hand, since the bot could not (%w)", err))
	}
	return "deleted the messages and the thread", errors.Join(errs...)
}
