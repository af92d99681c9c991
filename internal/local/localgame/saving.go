package localgame

import (
	"fmt"
	"slices"

	"tttbot/board"
	"tttbot/internal/local/savefile"
)

// Resume returns the game in the file that the command line names, which may be a pipe.
func Resume(path string, computer Computer) (Game, error) {
	position, err := savefile.LoadFileOrPipe(path)
	if err != nil {
		return Game{}, err
	}
	return Game{Position: position, Computer: computer, file: path}, nil
}

// Save writes the position to a file, whatever the file holds now.
func (g *Game) Save(path string) (string, error) {
	if err := savefile.Save(path, g.Position); err != nil {
		return "", err
	}
	g.file = path
	return fmt.Sprintf("Saved to %s.", path), nil
}

// Load takes the position, and so the variant, from a file. The computer keeps its side.
func (g *Game) Load(path string) (string, error) {
	position, err := savefile.Load(path)
	if err != nil {
		return "", err
	}
	*g = Game{Position: position, Computer: g.Computer, file: path}
	return fmt.Sprintf("Loaded %s.", path), nil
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
	saved, err := savefile.Load(g.file)
	return err != nil || saved != g.Position
}

// SaveWouldReplaceOther reports whether a save to path would overwrite anything
// but this game, as it stands or as it stood earlier.
func (g *Game) SaveWouldReplaceOther(path string) bool {
	if !savefile.WouldReplace(path) {
		return false
	}
	saved, err := savefile.Load(path)
	if err != nil {
		return true
	}
	return saved != g.Position && !slices.ContainsFunc(g.history, func(played move) bool { return played.before == saved })
}
