package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/analysis"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/notation"
)

// AnalyzeButton opens a finished game on an analysis board of the user's own.
func (v Voice) AnalyzeButton(g game.Game) reply.Component {
	return button(v.Text("button.analyze"), discordgo.SecondaryButton, on(g, Analyze))
}

// AnalysisControl is what a button does to an analysis board. It is one of the constants, or
// else the [analysis.Letter] of a cell to play. Like a [Verb], it never changes its meaning.
type AnalysisControl rune

// The controls that are not cells.
const (
	OpenAnalysis AnalysisControl = '+' // Shows the board in a new message.
	GoToFirst    AnalysisControl = '['
	GoBack       AnalysisControl = '<'
	GoForward    AnalysisControl = '>'
	GoToLast     AnalysisControl = ']'
)

// AnalysisPrefix starts the id of every [AnalysisButton], and of no [Button].
const AnalysisPrefix = "explore:"

// AnalysisButton is what the id of a button on an analysis board says. It holds the whole board.
type AnalysisButton struct {
	Control AnalysisControl
	Board   analysis.Board
}

// String returns the id, such as "explore:<:3x3/3:gb:gb:2".
func (b AnalysisButton) String() string {
	return AnalysisPrefix + string(b.Control) + ":" + b.Board.String()
}

// ParseAnalysisButton reads an id that [AnalysisButton.String] wrote.
func ParseAnalysisButton(id string) (AnalysisButton, error) {
	if control, state, _ := strings.Cut(strings.TrimPrefix(id, AnalysisPrefix), ":"); len(control) == 1 {
		parsed, err := analysis.Parse(state)
		if b := (AnalysisButton{AnalysisControl(control[0]), parsed}); err == nil && b.String() == id {
			return b, nil
		}
	}
	return AnalysisButton{}, fmt.Errorf("%.100q: %w", id, ErrUnknown)
}

func analysisButton(label string, control AnalysisControl, b analysis.Board) reply.Component {
	id := AnalysisButton{control, b}.String()
	return reply.Component{Type: discordgo.ButtonComponent, Label: label, Style: discordgo.SecondaryButton, CustomID: id}
}

// Analysis shows an analysis board with the values of its moves. Without them, the empty cells show their names.
func (v Voice) Analysis(b analysis.Board, found analysis.Result) reply.Message {
	return v.analysis(b, found, v.outlook(b.Position(), found.Hint))
}

// AnalysisWaiting stands in for [Voice.Analysis] during a slow search.
func (v Voice) AnalysisWaiting(b analysis.Board) reply.Message {
	return v.analysis(b, analysis.Result{}, v.Text("working"))
}

// analysis puts all the text above the grid, so that the buttons stay under a finger.
func (v Voice) analysis(b analysis.Board, found analysis.Result, outlook string) reply.Message {
	p, played, ahead, values := b.Position(), b.Played(), b.Ahead(), valuesOf(found.Moves)
	rows := positionGrid(p, played.Moves, noEmoji, func(c board.Cell) reply.Component {
		cell := analysisButton(c.String(), AnalysisControl(analysis.Letter(c)), b)
		if value, known := values[c]; known {
			cell.Label, cell.Style = valueFace(value)
		}
		return enabledIf(p.Outcome() == board.Running && p.Grid().CanPlay(c), cell)
	})

	var next, variation, counted string
	if len(ahead) > 0 {
		next = v.Fill("analysis.next_move", locale.Args{"Mark": p.Turn().String(), "Cell": ahead[0].String()})
	}
	if b.InVariation() {
		variation = v.Text("analysis.variation")
	}
	if found.CountsAsHint {
		counted = "💡 " + v.Text("analysis.counts_as_hint")
	}
	idea := cmp.Or(v.attack(found.Win), v.words().Warning(found.Hint))
	header := text(heading(v.Text("analysis.title")+" · "+v.variant(p.Rules())),
		small(v.lExplained(p.Rules())), small(v.Text("hint.legend")), small(counted),
		small("`"+played.String()+"`"), small(v.lastMove(p, played.Moves), next, variation), outlook, idea)
	controls := row(
		enabledIf(len(played.Moves) > 0, analysisButton(v.Text("button.first"), GoToFirst, b)),
		enabledIf(len(played.Moves) > 0, analysisButton(v.Text("button.back"), GoBack, b)),
		enabledIf(len(ahead) > 0, analysisButton(v.Text("button.forward"), GoForward, b)),
		enabledIf(len(ahead) > 0, analysisButton(v.Text("button.last"), GoToLast, b)))
	return message(slices.Concat([]reply.Component{header}, rows, []reply.Component{gap(), controls})...)
}

// outlook says how p ends with best play, given what was found in it.
func (v Voice) outlook(p board.Position, found coach.Hint) string {
	args := locale.Args{"Mark": p.Turn().String(), "Opponent": p.Turn().Opponent().String()}
	switch {
	case p.Outcome() == board.Draw:
		return v.Text("analysis.drawn")
	case p.Outcome() != board.Running:
		return v.Fill("analysis.won", locale.Args{"Mark": p.Outcome().Winner().String()})
	case len(found.Moves) == 0:
		return v.Fill("analysis.to_move", args)
	}
	switch best := found.Value; best.Verdict {
	case solver.Win:
		return v.Count("analysis.winning", best.Moves(), args)
	case solver.Loss:
		return v.Count("analysis.losing", best.Moves(), args)
	default:
		return v.Fill("analysis.even", args)
	}
}

var positionFaults = map[notation.Cause]locale.Key{
	notation.TooLong:          "position.too_long",
	notation.NoVariant:        "position.no_variant",
	notation.BadSize:          "position.bad_size",
	notation.BadLength:        "position.bad_length",
	notation.NoRoomForL:       "position.no_room_for_l",
	notation.BadBoard:         "position.bad_board",
	notation.BoardSizeDiffers: "position.size_differs",
	notation.BadMarkCount:     "position.mark_count",
	notation.BothWon:          "position.both_won",
	notation.PlayedAfterWin:   "position.played_after_win",
	notation.NotACell:         "position.not_a_cell",
	notation.OffBoard:         "position.off_board",
	notation.Taken:            "position.taken",
	notation.MoveAfterEnd:     "position.move_after_end",
}

// badPosition names what is wrong with a pasted position. It repeats none of the user's text.
func (v Voice) badPosition(err *notation.Error) string {
	args := locale.Args{"Number": strconv.Itoa(err.Move), "Limit": strconv.Itoa(notation.MaxLength)}
	return join("\n", v.Fill(positionFaults[err.Cause], args), small(v.Text("position.examples")))
}

var analysisRefusals = map[error]locale.Key{
	analysis.ErrPlaying:     "analysis.playing",
	analysis.ErrHintsOff:    "analysis.hints_off",
	analysis.ErrDailyPuzzle: "analysis.daily_puzzle",
}
