package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

// RequestTimeout is the longest that one attempt at a request takes, including any wait for a rate limit.
//
// The methods in this file make one attempt, and leave retries to the caller. After a
// [RateLimitError], [reply.ErrRejected] or [reply.ErrUnreachable], the request certainly
// had no effect. After any other error it may or may not have had one.
const RequestTimeout = 5 * time.Second

// Post adds a message to a channel. For a few minutes, another Post with the same nonce
// returns the same message and adds none. A nonce has at most 25 characters, and may be empty.
func (c *Client) Post(ctx context.Context, channel ID, m reply.Message, nonce string) (ID, error) {
	req := channelRequest(http.MethodPost, channel, "/messages").with(m)
	req.payload = struct {
		reply.Message
		Nonce        string `json:"nonce,omitempty"`
		EnforceNonce bool   `json:"enforce_nonce,omitempty"`
	}{m, nonce, nonce != ""}
	made, err := c.create(ctx, req)
	return made.ID, err
}

// Edit replaces one of the bot's messages.
func (c *Client) Edit(ctx context.Context, channel, message ID, m reply.Message) error {
	return c.once(ctx, messageRequest(http.MethodPatch, channel, message, "").with(m))
}

// Delete removes one of the bot's messages.
func (c *Client) Delete(ctx context.Context, channel, message ID) error {
	return c.once(ctx, messageRequest(http.MethodDelete, channel, message, ""))
}

// FollowUp adds a message after the response to the interaction that has this token.
// If Discord makes a public one private, FollowUp takes it back and returns [ErrMadePrivate].
func (c *Client) FollowUp(ctx context.Context, token string, m reply.Message) (ID, error) {
	made, err := c.create(ctx, c.followUpRequest(token).with(m))
	if made.privateAgainst(m) {
		_ = c.DeleteByToken(ctx, token, made.ID) // A failure has been reported, and the user can dismiss the message.
		return 0, fmt.Errorf("%w: %w", reply.ErrUnreachable, ErrMadePrivate)
	}
	return made.ID, err
}

// EditByToken replaces a follow-up or, if message is 0, the message of the interaction's response.
func (c *Client) EditByToken(ctx context.Context, token string, message ID, m reply.Message) error {
	return c.once(ctx, c.tokenRequest(http.MethodPatch, token, message).with(m))
}

// DeleteByToken removes a follow-up or, if message is 0, the message of the interaction's response.
func (c *Client) DeleteByToken(ctx context.Context, token string, message ID) error {
	return c.once(ctx, c.tokenRequest(http.MethodDelete, token, message))
}

// StartThread starts a thread from a message, unless that has one already. The thread's id is the
// message's. archiveAfter is rounded up to an hour, a day, three days or a week, and is a week at most.
func (c *Client) StartThread(ctx context.Context, channel, message ID, name string, archiveAfter time.Duration) (ID, error) {
	allowed := []time.Duration{time.Hour, 24 * time.Hour, 3 * 24 * time.Hour, 7 * 24 * time.Hour}
	at, _ := slices.BinarySearch(allowed, archiveAfter)
	req := messageRequest(http.MethodPost, channel, message, "/threads")
	req.payload = struct {
		Name    string `json:"name"`
		Minutes int    `json:"auto_archive_duration"`
	}{name, int(allowed[min(at, len(allowed)-1)].Minutes())}

	err := c.attempt(ctx, req)
	if err == nil || Code(err) == discordgo.ErrCodeThreadAlreadyCreatedForThisMessage {
		return message, nil
	}
	return 0, c.reported(req, err)
}

// ThreadLocked reports whether Discord says that a thread is locked. After any failure, or a second
// without an answer, it reports false.
func (c *Client) ThreadLocked(ctx context.Context, thread ID) bool {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	var channel struct {
		Thread struct {
			Locked bool `json:"locked"`
		} `json:"thread_metadata"`
	}
	return c.attempt(ctx, channelRequest(http.MethodGet, thread, "").into(&channel)) == nil && channel.Thread.Locked
}

// HasCommandsIn reports whether a server has the application's commands, which it can have
// without the bot user. It retries as [Client.Get] does.
func (c *Client) HasCommandsIn(ctx context.Context, guild ID) (bool, error) {
	err := c.Get(ctx, fmt.Sprintf("/applications/%d/guilds/%d/commands", c.application, guild), nil)
	if code := Code(err); code == discordgo.ErrCodeMissingAccess || code == discordgo.ErrCodeUnknownGuild {
		return false, nil
	}
	return err == nil, err
}

// DeleteChannel removes a thread or a channel. Discord requires Manage Threads for a thread, even the bot's own.
func (c *Client) DeleteChannel(ctx context.Context, channel ID) error {
	return c.once(ctx, channelRequest(http.MethodDelete, channel, ""))
}

// FindTagged returns, oldest first, the bot's messages whose first component has tag as its id.
// It looks at the first 500 messages that the channel got from since on, within one [RequestTimeout].
// Without Read Message History, Discord shows it an empty channel.
func (c *Client) FindTagged(ctx context.Context, channel ID, since time.Time, tag int32) ([]ID, error) {
	const maxPages, pageSize = 5, 100
	type message struct {
		ID         ID         `json:"id"`
		Author     identified `json:"author"`
		Components []struct {
			ID int64 `json:"id"`
		} `json:"components"`
	}
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()

	var found []ID
	after := lastIDBefore(since)
	for range maxPages {
		var page []message
		req := channelRequest(http.MethodGet, channel, "/messages").into(&page)
		req.path += fmt.Sprintf("?after=%d&limit=%d", after, pageSize)
		if err := c.once(ctx, req); err != nil {
			return nil, err
		}
		slices.SortFunc(page, func(a, b message) int { return cmp.Compare(a.ID, b.ID) })
		for _, m := range page {
			if m.Author.ID == c.user && len(m.Components) > 0 && m.Components[0].ID == int64(tag) {
				found = append(found, m.ID)
			}
			after = m.ID
		}
		if len(page) < pageSize {
			break
		}
	}
	return found, nil
}

// madeMessage is what the bot reads of a message that it has added.
type madeMessage struct {
	ID    ID                     `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// privateAgainst reports whether the message is private, although what was sent is not.
func (m madeMessage) privateAgainst(sent reply.Message) bool {
	return m.Flags&^sent.Flags&discordgo.MessageFlagsEphemeral != 0
}

// create makes one attempt at a request that adds a message.
func (c *Client) create(ctx context.Context, req request) (madeMessage, error) {
	var made madeMessage
	if err := c.once(ctx, req.into(&made)); err != nil {
		return madeMessage{}, err
	}
	if made.ID == 0 {
		return madeMessage{}, c.reported(req, errors.New("the answer names no message"))
	}
	return made, nil
}

func (c *Client) once(ctx context.Context, req request) error {
	return c.reported(req, c.attempt(ctx, req))
}

// reported returns err, after reporting it unless it is nil, only a rate limit, or says that
// a message to be deleted is gone already, as when a user has dismissed a private one.
func (c *Client) reported(req request, err error) error {
	alreadyDeleted := req.method == http.MethodDelete && errors.Is(err, ErrMessageGone)
	if _, limited := errors.AsType[RateLimitError](err); err != nil && !limited && !alreadyDeleted {
		c.reportFailure(req, err)
	}
	return err
}
