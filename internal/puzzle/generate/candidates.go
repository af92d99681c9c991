package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/coach"
	"tttbot/internal/puzzle"
)

// A puzzle needs enough marks to look like a game, and enough free cells to offer a choice.
const minMarks, minFree = 4, 5

// candidates holds the puzzles that are not yet used, by length and variant.
type candidates map[kind][]puzzle.Puzzle

type kind struct {
	length int
	rules  board.Rules
}

// take removes puzzles of one length, from each variant in turn, until accept has agreed to count of them.
func (c candidates) take(length, count int, accept func(puzzle.Puzzle) bool) ([]puzzle.Puzzle, error) {
	var taken []puzzle.Puzzle
	for len(taken) < count {
		before := len(taken)
		for _, rules := range board.Variants() {
			k := kind{length, rules}
			for len(c[k]) > 0 && len(taken) < count {
				p := c[k][0]
				c[k] = c[k][1:]
				if accept(p) {
					taken = append(taken, p)
					break
				}
			}
		}
		if len(taken) == before {
			return nil, fmt.Errorf("found only %d of %d puzzles of length %d: play more games", len(taken), count, length)
		}
	}
	return taken, nil
}

// finder returns the puzzle that a position is. It has no length if the position is none.
type finder func(context.Context, board.Position) (puzzle.Puzzle, error)

// findCandidates plays so many casual games on each variant, and collects the puzzles that arise in them.
func findCandidates(ctx context.Context, variants []board.Rules, games int, find finder, random *rand.Rand) (candidates, error) {
	found := candidates{}
	seen := map[board.Position]bool{}
	for _, rules := range variants {
		if rules.Length() == board.MaxSide {
			continue // Five in a row is almost never forced.
		}
		var perLength [puzzle.MaxLength + 1]int
		for range games {
			for _, position := range quietPositions(rules, random) {
				if seen[position] {
					continue
				}
				seen[position] = true
				p, err := find(ctx, position)
				if err != nil {
					return nil, err
				}
				if p.Length >= puzzle.MinLength && p.Length <= puzzle.MaxLength {
					k := kind{p.Length, rules}
					found[k] = append(found[k], p)
					perLength[p.Length]++
					break // A second puzzle from the same game would look much like the first.
				}
			}
		}
		log.Printf("%s: candidates of each length: %v", rules, perLength[puzzle.MinLength:])
	}
	return found, nil
}

// onlyWin finds a position in which exactly one move wins.
func onlyWin(ctx context.Context, p board.Position) (puzzle.Puzzle, error) {
	moves, err := solver.Solve(ctx, p)
	wins := movesWith(moves, solver.Win)
	if len(wins) != 1 {
		return puzzle.Puzzle{}, err
	}
	return puzzle.Puzzle{Position: p, Length: wins[0].Value.Moves()}, nil
}

// onlyDefence finds a position in which O threatens a fork or a forcing chain, one move draws, and all the others lose.
func onlyDefence(ctx context.Context, p board.Position) (puzzle.Puzzle, error) {
	if !coach.Forcing(p, board.O).Exists() {
		return puzzle.Puzzle{}, nil
	}
	moves, err := solver.Solve(ctx, p)
	losses := movesWith(moves, solver.Loss)
	if len(losses) != len(moves)-1 || len(movesWith(moves, solver.Draw)) != 1 {
		return puzzle.Puzzle{}, err
	}
	return puzzle.Puzzle{Position: p, Length: puzzle.Best(losses).Value.Moves(), Defence: true}, nil
}

func movesWith(moves []solver.Move, verdict solver.Verdict) []solver.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m solver.Move) bool { return m.Value.Verdict != verdict })
}

// quietPositions plays one game between casual players, who never overlook a win in
// one. It returns the positions with X to move in which neither side has such a win.
func quietPositions(rules board.Rules, random *rand.Rand) []board.Position {
	var quiet []board.Position
	for p := board.Start(rules); ; {
		free := p.Grid().Cells(board.Empty).Len()
		if _, wins := rules.WinningHint(p.Grid(), p.Turn()); wins || free < minFree || p.Unwinnable() {
			return quiet
		}
		cell, mustBlock := rules.WinningHint(p.Grid(), p.Turn().Opponent())
		if !mustBlock {
			if p.Turn() == board.X && rules.Cells().Len()-free >= minMarks {
				quiet = append(quiet, p)
			}
			cell = casualMove(p, random)
		}
		p, _ = p.Play(cell) // The game is running and the cell is free.
	}
}

// casualMove picks a free cell at random, favouring those that build on the mover's
// shapes or spoil the opponent's. Some shape must still be open to one of them.
func casualMove(p board.Position, random *rand.Rand) board.Cell {
	grid := p.Grid()
	var lots []board.Cell // A cell is listed once for each chance that it has.
	for _, shape := range p.Rules().WinningShapes() {
		x, o := (shape & grid.Cells(board.X)).Len(), (shape & grid.Cells(board.O)).Len()
		if x > 0 && o > 0 {
			continue
		}
		for c := range (shape & grid.Cells(board.Empty)).All() {
			for range 1 << (x + o) {
				lots = append(lots, c)
			}
		}
	}
	return lots[random.IntN(len(lots))]
}
