package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/plumbing/paging"
)

// MaxPointSources is how many opponents [Voice.HistoryForManager] has room for.
const MaxPointSources = 5

// History lists the reader's own games, each with a button to review it.
func (v Voice) History(page paging.Page[game.Game]) reply.Message {
	return v.history(page, Button{Verb: History}, heading(v.Text("history.title")))
}

// HistoryForManager is [Voice.History] for a manager who reads user's games. It starts with whom their points came from.
func (v Voice) HistoryForManager(page paging.Page[game.Game], user game.Person, sources []game.PointSource) reply.Message {
	lines := []string{heading(v.Fill("history.title_of", locale.Args{"User": v.name(user)}))}
	if len(sources) > 0 {
		lines = append(lines, v.Text("history.sources"))
	}
	for _, source := range sources {
		lines = append(lines, "- "+join(" · ",
			v.name(source.Opponent), v.Count("leaderboard.points", source.Points, nil), v.Count("count.games", source.Games, nil)))
	}
	return v.history(page, forUser(user.ID, History), join("\n", lines...)+"\n")
}

func (v Voice) history(page paging.Page[game.Game], turnPage Button, title string) reply.Message {
	lines := []string{title}
	var reviews []reply.Component
	for n, g := range page.Items {
		number, retry := strconv.Itoa(page.Offset+n+1), ""
		if g.Preset > 0 {
			retry = v.Text("history.retry")
		}
		lines = append(lines, "**"+number+".** "+v.result(g),
			small(v.historyPlayer(g, board.X), v.historyPlayer(g, board.O)),
			small(v.variant(g.Board.Rules()), retry, v.points(g), countdown(g.EndedAt)))
		reviews = append(reviews, button(v.Text("button.review")+" "+number, discordgo.SecondaryButton, on(g, Review)))
	}
	if len(reviews) == 0 {
		lines = append(lines, v.Text("records.empty"))
	}
	return message(text(lines...), row(reviews...), row(pageButtons(v, page, turnPage)...))
}

// historyPlayer names the player of m, with the computer's level or a sign of help.
func (v Voice) historyPlayer(g game.Game, m board.Mark) string {
	helped := ""
	if g.Helped(m) {
		helped = "💡 " + v.Text("history.helped")
	}
	return join(" ", m.String(), v.name(g.Player(m)), v.levelOf(g, m), helped)
}

// pageButtons returns Previous and Next, which keep their places on every page, or none if there is only one page.
func pageButtons[T any](v Voice, page paging.Page[T], to Button) []reply.Component {
	if page.Number == 0 && !page.More {
		return nil
	}
	return []reply.Component{
		enabledIf(page.Number > 0, button(v.Text("button.previous"), discordgo.SecondaryButton, to.with(max(page.Number-1, 0)))),
		enabledIf(page.More, button(v.Text("button.next"), discordgo.SecondaryButton, to.with(page.Number+1))),
	}
}
