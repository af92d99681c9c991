package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/localgame"
)

// gameFlags set up a game for play and for gui. A nil flag was not given.
type gameFlags struct {
	Rows   *int          `placeholder:"N" help:"Rows, from 3 to 5 (default: 3)."`
	Cols   *int          `placeholder:"N" help:"Columns, from 3 to 5 (default: 3)."`
	Length *int          `placeholder:"N" help:"Marks in a row that win, from 3 to the longer side (default: 3 if a side is 3, otherwise 4)."`
	Shape  *shapeFlag    `placeholder:"line|L" help:"The shape that wins (default: line)."`
	Level  *solver.Level `placeholder:"LEVEL" help:"Play the computer: easy, medium, hard or perfect."`
	Side   *sideFlag     `placeholder:"X|O" help:"Your side against the computer (default: X, or your side in the saved game)."`
	Load   *string       `placeholder:"FILE" help:"Resume a saved game, with its opponent."`
}

// newGame returns the game that the flags ask for. Where the game may not be
// what the player expects, it writes a line to out that says so.
func (f gameFlags) newGame(out io.Writer) (localgame.Game, error) {
	var game localgame.Game
	rules, err := f.rules()
	if err != nil {
		return game, err
	}
	if f.Load == nil {
		game.Position = board.Start(rules)
		if f.shape() != rules.Shape() {
			fmt.Fprintln(out, "The L needs a side of 4 or 5 and a length over 3, so this game is three in a row.")
		}
		return f.withOpponent(game)
	}
	if game, err = localgame.Resume(*f.Load); err != nil {
		return game, err
	}
	namesVariant := f.Rows != nil || f.Cols != nil || f.Length != nil || f.Shape != nil
	if saved := game.Position.Rules(); namesVariant && saved != rules {
		fmt.Fprintf(out, "The saved game is %s, and stays so: the flags ask for %s.\n", saved, rules)
	}
	return f.withOpponent(game)
}

func (f gameFlags) rules() (board.Rules, error) {
	if f.Length != nil && *f.Length == 0 { // board.NewRules would take 0 to mean the default length.
		return board.Rules{}, fmt.Errorf("length 0: %w", board.ErrLength)
	}
	return board.NewRules(flagOr(f.Rows, board.MinSide), flagOr(f.Cols, board.MinSide), flagOr(f.Length, 0), f.shape())
}

func (f gameFlags) shape() board.Shape { return board.Shape(flagOr(f.Shape, shapeFlag(board.Line))) }

// withOpponent applies --level and --side, which win over the opponent in a save file.
func (f gameFlags) withOpponent(game localgame.Game) (localgame.Game, error) {
	switch hasComputer := game.Computer.Mark != board.Empty; {
	case hasComputer:
		game.Computer.Level = flagOr(f.Level, game.Computer.Level)
	case f.Level != nil:
		game.AddComputer(*f.Level)
	case f.Side != nil:
		return game, errors.New("--side is for a game against the computer: add --level")
	}
	if f.Side != nil {
		game.Computer.Mark = board.Mark(*f.Side).Opponent()
	}
	return game, nil
}

func flagOr[T any](flag *T, fallback T) T {
	if flag == nil {
		return fallback
	}
	return *flag
}

// shapeFlag is "line" or "L", in any letter case.
type shapeFlag board.Shape

func (s *shapeFlag) UnmarshalText(text []byte) error {
	shape, ok := map[string]board.Shape{"line": board.Line, "l": board.L}[strings.ToLower(string(text))]
	if !ok {
		return fmt.Errorf("%.20q: the shape is line or L", text)
	}
	*s = shapeFlag(shape)
	return nil
}

// sideFlag is "X" or "O", in any letter case.
type sideFlag board.Mark

func (s *sideFlag) UnmarshalText(text []byte) error {
	mark, ok := map[string]board.Mark{"x": board.X, "o": board.O}[strings.ToLower(string(text))]
	if !ok {
		return fmt.Errorf("%.20q: the side is the letter X or O", text)
	}
	*s = sideFlag(mark)
	return nil
}
