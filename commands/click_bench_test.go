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

// benchBot is a handler that is called directly, with no Discord behind it.
type benchBot struct {
	*commands.Handler
	b     *testing.B
	close func()

	x     discord.ID // X's id, which is also the board's. O's is one more.
	next  view.Button
	cells []string // The moves that are still to be played.
}

func startBenchBot(b *testing.B, path string) *benchBot {
	db, err := storage.Open(b.Context(), path)
	require.NoError(b, err)
	_, err = db.CountRunning(b.Context())
	require.NoError(b, err)
	handler, err := commands.New(b.Context(), commands.Config{
		Store: db, BotUserID: "1", Log: slog.New(slog.DiscardHandler), Options: play.Options{MoveTimeout: time.Hour, ChallengeTimeout: time.Hour},
	})
	require.NoError(b, err)
	return &benchBot{Handler: handler, b: b, x: discord.ID(time.Now().UnixMicro()), close: func() {
		handler.Flush(b.Context())
		require.NoError(b, db.Close())
	}}
}

func (bot *benchBot) send(i discord.Interaction) reply.Message {
	i.Guild, i.Channel.ID, i.Token, i.Locale = 1, 1, "token", "en-US"
	answer := bot.Respond(bot.b.Context(), &i)
	require.Equal(bot.b, reply.Done, answer.Outcome)
	if answer.Then != nil {
		answer.Then(bot.b.Context(), reply.Delivery{Message: view.ID(i.User.ID)})
	}
	return answer.Message
}

func (bot *benchBot) click(by discord.ID) {
	bot.send(discord.Interaction{Type: discordgo.InteractionMessageComponent, User: discord.User{ID: by}, Message: bot.x, CustomID: bot.next.String()})
	bot.next.Step++
}

func (bot *benchBot) startGame() {
	bot.x, bot.cells = bot.x+2, strings.Fields(drawn)
	card := bot.send(discord.Interaction{
		Type: discordgo.InteractionApplicationCommand, User: discord.User{ID: bot.x}, Command: "ttt new",
		Options: []discord.Option{{Name: "side", Number: int(board.X)}},
	})
	var err error
	bot.next, err = view.ParseButton(card.Components[len(card.Components)-1].Components[0].CustomID)
	require.NoError(bot.b, err)
	bot.click(bot.x + 1)
}

func (bot *benchBot) move() {
	cell, _ := board.ParseCell(bot.cells[0])
	bot.next.Verb, bot.next.Arg, bot.cells = view.Move, cell.Row*board.MaxSide+cell.Col, bot.cells[1:]
	bot.click(bot.x + discord.ID(len(bot.cells)%2))
}

func (bot *benchBot) sweep() {
	_, err := bot.Sweep(bot.b.Context(), 0, 1)
	require.NoError(bot.b, err)
}

// timeClicks times moves, and neither the starts of their games nor the sweeps between them.
func (bot *benchBot) timeClicks(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if len(bot.cells) == 0 {
			b.StopTimer()
			bot.sweep()
			bot.startGame()
			b.StartTimer()
		}
		bot.move()
	}
}

// BenchmarkClick is one move in a game between people, on SQLite: from the decoded click to the reply, with its synced commit.
func BenchmarkClick(b *testing.B) {
	bot := startBenchBot(b, storagetest.SQLite(b))
	defer bot.close()
	bot.timeClicks(b)
}
