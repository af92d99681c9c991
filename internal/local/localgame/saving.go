package localgame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/savefile"
)

// checkpoint is a game as it stood when it was saved or loaded.
type checkpoint struct {
	position board.Position
	history  []move
}

// Resume returns the game in the file that the command line names, which may be a pipe.
func Resume(path string) (Game, error) {
	saved, err := savefile.LoadFileOrPipe(path)
	if err != nil {
		return Game{}, err
	}
	var g Game
	g.restore(saved)
	if savefile.IsOrdinary(path) {
		g.file = path
	}
	return g, nil
}

// File is where the game was last saved or loaded from, or else the default file.
func (g *Game) File() string { return cmp.Or(g.file, savefile.Default) }

// Restart replaces the game with a new one, which has the same file.
func (g *Game) Restart(rules board.Rules, computer Computer) {
	*g = Game{Position: board.Start(rules), Computer: computer, file: g.file}
}

// Save writes the position and the opponent to a file, whatever the file holds now.
func (g *Game) Save(path string) (string, error) {
	if err := savefile.Save(path, savefile.Game{Position: g.Position, Computer: g.Computer.Mark, Level: g.Computer.Level}); err != nil {
		return "", err
	}
	g.file, g.saved = path, checkpoint{g.Position, g.history}
	return fmt.Sprintf("Saved to %s.", path), nil
}

// Load takes the position and the opponent from a file. If the file names no opponent,
// a computer stays in the game, on the side that [Game.AddComputer] gives it.
func (g *Game) Load(path string) (string, error) {
	saved, err := savefile.Load(path)
	if err != nil {
		return "", err
	}
	g.restore(saved)
	g.file = path
	return strings.TrimSpace(fmt.Sprintf("Loaded %s. %s", path, g.Sides())), nil
}

func (g *Game) restore(saved savefile.Game) {
	history, _ := g.movesTo(saved.Position)
	g.Position, g.history, g.saved = saved.Position, history, checkpoint{saved.Position, history}
	switch {
	case saved.Computer != board.Empty:
		g.Computer = NewComputer(saved.Computer, saved.Level)
	case g.Computer.Mark != board.Empty:
		g.AddComputer(g.Computer.Level)
	}
}

// AddComputer makes the computer the opponent of the side to move. A game against the
// computer can only be saved on the person's turn, so that side is the person's.
func (g *Game) AddComputer(level solver.Level) {
	g.Computer = NewComputer(g.Position.Turn().Opponent(), level)
}

// movesTo returns the moves that led to a position, and reports whether it belongs to this
// game: as it stands, as it stood earlier, or as it was last saved.
func (g *Game) movesTo(position board.Position) ([]move, bool) {
	if position == g.Position {
		return g.history, true
	}
	if at := slices.IndexFunc(g.history, func(played move) bool { return played.before == position }); at >= 0 {
		return g.history[:at], true
	}
	if position == g.saved.position {
		return g.saved.history, true
	}
	return nil, false
}

// Unsaved reports whether leaving this game would lose something: it is
// unfinished, a person has a mark on the board, and its file does not hold it.
// The file is read again, because another program may have replaced it.
func (g *Game) Unsaved() bool {
	grid := g.Position.Grid()
	hasPersonsMark := func(mark board.Mark) bool { return mark != g.Computer.Mark && grid.Cells(mark).Len() > 0 }
	if g.Over() || !slices.ContainsFunc([]board.Mark{board.X, board.O}, hasPersonsMark) {
		return false
	}
	saved, err := savefile.Load(g.File())
	return err != nil || saved.Position != g.Position
}

// SaveWouldReplaceOther reports whether a save to path would overwrite anything but this game.
func (g *Game) SaveWouldReplaceOther(path string) bool {
	if !savefile.WouldReplace(path) {
		return false
	}
	saved, err := savefile.Load(path)
	if err != nil {
		return true
	}
	_, isThisGame := g.movesTo(saved.Position)
	return !isThisGame
}
