package doctor

import (
	"context"
	"time"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/coach"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// sampleGame is a running game that exists in no database. The bot's user plays both sides.
func (t *selfTest) sampleGame(moves string) (game.Game, error) {
	played, err := board.ParseGame(moves)
	return game.Game{
		ID: t.gameID,
		Terms: game.Terms{
			Challenger:     game.Person{ID: t.self, Name: "self-test"},
			Opponent:       game.Person{ID: t.self, Name: "self-test"},
			ChallengerMark: board.X,
			Place:          game.Place{Guild: game.GuildID(discord.ParseID(t.channel.GuildID)), Channel: game.ChannelID(t.id)},
			Conditions:     game.Conditions{Language: locale.English, Clock: time.Minute, Hints: true},
		},
		Board:    played,
		Phase:    game.Running,
		Deadline: time.Now().Add(time.Minute),
	}, err
}

// sampleReview is the review, with its picture, of a short game that O loses by a mistake.
func (t *selfTest) sampleReview(ctx context.Context) (reply.Message, error) {
	g, err := t.sampleGame("3x3/3 a1 a2 b1 b2 c1")
	if err != nil {
		return reply.Message{}, err
	}
	g.Phase, g.Ending, g.Winner = game.Finished, game.Completed, board.X
	review, err := coach.ReviewGame(ctx, g.Board, solver.NoSwap, 0)
	if err != nil {
		return reply.Message{}, err
	}
	page, err := review.Open(0)
	return view.In(g.Language).Review(g, page), err
}
