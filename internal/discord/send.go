package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"tttbot/commands/reply"
)

// Origin is the interaction that a reply belongs to. It is empty for a task's replies.
type Origin struct {
	ID      ID
	Token   string
	Channel ID
	Arrived time.Time
}

// Send makes the request that r stands for, with the retries that its kind allows. It does not run r.Then.
func (c *Client) Send(ctx context.Context, from Origin, r reply.Reply) reply.Delivery {
	var made madeMessage
	var req request
	var err error
	channel, message := ParseID(r.Target.Channel), ParseID(r.Target.Message)
	switch r.Kind {
	case reply.Answer, reply.Update, reply.Defer, reply.Suggest:
		req = responseRequest(from, r)
		made, err = c.respond(ctx, from, r, req)
	case reply.Revise:
		req = c.tokenRequest(http.MethodPatch, from.Token, 0).with(r.Message)
		err = c.change(ctx, req, retryForAMinute)
	case reply.FollowUp:
		req = c.followUpRequest(from.Token).with(r.Message).into(&made)
		err = c.change(ctx, req, retryIfLimited)
	case reply.Edit:
		req = messageRequest(http.MethodPatch, channel, message, "").with(r.Message)
		err = c.change(ctx, req, retryBriefly)
	case reply.Delete:
		req = messageRequest(http.MethodDelete, channel, message, "")
		err = c.change(ctx, req, retryBriefly)
	default:
		err = fmt.Errorf("no such kind of reply: %d", r.Kind)
	}
	if err == nil {
		return reply.Delivery{Message: made.ID.orEmpty(), MadePrivate: made.privateAgainst(r.Message)}
	}
	if req.channel == 0 {
		req.channel = from.Channel
	}
	c.reportFailure(req, err)
	return reply.Delivery{Err: err}
}
