package savefile

import (
	"fmt"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
)

// Game is what a save file holds.
type Game struct {
	Position board.Position
	// Computer is the computer's mark, or Empty if the file names no opponent.
	Computer board.Mark
	Level    solver.Level
}

// format writes the position and then, only against the computer, a line such as "computer O Hard".
func format(game Game) string {
	text := board.FormatSave(game.Position)
	if game.Computer != board.Empty {
		text += fmt.Sprintf("computer %s %s\n", game.Computer, game.Level)
	}
	return text
}

// parse reads what format writes, with any white space, line ends and letter case.
func parse(text string) (Game, error) {
	var game Game
	var err error
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if at := slices.IndexFunc(lines, namesComputer); at >= 0 {
		if game.Computer, game.Level, err = parseComputer(lines[at]); err != nil {
			return Game{}, fmt.Errorf("%w: line %d: %w", board.ErrNotASave, at+1, err)
		}
		lines[at] = "" // A blank line keeps the numbers of the others.
	}
	if game.Position, err = board.ParseSave(strings.Join(lines, "\n")); err != nil {
		return Game{}, err
	}
	return game, nil
}

func namesComputer(line string) bool {
	words := strings.Fields(line)
	return len(words) > 0 && strings.EqualFold(words[0], "computer")
}

func parseComputer(line string) (mark board.Mark, level solver.Level, err error) {
	words := strings.Fields(line)
	if len(words) == 3 {
		mark = map[string]board.Mark{"X": board.X, "O": board.O}[strings.ToUpper(words[1])]
	}
	if mark == board.Empty {
		return mark, level, fmt.Errorf(`%.40q: the opponent is written as "computer O Hard", with X or O and a level`, line)
	}
	err = level.UnmarshalText([]byte(words[2]))
	return mark, level, err
}
