package view

import (
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
)

// ShowMistake steps through a review. Arg is the mistake's place in it, from 0, as it is for [ShareReview].
const ShowMistake Verb = "mistake"

// Review shows a finished game to the user who asked, open at one of its mistakes.
func (v Voice) Review(g game.Game, page coach.Page) reply.Message {
	var steps, lesson reply.Component
	if last := len(page.Lessons) - 1; last > 0 {
		steps = row(
			enabledIf(page.Index > 0, button(v.Text("button.previous"), discordgo.SecondaryButton, on(g, ShowMistake).with(max(page.Index-1, 0)))),
			enabledIf(page.Index < last, button(v.Text("button.next"), discordgo.SecondaryButton, on(g, ShowMistake).with(page.Index+1))))
	}
	if l, ok := page.Lesson(); ok {
		lesson = v.lessonButtons(g, l)
	}
	share := button(v.Text("button.share"), discordgo.SecondaryButton, on(g, ShareReview).with(page.Index))
	return v.review(g, page, "", steps, lesson, row(v.AnalyzeButton(g), share))
}

// SharedReview is one page of [Voice.Review] for a whole channel. It says who shared it, and cannot be shared again.
// It stays on that page, and offers each reader a review of their own.
func (v Voice) SharedReview(g game.Game, page coach.Page, by game.UserID) reply.Message {
	var lesson reply.Component
	if l, ok := page.Lesson(); ok {
		lesson = v.lessonButtons(g, l)
	}
	controls := row(v.AnalyzeButton(g), button(v.Text("button.review"), discordgo.SecondaryButton, on(g, Review)))
	return v.review(g, page, small(v.Fill("review.shared_by", locale.Args{"User": mention(by)})), lesson, controls)
}

func (v Voice) lessonButtons(g game.Game, l coach.Lesson) reply.Component {
	buttons := []reply.Component{v.retryButton(g, l.Mistake)}
	if theme := puzzle.ThemeOf(l); theme != puzzle.NoTheme {
		buttons = append(buttons, v.practiceButton(theme, g.Board.Rules().Shape()))
	}
	return row(buttons...)
}

func (v Voice) review(g game.Game, page coach.Page, footer string, rows ...reply.Component) reply.Message {
	summary := join("\n", heading(v.Text("review.title")), v.player(g, board.X), v.player(g, board.O), "**"+v.result(g)+"**",
		v.beginning(g, page.Start), v.lastPosition(g, page.End), small("`"+g.Board.String()+"`"))
	body, description := "", v.Fill("review.picture", locale.Args{"Game": g.Board.String()})
	if l, ok := page.Lesson(); ok {
		description = v.Text("review.mistake_picture")
		place := v.Fill("review.mistake", locale.Args{"Number": strconv.Itoa(page.Index + 1), "Total": strconv.Itoa(len(page.Lessons))})
		body = join("\n", heading(place), v.lesson(g, l), small(description))
	} else if g.Board.Len() > g.Preset {
		body = v.Text("review.flawless")
	}
	return withPicture(classic(join("\n", summary, body, footer), rows...), description, page.PNG)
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
	if g.Ending == game.Completed || g.Ending == game.Unwinnable || !g.BothMoved() {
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
