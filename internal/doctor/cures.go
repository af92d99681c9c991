package doctor

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
)

// explain adds the cure to the error of a request that needs permission. It returns nil for nil.
func explain(err error, permission string) error {
	if err == nil {
		return nil
	}
	return requestError{err, cure(err, permission)}
}

// requestError is a request's failure, with its cure.
type requestError struct {
	cause error
	cure  string
}

func (e requestError) Error() string { return e.cause.Error() + ": " + e.cure }

func cure(err error, permission string) string {
	switch code := discord.Code(err); {
	case code == discordgo.ErrCodeMissingAccess:
		return grant(permission) + ", and check that the bot is in that server"
	case code == discordgo.ErrCodeMissingPermissions:
		return grant(permission)
	case code == discordgo.ErrCodeUnknownChannel:
		return "there is no such channel, so " + channelIDCure
	case code == discordgo.ErrCodeThreadIsLocked || code == discordgo.ErrCodePerformedOperationOnArchivedThread:
		return "reopen the thread, or choose another channel"
	case code == discordgo.ErrCodeMaximumNumberOfActiveThreadsReached:
		return "close some of the server's threads"
	case errors.Is(err, discord.ErrMessageGone):
		return "someone deleted the test's board, perhaps a moderation bot, so try another channel"
	case errors.Is(err, reply.ErrRejected):
		return "Discord does not accept what the bot sent; unless the server's AutoMod blocked it, this is a bug in tttbot, so please report it with the summary below"
	case discord.Refused(err):
		return "the code is explained at https://discord.com/developers/docs/topics/opcodes-and-status-codes"
	default:
		return "this may pass, so run the test again, and delete any message that it left"
	}
}

func grant(permission string) string {
	return "give the bot the permission " + permission + " in this channel (Edit Channel > Permissions)"
}

func lacksPermission(err error) bool {
	code := discord.Code(err)
	return code == discordgo.ErrCodeMissingPermissions || code == discordgo.ErrCodeMissingAccess
}
