package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

const (
	// ResponseWindow is the time within which an interaction's first response must reach Discord.
	// Discord's answer to it may come later.
	ResponseWindow = 3 * time.Second
	// resendAfter is how far into the window a try that has no answer is taken for lost. It is
	// as late as still leaves time for another, so that a slow answer rarely causes a second copy.
	resendAfter = 2 * time.Second
	// minResendWait is the least that a try is given before it is taken for lost.
	minResendWait = 600 * time.Millisecond
	// processingTime is left after the window, for Discord to act on a try that arrived at its very end.
	processingTime = 250 * time.Millisecond
	// responseTimeout is how long the answer to a try is awaited.
	responseTimeout = 15 * time.Second
)

// responseRequest builds the request for one of the four kinds of first response.
func responseRequest(from Origin, r reply.Reply) request {
	var body struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}
	req := request{method: http.MethodPost, token: from.Token, payload: &body}
	req.path = "/interactions/" + from.ID.String() + "/" + url.PathEscape(from.Token) + "/callback"
	switch r.Kind {
	case reply.Defer:
		body.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
		body.Data = map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
	case reply.Suggest:
		body.Type = discordgo.InteractionApplicationCommandAutocompleteResult
		body.Data = map[string][]reply.Choice{"choices": append([]reply.Choice{}, r.Choices...)} // Discord refuses null.
	case reply.Update:
		body.Type, body.Data, req.pictures = discordgo.InteractionResponseUpdateMessage, &r.Message, r.Message.Attachments
	default:
		body.Type, body.Data, req.pictures = discordgo.InteractionResponseChannelMessageWithSource, &r.Message, r.Message.Attachments
	}
	if needsMessageID(r) {
		req.path += "?with_response=true"
	}
	return req
}

func needsMessageID(r reply.Reply) bool { return r.Kind == reply.Answer && r.Then != nil }

// response is the delivery of one first response. Its tries may overlap: Discord
// acts on the first that arrives, and refuses the others with code 40060.
type response struct {
	client *Client
	from   Origin
	reply  reply.Reply
	req    request

	running       sync.WaitGroup
	answers       chan answer
	waiting       int   // Tries that have no answer yet.
	mayHaveLanded bool  // Whether a try has failed in a way that leaves its effect unknown.
	landed        bool  // Whether Discord has said that an earlier try arrived.
	failure       error // The latest.
}

type answer struct {
	message madeMessage
	err     error
}

// respond delivers a first response. It returns the new message if r needs its id.
func (c *Client) respond(ctx context.Context, from Origin, r reply.Reply, req request) (madeMessage, error) {
	d := &response{client: c, from: from, reply: r, req: req, answers: make(chan answer), failure: errors.New("no answer came")}
	defer d.running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	result, known := d.sendUntilKnown(ctx)
	if !known {
		result = d.findOut(ctx)
	}
	if !needsMessageID(r) {
		return madeMessage{}, result.err
	}
	return result.message, result.err
}

// sendUntilKnown sends tries until the result is known, or until no further try can help.
func (d *response) sendUntilKnown(ctx context.Context) (result answer, known bool) {
	closes := d.from.Arrived.Add(ResponseWindow)
	pauses := Backoff(200*time.Millisecond, time.Second)
	var notBefore time.Time
	next := d.startTry(ctx)
	for {
		due := later(next, notBefore)
		noMoreTries := !due.Before(closes)
		if noMoreTries {
			if d.waiting == 0 && !d.mayHaveLanded {
				return answer{err: fmt.Errorf("%w: %w", reply.ErrUnreachable, d.failure)}, true
			}
			due = closes.Add(processingTime)
		}
		select {
		case <-ctx.Done():
			return answer{err: uncertain(ctx.Err())}, true
		case <-time.After(time.Until(due)):
			if noMoreTries {
				return answer{}, false
			}
			next = d.startTry(ctx)
		case a := <-d.answers:
			d.waiting--
			d.failure = a.err
			limit, limited := errors.AsType[RateLimitError](a.err)
			switch {
			// An invalid message is invalid in every try, so no other can have landed.
			case a.err == nil, errors.Is(a.err, reply.ErrRejected), Refused(a.err) && d.waiting == 0 && !d.mayHaveLanded:
				return a, true
			case Code(a.err) == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged:
				d.landed = true
				return answer{}, !needsMessageID(d.reply)
			case Refused(a.err):
				notBefore = closes
			case limited:
				next, notBefore = limit.Until, later(notBefore, limit.Until)
			default:
				pause, _ := pauses.Next()
				d.mayHaveLanded, next = true, time.Now().Add(pause)
			}
		}
	}
}

// startTry sends the response in the background, and returns when to take that try for lost.
func (d *response) startTry(ctx context.Context) time.Time {
	d.waiting++
	d.running.Go(func() {
		var result struct {
			Interaction struct {
				Message ID   `json:"response_message_id"`
				Private bool `json:"response_message_ephemeral"`
			} `json:"interaction"`
		}
		req := d.req
		if needsMessageID(d.reply) {
			req.result = &result
		}
		tryCtx, cancel := context.WithTimeout(ctx, responseTimeout)
		defer cancel()
		_, err := d.client.exchange(tryCtx, req)
		made := madeMessage{ID: result.Interaction.Message}
		if result.Interaction.Private {
			made.Flags = discordgo.MessageFlagsEphemeral
		}
		select {
		case d.answers <- answer{made, err}:
		case <-ctx.Done():
		}
	})
	if d.waiting > 1 { // If a second try gets no answer either, Discord is slow, and a third would not help.
		return d.from.Arrived.Add(ResponseWindow)
	}
	return later(d.from.Arrived.Add(resendAfter), time.Now().Add(minResendWait))
}

// findOut learns whether the response landed, once no try can still do so. It asks
// Discord for the response's message, and meanwhile awaits the outstanding answers.
func (d *response) findOut(ctx context.Context) answer {
	var lookup chan answer
	if d.reply.Kind != reply.Suggest { // Suggestions leave no message.
		found := make(chan answer, 1)
		lookup = found
		d.running.Go(func() {
			var original madeMessage
			err := d.client.retry(ctx, d.client.tokenRequest(http.MethodGet, d.from.Token, 0).into(&original), retryBriefly)
			found <- answer{original, err}
		})
	}
	for lookup != nil || d.waiting > 0 {
		select {
		case <-ctx.Done():
			return answer{err: uncertain(ctx.Err())}
		case a := <-d.answers:
			d.waiting--
			if a.err == nil {
				return a
			}
			d.landed = d.landed || Code(a.err) == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
			if d.landed && !needsMessageID(d.reply) {
				return answer{}
			}
		case a := <-lookup:
			lookup = nil
			if a.err == nil {
				return a
			}
			if Code(a.err) == discordgo.ErrCodeUnknownWebhook && !d.landed { // The token works only after a response.
				return answer{err: fmt.Errorf("%w: no try arrived in time: %w", reply.ErrUnreachable, d.failure)}
			}
		}
	}
	return answer{err: uncertain(d.failure)}
}
