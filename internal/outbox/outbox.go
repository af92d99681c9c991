// Package outbox keeps Discord's messages in step with the database, and runs durable jobs.
//
// A transaction that changes what people see calls [Outbox.Update], which raises the
// message's revision. If an interaction's response will show the change, that is the only
// request needed. Otherwise, or if the response fails or is in doubt, a worker reads the
// state as it is then, and posts, edits or deletes until the message shows it. All that
// is owed is in the database, so a restart or another replica carries on.
package outbox

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/outbox/job"
	"tttbot/internal/outbox/message"
	"tttbot/storage"
)

const (
	// maxPerSweep is how many messages, and how many jobs, one sweep starts.
	maxPerSweep = 300
	// maxPerChannel is how many messages of one channel a sweep starts. It is more than Discord allows in a second.
	maxPerChannel = 10
	// faultPause is how long work is put off after a fault of the bot's own, such as a damaged row.
	faultPause = 30 * time.Second
)

// Subjects is what the outbox needs to know about the things that its messages show and its jobs do.
type Subjects interface {
	// Render returns what m should show now. It reports false if m should not exist.
	Render(tx *storage.Tx, m message.Message) (content reply.Message, wanted bool, err error)
	// Shown is told that a message has shown its newest revision since the given time.
	Shown(tx *storage.Tx, key message.Key, since time.Time) error
	// CannotPost is told that a message was never posted, and that the bot has no way to post it.
	CannotPost(tx *storage.Tx, key message.Key) error
	// Simplify is told that Discord found a message invalid. It reports whether it has changed the message.
	Simplify(tx *storage.Tx, key message.Key) (changed bool, err error)
	// RunJob does a job, and erases or reschedules it. If the job was found by a sweep, sweptAt
	// is when the clocks were last corrected for downtime. Otherwise it is zero.
	RunJob(ctx context.Context, key job.Key, sweptAt time.Time) error
}

// Outbox is safe for concurrent use, also beside others on the same database.
type Outbox struct {
	store    *storage.Store
	discord  *discord.Client
	subjects Subjects
	now      func() time.Time
	log      *slog.Logger

	stop     context.CancelFunc
	messages *workers[message.Key]
	jobs     *workers[job.Key]
	tokens   tokens

	mu       sync.Mutex
	receipts []message.Receipt // Those that wait for the next sweep.
}

// New returns an Outbox whose workers run until ctx ends or [Outbox.Close] is called.
func New(ctx context.Context, store *storage.Store, client *discord.Client, subjects Subjects, now func() time.Time, log *slog.Logger) *Outbox {
	ctx, stop := context.WithCancel(ctx)
	return &Outbox{
		store: store, discord: client, subjects: subjects, now: now, log: log,
		stop: stop, messages: newWorkers[message.Key](ctx, log), jobs: newWorkers[job.Key](ctx, log),
	}
}

// Sweep starts what is due in one shard. Call it every second, and only while the
// shard's players can be heard: a longer gap is given back to their clocks.
func (o *Outbox) Sweep(ctx context.Context, shard storage.Shard) error {
	now := o.now()
	o.tokens.forgetExpired(now)
	if err := o.store.RefundDowntime(ctx, shard, o.now); err != nil {
		return err
	}
	o.storeWaitingReceipts(ctx)

	jobs, jobsErr := o.store.DueJobs(ctx, shard, now, maxPerSweep)
	for _, key := range jobs {
		o.jobs.startIfIdle(key, func(ctx context.Context) { o.runJob(ctx, key, now) })
	}
	messages, messagesErr := o.store.DueMessages(ctx, shard, now, maxPerChannel, maxPerSweep)
	for _, key := range messages {
		o.messages.startIfIdle(key, func(ctx context.Context) { o.deliver(ctx, key) })
	}
	return errors.Join(jobsErr, messagesErr)
}

// Close stores the receipts that are waiting, lets requests under way finish until ctx
// ends, and stops all workers. Whatever is left is still in the database.
func (o *Outbox) Close(ctx context.Context) {
	o.storeWaitingReceipts(ctx)
	defer context.AfterFunc(ctx, o.stop)()
	o.messages.close()
	o.stop()
	o.jobs.close()
}
