package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// question asks before something that cannot be undone.
func (v Voice) question(question, yes locale.Key, confirm Button) reply.Message {
	return message(text(v.Text(question)), row(button(v.Text(yes), discordgo.DangerButton, confirm)))
}

func (v Voice) note(key locale.Key) reply.Message { return message(text(v.Text(key))) }

// AskResign asks a player whether they meant it.
func (v Voice) AskResign(g game.Game) reply.Message {
	return v.question("resign.ask", "button.confirm_resign", on(g, ConfirmResign))
}

// Resigned replaces [Voice.AskResign].
func (v Voice) Resigned() reply.Message { return v.note("resign.done") }

// AskForget asks a user before erasing them from the records.
func (v Voice) AskForget() reply.Message {
	return v.question("forget.ask", "button.confirm_erase", Button{Verb: ConfirmForget})
}

// Forgotten replaces [Voice.AskForget].
func (v Voice) Forgotten() reply.Message { return v.note("forget.done") }

// AskReset asks an admin before erasing the server's records.
func (v Voice) AskReset() reply.Message {
	return v.question("reset.ask", "button.confirm_erase", Button{Verb: ConfirmReset})
}

// Reset replaces [Voice.AskReset].
func (v Voice) Reset() reply.Message { return v.note("reset.done") }

// Stopped tells an admin that they ended a game.
func (v Voice) Stopped() reply.Message { return v.note("end.done") }

// Working stands in for a private message that is slow to come.
func (v Voice) Working() reply.Message { return v.note("working") }
