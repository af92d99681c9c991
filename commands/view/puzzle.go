package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/notation"
	"tttbot/internal/puzzle"
)

// The verbs of a puzzle: see [Button.Day].
const (
	PuzzleMove         Verb = "puzzle" // Arg is the cell.
	AskGiveUpPuzzle    Verb = "giveup?"
	KeepTrying         Verb = "keeptrying"
	GiveUpPuzzle       Verb = "giveup"
	ShowRefutation     Verb = "refutation"
	SharePuzzle        Verb = "sharepuzzle"
	TryPuzzle          Verb = "trypuzzle"
	OpenPractice       Verb = "practice" // Arg is the code of a request, as for the next.
	AnotherPuzzle      Verb = "another"
	ChoosePuzzleLength Verb = "length" // A menu of such codes.
)

// onPuzzle returns a button of a puzzle. The puzzle's day takes the place of a game's id.
func onPuzzle(a puzzle.Attempt, verb Verb) Button {
	return Button{Verb: verb, Game: game.ID(a.Day), Step: a.Step}
}

// Day returns the day of the puzzle that a button is about, if it is about a puzzle.
func (b Button) Day() puzzle.Day { return puzzle.Day(b.Game) }

// Puzzle shows an attempt to its user. Their record appears once the attempt is finished.
func (v Voice) Puzzle(a puzzle.Attempt, record puzzle.Record) reply.Message {
	level := v.levelAfter(a, record.Skills)
	switch a.Status {
	case puzzle.Solved:
		return v.finishedPuzzle(a, heading("✅ "+v.solvedIn(a)), v.solvedBy(a), v.ideaOf(a.Puzzle), v.streakAfter(a, record.Streak), level)
	case puzzle.GivenUp:
		return v.finishedPuzzle(a, v.Fill("puzzle.solution", locale.Args{"Moves": movesInTurn(slices.Concat(a.Moves, a.Solution))}), v.ideaOf(a.Puzzle), level)
	default:
		buttons := []reply.Component{v.giveUpButton(a)}
		if a.WrongVerdict == solver.Loss {
			buttons = append(buttons, button(v.Text("button.show_why"), discordgo.SecondaryButton, onPuzzle(a, ShowRefutation)))
		}
		return v.openPuzzle(a, v.feedback(a), buttons...)
	}
}

// PuzzleWaiting stands in for [Voice.Puzzle] during a slow search.
func (v Voice) PuzzleWaiting(a puzzle.Attempt) reply.Message {
	return v.openPuzzle(a, v.Text("working"), v.giveUpButton(a))
}

// AskGiveUp is [Voice.Puzzle] with a question. "Keep trying" comes first, since
// that is where the second half of a double tap on Give up lands.
func (v Voice) AskGiveUp(a puzzle.Attempt) reply.Message {
	return v.openPuzzle(a, v.Text("puzzle.ask_give_up"),
		button(v.Text("button.keep_trying"), discordgo.PrimaryButton, onPuzzle(a, KeepTrying)),
		button(v.Text("button.confirm_give_up"), discordgo.DangerButton, onPuzzle(a, GiveUpPuzzle)))
}

// giveUpButton asks first on a daily puzzle, where a streak is at stake.
func (v Voice) giveUpButton(a puzzle.Attempt) reply.Component {
	verb := AskGiveUpPuzzle
	if a.Day == puzzle.Practice {
		verb = GiveUpPuzzle
	}
	return button(v.Text("button.give_up"), discordgo.SecondaryButton, onPuzzle(a, verb))
}

// openPuzzle has all its text above the grid. A chat grows upward, so the grid stays put when the text changes.
func (v Voice) openPuzzle(a puzzle.Attempt, feedback string, buttons ...reply.Component) reply.Message {
	rest := a.Puzzle
	rest.Length = a.MovesLeft()
	return message(append(v.puzzleBoard(a, v.puzzleTask(rest), feedback), gap(), row(buttons...))...)
}

func (v Voice) puzzleTask(p puzzle.Puzzle) string {
	if p.Defence {
		return v.Text("puzzle.defence_task")
	}
	return v.Count("puzzle.task", p.Length, nil)
}

// finishedPuzzle puts Analyze in the place of Give up, so that a double tap on that shares and replaces nothing.
func (v Voice) finishedPuzzle(a puzzle.Attempt, lines ...string) reply.Message {
	played := analysis.Open(notation.Game{Start: a.Puzzle.Position, Moves: slices.Concat(a.Moves, a.Solution)})
	buttons := []reply.Component{
		analysisButton(v.Text("button.analyze"), OpenAnalysis, played.First()),
		button(v.Text("button.another"), discordgo.PrimaryButton, onPuzzle(a, AnotherPuzzle).with(a.Another().Code())),
	}
	if a.CanShare() {
		buttons = append(buttons, button(v.Text("button.share_puzzle"), discordgo.SuccessButton, onPuzzle(a, SharePuzzle)))
	}
	return message(append(v.puzzleBoard(a), text(lines...), row(v.practiceMenu(a)), row(buttons...))...)
}

