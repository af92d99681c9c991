package outbox

import (
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// This file translates between the outbox's values and what Discord is sent or answers.

// errThreadLocked stands for the refusal that a bot without Manage Threads would have got.
var errThreadLocked = fmt.Errorf("%w: the thread is locked", reply.ErrUnreachable)

func resultOf(err error) message.Result {
	_, limited := errors.AsType[discord.RateLimitError](err)
	switch {
	case err == nil:
		return message.Done
	case limited:
		return message.Limited
	case errors.Is(err, discord.ErrMessageGone):
		return message.Gone
	case errors.Is(err, reply.ErrRejected), errors.Is(err, reply.ErrUnreachable):
		return message.Refused
	default:
		return message.Unknown
	}
}

func obstacleOf(err error) message.Obstacle {
	switch code := discord.Code(err); {
	case code == discordgo.ErrCodeUnknownChannel:
		return message.ChannelGone
	case code == discordgo.ErrCodeThreadIsLocked, errors.Is(err, errThreadLocked):
		return message.ThreadLocked
	case errors.Is(err, discord.ErrMessageGone):
		return message.Deleted
	case errors.Is(err, discord.ErrMadePrivate):
		return message.MadePrivate
	case errors.Is(err, reply.ErrRejected):
		return message.Invalid
	case errors.Is(err, reply.ErrUnreachable):
		return message.NoAccess
	default:
		return message.NoObstacle
	}
}

func retryAt(err error) time.Time {
	limit, _ := errors.AsType[discord.RateLimitError](err)
	return limit.Until
}

// tagged marks content as a copy of the message with the given key. The tag is the id of the
// first component, so a plain message needs a row of buttons to be found again.
func tagged(content reply.Message, key message.Key) reply.Message {
	if len(content.Components) > 0 {
		content.Components[0].ID = key.Tag()
	}
	return content
}

func pinging(content reply.Message, role game.RoleID, users []game.UserID) reply.Message {
	if role != 0 {
		content.Pings.Roles = []string{discord.ID(role).String()}
	}
	for _, user := range users {
		content.Pings.Users = append(content.Pings.Users, discord.ID(user).String())
	}
	return content
}
