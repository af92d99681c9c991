// Package outbox keeps Discord's messages in step with the database.
//
// A transaction that changes what people see calls [Outbox.Update], which raises the
// message's revision. If an interaction's response will show the change, that is the only
// request needed. Otherwise, or if the response fails or is in doubt, a worker reads the
// state as it is then, and posts, edits or deletes until the message shows it. All that
// is owed is in the database, so a restart or another replica carries on.
package outbox

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/outbox/message"
	"tttbot/internal/plumbing/workers"
	"tttbot/internal/store"
)

const (
	// maxPerSweep is how many messages one sweep starts.
	maxPerSweep = 300
	// maxPerChannel is how many messages of one channel a sweep starts. It is more than Discord allows in a second.
	maxPerChannel = 10
	// faultPause is how long work is put off after a fault of the bot's own, such as a damaged row.
	faultPause = 30 * time.Second
)

// Source is what the messages show. It renders them, and is told how their delivery went.
type Source interface {
	// Render returns what m should show now. It reports false if m should not exist.
	Render(tx *store.Tx, m message.Message) (content reply.Message, wanted bool, err error)
	// Shown is told that a message has shown its newest revision since the given time.
	Shown(tx *store.Tx, key message.Key, since time.Time) error
	// CannotShow is told that a message has stalled: the bot has no way to show its newest revision.
	CannotShow(tx *store.Tx, m message.Message) error
	// Deleted is told that a live message was found deleted. It will be posted again.
	Deleted(tx *store.Tx, m message.Message) error
	// Rejected is told that Discord found a message invalid. It reports whether it has changed the message.
	Rejected(tx *store.Tx, key message.Key) (changed bool, err error)
}

// Outbox is safe for concurrent use, also beside others on the same database.
type Outbox struct {
	store   *store.Store
	discord *discord.Client
	source  Source
	now     func() time.Time
	log     *slog.Logger

	stop     context.CancelFunc
	messages *workers.Group[message.Key]
	tokens   tokens

	mu       sync.Mutex
	receipts []message.Receipt // Those that wait for the next sweep.
}

// New returns an Outbox whose workers run until ctx ends or [Outbox.Close] is called.
func New(ctx context.Context, db *store.Store, client *discord.Client, source Source, now func() time.Time, log *slog.Logger) *Outbox {
	ctx, stop := context.WithCancel(ctx)
	return &Outbox{
		store: db, discord: client, source: source, now: now, log: log,
		stop: stop, messages: workers.New[message.Key](ctx, log),
	}
}

// Sweep stores the waiting receipts, and starts the messages that are due in one shard. Call it every second.
func (o *Outbox) Sweep(ctx context.Context, shard store.Shard) error {
	now := o.now()
	o.storeWaitingReceipts(ctx)

	messages, err := o.store.DueMessages(ctx, shard, now, maxPerChannel, maxPerSweep)
	for _, key := range messages {
		o.messages.StartIfIdle(key, func(ctx context.Context) { o.deliver(ctx, key) })
	}
	return err
}

// Close stores the receipts that are waiting, lets requests under way finish until ctx
// ends, and stops all workers. Whatever is left is still in the database.
func (o *Outbox) Close(ctx context.Context) {
	o.storeWaitingReceipts(ctx)
	defer context.AfterFunc(ctx, o.stop)()
	o.messages.Close()
	o.stop()
}
