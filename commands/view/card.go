package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

const pictureOfL = "🟩⬜\n🟩⬜\n🟩🟩"

// card ends with its buttons, so that a double tap on Accept cannot land on a cell of the board.
func (v Voice) card(g game.Game) reply.Message {
	parts := []reply.Component{text(v.cardLines(g)...), v.menu(g, ChooseBoard, "choose.board"), v.menu(g, ChoosePace, "choose.pace")}
	buttons := []reply.Component{button(v.Text("button.accept"), discordgo.SuccessButton, on(g, Accept))}
	if g.Opponent.ID == 0 {
		parts = append(parts, v.menu(g, ChooseLevel, "choose.level"), v.opponentMenu(g))
		buttons = append(buttons, button(v.Text("button.computer"), discordgo.PrimaryButton, on(g, PlayComputer).with(int(g.Chosen.Level))))
	} else {
		buttons = append(buttons, button(v.Text("button.decline"), discordgo.DangerButton, on(g, Decline)))
	}
	buttons = append(buttons, button(v.Text("button.cancel"), discordgo.SecondaryButton, on(g, Cancel)))
	return message(append(parts, v.changes(g), row(buttons...))...)
}

// changes offers to make a challenge fair, and to take its swap or its match off. The row is often empty.
func (v Voice) changes(g game.Game) reply.Component {
	var buttons []reply.Component
	if g.Unfair {
		buttons = append(buttons, button(v.Text("button.make_fair"), discordgo.PrimaryButton, on(g, MakeFair)))
	}
	if g.Chosen.Swap {
		buttons = append(buttons, button(v.Text("button.no_swap"), discordgo.SecondaryButton, on(g, DropSwap)))
	}
	if g.InMatch() {
		buttons = append(buttons, button(v.Text("button.single_game"), discordgo.SecondaryButton, on(g, DropMatch)))
	}
	return row(buttons...)
}

func (v Voice) cardLines(g game.Game) []string {
	rules, invitation := g.Board.Rules(), v.Fill("card.direct", v.players(g))
	if g.Opponent.ID == 0 {
		invitation = v.Fill("card.open", v.players(g))
	}
	lines := []string{
		heading(v.Text("card.title")),
		invitation,
		v.Fill("card.size", locale.Args{"Size": size(rules)}),
		v.Fill("card.goal", locale.Args{"Goal": v.goal(rules)}),
		small(v.missingL(g)),
	}
	if rules.Shape() == board.L {
		lines = append(lines, pictureOfL, small(v.Text("goal.l_explained")))
	}
	lines = append(lines, v.Fill("card.clock", locale.Args{"Time": v.duration(g.Clock)}), v.sides(g))
	if g.Chosen.Swap {
		lines = append(lines, v.Text("swap.explained"))
	}
	if g.InMatch() {
		lines = append(lines, v.Count("card.match", g.Chosen.Games, nil))
	}
	if !g.Hints {
		lines = append(lines, v.Text("card.no_hints"))
	}
	if g.Opponent.ID == 0 {
		lines = append(lines, v.Fill("card.level", locale.Args{"Level": v.level(g.Chosen.Level)}))
	}
	if g.Unfair {
		lines = append(lines, v.forcedWin(g)+" "+v.Text("card.unfair"))
	}
	return append(lines, small(v.Fill("card.expires", locale.Args{"When": countdown(g.Deadline)})))
}

func (v Voice) players(g game.Game) locale.Args {
	return locale.Args{"Challenger": v.name(g.Challenger), "Opponent": v.name(g.Opponent)}
}

// forcedWin is empty on fair terms.
func (v Voice) forcedWin(g game.Game) string {
	switch {
	case !g.Unfair:
		return ""
	case g.Chosen.Swap:
		return "⚠️ " + v.Text("card.forced_by_swap")
	default:
		return "⚠️ " + v.Text("card.forced")
	}
}

// missingL is empty unless the L was asked for on a board that cannot have it.
func (v Voice) missingL(g game.Game) string {
	if g.Chosen.Shape == board.L && g.Board.Rules().Shape() != board.L {
		return v.Text("card.no_l")
	}
	return ""
}

func size(rules board.Rules) string { return fmt.Sprintf("%d×%d", rules.Rows(), rules.Cols()) }

func (v Voice) goal(rules board.Rules) string {
	if rules.Shape() == board.L {
		return v.Text("goal.l")
	}
	return v.Count("goal.line", rules.Length(), nil)
}

// lExplained is empty unless the rules ask for an L.
func (v Voice) lExplained(rules board.Rules) string {
	if rules.Shape() != board.L {
		return ""
	}
	return v.Text("goal.l_explained")
}

func (v Voice) variant(rules board.Rules) string { return size(rules) + " · " + v.goal(rules) }

func (v Voice) sides(g game.Game) string {
	if g.RandomSides {
		return v.Text("card.random_sides")
	}
	return v.Fill("card.sides", locale.Args{"Challenger": mention(g.Challenger.ID), "Mark": g.ChallengerMark.String()})
}

var closures = map[game.Ending]locale.Key{
	game.Declined:   "closed.declined",
	game.Cancelled:  "closed.cancelled",
	game.Expired:    "closed.expired",
	game.NotShown:   "closed.expired",
	game.Stopped:    "closed.stopped",
	game.Disallowed: "closed.disallowed",
	game.Replaced:   "closed.replaced",
}

func (v Voice) closure(g game.Game) string { return v.Fill(closures[g.Ending], v.players(g)) }
