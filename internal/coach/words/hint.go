package words

import (
	"strconv"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/coach"
	"tttbot/internal/locale"
)

// Hint is a hint in words. Each part is whole lines, or "" if there is nothing to say.
type Hint struct {
	// Advice starts with the move, so that the first cell that a hint names is the one to play.
	Advice string
	// Warning says how many moves lose, and names the danger.
	Warning string
	// Details is the rest, which a short hint leaves out.
	Details string
}

// Hint puts h into words.
func (w Words) Hint(h coach.Hint) Hint {
	advice, win, line := w.advice(h), w.Attack(h.Win), w.Line(h.MainAttack())
	if h.Win.Idea == coach.Threat { // The advice has said it all.
		win, line = "", ""
	}
	dead := w.Dead(coach.DeadCells(h.Position))
	if !h.Danger.Exists() { // There is room for one idea in a short hint.
		var plan string
		if h.Trap.Plan.Exists() {
			plan = w.Text("hint.plan") + "\n" + w.Attack(h.Trap.Plan)
		}
		return Hint{Advice: joined("\n", advice, win), Details: joined("\n", plan, line, w.losingMoves(h), dead)}
	}
	if win != "" {
		win = w.Text("hint.your_win") + "\n" + win
	}
	var lost string
	if h.Value.Verdict == solver.Loss {
		lost = w.Count("hint.lost", h.Value.Moves(), nil)
	}
	return Hint{Advice: advice, Warning: w.Warning(h), Details: joined("\n", win, line, lost, dead)}
}

// Warning says how many of the moves lose, and what the danger is. It returns "" if there is none.
func (w Words) Warning(h coach.Hint) string {
	if !h.Danger.Exists() {
		return ""
	}
	return w.losingMoves(h) + " " + w.Text("hint.danger") + "\n" + w.Attack(h.Danger)
}

func (w Words) losingMoves(h coach.Hint) string {
	if h.Losing == 0 {
		return ""
	}
	return w.Count("hint.losing_moves", h.Losing, locale.Args{"Total": strconv.Itoa(len(h.Moves))})
}

func (w Words) advice(h coach.Hint) string {
	p, cell := h.Position, locale.Args{"Cell": h.Cell.String()}
	switch {
	case h.Win.Idea == coach.Threat:
		return w.Fill("hint.wins_now", cell)
	case h.Win.Exists():
		return w.Count("hint.wins_later", h.Win.Moves(), cell)
	case h.Value.Verdict == solver.Loss:
		return w.Fill("hint.delays", cell)
	case h.Danger.Idea == coach.Threat:
		return w.Fill("hint.blocks", cell)
	case h.Losing > 0 && h.Losing == len(h.Moves)-1:
		return w.Fill("hint.only_draw", cell)
	case h.Trap.Losing > 0:
		return w.Count("hint.trap", h.Trap.Losing, locale.Args{"Cell": h.Cell.String(), "Total": strconv.Itoa(h.Trap.Replies)})
	case h.Losing > 0:
		return w.Fill("hint.draws", cell)
	case p.CanWin(board.X) || p.CanWin(board.O):
		return w.Fill("hint.draws", cell) + " " + w.Text("hint.all_equal")
	default:
		return w.Fill("hint.draws", cell) + " " + w.Text("hint.nothing_matters")
	}
}
