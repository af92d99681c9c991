package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tttbot/board"
)

// replay plays a variant and its moves, such as "3x3/3 b2 a1".
func replay(t testing.TB, notation string) board.Game {
	t.Helper()
	g, err := board.ParseGame(notation)
	require.NoError(t, err)
	return g
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func randomCell(cells board.Set, random *rand.Rand) board.Cell {
	return slices.Collect(cells.All())[random.IntN(cells.Len())]
}

// randomGame returns an unfinished game with at most so many cells free.
func randomGame(r board.Rules, free int, random *rand.Rand) board.Game {
	g := board.NewGame(r)
	for g.Len() < r.Cells().Len()-free {
		g, _ = g.Play(randomCell(g.Position().Grid().Cells(board.Empty), random))
		if g.Position().Outcome() != board.Running {
			g = g.After(g.Len() - 1 - random.IntN(4))
		}
	}
	return g
}

// minimax solves positions by the definition, with nothing but board's rules and a memo.
type minimax map[board.Position][]Move

func (m minimax) moves(p board.Position) []Move {
	if known, ok := m[p]; ok {
		return known
	}
	var moves []Move
	for c := range p.Grid().Cells(board.Empty).All() {
		next, _ := p.Play(c)
		var value Value
		if next.Outcome().Winner() != board.Empty {
			value = Value{Win, 1}
		} else if reply := m.best(next); reply.Verdict != Draw {
			value = Value{-reply.Verdict, reply.Plies + 1}
		}
		moves = append(moves, Move{c, value})
	}
	m[p] = moves
	return moves
}

// best returns the value of p's best move, or a draw if the board is full.
func (m minimax) best(p board.Position) (best Value) {
	for n, move := range m.moves(p) {
		v := move.Value
		if n == 0 || v.Verdict > best.Verdict ||
			v.Verdict == best.Verdict && (v.Verdict == Win) == (v.Plies < best.Plies) {
			best = v
		}
	}
	return best
}
