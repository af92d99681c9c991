package view

import (
	"strconv"

	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Review shows a finished game and its mistakes. It is a classic message, since
// Discord's documentation disagrees with itself on uploads in Components V2.
func (v Voice) Review(g game.Game, mistakes []solver.Mistake, png []byte) reply.Message {
	lines := []string{heading(v.Text("review.title")), v.result(g)}
	for _, mistake := range mistakes {
		lines = append(lines, "- **"+mistake.Mark.String()+"** "+v.mistake(mistake))
	}
	if len(mistakes) == 0 {
		lines = append(lines, v.Text("review.flawless"))
	}
	return reply.Message{
		Content: join("\n", append(lines, "`"+g.Board.String()+"`")...),
		Attachments: []reply.Attachment{{
			Filename:    "review.png",
			Description: v.Fill("review.picture", locale.Args{"Game": g.Board.String()}),
			PNG:         png,
		}},
	}
}

func (v Voice) mistake(m solver.Mistake) string {
	args := locale.Args{"Number": strconv.Itoa(m.Number), "Cell": m.Cell.String(), "Better": m.Better.String()}
	switch {
	case m.Before == solver.Draw:
		return v.Fill("review.lost_draw", args)
	case m.After == solver.Draw:
		return v.Fill("review.missed_win", args)
	default:
		return v.Fill("review.lost_win", args)
	}
}
