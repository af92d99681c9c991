package outbox

import (
	"context"
	"maps"
	"slices"
	"sync"

	"tttbot/internal/outbox/message"
	"tttbot/internal/plumbing/workers"
	"tttbot/internal/store"
)

// messagesPerCommit keeps the transactions that store waiting receipts short.
const messagesPerCommit = 32

// storeWaitingReceipts drops the receipts that it cannot store. Their messages are then edited once more.
func (o *Outbox) storeWaitingReceipts(ctx context.Context) {
	o.mu.Lock()
	waiting := o.receipts
	o.receipts = nil
	o.mu.Unlock()

	byKey := map[message.Key][]message.Receipt{}
	for _, r := range waiting {
		byKey[r.Key] = append(byKey[r.Key], r)
	}
	// The commits wait for their turn side by side. One after another, they would hold up a busy bot's sweep for many seconds.
	var commits sync.WaitGroup
	for keys := range slices.Chunk(slices.SortedFunc(maps.Keys(byKey), message.Key.Compare), messagesPerCommit) {
		commits.Go(func() { o.storeReceipts(ctx, keys, byKey) })
	}
	commits.Wait()
}

// storeReceipts needs sorted keys, so that every process takes the locks in the same order.
func (o *Outbox) storeReceipts(ctx context.Context, keys []message.Key, receipts map[message.Key][]message.Receipt) {
	defer workers.LogPanic(o.log)
	o.logFault(ctx, keys[0], o.store.Update(ctx, func(tx *store.Tx) error {
		for _, key := range keys {
			if err := o.receive(tx, message.Message{}, receipts[key]...); err != nil && !store.IsBadRow(err) {
				return err
			}
		}
		return nil
	}))
}

// receive applies receipts for one message. asSent is that message when the request was
// sent, and is needed only for a post.
func (o *Outbox) receive(tx *store.Tx, asSent message.Message, receipts ...message.Receipt) error {
	last := receipts[len(receipts)-1]
	m, found, err := tx.Message(last.Key)
	switch {
	case err != nil:
		return err
	case !found && last.Result == message.Done && last.Request.Kind != message.Edit:
		return o.discard(tx, asSent, o.now(), last.MessageID) // The message stopped being wanted on its way.
	case !found:
		return nil
	}

	before := m
	for _, r := range receipts {
		next, surplus := m.Receive(r)
		if err := o.discard(tx, next, o.now(), surplus); err != nil {
			return err
		}
		m = next
	}
	switch err := o.save(tx, m); {
	case err != nil:
		return err
	case m.Live && m.Deletions > before.Deletions:
		return o.source.Deleted(tx, m)
	case before.UpToDate() || !m.UpToDate():
		return nil
	}
	// If these receipts only ruled out an older request, the newest revision may have appeared after them.
	shown := o.now()
	for _, r := range receipts {
		if r.Result == message.Done && r.Request.Revision == m.Revision && r.SentAt.Equal(m.ConfirmedFrom) {
			shown = r.EndedAt
		}
	}
	return o.source.Shown(tx, m.Key, shown)
}

// logFault reports a failure that no user is waiting to hear of.
func (o *Outbox) logFault(ctx context.Context, key message.Key, err error) {
	if err != nil && ctx.Err() == nil {
		o.log.Error("could not update a message", "kind", key.Kind, "subject", key.Subject, "error", err)
	}
}
