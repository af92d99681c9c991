package view

import (
	"errors"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/notation"
	"tttbot/internal/search"
)

// ErrTooFast refuses a user who is flooding the bot.
var ErrTooFast = errors.New("too many requests from one user")

var refusals = map[error]locale.Key{
	ErrUnknown:               "refusal.unknown",
	ErrTooFast:               "refusal.too_fast",
	board.ErrSize:            "refusal.size",
	board.ErrLength:          "refusal.length",
	board.ErrNotACell:        "refusal.not_a_cell",
	board.ErrOffBoard:        "refusal.off_board",
	board.ErrTaken:           "refusal.taken",
	board.ErrNotYourTurn:     "refusal.not_your_turn",
	board.ErrGameOver:        "refusal.game_over",
	game.ErrSelf:             "refusal.self",
	game.ErrOtherBot:         "refusal.other_bot",
	game.ErrBotDM:            "refusal.bot_dm",
	game.ErrLevelUnused:      "refusal.level_unused",
	game.ErrTooManyOpen:      "refusal.too_many_open",
	game.ErrOwnChallenge:     "refusal.own_challenge",
	game.ErrNotInvited:       "refusal.not_invited",
	game.ErrNotChallenger:    "refusal.not_challenger",
	game.ErrChallengeGone:    "refusal.challenge_gone",
	game.ErrNoGame:           "refusal.no_game",
	game.ErrNotFound:         "refusal.not_found",
	game.ErrNotYourGame:      "refusal.not_your_game",
	game.ErrHintsOff:         "refusal.hints_off",
	game.ErrNoneFinished:     "refusal.none_finished",
	search.ErrBusy:           "refusal.search_busy",
	game.ErrChannelBusy:      "refusal.channel_busy",
	game.ErrTooEarly:         "refusal.too_early",
	game.ErrComputerPlaysOn:  "refusal.computer_plays_on",
	game.ErrAlreadyOffered:   "refusal.already_offered",
	game.ErrNoUndo:           "refusal.no_undo",
	game.ErrNoRematch:        "refusal.no_rematch",
	game.ErrStillPlaying:     "refusal.still_playing",
	game.ErrNotPlaying:       "refusal.not_playing",
	game.ErrNotManager:       "refusal.not_manager",
	game.ErrBlockingBot:      "refusal.blocking_bot",
	game.ErrListFull:         "refusal.list_full",
	emoji.ErrInvalid:         "refusal.bad_emoji",
	game.ErrSameEmoji:        "refusal.same_emoji",
	game.ErrChallengeChanged: "refusal.challenge_changed",
	game.ErrTooLateToAbort:   "refusal.too_late_to_abort",
	game.ErrNoSwap:           "refusal.no_swap",
	game.ErrNoDrawInArena:    "refusal.no_draw_in_arena",
	game.ErrStale:            "refusal.stale",
}

// Refusal tells user why not, and what to do. It reports false if err is a fault instead.
func (v Voice) Refusal(err error, user game.UserID) (reply.Message, bool) {
	line := v.refusal(err, user)
	return message(text(line)), line != ""
}

func (v Voice) refusal(err error, user game.UserID) string {
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		return v.badPosition(bad)
	}
	if seated, ok := errors.AsType[game.SeatedError](err); ok {
		if seated.User == user {
			return v.Text("refusal.you_are_playing")
		}
		return v.Fill("refusal.they_are_playing", locale.Args{"User": mention(seated.User)})
	}
	if blocked, ok := errors.AsType[game.BlockedError](err); ok {
		if blocked.User == user {
			return v.Text("refusal.you_are_blocked")
		}
		return v.Fill("refusal.they_are_blocked", locale.Args{"User": mention(blocked.User)})
	}
	if elsewhere, ok := errors.AsType[game.ElsewhereError](err); ok {
		return v.Fill("refusal.game_elsewhere", locale.Args{"Channels": channels(elsewhere.Channels...)})
	}
	if forbidden, ok := errors.AsType[game.ChannelError](err); ok {
		return v.Fill("refusal.channel", locale.Args{"Channels": channels(forbidden.Allowed...)})
	}
	if lacking, ok := errors.AsType[game.RoleError](err); ok {
		if lacking.User != user {
			return v.Fill("refusal.they_lack_role", locale.Args{"User": mention(lacking.User), "Roles": roles(lacking.Allowed)})
		}
		return v.Fill("refusal.role", locale.Args{"Roles": roles(lacking.Allowed)})
	}
	if early, ok := errors.AsType[game.CooldownError](err); ok {
		return v.Fill("refusal.cooldown", locale.Args{"When": countdown(early.Until)})
	}
	for _, known := range []map[error]locale.Key{refusals, analysisRefusals, puzzleRefusals, arenaRefusals, seasonRefusals} {
		for refusal, key := range known {
			if errors.Is(err, refusal) {
				return v.Text(key)
			}
		}
	}
	return ""
}

// Apology answers a fault.
func (v Voice) Apology() reply.Message { return v.note("apology") }
