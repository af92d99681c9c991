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
	// Threats holds the cells where the player could win at once on their next turn.
	// A fork has two or more.
	Threats board.Set
	// Stops holds the cells of the opponent's shape that a block stops, the block included.
	// If it stops several, this is the first in [board.Rules.WinningShapes].
	// It is empty unless the reason is [Blocks].
	Stops board.Set
	// Line is the main line of a win: both sides' moves, from the advised one to the one that
	// wins, each as [Advise] gives it. It is empty unless the move wins.
	Line []board.Cell
}

// Advise returns the quickest win, or else a draw, or else the longest defence.
// A win in one is that of [board.Rules.WinningHint]. Among other equal moves it
// prefers a block, then the cell with the most open shapes through it.
// The same position always gets the same hint.
func Advise(ctx context.Context, p board.Position) (Hint, error) {
	s := newSearch(ctx, p.Rules())
	moves, err := s.moves(p, maxCells)
	if err != nil {
		return Hint{}, err
	}
	hint := s.hint(p, moves)
	if hint.Value.Verdict == Win {
		if hint.Line, err = s.mainLine(p, hint.Move); err != nil {
			return Hint{}, err
		}
	}
	return hint, nil
}

// hint explains the best of moves, but leaves out the main line.
func (s *search) hint(p board.Position, moves []Move) Hint {
	hint := Hint{Move: s.bestMove(p, moves), Moves: moves}
	l := layoutOf(p)
	if hint.Value == (Value{Win, 1}) {
		hint.Reason = WinsNow
		return hint
	}
	cell := board.SetOf(hint.Cell)
	after, _ := s.players(layout{rules: l.rules, mover: l.mover | cell, opponent: l.opponent})
	hint.Threats = after.wins
	stopped := slices.IndexFunc(s.shapes, func(shape board.Set) bool { return shape&^l.opponent == cell })
	switch {
	case stopped >= 0:
		hint.Reason, hint.Stops = Blocks, s.shapes[stopped]
	case hint.Value == Value{Win, 3}:
		hint.Reason = Forks
	case hint.Value.Verdict == Win:
		hint.Reason = WinsLater
	case hint.Value.Verdict == Loss:
		hint.Reason = Delays
	case cellsWith(moves, Draw) == cell && len(moves) > 1:
		hint.Reason = OnlyDraw
	default:
		hint.Reason = Draws
	}
	return hint
}

// mainLine plays a winning move, and then the best move of each side until the game ends.
func (s *search) mainLine(p board.Position, win Move) ([]board.Cell, error) {
	line := []board.Cell{win.Cell}
	for move := win; move.Value.Plies > 1; {
		p, _ = p.Play(move.Cell) // The search values only legal moves.
		// The best reply ends the game one ply sooner, so there is no need to look further.
		moves, err := s.moves(p, move.Value.Plies-1)
		if err != nil {
			return nil, err
		}
		move = s.bestMove(p, moves)
		line = append(line, move.Cell)
	}
	return line, nil
}

// bestMove returns the one of moves that [Advise] prefers.
func (s *search) bestMove(p board.Position, moves []Move) Move {
	best, rating := s.equalBest(p, moves), s.rateCells(p)
	if best[0].Value == (Value{Win, 1}) {
		return best[0]
	}
	return slices.MaxFunc(best, func(a, b Move) int { return cmp.Compare(rating.of(a.Cell), rating.of(b.Cell)) })
}

// equalBest returns the moves of the highest value. When every move loses at once,
// it keeps those that block a threat, since the opponent may overlook the other.
func (s *search) equalBest(p board.Position, moves []Move) (best []Move) {
	_, opponent := s.players(layoutOf(p))
	top := bestValue(moves)
	for _, m := range moves {
		if m.Value == top && (top != Value{Loss, 2} || opponent.wins.Has(m.Cell)) {
			best = append(best, m)
		}
	}
	return best
}

// rateCells rates the free cells of p, for choosing among moves of equal value.
func (s *search) rateCells(p board.Position) (rating ratings) {
	mover, opponent := s.players(layoutOf(p))
	rating.rateChoices(&mover, &opponent)
	return rating
}
