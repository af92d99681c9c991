package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"tttbot/board"
)

// Swap says whether a game had the swap: after the first move, the second
// player may take over X instead of moving, and the first player then moves as O.
type Swap uint8

// What became of the swap.
const (
	NoSwap Swap = iota
	// SwapOffered means that the game has the swap, and the second player has not taken it.
	SwapOffered
	SwapTaken
)

// ErrNoSwap means that a position is not one in which the swap can be chosen.
var ErrNoSwap = errors.New("the swap is chosen after exactly one move")

// ChooseOpening returns the computer's first move when the other player may swap.
// Perfect opens with a drawn move if there is one, and otherwise with the one that
// holds out longest. The weaker levels do the same as far as they can see.
func ChooseOpening(ctx context.Context, rules board.Rules, level Level, random *rand.Rand) (board.Cell, error) {
	start := board.Start(rules)
	sight, err := level.sight(start, random)
	if err != nil {
		return board.Cell{}, err
	}
	s := newSearch(ctx, rules)
	moves, err := s.moves(start, sight)
	if err != nil {
		return board.Cell{}, err
	}
	return s.pick(start, withSwap(moves), random), nil
}

// ChooseSwap reports whether the computer takes over X in p, the position after one move.
// Every level takes an opening that it sees to win, and leaves one that it sees to lose.
// Perfect leaves a drawn one. A weaker level that sees no result takes the opening
// if it looks better than another first move, picked at random.
func ChooseSwap(ctx context.Context, p board.Position, level Level, random *rand.Rand) (bool, error) {
	opening, err := openingOf(p)
	if err != nil {
		return false, err
	}
	sight, err := level.sight(p, random)
	if err != nil {
		return false, err
	}
	s := newSearch(ctx, p.Rules())
	moves, err := s.moves(p, sight)
	if err != nil {
		return false, err
	}
	if verdict := bestValue(moves).Verdict; verdict != Draw || level == Perfect {
		return verdict == Loss, nil
	}
	rating := s.rateCells(board.Start(p.Rules()))
	return rating.of(opening) > rating.of(moves[random.IntN(len(moves))].Cell), nil
}

// AdviseOpening is [Advise] for the first move when the other player may swap. The values
// allow for that: an opening that wins would be taken over, so it counts as a loss of the same length.
func AdviseOpening(ctx context.Context, rules board.Rules) (Hint, error) {
	s, start := newSearch(ctx, rules), board.Start(rules)
	moves, err := s.moves(start, maxCells)
	if err != nil {
		return Hint{}, err
	}
	return s.hint(start, withSwap(moves)), nil
}

// openingOf returns the only move made in p.
func openingOf(p board.Position) (board.Cell, error) {
	taken := slices.Collect((p.Grid().Cells(board.X) | p.Grid().Cells(board.O)).All())
	if len(taken) != 1 {
		return board.Cell{}, ErrNoSwap
	}
	return taken[0], nil
}

// withSwap revalues first moves for a player whose opponent may swap: a win is taken over, and so loses.
func withSwap(openings []Move) []Move {
	for n, m := range openings {
		if m.Value.Verdict == Win {
			openings[n].Value.Verdict = Loss
		}
	}
	return openings
}
