package board

import (
	"fmt"
	"strings"
)

// Game is a position together with the moves that led to it.
type Game struct {
	position Position
	moves    [MaxSide * MaxSide]struct{ row, col uint8 }
	played   uint8
}

// NewGame returns a game in which nobody has moved.
func NewGame(r Rules) Game { return Game{position: Start(r)} }

// ParseGame replays a variant and its moves, such as "4x4/L b2 c3 a1".
func ParseGame(text string) (Game, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Game{}, ErrNotAVariant
	}
	rules, err := ParseRules(words[0])
	if err != nil {
		return Game{}, err
	}
	g := NewGame(rules)
	for n, word := range words[1:] {
		c, err := ParseCell(word)
		if err == nil {
			g, err = g.Play(c)
		}
		if err != nil {
			return Game{}, fmt.Errorf("move %d: %w", n+1, err)
		}
	}
	return g, nil
}

// String writes the game as [ParseGame] reads it.
func (g Game) String() string {
	words := []string{g.Rules().String()}
	for _, c := range g.Moves() {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

// Rules returns the variant being played.
func (g Game) Rules() Rules { return g.position.rules }

// Position returns the board after the last move.
func (g Game) Position() Position { return g.position }

// Len returns the number of moves made.
func (g Game) Len() int { return int(g.played) }

// Moves lists the moves in the order they were made.
func (g Game) Moves() []Cell {
	moves := make([]Cell, g.played)
	for n := range moves {
		moves[n] = Cell{Row: int(g.moves[n].row), Col: int(g.moves[n].col)}
	}
	return moves
}

// Play returns the game after the player to move takes c.
func (g Game) Play(c Cell) (Game, error) {
	next, err := g.position.Play(c)
	if err != nil {
		return g, err
	}
	g.position = next
	g.moves[g.played].row, g.moves[g.played].col = uint8(c.Row), uint8(c.Col)
	g.played++
	return g, nil
}

// After returns the game as it stood after its first n moves.
func (g Game) After(n int) Game {
	earlier := NewGame(g.Rules())
	for _, c := range g.Moves()[:max(0, min(n, g.Len()))] {
		earlier, _ = earlier.Play(c) // These moves were legal the first time.
	}
	return earlier
}
