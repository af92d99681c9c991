package discord

import (
	"context"
	"net/http"
)

// CheckChannel makes one attempt to read a channel. Discord refuses if it is deleted, or hidden from the bot.
func (c *Client) CheckChannel(ctx context.Context, channel ID) error {
	return c.attempt(ctx, channelRequest(http.MethodGet, channel, ""))
}
