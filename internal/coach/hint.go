package coach

import (
	"context"

	"tttbot/board"
	"tttbot/board/solver"
)

// Hint is a best move, and what a player should see in the position.
type Hint struct {
	Position board.Position
	solver.Move
	// Moves holds every legal move, and Losing counts those that lose.
	Moves  []solver.Move
	Losing int
	// Win is how the move wins, if it does.
	Win Attack
	// Danger is how the opponent would win if it were their turn. It is given where the path is
	// narrow, and where the player has no win, some move loses, and the opponent could win by threats alone.
	Danger Attack
	// Trap is set in a drawn position with no danger, if some move lets the opponent go wrong.
	Trap Trap
}

// Trap is what a move that only draws still asks of the opponent.
type Trap struct {
	// Losing of the opponent's Replies lose. No other move that draws leaves them more.
	Losing, Replies int
	// Plan is how the player would win if they could move again.
	Plan Attack
}

// Narrow reports whether half of the moves lose, or more.
func (h Hint) Narrow() bool { return 2*h.Losing >= len(h.Moves) }

// MainAttack returns the attack that best explains the advice: the win, or else the danger, or else the trap's plan.
func (h Hint) MainAttack() Attack {
	switch {
	case h.Win.Exists():
		return h.Win
	case h.Danger.Exists():
		return h.Danger
	default:
		return h.Trap.Plan
	}
}

// Advise returns the quickest win, or else a draw, or else the longest defence.
// The same position always gets the same hint. A finished game gets [board.ErrGameOver].
func Advise(ctx context.Context, p board.Position) (Hint, error) {
	hint, err := Assess(ctx, p)
	if err == nil && hint.Value.Verdict == solver.Draw && !hint.Danger.Exists() {
		hint.Cell, hint.Trap, err = bestTrap(ctx, p, hint.Moves)
	}
	return hint, err
}

// Assess is [Advise] without the search for a trap.
func Assess(ctx context.Context, p board.Position) (Hint, error) {
	best, err := solver.Advise(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Position: p, Move: best.Move, Moves: best.Moves, Losing: len(losingMoves(best.Moves)), Win: winOf(p, best)}
	if hint.Win.Exists() {
		hint.Cell = hint.Win.Line[0]
	}
	switch {
	case hint.Narrow():
		hint.Danger, err = Danger(ctx, p, best.Moves)
	case hint.Losing > 0 && !hint.Win.Exists():
		hint.Danger = Forcing(p, p.Turn().Opponent())
	}
	return hint, err
}

// AdviseOpening is [Advise] for the first move when the other player may swap. See [solver.AdviseOpening].
func AdviseOpening(ctx context.Context, rules board.Rules) (Hint, error) {
	best, err := solver.AdviseOpening(ctx, rules)
	return Hint{Position: board.Start(rules), Move: best.Move, Moves: best.Moves, Losing: len(losingMoves(best.Moves))}, err
}

// bestTrap returns the drawing move after which the most replies lose.
func bestTrap(ctx context.Context, p board.Position, moves []solver.Move) (board.Cell, Trap, error) {
	var drawing board.Set
	for _, move := range moves {
		if move.Value.Verdict == solver.Draw {
			drawing |= board.SetOf(move.Cell)
		}
	}
	cell, losing, err := solver.BestTrap(ctx, p, drawing)
	if err != nil || losing == 0 {
		return cell, Trap{}, err
	}
	after, _ := p.Play(cell) // The solver values only legal moves.
	replies, err := solver.Solve(ctx, after)
	if err != nil {
		return cell, Trap{}, err
	}
	plan, err := Danger(ctx, after, replies)
	return cell, Trap{Losing: losing, Replies: len(replies), Plan: plan}, err
}
