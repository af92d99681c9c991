package solver

import (
	"context"

	"tttbot/board"
)

// MistakeKind tells a bad move from the mistakes that only a game with the swap has.
type MistakeKind uint8

// The kinds of mistake.
const (
	// BadMove gave up a win or a draw on the board.
	BadMove MistakeKind = iota
	// StrongOpening is a first move that wins, and so lets the second player win by swapping.
	StrongOpening
	// MissedSwap is the second player's move, where swapping would have won.
	// Better is the opening that they should have taken over, and Held is empty.
	MissedSwap
	// WrongSwap took over an opening that loses. Cell is that opening.
	WrongSwap
)

// Mistake is a move, or a choice about the swap, that changed the outcome of a game.
type Mistake struct {
	// Number counts both sides' moves, from 1. The choice about the swap has number 2.
	Number int
	// Mark is the one that the player had at the time. Swapping changes it: the first move is
	// always X's and the choice about the swap O's, whichever marks their makers had later.
	Mark board.Mark
	// Cell was played, and Better is what [Advise] would have said.
	Cell, Better board.Cell
	// Before and After are the verdicts for the player.
	Before, After Verdict
	Kind          MistakeKind
	// Held has every cell that would have kept the verdict Before.
	Held board.Set
	// Missed is the value that the better choice had.
	Missed Value
	// Allowed is the opponent's best reply, and its value to them. After a [StrongOpening]
	// the reply is the swap, and its cell is the opening.
	Allowed Move
}

// Report is what the solver finds in a game.
type Report struct {
	// Start is the value of the empty board to the player who moves first.
	Start Value
	// End is the value of the last position to the player whose turn it is. Once
	// a game is won on the board, that is a loss in 0 plies.
	End      Value
	Mistakes []Mistake
}

// Review lists the mistakes in g, in order. The game need not be finished.
func Review(ctx context.Context, g board.Game) ([]Mistake, error) {
	report, err := ReviewGame(ctx, g, NoSwap)
	return report.Mistakes, err
}

// ReviewGame is [Review] for a game with or without the swap, and also says how
// the game stood at its start and at its end.
func ReviewGame(ctx context.Context, g board.Game, swap Swap) (Report, error) {
	r := review{game: g, swap: swap, turns: make([]turn, g.Len()+1)}
	s := newSearch(ctx, g.Rules())
	for n := range r.turns {
		p := g.After(n).Position()
		if p.Outcome() != board.Running {
			if p.Outcome() != board.Draw {
				r.turns[n].best.Value.Verdict = Loss
			}
			break
		}
		moves, err := s.moves(p, maxCells)
		if err != nil {
			return Report{}, err
		}
		if n == 0 && swap != NoSwap {
			moves = withSwap(moves)
		}
		r.turns[n] = turn{moves: moves, best: s.bestMove(p, moves)}
	}
	return r.report(), nil
}

// turn is the choice that a player had. A finished game offers no moves.
type turn struct {
	moves []Move
	best  Move
}

// review is a game with all its positions valued: turns[n] follows n moves.
type review struct {
	game  board.Game
	swap  Swap
	turns []turn
}

func (r review) report() Report {
	report := Report{Start: r.turns[0].best.Value, End: r.bestChoice(r.game.Len()).Value}
	if r.game.Len() == 1 && r.swap == SwapTaken {
		report.End = r.turns[1].best.Value
	}
	for n := range r.game.Len() {
		if mistake, ok := r.moveMistake(n); ok {
			report.Mistakes = append(report.Mistakes, mistake)
		}
		if n == 0 {
			if mistake, ok := r.swapMistake(); ok {
				report.Mistakes = append(report.Mistakes, mistake)
			}
		}
	}
	return report
}

// swapWins reports whether the swap is on offer after n moves, and wins.
func (r review) swapWins(n int) bool {
	return n == 1 && r.swap != NoSwap && r.turns[1].best.Value.Verdict == Loss
}

// bestChoice returns the best move after n moves, or the opening if swapping is better.
func (r review) bestChoice(n int) Move {
	if r.swapWins(n) {
		return Move{Cell: r.game.Moves()[0], Value: Value{Win, r.turns[n].best.Value.Plies}}
	}
	return r.turns[n].best
}

// moveMistake judges the move that follows n others.
func (r review) moveMistake(n int) (Mistake, bool) {
	best, reply := r.turns[n].best, r.bestChoice(n+1)
	mistake := Mistake{
		Number: n + 1, Mark: r.game.After(n).Position().Turn(), Cell: r.game.Moves()[n], Better: best.Cell,
		Before: best.Value.Verdict, After: -reply.Value.Verdict,
		Held: cellsWith(r.turns[n].moves, best.Value.Verdict), Missed: best.Value, Allowed: reply,
	}
	if r.swapWins(n + 1) {
		mistake.Kind = StrongOpening
	}
	return mistake, mistake.After != mistake.Before
}

// swapMistake judges the second player's choice. They have declined the swap once they move.
func (r review) swapMistake() (Mistake, bool) {
	moves, best := r.game.Moves(), r.bestChoice(1)
	mistake := Mistake{Number: 2, Mark: board.O, Better: best.Cell, Before: Win, After: Loss, Missed: best.Value}
	switch {
	case r.swap == SwapTaken && r.turns[1].best.Value.Verdict == Win:
		mistake.Kind, mistake.Cell, mistake.Held, mistake.Allowed = WrongSwap, moves[0], cellsWith(r.turns[1].moves, Win), best
	case r.swap == SwapOffered && len(moves) > 1 && r.swapWins(1):
		mistake.Kind, mistake.Cell, mistake.Allowed = MissedSwap, moves[1], r.turns[2].best
	default:
		return Mistake{}, false
	}
	return mistake, true
}
