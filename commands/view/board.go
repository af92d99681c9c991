package view

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// lastMoveSign follows the mark in the cell that was played last.
const lastMoveSign = "•"

// Game shows a game to its channel, in the game's language: as a card while it
// is a challenge, and then as the board.
func Game(g game.Game) reply.Message {
	switch v := In(g.Language); g.Phase {
	case game.Pending:
		return v.card(g)
	case game.Closed:
		return message(text(v.closure(g)))
	default:
		return v.board(g)
	}
}

// board puts all its text above the cells. Discord holds the latest message by its bottom
// edge, so text below them would move them whenever it wrapped to another line.
func (v Voice) board(g game.Game) reply.Message {
	if g.Phase != game.Running {
		return message(slices.Concat([]reply.Component{v.header(g), v.verdict(g)}, cells(g), []reply.Component{gap(), v.afterGame(g)})...)
	}
	above := []reply.Component{v.header(g), v.turn(g)}
	if choice, open := v.openChoice(g); open { // On 5x5 this makes 40 components, which is Discord's limit.
		above = []reply.Component{v.header(g), beside(v.turn(g), choice), gap()}
	}
	return message(slices.Concat(above, cells(g), []reply.Component{gap(), v.controls(g)})...)
}

// swapNote explains the swap while a game that has it runs. After the game, it says who took it.
func (v Voice) swapNote(g game.Game) string {
	switch {
	case g.Phase == game.Running && g.Chosen.Swap:
		return v.Text("swap.explained")
	case g.Swapped:
		return v.Fill("board.swapped", locale.Args{"User": v.mentionOf(g.Player(board.X)), "Cell": g.Board.Moves()[0].String()})
	default:
		return ""
	}
}

func (v Voice) header(g game.Game) reply.Component {
	rules := g.Board.Rules()
	lines := []string{heading(v.variant(rules))}
	if g.Arena != 0 {
		lines = append(lines, small(v.Text("arena.game")))
	}
	lines = append(lines, small(v.lExplained(rules)), small(v.swapNote(g)))
	if g.Preset > 0 {
		lines = append(lines, small(v.Text("review.retry_note")))
	} else if g.AgainstComputer() { // There was no card to say these things.
		lines = append(lines, small(v.missingL(g)), small(v.forcedWin(g)))
	}
	return text(append(lines, v.player(g, board.X), v.player(g, board.O))...)
}

var badges = game.BySide[emoji.Emoji]{X: "🟩", O: "🔵"}

func (v Voice) player(g game.Game, m board.Mark) string {
	hinted := ""
	if g.Hinted.Of(m) {
		hinted = "💡 " + v.Text("board.hinted")
	}
	badge := string(cmp.Or(g.Emoji.Of(m), badges.Of(m)))
	return join(" · ", badge+" **"+m.String()+"** "+v.name(g.Player(m)), v.levelOf(g, m), hinted)
}

// levelOf is empty unless the computer plays m.
func (v Voice) levelOf(g game.Game, m board.Mark) string {
	if !g.AgainstComputer() || m == g.ChallengerMark {
		return ""
	}
	return v.level(g.Level)
}

// LevelNames are the keys of the levels' names.
var LevelNames = map[solver.Level]locale.Key{
	solver.Easy:    "level.easy",
	solver.Medium:  "level.medium",
	solver.Hard:    "level.hard",
	solver.Perfect: "level.perfect",
}

func (v Voice) level(level solver.Level) string { return v.Text(LevelNames[level]) }

// grid lays out one button for each cell.
func grid(rules board.Rules, face func(board.Cell) reply.Component) []reply.Component {
	rows := make([]reply.Component, rules.Rows())
	for r := range rows {
		buttons := make([]reply.Component, rules.Cols())
		for c := range buttons {
			buttons[c] = face(board.Cell{Row: r, Col: c})
		}
		rows[r] = row(buttons...)
	}
	return rows
}

var markStyles = game.BySide[discordgo.ButtonStyle]{X: discordgo.SuccessButton, O: discordgo.PrimaryButton}

// marked gives a cell its mark's colour, and its letter or emoji.
func marked(cell reply.Component, m board.Mark, faces game.BySide[emoji.Emoji]) reply.Component {
	cell.Label, cell.Style = m.String(), markStyles.Of(m)
	if faces.Of(m) != "" {
		name, id, animated := faces.Of(m).Parts()
		cell.Label, cell.Emoji = "", &reply.Emoji{Name: name, ID: id, Animated: animated}
	}
	return cell
}

// noEmoji shows the marks as letters.
var noEmoji game.BySide[emoji.Emoji]

// positionGrid lays out p, which the given moves led to. It adds the marks, the sign of
// the last move and the winning cells to the buttons that plain returns.
func positionGrid(p board.Position, moves []board.Cell, faces game.BySide[emoji.Emoji], plain func(board.Cell) reply.Component) []reply.Component {
	winning := p.WinningCells()
	return grid(p.Rules(), func(c board.Cell) reply.Component {
		cell := plain(c)
		if mark := p.Grid().At(c); mark != board.Empty {
			cell = marked(cell, mark, faces)
		}
		if len(moves) > 0 && c == moves[len(moves)-1] {
			cell.Label += lastMoveSign
		}
		if winning.Has(c) {
			cell.Style = discordgo.DangerButton
		}
		return cell
	})
}

// cells leaves taken cells enabled while the game runs, since Discord dims a disabled button.
func cells(g game.Game) []reply.Component {
	return positionGrid(g.Board.Position(), g.Board.Moves(), g.Emoji, func(c board.Cell) reply.Component {
		return enabledIf(g.Phase == game.Running, button(c.String(), discordgo.SecondaryButton, on(g, Move).at(c)))
	})
}
