package gui

import (
	"fmt"
	"net/http"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/localgame"
)

// setup is what the players choose for a new game, as the page's form holds it.
type setup struct {
	Variant string `json:"variant"` // Such as "4x4/L".
	Level   string `json:"level"`   // The computer's level, or "" for two people.
	Side    string `json:"side"`    // The person's mark against the computer.
}

// setupOf returns the setup that starts another game like g.
func setupOf(g *localgame.Game) setup {
	chosen := setup{Variant: g.Position.Rules().String(), Side: board.X.String()}
	if g.Computer.Mark != board.Empty {
		chosen.Level, chosen.Side = g.Computer.Level.String(), g.Computer.Mark.Opponent().String()
	}
	return chosen
}

// parseOpponent reads the level and the side of the form.
func parseOpponent(r *http.Request) (localgame.Computer, error) {
	if r.FormValue("level") == "" {
		return localgame.Computer{}, nil
	}
	var level solver.Level
	if err := level.UnmarshalText([]byte(r.FormValue("level"))); err != nil {
		return localgame.Computer{}, err
	}
	side, err := parseMark(r.FormValue("side"))
	if err != nil {
		return localgame.Computer{}, err
	}
	return localgame.NewComputer(side.Opponent(), level), nil
}

func parseMark(name string) (board.Mark, error) {
	mark, ok := map[string]board.Mark{"X": board.X, "O": board.O}[name]
	if !ok {
		return board.Empty, board.ErrNoMark
	}
	return mark, nil
}

// choices is everything that the form offers.
type choices struct {
	Variants []variantChoice `json:"variants"`
	Levels   []string        `json:"levels"`
}

type variantChoice struct {
	Name  string `json:"name"`
	Board string `json:"board"`
	Shape string `json:"shape"`
	// IsL is set for the L, which the form keeps when the board changes.
	IsL bool `json:"isL"`
	// Default is set for the one variant of each board that the form selects otherwise.
	Default bool `json:"default"`
}

func listChoices() choices {
	var all choices
	for _, rules := range board.Variants() {
		shape := fmt.Sprintf("%d in a row", rules.Length())
		if rules.Shape() == board.L {
			shape = "An L"
		}
		if rules.ForcedWin() {
			shape += " (favours X)"
		}
		byDefault, _ := board.NewRules(rules.Rows(), rules.Cols(), 0, board.Line) // The size is a valid one.
		all.Variants = append(all.Variants, variantChoice{
			Name:    rules.String(),
			Board:   fmt.Sprintf("%d rows, %d columns", rules.Rows(), rules.Cols()),
			Shape:   shape,
			IsL:     rules.Shape() == board.L,
			Default: rules == byDefault,
		})
	}
	for level := solver.Easy; level <= solver.Perfect; level++ {
		all.Levels = append(all.Levels, level.String())
	}
	return all
}
