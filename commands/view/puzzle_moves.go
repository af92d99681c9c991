package view

import (
	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/coach/words"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
)

// feedback judges the user's last move, or explains the task before their first.
func (v Voice) feedback(a puzzle.Attempt) string {
	if len(a.Refutation) >= 2 {
		args := locale.Args{"Cell": a.Refutation[0].String(), "Reply": a.Refutation[1].String(), "Moves": movesInTurn(a.Refutation)}
		keys := map[solver.Verdict]locale.Key{solver.Win: "puzzle.too_slow", solver.Draw: "puzzle.only_draws", solver.Loss: "puzzle.loses"}
		return "❌ " + v.Fill(keys[a.WrongVerdict], args)
	}
	if n := len(a.Moves); n >= 2 {
		return "✅ " + v.Fill("puzzle.right", locale.Args{"Cell": a.Moves[n-2].String(), "Reply": a.Moves[n-1].String()})
	}
	if a.Puzzle.Defence {
		return small(v.Text("puzzle.defence_explained"))
	}
	return small(v.Text("puzzle.explained"))
}

// Refutation shows how the user's last move loses, with a picture from [puzzle.Attempt.RefutationDiagram].
func (v Voice) Refutation(a puzzle.Attempt, png []byte) reply.Message {
	legend := v.Text("puzzle.refutation_picture")
	return withPicture(classic(join("\n", v.feedback(a), small(legend))), legend, png)
}

// solvedBy gives the moves of a solved attempt.
func (v Voice) solvedBy(a puzzle.Attempt) string {
	if a.Puzzle.Defence {
		return v.Fill("hint.only_draw", locale.Args{"Cell": a.Moves.String()})
	}
	return movesInTurn(a.Moves)
}

// ideaOf names the attack that wins a puzzle, or that a defence stops. It is empty for a puzzle with no theme.
func (v Voice) ideaOf(p puzzle.Puzzle) string {
	if p.Defence {
		return join("\n", v.Text("puzzle.danger_was"), v.attack(p.Attack()))
	}
	return v.attack(p.Attack())
}

// movesInTurn writes a line that X begins.
func movesInTurn(line puzzle.Line) string { return words.Moves(board.X, line) }
