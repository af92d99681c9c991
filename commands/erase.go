package commands

import (
	"context"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/outbox/job"
)

// erasureWait is how long a reply waits to report that an erasure is done. The job goes on either way.
const erasureWait = 30 * time.Second

func (h *Handler) askForget(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskForget()), nil
}

func (h *Handler) confirmForget(ctx context.Context, r request) (reply.Reply, error) {
	key, err := h.play.Forget(ctx, r.ID)
	return h.reportErasure(r, key, r.voice().Forgotten()), err
}

func (h *Handler) askReset(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskReset()), nil
}

func (h *Handler) confirmReset(ctx context.Context, r request) (reply.Reply, error) {
	if !r.Manager {
		return reply.Reply{}, game.ErrNotManager
	}
	key, err := h.play.ResetRecords(ctx, r.Place)
	return h.reportErasure(r, key, r.voice().Reset()), err
}

// reportErasure says that a stored job has begun, and changes that to done if it ends soon.
func (h *Handler) reportErasure(r request, key job.Key, done reply.Message) reply.Reply {
	return h.later(r, update(r.voice().Erasing()), func(ctx context.Context) (reply.Message, error) {
		finished, err := h.outbox.WaitForJob(ctx, key, erasureWait)
		if !finished {
			return r.voice().Erasing(), err
		}
		return done, err
	})
}

func (h *Handler) askErase(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskErase(r.person("player"))), nil
}

func (h *Handler) confirmErase(ctx context.Context, c click) (reply.Reply, error) {
	if !c.Manager {
		return reply.Reply{}, game.ErrNotManager
	}
	return update(c.voice().Erased()), h.store.ErasePoints(ctx, c.Place.Community(), c.button.User())
}
