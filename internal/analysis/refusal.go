package analysis

import (
	"errors"

	"tttbot/board"
	"tttbot/internal/game"
)

// The reasons that a user may not see a position's values.
var (
	ErrPlaying     = errors.New("the user is playing that variant against a person")
	ErrDailyPuzzle = errors.New("the position would give away the daily puzzle")
)

// CheckGames returns [ErrPlaying] if one of a user's running games is against a person
// and has these rules, even with the rows and columns exchanged.
func CheckGames(rules board.Rules, running []game.Game) error {
	transposed, _ := board.NewRules(rules.Cols(), rules.Rows(), rules.Length(), rules.Shape()) // Every variant has one.
	for _, g := range running {
		if played := g.Board.Rules(); !g.AgainstComputer() && (played == rules || played == transposed) {
			return ErrPlaying
		}
	}
	return nil
}