// puzzleBoard returns the heading, any further lines, and the grid. After giving up, the grid shows the end of the solution.
func (v Voice) puzzleBoard(a puzzle.Attempt, lines ...string) []reply.Component {
	played := notation.Game{Start: a.Puzzle.Position, Moves: slices.Concat(a.Moves, a.Solution)}
	rules := played.Start.Rules()
	rows := positionGrid(played.Position(), played.Moves, noEmoji, func(c board.Cell) reply.Component {
		return enabledIf(a.Status == puzzle.Trying, button(c.String(), discordgo.SecondaryButton, onPuzzle(a, PuzzleMove).at(c)))
	})
	return append([]reply.Component{text(v.puzzleTitle(a), v.variant(rules), v.lShown(rules), join("\n", lines...))}, rows...)
}

// twoLs draws two of the eight ways to lay an L, side by side.
const twoLs = "🟩🟩🟩\u2003\u2003⬜⬜🟩\n🟩⬜⬜\u2003\u2003🟩🟩🟩"

// lShown draws and explains the L, for someone who has never seen it. It is empty unless the rules ask for one.
func (v Voice) lShown(rules board.Rules) string {
	if rules.Shape() != board.L {
		return ""
	}
	return join("\n", twoLs, small(v.lExplained(rules)))
}

func (v Voice) puzzleTitle(a puzzle.Attempt) string {
	if a.Day == puzzle.Practice {
		return heading(join(" · ", v.Text("puzzle.practice"), v.theme(a.Request.Theme)))
	}
	return heading(v.Fill("puzzle.daily", locale.Args{"Date": a.Day.String()}))
}

func (v Voice) solvedIn(a puzzle.Attempt) string {
	if a.Tries == 1 {
		return v.Text("puzzle.solved_at_once")
	}
	return v.Count("puzzle.solved", a.Tries, nil)
}

// streakAfter is empty for practice, and for a puzzle that was finished too late to give a running streak.
func (v Voice) streakAfter(a puzzle.Attempt, streak puzzle.Streak) string {
	if a.Day == puzzle.Practice || streak.Current == 0 {
		return ""
	}
	return "🔥 " + v.Count("puzzle.streak", streak.Current, nil)
}

// SharedPuzzle tells a channel that user solved a daily puzzle. It names no cell.
func (v Voice) SharedPuzzle(a puzzle.Attempt, user game.Person, streak puzzle.Streak) reply.Message {
	return message(
		text(v.puzzleTitle(a),
			join(" · ", v.variant(a.Puzzle.Position.Rules()), v.Count("puzzle.length", a.Puzzle.Length, nil)),
			v.Count("puzzle.shared", a.Tries, locale.Args{"User": v.name(user)}),
			v.streakAfter(a, streak)),
		row(button(v.Text("button.try_puzzle"), discordgo.PrimaryButton, Button{Verb: TryPuzzle, Game: game.ID(a.Day)})))
}

var todaysPuzzle = map[puzzle.Status]locale.Key{
	puzzle.Trying:  "puzzle.today_started",
	puzzle.Solved:  "puzzle.today_solved",
	puzzle.GivenUp: "puzzle.today_given_up",
}

func (v Voice) puzzleStats(record puzzle.Record) string {
	return join("\n", v.dailyStats(record), v.mostMissed(record.Skills))
}

// dailyStats is empty for a user who has never opened a daily puzzle.
func (v Voice) dailyStats(record puzzle.Record) string {
	if record.Opened == 0 {
		return ""
	}
	today := v.Text("puzzle.today_unopened")
	if record.OpenedToday {
		today = v.Text(todaysPuzzle[record.Today])
	}
	return join("\n",
		join(" · ", v.Count("puzzle.total", record.Solved, nil), today),
		join(" · ", v.Count("puzzle.streak", record.Streak.Current, nil), v.Count("puzzle.best_streak", record.Streak.Best, nil)))
}

var puzzleRefusals = map[error]locale.Key{
	puzzle.ErrNotFound:   "puzzle.not_found",
	puzzle.ErrJustShared: "puzzle.just_shared",
	puzzle.ErrNoMatch:    "puzzle.no_match",
}
