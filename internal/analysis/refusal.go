package analysis

import (
	"errors"

	"tttbot/board"
	"tttbot/internal/coach"
	"tttbot/internal/game"
)

// The reasons that a user may not see a position's values.
var (
	ErrPlaying     = errors.New("the user is playing that variant against a person")
	ErrHintsOff    = errors.New("the user is playing that variant against the computer, with hints off")
	ErrDailyPuzzle = errors.New("the position would give away the daily puzzle")
)

// Result is what an analysis board shows about its position.
type Result struct {
	coach.Hint
	// CountsAsHint is set if the user is playing the same variant against the computer.
	CountsAsHint bool
}

// Helps returns those of a user's running games that an analysis under these rules would help with: all that
// have the same rules, even with the rows and columns exchanged. Any position counts, since a mark that
// changes nothing would disguise the game's own. It returns [ErrPlaying] or [ErrHintsOff] if such help is not allowed.
func Helps(rules board.Rules, running []game.Game) (helped []game.Game, err error) {
	transposed, _ := board.NewRules(rules.Cols(), rules.Rows(), rules.Length(), rules.Shape()) // Every variant has one.
	for _, g := range running {
		switch played := g.Board.Rules(); {
		case played != rules && played != transposed:
		case !g.AgainstComputer():
			return nil, ErrPlaying
		case !g.Hints:
			return nil, ErrHintsOff
		default:
			helped = append(helped, g)
		}
	}
	return helped, nil
}
