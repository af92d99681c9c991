package localgame

import (
	"context"
	"fmt"
	"strings"

	"tttbot/board"
	"tttbot/internal/coach"
	"tttbot/internal/coach/words"
	"tttbot/internal/locale"
)

// Hint is a best move for the player whose turn it is, in the words that the bot uses.
type Hint struct {
	Cell board.Cell
	// Summary starts with the cell's name, says why it is best, and names any danger. It has one line or several.
	Summary string
	// Details gives the moves of the win or of the danger. It is "" if there is nothing to add.
	Details string
}

// Hint finds a best move. A finished game gets [board.ErrGameOver].
func (g *Game) Hint(ctx context.Context) (Hint, error) {
	if g.Over() {
		return Hint{}, board.ErrGameOver
	}
	hint, err := coach.Advise(ctx, g.Position)
	if err != nil {
		return Hint{}, fmt.Errorf("find a hint: %w", err)
	}
	said := words.Words{Language: locale.For(locale.English)}.Hint(hint)
	summary := strings.TrimSpace(said.Advice + "\n" + said.Warning)
	return Hint{Cell: hint.Cell, Summary: words.Plain(summary), Details: words.Plain(said.Details)}, nil
}
