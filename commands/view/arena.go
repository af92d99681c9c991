package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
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
	ArenaStandings   Verb = "standings"
	AskStopArena     Verb = "stop?"
	ConfirmStopArena Verb = "stop"
)

// maxListedPlayers is how many of an arena's players fit on its card, in any language and with any names.
const maxListedPlayers = 15

// ArenaCard shows an arena to its channel: the terms, the standings and, at the end, the winner.
func (v Voice) ArenaCard(a arena.Arena) reply.Message {
	if a.Cancelled != arena.NotCancelled {
		return message(v.arenaTerms(a), text(v.Text(cancellations[a.Cancelled])))
	}
	return message(v.arenaTerms(a), v.arenaStandings(a), text(v.arenaProgress(a)), v.arenaButtons(a))
}

var cancellations = map[arena.Cancellation]locale.Key{
	arena.TooFewPlayers: "arena.too_few",
	arena.Missed:        "arena.missed",
	arena.Withdrawn:     "arena.withdrawn",
}

// ArenaStart calls one group of those who signed up to an arena that has opened. The first also calls role, unless that is 0.
func (v Voice) ArenaStart(a arena.Arena, group int, role game.RoleID) reply.Message {
	var called []string
	if group == 0 && role != 0 {
		called = append(called, roleMention(role))
	}
	for _, p := range a.StartGroup(group) {
		called = append(called, mention(p.User))
	}
	return post([]string{"⚔️ " + v.Text("arena.begins"), join(" ", called...)}, v.joinButton(a.ID), v.leaveButton(a.ID), v.standingsButton(a.ID))
}

func (v Voice) arenaTerms(a arena.Arena) reply.Component {
	lines := []string{heading(v.Text("arena.title") + " · " + v.variant(a.Rules))}
	if !a.TakesPlayers() {
		return text(lines...)
	}
	lines = append(lines, v.Text("arena.invitation"))
	if a.ClockHeld {
		lines = append(lines, v.Fill("arena.lasts", locale.Args{"Time": v.duration(a.Duration)}))
	}
	lines = append(lines, v.Fill("card.clock", locale.Args{"Time": v.duration(a.Choices().Pace)}), v.Text("card.no_hints"))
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
	for _, p := range listed {
		place, score, status := "", v.arenaScore(p), ""
		if p.Games() > 0 {
			place = ranked(a.PlaceOf(p.User))
		}
		switch {
		case a.Phase == arena.Scheduled:
			score = ""
		case a.Phase != arena.Open:
		case p.Status == arena.Paused:
			status, pausedNote = "⏸️", "⏸️ "+v.Text("arena.paused_note")
		case p.Status == arena.Left:
			status = v.Text("arena.has_left")
		}
		lines = append(lines, join(" · ", place+v.name(p.Person()), score, status))
	}
	switch unlisted := len(standings) - len(listed); {
	case unlisted > 0:
		lines = append(lines, v.Count("list.more", unlisted, nil))
	case len(standings) == 0 && a.TakesPlayers():
		lines = append(lines, v.Text("arena.empty"))
	}
	scoring := v.Fill("arena.scoring", locale.Args{"Win": strconv.Itoa(arena.WinPoints), "Draw": strconv.Itoa(arena.DrawPoints)})
	return text(append(lines, small(pausedNote), small(scoring), small(v.Text("arena.ties")))...)
}

func (v Voice) arenaScore(p arena.Player) string {
	return join(" · ", v.Count("leaderboard.points", p.Points(), nil), v.Count("stats.won", p.Wins, nil), v.Count("count.games", p.Games(), nil))
}

func (v Voice) arenaProgress(a arena.Arena) string {
	switch {
	case a.Phase == arena.Scheduled:
		return v.Fill("arena.starts", locale.Args{"When": countdown(a.StartsAt), "Date": moment(a.StartsAt)})
	case a.Phase == arena.Open && a.ClockHeld:
		return v.Fill("arena.waits", locale.Args{"When": countdown(a.EndsAt)})
	case a.Phase == arena.Open:
		return v.Fill("arena.ends", locale.Args{"When": countdown(a.EndsAt)})
	case a.Phase == arena.Ending:
		return v.Text("arena.ending")
	case len(a.Winners()) == 0:
		return v.Text("arena.no_winner")
	default:
		return heading(v.arenaWinners(a, "arena.winner"))
	}
}

func (v Voice) arenaButtons(a arena.Arena) reply.Component {
	place := button(v.Text("button.my_place"), discordgo.SecondaryButton, forArena(a.ID, PlaceInArena))
	if !a.TakesPlayers() {
		return row(place)
	}
	return row(v.joinButton(a.ID), v.leaveButton(a.ID), place, v.stopArenaButton(a.ID))
}

func (v Voice) joinButton(id arena.ID) reply.Component {
	return button(v.Text("button.join"), discordgo.SuccessButton, forArena(id, JoinArena))
}

func (v Voice) leaveButton(id arena.ID) reply.Component {
	return button(v.Text("button.leave"), discordgo.SecondaryButton, forArena(id, LeaveArena))
}

func (v Voice) standingsButton(id arena.ID) reply.Component {
	return button(v.Text("button.standings"), discordgo.SecondaryButton, forArena(id, ArenaStandings))
}

func (v Voice) stopArenaButton(id arena.ID) reply.Component {
	return button(v.Text("button.stop_arena"), discordgo.SecondaryButton, forArena(id, AskStopArena))
}

// forArena returns a button that is about an arena. Its id takes the place of a game's.
func forArena(id arena.ID, verb Verb) Button { return Button{Verb: verb, Game: game.ID(id)} }

// Arena returns which arena a button is about, if it is about one.
func (b Button) Arena() arena.ID { return arena.ID(b.Game) }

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
	return join("\n", join(" ", notes...), v.arenaPlaces(g))
}

// arenaPlaces says where the players stood once g was counted.
func (v Voice) arenaPlaces(g game.Game) string {
	var places []string
	for _, mark := range []board.Mark{board.X, board.O} {
		if place := g.ArenaPlaces.Of(mark); place != 0 {
			places = append(places, ranked(place)+v.mentionOf(g.Player(mark)))
		}
	}
	if len(places) == 0 {
		return ""
	}
	return v.Fill("arena.places", locale.Args{"Places": join(" · ", places...)})
}
