package doctor

import (
	"errors"
	"regexp"
	"strings"

	"tttbot/internal/discord"
)

const channelIDCure = "right-click the channel in Discord, choose Copy Link, and give that link"

// ParseChannel reads a channel's id, its mention, or a link to it or to a message in it.
func ParseChannel(text string) (discord.ID, error) {
	form := regexp.MustCompile(`^(?:<#|https://[\w.]+/channels/(?:\d+|@me)/)?(\d+)(?:>|/\d*)?$`)
	if match := form.FindStringSubmatch(strings.TrimSpace(text)); match != nil && discord.ParseID(match[1]) != 0 {
		return discord.ParseID(match[1]), nil
	}
	return 0, errors.New("this is not a channel's id or link: " + channelIDCure)
}
