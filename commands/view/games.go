package view

import (
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// MaxListedGames is how many games fit in one message, in any language and with any names.
const MaxListedGames = 12

// LinkedGame is a game, and the message that shows it.
type LinkedGame struct {
	game    game.Game
	Message game.MessageID
}

// Linked returns g with the message that shows it.
func Linked(g game.Game, message game.MessageID) LinkedGame { return LinkedGame{g, message} }

// Games lists user's running games and challenges, of which there are total in all.
func (v Voice) Games(games []LinkedGame, total int, user game.UserID) reply.Message {
	lines := []string{heading(v.Text("games.title"))}
	for _, linked := range games {
		g := linked.game
		state := v.Fill(gameState(g, user), locale.Args{
			"User": v.name(g.Player(g.MarkOf(user).Opponent())), "When": countdown(g.Deadline),
		})
		lines = append(lines, "- "+join(" · ", state, size(g.Board.Rules()), link(g.Place, linked.Message)))
	}
	switch {
	case total == 0:
		lines = append(lines, v.Text("games.none"))
	case total > len(games):
		lines = append(lines, v.Count("list.more", total-len(games), nil))
	}
	return message(text(lines...))
}

func gameState(g game.Game, user game.UserID) locale.Key {
	switch {
	case g.Phase == game.Running && g.Mover().ID == user:
		return "games.your_turn"
	case g.Phase == game.Running:
		return "games.their_turn"
	case g.Challenger.ID != user:
		return "games.received"
	case g.Opponent.ID == 0:
		return "games.open"
	default:
		return "games.sent"
	}
}
