package gui

import (
	"tttbot/board"
	"tttbot/internal/local/localgame"
)

// view is all that the page shows. A mark is "X", "O" or "" for none.
type view struct {
	message

	Version  version    `json:"version"`
	Setup    setup      `json:"setup"`
	Rows     int        `json:"rows"`
	Cols     int        `json:"cols"`
	Cells    []cellView `json:"cells"`
	Turn     string     `json:"turn"`
	Winner   string     `json:"winner"`
	Computer string     `json:"computer"`
	CanUndo  bool       `json:"canUndo"`
	Goal     string     `json:"goal"`
	Status   string     `json:"status"`
}

type cellView struct {
	Name    string `json:"name"`
	Mark    string `json:"mark"`
	Winning bool   `json:"winning"`
	Last    bool   `json:"last"`
}

// message tells the players what became of an action.
type message struct {
	Notice   string    `json:"notice"`
	Details  string    `json:"details"`  // What a hint has to add, if the player asks for more.
	Problem  bool      `json:"problem"`  // The action was refused or failed, and Notice says why.
	Outdated bool      `json:"outdated"` // It was refused because the page showed an old version.
	Hint     string    `json:"hint"`     // The name of the cell that a hint advises.
	Question *question `json:"question"` // Nothing was done yet: the page must ask this first.
}

// question asks whether to go on with an action. No and Yes label its two buttons.
type question struct {
	Text string `json:"text"`
	No   string `json:"no"`
	Yes  string `json:"yes"`
}

func render(g *localgame.Game, current version, result message) view {
	position := g.Position
	v := view{
		message:  result,
		Version:  current,
		Setup:    setupOf(g),
		Rows:     position.Rules().Rows(),
		Cols:     position.Rules().Cols(),
		Winner:   letter(position.Outcome().Winner()),
		Computer: letter(g.Computer.Mark),
		CanUndo:  g.CanUndo(),
		Goal:     g.Goal(),
		Status:   status(g),
	}
	if !g.Over() {
		v.Turn = letter(position.Turn())
	}
	winning := position.WinningCells()
	last, hasLast := g.LastMove()
	for cell := range position.Rules().Cells().All() {
		v.Cells = append(v.Cells, cellView{
			Name:    cell.String(),
			Mark:    letter(position.Grid().At(cell)),
			Winning: winning.Has(cell),
			Last:    hasLast && cell == last,
		})
	}
	return v
}

// status is the game's status, but says "you" and "the computer" where there is one.
func status(g *localgame.Game) string {
	winner := g.Position.Outcome().Winner()
	_, playedHere := g.LastMove() // The file of a finished game does not say who played it.
	switch {
	case g.Computer.Mark == board.Empty:
		return g.Status()
	case !g.Over():
		return "Your turn"
	case winner == board.Empty || !playedHere:
		return g.Status()
	case winner == g.Computer.Mark:
		return "The computer wins!"
	default:
		return "You win!"
	}
}

func letter(mark board.Mark) string {
	if mark == board.Empty {
		return ""
	}
	return mark.String()
}
