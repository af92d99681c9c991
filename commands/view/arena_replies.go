package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// This file holds the private replies to an arena's buttons.

// Obstacle is something outside an arena that keeps a player from being paired.
type Obstacle uint8

// The obstacles.
const (
	NoObstacle Obstacle = iota
	InAnotherGame
	BlockedInServer
)

var waitingTexts = map[Obstacle]locale.Key{
	NoObstacle:      "arena.you_wait",
	InAnotherGame:   "arena.you_are_busy",
	BlockedInServer: "refusal.you_are_blocked",
}

// ArenaJoined confirms a click on Join.
func (v Voice) ArenaJoined(obstacle Obstacle) reply.Message {
	return message(text(v.Text("arena.joined"), v.Text(waitingTexts[obstacle])))
}

// ArenaSignedUp confirms a click on Join before the start.
func (v Voice) ArenaSignedUp(a arena.Arena) reply.Message {
	return message(text(v.Fill("arena.signed_up", locale.Args{"When": countdown(a.StartsAt)})))
}

// ArenaLeft confirms a click on Leave.
func (v Voice) ArenaLeft() reply.Message { return v.note("arena.left") }

// ArenaPlace tells user their place and, while the arena is open, whether they will be paired.
func (v Voice) ArenaPlace(a arena.Arena, user game.UserID, obstacle Obstacle) reply.Message {
	p, joined := a.Player(user)
	switch {
	case obstacle == BlockedInServer:
		return v.note(waitingTexts[obstacle])
	case !joined && a.TakesPlayers():
		return v.note("refusal.arena_not_joined")
	case !joined:
		return v.note("arena.no_place")
	case a.Phase == arena.Scheduled:
		return v.ArenaSignedUp(a)
	}
	status := ""
	switch {
	case p.Playing():
		status = v.Text("arena.you_play")
	case a.Phase != arena.Open:
	case p.Status == arena.Paused:
		status = v.Text("arena.you_are_paused")
	case p.Status == arena.Left:
		status = v.Text("arena.left")
	default:
		status = v.Text(waitingTexts[obstacle])
	}
	place := v.Fill("arena.place", locale.Args{"Place": strconv.Itoa(a.PlaceOf(user)), "Players": strconv.Itoa(len(a.Players))})
	return message(text(place+" · "+v.arenaScore(p), status))
}

// ArenaOccupied refuses a second arena in a channel. It offers to stop the first, whose card may be hard to find.
func (v Voice) ArenaOccupied(occupied arena.OccupiedError) reply.Message {
	if occupied.Ending {
		return v.note("refusal.arena_ending")
	}
	return message(text(v.Text("refusal.arena_occupied")), row(v.stopArenaButton(occupied.By)))
}

// AskStopArena asks a manager whether they meant it.
func (v Voice) AskStopArena(a arena.Arena) reply.Message {
	question := v.Text("arena.ask_stop")
	if a.Phase == arena.Scheduled {
		question = v.Fill("arena.ask_withdraw", locale.Args{"Date": moment(a.StartsAt)})
	}
	return message(text(question), row(button(v.Text("button.confirm_stop"), discordgo.DangerButton, forArena(a.ID, ConfirmStopArena))))
}

// ArenaStopped replaces [Voice.AskStopArena].
func (v Voice) ArenaStopped() reply.Message { return v.note("arena.stopped") }

var arenaRefusals = map[error]locale.Key{
	arena.ErrDuration:      "refusal.arena_duration",
	arena.ErrOver:          "refusal.arena_over",
	arena.ErrEnding:        "refusal.arena_ending",
	arena.ErrNotFound:      "refusal.arena_not_found",
	arena.ErrFull:          "refusal.arena_full",
	arena.ErrAlreadyJoined: "refusal.arena_joined",
	arena.ErrNotJoined:     "refusal.arena_not_joined",
	arena.ErrNoAccess:      "refusal.arena_no_access",
	arena.ErrNotListed:     "refusal.arena_not_listed",
}
