package solver

import (
	"cmp"
	"context"
	"slices"

	"tttbot/board"
)

// Reason is why a hint advises its move.
type Reason uint8

// The reasons. A hint gives the first that applies.
const (
	// WinsNow completes a winning shape.
	WinsNow Reason = iota
	// Blocks takes a cell where the opponent would win at once. The move's
	// value tells whether that wins, draws or still loses.
	Blocks
	// Forks wins by making two threats.
	Forks
	// WinsLater is the quickest way to a win that is further off.
	WinsLater
	// OnlyDraw is the only move that does not lose.
	OnlyDraw
	// Draws is one of several moves that hold the draw.
	Draws
	// Delays is the longest defence of a lost position.
	Delays
)

// Hint is a best move, and the reason for it.
type Hint struct {
	Move
	Reason Reason
	// Moves holds every legal move, as [Solve] returns them.
	Moves []Move
}

// Advise returns the quickest win, or else a draw, or else the longest defence.
// A win in one is that of [board.Rules.WinningHint]. Among other equal moves it
// prefers a block, then the cell with the most open shapes through it.
func Advise(ctx context.Context, p board.Position) (Hint, error) {
	return newSearch(ctx, p.Rules()).advise(p)
}

func (s *search) advise(p board.Position) (Hint, error) {
	moves, err := s.moves(p, maxCells)
	if err != nil {
		return Hint{}, err
	}
	best, order, threats := s.shortlist(p, moves)
	move := slices.MaxFunc(best, func(a, b Move) int { return cmp.Compare(order.of(a.Cell), order.of(b.Cell)) })
	hint := Hint{Move: move, Moves: moves}
	switch {
	case move.Value == Value{Win, 1}:
		hint.Move, hint.Reason = best[0], WinsNow
	case threats.Has(move.Cell):
		hint.Reason = Blocks
	case move.Value == Value{Win, 3}:
		hint.Reason = Forks
	case move.Value.Verdict == Win:
		hint.Reason = WinsLater
	case move.Value.Verdict == Loss:
		hint.Reason = Delays
	case len(best) == 1 && len(moves) > 1:
		hint.Reason = OnlyDraw
	default:
		hint.Reason = Draws
	}
	return hint, nil
}

// shortlist returns the moves of the highest value, ratings to choose among them, and
// the opponent's threats. When every move loses at once, it keeps those that block
// a threat: the opponent may yet miss the other.
func (s *search) shortlist(p board.Position, moves []Move) (best []Move, order ratings, threats board.Set) {
	mover, opponent := s.players(p)
	order.rateChoices(&mover, &opponent)
	top := bestValue(moves)
	for _, m := range moves {
		if m.Value == top && (top != Value{Loss, 2} || opponent.wins.Has(m.Cell)) {
			best = append(best, m)
		}
	}
	return best, order, opponent.wins
}
