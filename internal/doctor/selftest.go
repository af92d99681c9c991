package doctor

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/bot"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// selfTest is one run of [SelfTest].
type selfTest struct {
	client  *discord.Client
	self    game.UserID
	channel discordgo.Channel
	id      discord.ID // of the channel
	gameID  game.ID
	game    game.Game

	// What has been made in Discord so far.
	board, thread discord.ID
	messages      []postedMessage
}

type postedMessage struct{ channel, id discord.ID }

// SelfTest sends the bot's kinds of messages to a channel, through the views and the client that
// games use, and then deletes them. It reports each step. It needs no login and no database.
// It ends with a summary for a bug report, in which version names the program.
func SelfTest(ctx context.Context, report *Report, account *bot.Account, channel discord.ID, version string) {
	t := &selfTest{
		client: account.Client(), self: game.UserID(discord.ParseID(account.UserID)), id: channel,
		gameID: game.ID(time.Now().UnixNano()), // As long as a real game's id, and new, so that no nonce is an earlier test's.
	}
	var results summary
	defer func() {
		heading := fmt.Sprintf("self-test of tttbot %s (%s/%s), in a channel of type %d", version, runtime.GOOS, runtime.GOARCH, t.channel.Type)
		fmt.Fprintf(report.out, "\nFor a bug report, paste this summary. It holds no token, name or id.\n\n%s", results.text(heading))
	}()
	record := func(name, found string, err error) bool {
		results.add(name, err)
		return report.Require(name, found, err)
	}
	step := func(name string, try func(context.Context) (found string, err error)) bool {
		if ctx.Err() != nil {
			return false
		}
		found, err := try(ctx)
		return record(name, found, err)
	}
	if !step("channel", t.readChannel) || !step("card", t.postCard) {
		return
	}
	step("nonce", t.postCardAgain)
	step("board", t.turnCardIntoBoard)
	step("history", t.findBoard)
	step("ping", t.postPing)
	step("picture", t.postReview)
	step("emoji", t.showEmoji)
	if t.channel.Type != discordgo.ChannelTypeGuildText && t.channel.Type != discordgo.ChannelTypeGuildNews {
		report.Advise("thread", "", errors.New("not tried, since no thread can start in this kind of channel"))
	} else if step("thread", t.startThread) {
		step("in thread", t.postInThread)
	}
	found, err := t.cleanUp(context.WithoutCancel(ctx)) // Also after Ctrl-C.
	record("clean-up", found, errors.Join(err, ctx.Err()))
}

func (t *selfTest) readChannel(ctx context.Context) (string, error) {
	if err := t.client.Get(ctx, "/channels/"+t.id.String(), &t.channel); err != nil {
		return "", explain(err, "View Channel")
	}
	switch t.channel.Type {
	case discordgo.ChannelTypeGuildCategory, discordgo.ChannelTypeGuildForum, discordgo.ChannelTypeGuildMedia:
		return "", errors.New("a category or a forum holds no messages itself: choose a text channel or a post")
	default:
		return "the bot can see #" + t.channel.Name, nil
	}
}

// postCard posts an open challenge, since that has the most menus.
func (t *selfTest) postCard(ctx context.Context) (found string, err error) {
	if t.game, err = t.sampleGame("5x5/4"); err != nil {
		return "", err
	}
	t.game.Phase, t.game.Opponent = game.Pending, game.Person{}
	t.board, err = t.post(ctx, t.id, t.key(message.Main), view.Game(t.game))
	return "posted a challenge with its menus", explain(err, t.sendPermission())
}

// postCardAgain does what the bot does first when Discord's answer to a post was lost.
func (t *selfTest) postCardAgain(ctx context.Context) (string, error) {
	again, err := t.post(ctx, t.id, t.key(message.Main), view.Game(t.game))
	if err == nil && again != t.board {
		return "", errors.New("a repeated post was taken for a new one, so a lost answer can double a message: please report it with the summary below")
	}
	return "Discord took a repeat of that post only once", explain(err, t.sendPermission())
}

// turnCardIntoBoard edits with the bot's token, as when a clock runs out long after the last click.
func (t *selfTest) turnCardIntoBoard(ctx context.Context) (found string, err error) {
	if t.game, err = t.sampleGame("5x5/4 c3 b2 d3"); err != nil {
		return "", err
	}
	return "edited it into a 5x5 board, with no click", t.editBoard(ctx)
}

// postPing pings the bot's own user, so that nobody is disturbed.
func (t *selfTest) postPing(ctx context.Context) (string, error) {
	g := t.game
	g.Ping = game.Ping{Reason: game.YourMove, User: t.self}
	ping := view.Ping(g, game.MessageID(t.board))
	ping.Pings.Users = []string{discord.ID(t.self).String()}
	_, err := t.post(ctx, t.id, t.key(message.Ping), ping)
	return "posted a plain message that pings only the bot", explain(err, t.sendPermission())
}

// findBoard does what the bot does when it is too late to repeat a post.
func (t *selfTest) findBoard(ctx context.Context) (string, error) {
	const permission = "Read Message History"
	postedAt, err := discordgo.SnowflakeTimestamp(t.board.String())
	if err != nil {
		return "", err
	}
	found, err := t.client.FindTagged(ctx, t.id, postedAt, t.key(message.Main).Tag())
	if err == nil && !slices.Contains(found, t.board) {
		return "", errors.New("Discord does not list the board among the channel's messages: " + grant(permission))
	}
	return "found it among the channel's messages", explain(err, permission)
}

func (t *selfTest) postReview(ctx context.Context) (string, error) {
	review, err := t.sampleReview(ctx)
	if err != nil {
		return "", err
	}
	_, err = t.post(ctx, t.id, message.Key{Subject: int64(t.gameID), Number: 1}, review)
	return "uploaded the picture of a review", explain(err, "Attach Files")
}

// showEmoji marks O with a standard emoji, and X with one of the server's own if it has any.
func (t *selfTest) showEmoji(ctx context.Context) (string, error) {
	var own []discordgo.Emoji
	if t.channel.GuildID != "" {
		if err := t.client.Get(ctx, "/guilds/"+t.channel.GuildID+"/emojis", &own); err != nil {
			return "", fmt.Errorf("list the server's emoji: %w", err)
		}
	}
	marks, found := game.BySide[emoji.Emoji]{X: "❌", O: "⭕"}, "marked the cells with standard emoji; the server has none of its own that everyone may use"
	if i := slices.IndexFunc(own, func(e discordgo.Emoji) bool { return e.Available && len(e.Roles) == 0 }); i >= 0 {
		marks.X, found = emoji.Emoji(own[i].MessageFormat()), "marked the cells with a standard emoji and the server's :"+own[i].Name+":"
	}
	t.game.Emoji = marks
	err := t.editBoard(ctx)
	t.game.Emoji = game.BySide[emoji.Emoji]{} // A refused emoji must not fail the later steps too.
	return found, err
}

func (t *selfTest) startThread(ctx context.Context) (found string, err error) {
	t.thread, err = t.client.StartThread(ctx, t.id, t.board, "tttbot self-test", time.Hour)
	return "started a thread from the board", explain(err, "Create Public Threads")
}

func (t *selfTest) postInThread(ctx context.Context) (string, error) {
	_, err := t.post(ctx, t.thread, t.key(message.ThreadBoard), view.Game(t.game))
	return "posted a board there", explain(err, "Send Messages in Threads")
}
