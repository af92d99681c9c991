package commands_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/commands"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/play"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// BenchmarkClick is one move in a game between people, on SQLite: from the decoded click to
// the reply, with its synced commit, and then the sweep that stores its receipt and starts the next clock.
func BenchmarkClick(b *testing.B) {
	db, err := storage.Open(b.Context(), storagetest.SQLite(b))
	require.NoError(b, err)
	defer db.Close()
	handler, err := commands.New(b.Context(), commands.Config{
		Store: db, BotUserID: "1", Log: slog.New(slog.DiscardHandler), Options: play.Options{MoveTimeout: time.Hour, ChallengeTimeout: time.Hour},
	})
	require.NoError(b, err)
	defer handler.Flush(b.Context())

	send := func(i discord.Interaction) reply.Message {
		i.Guild, i.Channel.ID, i.Token, i.Locale = 2, 3, "token", "en-US"
		answer := handler.Respond(b.Context(), &i)
		require.Equal(b, reply.Done, answer.Outcome)
		answer.Then(b.Context(), reply.Delivery{Message: view.ID(i.User.ID)})
		return answer.Message
	}
	var x discord.ID
	var next view.Button
	var cells []string
	click := func(by discord.ID) {
		send(discord.Interaction{Type: discordgo.InteractionMessageComponent, User: discord.User{ID: by}, Message: x, CustomID: next.String()})
		next.Step++
	}

	b.ReportAllocs()
	for b.Loop() {
		if len(cells) == 0 {
			b.StopTimer()
			x, cells = x+2, strings.Fields(drawn)
			card := send(discord.Interaction{
				Type: discordgo.InteractionApplicationCommand, User: discord.User{ID: x}, Command: "ttt new",
				Options: []discord.Option{{Name: "side", Number: int(board.X)}},
			})
			next, err = view.ParseButton(card.Components[len(card.Components)-1].Components[0].CustomID)
			require.NoError(b, err)
			click(x + 1)
			b.StartTimer()
		}
		cell, _ := board.ParseCell(cells[0])
		next.Verb, next.Arg, cells = view.Move, cell.Row*board.MaxSide+cell.Col, cells[1:]
		click(x + discord.ID(len(cells)%2))
		_, err = handler.Sweep(b.Context(), 0, 1)
		require.NoError(b, err)
	}
}
