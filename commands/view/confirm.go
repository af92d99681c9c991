package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

func (v Voice) note(key locale.Key) reply.Message { return message(text(v.Text(key))) }

// AskResign asks a player whether they meant it. "Keep playing" comes first, since
// that is where the second half of a double tap on Resign lands.
func (v Voice) AskResign(g game.Game) reply.Message {
	question, yes := v.Text("resign.ask"), button(v.Text("button.confirm_resign"), discordgo.DangerButton, on(g, ConfirmResign))
	if g.Preset > 0 {
		question = v.Text("review.resign_retry")
	}
	if !g.BothMoved() {
		question, yes = v.Text("abort.ask"), button(v.Text("button.confirm_abort"), discordgo.DangerButton, on(g, ConfirmAbort))
	}
	if !g.BothMoved() && g.LeavingLoses() {
		question = v.Text("abort.forfeits")
	}
	buttons := []reply.Component{button(v.Text("button.keep_playing"), discordgo.PrimaryButton, on(g, KeepPlaying)), yes}
	if g.InMatch() {
		buttons = append(buttons, button(v.Text("button.resign_match"), discordgo.DangerButton, on(g, ConfirmResignMatch)))
	}
	return message(text(question), row(buttons...))
}

// Resigned replaces [Voice.AskResign] once the player has resigned.
func (v Voice) Resigned() reply.Message { return v.note("resign.done") }

// Aborted replaces [Voice.AskResign] once the player has aborted the game.
func (v Voice) Aborted() reply.Message { return v.note("abort.done") }

// KeptPlaying replaces [Voice.AskResign] if the player did not mean it.
func (v Voice) KeptPlaying() reply.Message { return v.note("resign.kept") }

// EndedMeanwhile replaces [Voice.AskResign] if the game was over before the player answered.
func (v Voice) EndedMeanwhile(g game.Game) reply.Message {
	return message(text(v.Text("resign.too_late"), v.result(g)))
}

// NothingErased replaces a question about erasing, if the answer is Cancel.
func (v Voice) NothingErased() reply.Message { return v.note("erase.cancelled") }

// askToErase asks before something is erased for good. As in [Voice.AskResign], the harmless answer comes first.
func (v Voice) askToErase(question string, confirm Button) reply.Message {
	return message(text(question), row(
		button(v.Text("button.cancel"), discordgo.SecondaryButton, Button{Verb: CancelErasure}),
		button(v.Text("button.confirm_erase"), discordgo.DangerButton, confirm),
	))
}

// AskForget asks a user before erasing them from the records.
func (v Voice) AskForget() reply.Message {
	return v.askToErase(v.Text("forget.ask"), Button{Verb: ConfirmForget})
}

// Forgotten replaces [Voice.AskForget].
func (v Voice) Forgotten() reply.Message { return v.note("forget.done") }

// AskReset asks an admin before erasing the server's records.
func (v Voice) AskReset() reply.Message {
	return v.askToErase(v.Text("reset.ask"), Button{Verb: ConfirmReset})
}

// Reset replaces [Voice.AskReset].
func (v Voice) Reset() reply.Message { return v.note("reset.done") }

// AskErase asks an admin before erasing one member's points.
func (v Voice) AskErase(player game.Person) reply.Message {
	return v.askToErase(v.Fill("erase.ask", locale.Args{"User": v.name(player)}), forUser(player.ID, ConfirmErase))
}

// Erased replaces [Voice.AskErase].
func (v Voice) Erased() reply.Message { return v.note("erase.done") }

// Erasing says that an erasure has begun, and will finish by itself.
func (v Voice) Erasing() reply.Message { return v.note("erase.begun") }

// Stopped tells an admin that they ended a game.
func (v Voice) Stopped() reply.Message { return v.note("end.done") }

// Working stands in for a private message that is slow to come.
func (v Voice) Working() reply.Message { return v.note("working") }

// MessageGone responds to a click on a message that was deleted while the click was on its way.
func (v Voice) MessageGone() reply.Message { return v.note("board.gone") }
