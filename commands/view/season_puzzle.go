package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
)

// The verbs of a season's puzzle.
const (
	SolvePuzzle Verb = "solve"   // See [Button.Day].
	BestSolvers Verb = "solvers" // Arg is 0 for this month, and 1 for last month.
)

// How many solvers a puzzle's card names, and how many their leaderboard lists.
const (
	MaxNamedSolvers  = 5
	MaxListedSolvers = 15
)

// PuzzleCard is a day's puzzle as one server sees it.
type PuzzleCard struct {
	Day    puzzle.Day
	Puzzle puzzle.Puzzle
	// PNG shows the position. It is nil for an edit, which keeps the picture.
	PNG []byte
	// First are the first of the server's Solvers.
	First   []season.Solve
	Solvers int
}

// PuzzleCard shows a day's puzzle to a channel. It gives away no move.
func (v Voice) PuzzleCard(card PuzzleCard) reply.Message {
	rules := card.Puzzle.Position.Rules()
	lines := []string{
		heading("🧩 " + v.Fill("puzzle.daily", locale.Args{"Date": card.Day.String()})),
		v.variant(rules), v.puzzleTask(card.Puzzle), small(v.lExplained(rules)),
	}
	if card.Solvers > 0 {
		lines = append(lines, v.Count("solvers.count", card.Solvers, nil))
	}
	for n, solve := range card.First {
		streak := ""
		if solve.Streak > 0 {
			streak = "🔥 " + v.Count("solvers.streak", solve.Streak, nil)
		}
		lines = append(lines, join(" · ", ranked(n+1)+v.name(solve.Solver), streak))
	}
	lines = append(lines, small(v.Fill("solvers.day_ends", locale.Args{"When": moment((card.Day + 1).Start())})))

	m := post(lines,
		button(v.Text("button.solve"), discordgo.SuccessButton, Button{Verb: SolvePuzzle, Game: game.ID(card.Day)}),
		v.bestSolversButton())
	if card.PNG != nil {
		m.Attachments = []reply.Attachment{{Filename: "puzzle.png", Description: v.gridInWords(rules, card.Puzzle.Position.Grid()), PNG: card.PNG}}
	}
	return m
}

// gridInWords describes a picture for a screen reader.
func (v Voice) gridInWords(rules board.Rules, marks board.Grid) string {
	cellsOf := func(m board.Mark) string {
		var names []string
		for cell := range marks.Cells(m).All() {
			names = append(names, cell.String())
		}
		return m.String() + ": " + join(", ", names...)
	}
	return join(". ", v.variant(rules), cellsOf(board.X), cellsOf(board.O)) + "."
}

func (v Voice) bestSolversButton() reply.Component {
	return button(v.Text("solvers.title"), discordgo.SecondaryButton, Button{Verb: BestSolvers})
}

// BestSolvers shows the leaderboard of a month's daily puzzles. running says whether the month is the present one.
func (v Voice) BestSolvers(month game.Period, solvers []season.Solver, running bool) reply.Message {
	lines := append([]string{heading(v.Text("solvers.title") + " · " + v.month(month))}, v.solverLines(solvers)...)
	if len(solvers) == 0 {
		lines = append(lines, v.Text("solvers.empty"))
	}
	if !running {
		return message(text(lines...))
	}
	return message(
		text(append(lines, small(v.Text("solvers.ranking")), v.monthEnds(month))...),
		row(button(v.Text("period.last_month"), discordgo.SecondaryButton, Button{Verb: BestSolvers, Arg: 1})))
}

func (v Voice) solverLines(solvers []season.Solver) []string {
	lines := make([]string, len(solvers))
	for n, s := range solvers {
		lines[n] = join(" · ", ranked(s.Rank)+v.name(s.Person), v.Count("solvers.puzzles", s.Solved, nil), v.Count("solvers.tries", s.Tries, nil))
	}
	return lines
}

// ranked begins a line of standings.
func ranked(rank int) string { return "**" + strconv.Itoa(rank) + ".** " }

// post lays out a plain message. Unlike one of Components V2, it shows in a phone's notification, and can hold a picture by itself.
func post(lines []string, buttons ...reply.Component) reply.Message {
	return reply.Message{Content: join("\n", lines...), Components: []reply.Component{row(buttons...)}}
}
