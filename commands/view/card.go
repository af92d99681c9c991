package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

const drawnL = "🟩⬜\n🟩⬜\n🟩🟩"

// Game shows a game to its channel, in the game's language: as a card while it
// is a challenge, and then as the board.
func Game(g game.Game) reply.Message { return In(g.Language).game(g, solver.Medium) }

// game takes the level that an open challenge offers the computer at.
func (v Voice) game(g game.Game, level solver.Level) reply.Message {
	switch g.Phase {
	case game.Pending:
		return v.card(g, level)
	case game.Closed:
		return message(text(v.closure(g)))
	default:
		return v.board(g)
	}
}

// Request is what a challenger asked for that the game itself does not keep.
type Request struct {
	Shape board.Shape
	Level solver.Level // For the button that plays the computer.
}

// NewGame is [Game] for the message that answers a request.
func NewGame(g game.Game, asked Request) reply.Message {
	v := In(g.Language)
	m := v.game(g, asked.Level)
	if asked.Shape != g.Board.Rules().Shape() {
		m.Components[0] = text(m.Components[0].Content, small(v.Text("card.no_l")))
	}
	return m
}

func (v Voice) card(g game.Game, level solver.Level) reply.Message {
	rules := g.Board.Rules()
	players := locale.Args{"Challenger": mention(g.Challenger), "Opponent": mention(g.Opponent)}
	invitation, second := v.Fill("card.direct", players), button(v.Text("button.decline"), discordgo.DangerButton, on(g, Decline))
	if g.Opponent == 0 {
		invitation = v.Fill("card.open", players)
		second = button(v.Text("button.computer"), discordgo.PrimaryButton, on(g, PlayComputer).with(int(level)))
	}

	lines := []string{
		heading(v.Text("card.title")),
		invitation,
		v.Fill("card.size", locale.Args{"Size": size(rules)}),
		v.Fill("card.goal", locale.Args{"Goal": v.goal(rules)}),
	}
	if rules.Shape() == board.L {
		lines = append(lines, drawnL, small(v.Text("goal.l_explained")))
	}
	lines = append(lines, v.Fill("card.clock", locale.Args{"Time": v.duration(g.Clock)}), v.sides(g))
	if !g.Hints {
		lines = append(lines, v.Text("card.no_hints"))
	}
	if rules.ForcedWin() {
		lines = append(lines, "⚠️ "+v.Text("card.forced"))
	}
	lines = append(lines, small(v.Fill("card.lapses", locale.Args{"When": countdown(g.Deadline)})))

	return message(text(lines...), row(
		button(v.Text("button.accept"), discordgo.SuccessButton, on(g, Accept)),
		second,
		button(v.Text("button.cancel"), discordgo.SecondaryButton, on(g, Cancel)),
	))
}

func size(rules board.Rules) string { return fmt.Sprintf("%d×%d", rules.Rows(), rules.Cols()) }

func (v Voice) goal(rules board.Rules) string {
	if rules.Shape() == board.L {
		return v.Text("goal.l")
	}
	return v.Count("goal.line", rules.Length(), nil)
}

func (v Voice) sides(g game.Game) string {
	if g.RandomSides {
		return v.Text("card.random_sides")
	}
	return v.Fill("card.sides", locale.Args{"Challenger": mention(g.Challenger), "Mark": g.ChallengerMark.String()})
}

var closures = map[game.Ending]locale.Key{
	game.Declined:  "closed.declined",
	game.Cancelled: "closed.cancelled",
	game.Lapsed:    "closed.lapsed",
	game.Replaced:  "closed.replaced",
}

func (v Voice) closure(g game.Game) string {
	return v.Fill(closures[g.Ending], locale.Args{"Challenger": mention(g.Challenger), "Opponent": mention(g.Opponent)})
}
