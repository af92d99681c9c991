// Package solver knows the exact value of every move in every variant, and builds
// a computer opponent, hints and a review of a game on that.
//
// Each call is one search, on the caller's goroutine and in less than 256 KiB.
// Calls share only the opening book, which never changes. They return the context's error soon after it ends.
package solver

import (
	"context"

	"tttbot/board"
)

// Solve values every legal move in p, row by row. A finished game gets [board.ErrGameOver].
func Solve(ctx context.Context, p board.Position) ([]Move, error) {
	return newSearch(ctx, p.Rules()).moves(p, maxCells)
}

// values holds the value of a move on each free cell, at the cell's bit in a [board.Set].
type values [maxCells]Value

func (v *values) at(c board.Cell) *Value { return &v[index(board.SetOf(c))] }

// moves values every legal move as far as sight plies; whatever lasts longer counts as a draw.
func (s *search) moves(p board.Position, sight int) ([]Move, error) {
	if p.Outcome() != board.Running {
		return nil, board.ErrGameOver
	}
	// The cost of a search depends on which way round the board is. Searching only
	// the standard layout means that a position left out of the book is quick every way round.
	standard, turn := layoutOf(p).standard()
	known, found := openingBook.lookUp(standard)
	if !found {
		known = s.values(standard, sight)
	}
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	free := p.Grid().Cells(board.Empty)
	moves := make([]Move, 0, free.Len())
	for c := range free.All() {
		value := *known.at(turn.Cell(p.Rules(), c))
		if value.Plies > sight { // The book must not show a weaker level more than its own search would.
			value = Value{Verdict: Draw}
		}
		moves = append(moves, Move{Cell: c, Value: value})
	}
	return moves, nil
}

// values searches each move in l as far as sight plies. Moves that mirror each other share one search.
func (s *search) values(l layout, sight int) (found values) {
	mover, opponent := s.players(l)
	mirrors := l.ownSymmetries()
	var done board.Set
	for c := range l.free().All() {
		if done.Has(c) {
			continue
		}
		value := s.value(mover, opponent, c, min(sight, l.free().Len()))
		for _, mirror := range mirrors {
			twin := mirror.Cell(l.rules, c)
			*found.at(twin) = value
			done |= board.SetOf(twin)
		}
	}
	return found
}

// players returns the side to move in l, and the other.
func (s *search) players(l layout) (mover, opponent player) {
	start := player{needs: s.shapes}
	mover.advance(&start, l.mover, l.opponent, maxCells)
	opponent.advance(&start, l.opponent, l.mover, maxCells)
	return mover, opponent
}

// quickWin is the length, in plies, up to which each length of win is tried in turn. Before going
// on to longer ones, it is cheaper to check once whether either side can win at all.
const quickWin = 9

// value finds the fewest plies, up to limit, in which either side forces a win once the mover plays c.
func (s *search) value(mover, opponent player, c board.Cell, limit int) Value {
	if mover.wins.Has(c) {
		return Value{Win, 1}
	}
	// The mover's wins take an odd number of plies, and the opponent's an even number.
	forced := func(plies int) Verdict {
		if plies%2 == 1 {
			s.line[0] = node{attacker: mover, defender: opponent}
			if wins, _ := s.defend(1, board.SetOf(c), plies/2); wins {
				return Win
			}
		} else {
			s.line[0] = node{attacker: opponent, defender: mover}
			if wins, _ := s.attack(1, board.SetOf(c), plies/2); wins {
				return Loss
			}
		}
		return Draw
	}
	for plies := 2; plies <= limit; plies++ {
		if plies == quickWin+1 && forced(limit) == Draw && forced(limit-1) == Draw {
			break
		}
		if verdict := forced(plies); verdict != Draw {
			return Value{verdict, plies}
		}
	}
	return Value{Verdict: Draw}
}
