package view

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// maxReviewLength is Discord's limit on the text of a classic message.
const maxReviewLength = 2000

// Review shows a finished game and its mistakes to the user who asked.
func (v Voice) Review(g game.Game, report solver.Report, png []byte) reply.Message {
	share := button(v.Text("button.share"), discordgo.SecondaryButton, on(g, ShareReview))
	return v.review(g, report, png, "", row(v.AnalyzeButton(g), share))
}

// SharedReview is [Voice.Review] for a whole channel. It says who shared it, and cannot be shared again.
func (v Voice) SharedReview(g game.Game, report solver.Report, png []byte, by game.UserID) reply.Message {
	return v.review(g, report, png, small(v.Fill("review.shared_by", locale.Args{"User": mention(by)})), row(v.AnalyzeButton(g)))
}

// review is a classic message, since Discord's documentation disagrees with itself on uploads in Components V2.
// It explains as many mistakes as fit, and counts the rest.
func (v Voice) review(g game.Game, report solver.Report, png []byte, footer string, controls reply.Component) reply.Message {
	above := join("\n",
		heading(v.Text("review.title")), v.player(g, board.X), v.player(g, board.O), "**"+v.result(g)+"**", v.beginning(g, report.Start))
	below := join("\n", v.lastPosition(g, report.End), "`"+g.Board.String()+"`", footer)
	write := func(shown []solver.Mistake) string {
		// The blank line ends the list of mistakes, whose last item would otherwise take in what follows.
		return join("\n", above, v.mistakes(g, shown, len(report.Mistakes)-len(shown))) + "\n\n" + below
	}
	shown := byImportance(report.Mistakes)
	for len(shown) > 0 && utf8.RuneCountInString(write(shown)) > maxReviewLength {
		shown = shown[:len(shown)-1]
	}
	rows := []reply.Component{v.retryButtons(g, shown), controls}
	return reply.Message{
		Content:    write(shown),
		Components: slices.DeleteFunc(rows, func(r reply.Component) bool { return len(r.Components) == 0 }),
		Attachments: []reply.Attachment{{
			Filename:    "review.png",
			Description: v.Fill("review.picture", locale.Args{"Game": g.Board.String()}),
			PNG:         png,
		}},
	}
}

// beginning says what was special about the start of a game: a retry, a board that one side could always win, or a swap.
func (v Voice) beginning(g game.Game, start solver.Value) string {
	first, second := g.Player(board.X), g.Player(board.O)
	var outlook, swap string
	if g.Swapped {
		first, second = second, first
		swap = v.Fill("review.swapped", locale.Args{"First": v.mentionOf(first), "Second": v.mentionOf(second), "Cell": g.Board.Moves()[0].String()})
	}
	switch {
	case g.Preset > 0:
		outlook = v.Count("review.preset", g.Preset, nil)
	case start.Verdict == solver.Win:
		outlook = v.Fill("review.lost_for_o", locale.Args{"User": v.mentionOf(second)})
	case start.Verdict == solver.Loss:
		outlook = v.Fill("review.lost_for_opener", locale.Args{"User": v.mentionOf(first)})
	}
	return join("\n", outlook, swap)
}

// lastPosition says how a game stood that was not played to its end. end is the value for the player to move.
func (v Voice) lastPosition(g game.Game, end solver.Value) string {
	if g.Ending == game.Completed || g.Ending == game.Blocked || !g.BothMoved() {
		return ""
	}
	leader := g.Board.Position().Turn()
	switch end.Verdict {
	case solver.Draw:
		return v.Text("review.ended_level")
	case solver.Loss:
		leader = leader.Opponent()
	case solver.Win:
	}
	return v.Count("review.ended_winning", end.Moves(), locale.Args{"User": v.mentionOf(g.Player(leader))})
}

// ReviewShared confirms a click on Share.
func (v Voice) ReviewShared() reply.Message { return v.note("review.shared") }

// ShareAgainAt answers a repeated click on Share.
func (v Voice) ShareAgainAt(allowed time.Time) reply.Message {
	return message(text(v.Fill("review.share_again", locale.Args{"When": countdown(allowed)})))
}
