package puzzle

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
)

// Line is a sequence of moves, with the sides alternating.
type Line []board.Cell

// ParseLine reads a line as [Line.String] writes it. An empty text is an empty line.
func ParseLine(text string) (Line, error) {
	var line Line
	for word := range strings.FieldsSeq(text) {
		c, err := board.ParseCell(word)
		if err != nil {
			return nil, err
		}
		line = append(line, c)
	}
	return line, nil
}

// String returns the cells' names with spaces between them, such as "b2 c3 a1".
func (l Line) String() string {
	names := make([]string, len(l))
	for n, c := range l {
		names[n] = c.String()
	}
	return strings.Join(names, " ")
}

// From returns the position that the line reaches from p.
func (l Line) From(p board.Position) (board.Position, error) {
	for _, c := range l {
		var err error
		if p, err = p.Play(c); err != nil {
			return p, err
		}
	}
	return p, nil
}

// mainLine returns best play by both sides, from p to the end of the game.
func mainLine(ctx context.Context, p board.Position) (Line, error) {
	var line Line
	for p.Outcome() == board.Running {
		m, err := bestMove(ctx, p)
		if err != nil {
			return nil, err
		}
		line = append(line, m.Cell)
		if p, err = p.Play(m.Cell); err != nil {
			return nil, err
		}
	}
	return line, nil
}

// bestMove returns the [Best] move in p. Among equal moves it blocks a threat as a
// person would, even when another threat remains.
func bestMove(ctx context.Context, p board.Position) (solver.Move, error) {
	moves, err := solver.Solve(ctx, p)
	if err != nil {
		return solver.Move{}, err
	}
	best := Best(moves)
	if threat, ok := p.Rules().WinningHint(p.Grid(), p.Turn().Opponent()); ok {
		if block := (solver.Move{Cell: threat, Value: best.Value}); slices.Contains(moves, block) {
			return block, nil
		}
	}
	return best, nil
}

// Best returns the quickest win, or else a draw, or else the longest defence. Among
// equal moves it takes the first. There must be at least one move.
func Best(moves []solver.Move) solver.Move {
	return slices.MaxFunc(moves, func(a, b solver.Move) int {
		if a.Value.Verdict != b.Value.Verdict {
			return cmp.Compare(a.Value.Verdict, b.Value.Verdict)
		}
		if a.Value.Verdict == solver.Win {
			return cmp.Compare(b.Value.Plies, a.Value.Plies)
		}
		return cmp.Compare(a.Value.Plies, b.Value.Plies)
	})
}
