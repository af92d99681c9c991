package commands

import (
	"context"
	"time"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/jobs/job"
)

func eraseFeature() feature {
	return feature{
		commands: []command{{name: "forget", run: (*Handler).askForget}},
		admin: []command{
			{name: "erase", run: (*Handler).askErase, options: playerOption()},
			{name: "reset", run: (*Handler).askReset},
		},
		buttons: []button{
			{view.CancelErasure, anyone, (*Handler).cancelErasure},
			{view.ConfirmForget, anyone, (*Handler).confirmForget},
			{view.ConfirmReset, managers, (*Handler).confirmReset},
			{view.ConfirmErase, managers, (*Handler).confirmErase},
		},
	}
}

// erasureWait is how long a reply waits to report that an erasure is done. The job goes on either way.
const erasureWait = 30 * time.Second

func (h *Handler) cancelErasure(_ context.Context, c click) (reply.Reply, error) {
	return update(c.voice().NothingErased()), nil
}

func (h *Handler) askForget(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskForget()), nil
}

func (h *Handler) confirmForget(ctx context.Context, c click) (reply.Reply, error) {
	key, err := h.play.Forget(ctx, c.ID)
	return h.reportErasure(c.request, key, c.voice().Forgotten()), err
}

func (h *Handler) askReset(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskReset()), nil
}

func (h *Handler) confirmReset(ctx context.Context, c click) (reply.Reply, error) {
	key, err := h.play.ResetRecords(ctx, c.Place)
	return h.reportErasure(c.request, key, c.voice().Reset()), err
}

// reportErasure says that a stored job has begun, and changes that to done if it ends soon.
func (h *Handler) reportErasure(r request, key job.Key, done reply.Message) reply.Reply {
	return h.respond(r, twoSteps{first: update(r.voice().Erasing()), then: func(ctx context.Context) (reply.Reply, error) {
		finished, err := h.play.Jobs.Wait(ctx, key, erasureWait)
		if !finished {
			return reply.Reply{}, err
		}
		return revise(done), err
	}})
}

func (h *Handler) askErase(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskErase(r.person("player"))), nil
}

func (h *Handler) confirmErase(ctx context.Context, c click) (reply.Reply, error) {
	return update(c.voice().Erased()), h.play.ErasePoints(ctx, c.Place.Community(), c.button.User())
}
