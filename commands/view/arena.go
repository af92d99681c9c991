package view

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// The verbs of an arena: see [Button.Arena].
const (
	JoinArena        Verb = "join"
	LeaveArena       Verb = "leave"
	PlaceInArena     Verb = "place"
	AskStopArena     Verb = "stop?"
	ConfirmStopArena Verb = "stop"
)

// maxListedPlayers is how many of an arena's players fit on its card, in any language and with any names.
const maxListedPlayers = 15

// ArenaCard shows an arena to its channel: the terms, the standings and, at the end, the winner.
func (v Voice) ArenaCard(a arena.Arena) reply.Message {
	return message(v.arenaTerms(a), v.arenaStandings(a), text(v.arenaProgress(a)), v.arenaButtons(a))
}

func (v Voice) arenaTerms(a arena.Arena) reply.Component {
	lines := []string{heading(v.Text("arena.title") + " · " + v.variant(a.Rules))}
	if a.Phase != arena.Open {
		return text(lines...)
	}
	lines = append(lines,
		v.Text("arena.invitation"), v.Fill("card.clock", locale.Args{"Time": v.duration(a.Choices().Pace)}), v.Text("card.no_hints"))
	if a.Choices().Swap {
		lines = append(lines, v.Text("swap.explained"))
	}
	if a.TwoGames() {
		lines = append(lines, v.Text("arena.two_games"))
	}
	return text(append(lines, small(v.lExplained(a.Rules)))...)
}

func (v Voice) arenaStandings(a arena.Arena) reply.Component {
	standings := a.Standings()
	listed := standings[:min(len(standings), maxListedPlayers)]
	var lines []string
	pausedNote := ""
	for n, p := range listed {
		status := ""
		switch {
		case a.Phase != arena.Open:
		case p.Status == arena.Paused:
			status, pausedNote = "⏸️", "⏸️ "+v.Text("arena.paused_note")
		case p.Status == arena.Left:
			status = v.Text("arena.has_left")
		}
		lines = append(lines, join(" · ", "**"+strconv.Itoa(n+1)+".** "+v.name(p.Person()), v.arenaScore(p), status))
	}
	switch unlisted := len(standings) - len(listed); {
	case unlisted > 0:
		lines = append(lines, v.Count("list.more", unlisted, nil))
	case len(standings) == 0 && a.Phase == arena.Open:
		lines = append(lines, v.Text("arena.empty"))
	}
	scoring := v.Fill("arena.scoring", locale.Args{"Win": strconv.Itoa(arena.WinPoints), "Draw": strconv.Itoa(arena.DrawPoints)})
	return text(append(lines, small(pausedNote), small(scoring), small(v.Text("arena.ties")))...)
}

func (v Voice) arenaScore(p arena.Player) string {
	return join(" · ", v.Count("leaderboard.points", p.Points(), nil), v.Count("stats.won", p.Wins, nil), v.Count("count.games", p.Games(), nil))
}

func (v Voice) arenaProgress(a arena.Arena) string {
	switch winner, found := a.Winner(); {
	case a.Phase == arena.Open:
		return v.Fill("arena.ends", locale.Args{"When": countdown(a.EndsAt)})
	case a.Phase == arena.Ending:
		return v.Text("arena.ending")
	case !found:
		return v.Text("arena.no_winner")
	default:
		return heading("🏆 " + v.Fill("arena.winner", locale.Args{"Winner": mention(winner.User)}))
	}
}

func (v Voice) arenaButtons(a arena.Arena) reply.Component {
	place := button(v.Text("button.my_place"), discordgo.SecondaryButton, forArena(a.ID, PlaceInArena))
	if a.Phase != arena.Open {
		return row(place)
	}
	return row(
		button(v.Text("button.join"), discordgo.SuccessButton, forArena(a.ID, JoinArena)),
		button(v.Text("button.leave"), discordgo.SecondaryButton, forArena(a.ID, LeaveArena)),
		place, v.stopArenaButton(a.ID))
}

func (v Voice) stopArenaButton(id arena.ID) reply.Component {
	return button(v.Text("button.stop_arena"), discordgo.SecondaryButton, forArena(id, AskStopArena))
}

// forArena returns a button that is about an arena. Its id takes the place of a game's.
func forArena(id arena.ID, verb Verb) Button { return Button{Verb: verb, Game: game.ID(id)} }

// Arena returns which arena a button is about, if it is about one.
func (b Button) Arena() arena.ID { return arena.ID(b.Game) }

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

// ArenaLeft confirms a click on Leave.
func (v Voice) ArenaLeft() reply.Message { return v.note("arena.left") }

// ArenaPlace tells user their place and, while the arena is open, whether they will be paired.
func (v Voice) ArenaPlace(a arena.Arena, user game.UserID, obstacle Obstacle) reply.Message {
	standings := a.Standings()
	n := slices.IndexFunc(standings, func(p arena.Player) bool { return p.User == user })
	if n < 0 {
		return v.note("arena.no_place")
	}
	p, status := standings[n], ""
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
	place := v.Fill("arena.place", locale.Args{"Place": strconv.Itoa(n + 1), "Players": strconv.Itoa(len(standings))})
	return message(text(place+" · "+v.arenaScore(p), status))
}

// ArenaOccupied refuses a second arena in a channel. It offers to stop the first, whose card may be hard to find.
func (v Voice) ArenaOccupied(by arena.ID) reply.Message {
	return message(text(v.Text("refusal.arena_occupied")), row(v.stopArenaButton(by)))
}

// AskStopArena asks a manager whether they meant it.
func (v Voice) AskStopArena(id arena.ID) reply.Message {
	return message(text(v.Text("arena.ask_stop")), row(button(v.Text("button.confirm_stop"), discordgo.DangerButton, forArena(id, ConfirmStopArena))))
}

// ArenaStopped replaces [Voice.AskStopArena].
func (v Voice) ArenaStopped() reply.Message { return v.note("arena.stopped") }

// arenaOutcome says what a finished game means for its arena. It is empty for other games.
func (v Voice) arenaOutcome(g game.Game) string {
	if g.Arena == 0 || g.MatchContinues() {
		return ""
	}
	result, quitter := arena.ResultOf(g, 0), locale.Args{"User": v.mentionOf(g.Player(g.Quitter))}
	var notes []string
	if len(result.Winners) > 0 {
		notes = append(notes, v.Text("arena.counted"))
	}
	if g.Match().Left && !g.Match().Score.Decides(g.Match().Length) {
		notes = append(notes, v.Fill("arena.forfeited", quitter))
	}
	if result.Absent != 0 {
		notes = append(notes, v.Fill("arena.paused", quitter))
	}
	return join(" ", notes...)
}

var arenaRefusals = map[error]locale.Key{
	arena.ErrDuration:      "refusal.arena_duration",
	arena.ErrOver:          "refusal.arena_over",
	arena.ErrNotFound:      "refusal.arena_not_found",
	arena.ErrFull:          "refusal.arena_full",
	arena.ErrAlreadyJoined: "refusal.arena_joined",
	arena.ErrNotJoined:     "refusal.arena_not_joined",
	arena.ErrNoAccess:      "refusal.arena_no_access",
	arena.ErrNotListed:     "refusal.arena_not_listed",
}
