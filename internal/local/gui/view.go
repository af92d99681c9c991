package gui

import (
	"tttbot/board"
	"tttbot/internal/local/localgame"
)

// view is all that the page draws. A mark is "X", "O" or "" for none.
type view struct {
	Cols     int        `json:"cols"`
	Cells    []cellView `json:"cells"`
	Turn     string     `json:"turn"`
	Winner   string     `json:"winner"`
	Computer string     `json:"computer"`
	Goal     string     `json:"goal"`
	Status   string     `json:"status"`
	Notice   string     `json:"notice"`
	Problem  bool       `json:"problem"`
}

type cellView struct {
	Name    string `json:"name"`
	Mark    string `json:"mark"`
	Winning bool   `json:"winning"`
}

func render(g *localgame.Game, notice string) view {
	position := g.Position
	v := view{
		Cols:     position.Rules().Cols(),
		Winner:   letter(position.Outcome().Winner()),
		Computer: letter(g.Computer.Mark),
		Goal:     g.Goal(),
		Status:   g.Status(),
		Notice:   notice,
	}
	if !g.Over() {
		v.Turn = letter(position.Turn())
	}
	winning := position.WinningCells()
	for cell := range position.Rules().Cells().All() {
		v.Cells = append(v.Cells, cellView{Name: cell.String(), Mark: letter(position.Grid().At(cell)), Winning: winning.Has(cell)})
	}
	return v
}

func refusal(g *localgame.Game, reason error) view {
	v := render(g, localgame.Sentence(reason))
	v.Problem = true
	return v
}

func letter(mark board.Mark) string {
	if mark == board.Empty {
		return ""
	}
	return mark.String()
}
