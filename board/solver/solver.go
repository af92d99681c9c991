// Package solver knows the exact value of every move in every variant, and builds
// a computer opponent, hints and a review of a game on that.
//
// Each call is one search, on the caller's goroutine and in less than 1 MiB.
// Calls share nothing, and return the context's error soon after it ends.
package solver

import (
	"context"

	"tttbot/board"
)

// Solve values every legal move in p, row by row. A finished game gets [board.ErrGameOver].
func Solve(ctx context.Context, p board.Position) ([]Move, error) {
	return newSearch(ctx, p.Rules()).moves(p, maxCells)
}

// moves values every legal move as far as sight plies; whatever lasts longer counts as a draw.
func (s *search) moves(p board.Position, sight int) ([]Move, error) {
	if p.Outcome() != board.Running {
		return nil, board.ErrGameOver
	}
	grid := p.Grid()
	mirrors := symmetries(grid)
	free := grid.Cells(board.Empty)
	moves := make([]Move, 0, free.Len())
	mover, opponent := s.players(p)
	for c := range free.All() {
		value, ok := mirrored(grid, mirrors, moves, c)
		if !ok {
			value = s.value(mover, opponent, c, min(sight, free.Len()))
		}
		moves = append(moves, Move{Cell: c, Value: value})
	}
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

// players returns the side to move in p, and the other.
func (s *search) players(p board.Position) (mover, opponent player) {
	start := player{needs: s.shapes}
	mine, theirs := p.Grid().Cells(p.Turn()), p.Grid().Cells(p.Turn().Opponent())
	mover.follow(&start, mine, theirs, maxCells)
	opponent.follow(&start, theirs, mine, maxCells)
	return mover, opponent
}

// quickWin is the plies within which finding a win costs less than proving that there is one.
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
