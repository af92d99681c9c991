package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/bot"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
)

// boardTag marks the test's board, as the outbox marks its messages to find them again. The outbox's tags are larger.
const boardTag = 1 << 20

// selfTest is one run of [SelfTest].
type selfTest struct {
	client  *discord.Client
	self    game.UserID
	channel discordgo.Channel
	id      discord.ID // of the channel
	game    game.Game

	// What has been made in Discord so far.
	board, thread discord.ID
	messages      []postedMessage
}

type postedMessage struct{ channel, id discord.ID }

// SelfTest sends the bot's kinds of messages to a channel, through the views and the client that
// games use, and then deletes them. It reports each step. It needs no login and no database.
func SelfTest(ctx context.Context, report *Report, account *bot.Account, channel discord.ID) {
	t := &selfTest{client: account.Client(), self: game.UserID(discord.ParseID(account.UserID)), id: channel}
	step := func(name string, try func(context.Context) (found string, err error)) bool {
		if ctx.Err() != nil {
			return false
		}
		found, err := try(ctx)
		return report.Require(name, found, err)
	}
	if !step("channel", t.readChannel) || !step("board", t.postBoard) {
		return
	}
	step("edit", t.editBoard)
	step("history", t.findBoard)
	step("picture", t.postReview)
	step("emoji", t.showEmoji)
	if t.channel.Type != discordgo.ChannelTypeGuildText && t.channel.Type != discordgo.ChannelTypeGuildNews {
		report.Advise("thread", "", errors.New("not tried, since no thread can start in this kind of channel"))
	} else if step("thread", t.startThread) {
		step("in thread", t.postInThread)
	}
	found, err := t.cleanUp(context.WithoutCancel(ctx)) // Also after Ctrl-C.
	report.Require("clean-up", found, errors.Join(err, ctx.Err()))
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

func (t *selfTest) postBoard(ctx context.Context) (found string, err error) {
	if t.game, err = sampleGame(t.self, "5x5/4 c3 b2"); err != nil {
		return "", err
	}
	permission := "Send Messages"
	if t.channel.IsThread() {
		permission = "Send Messages in Threads"
	}
	t.board, err = t.post(ctx, t.id, t.boardMessage())
	return "posted a 5x5 board", explain(err, permission)
}

func (t *selfTest) editBoard(ctx context.Context) (found string, err error) {
	if t.game, err = sampleGame(t.self, "5x5/4 c3 b2 d3"); err != nil {
		return "", err
	}
	return "added a move to it", explain(t.client.Edit(ctx, t.id, t.board, t.boardMessage()), "View Channel")
}

// findBoard does what the bot does when Discord's answer to a post was lost.
func (t *selfTest) findBoard(ctx context.Context) (string, error) {
	const permission = "Read Message History"
	postedAt, err := discordgo.SnowflakeTimestamp(t.board.String())
	if err != nil {
		return "", err
	}
	found, err := t.client.FindTagged(ctx, t.id, postedAt, boardTag)
	if err == nil && !slices.Contains(found, t.board) {
		return "", errors.New("Discord does not list the board among the channel's messages: " + grant(permission))
	}
	return "found it among the channel's messages", explain(err, permission)
}

func (t *selfTest) postReview(ctx context.Context) (string, error) {
	review, err := sampleReview(ctx, t.self)
	if err != nil {
		return "", err
	}
	_, err = t.post(ctx, t.id, review)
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
	err := t.client.Edit(ctx, t.id, t.board, t.boardMessage())
	t.game.Emoji = game.BySide[emoji.Emoji]{} // A refused emoji must not fail the later steps too.
	return found, explain(err, "View Channel")
}

func (t *selfTest) startThread(ctx context.Context) (found string, err error) {
	t.thread, err = t.client.StartThread(ctx, t.id, t.board, "tttbot self-test", time.Hour)
	return "started a thread from the board", explain(err, "Create Public Threads")
}

func (t *selfTest) postInThread(ctx context.Context) (string, error) {
	_, err := t.post(ctx, t.thread, t.boardMessage())
	return "posted a board there", explain(err, "Send Messages in Threads")
}

// cleanUp deletes all that it can. A bot may always delete its own messages, but not its own threads.
func (t *selfTest) cleanUp(ctx context.Context) (string, error) {
	var errs []error
	for _, m := range slices.Backward(t.messages) {
		if err := t.client.Delete(ctx, m.channel, m.id); err != nil && !errors.Is(err, discord.ErrMessageGone) {
			errs = append(errs, fmt.Errorf("delete message %s by hand, since the bot could not (%w)", m.id, err))
		}
	}
	if t.thread == 0 {
		return "deleted the messages", errors.Join(errs...)
	}
	switch err := t.client.DeleteChannel(ctx, t.thread); {
	case lacksPermission(err):
		return `deleted the messages; the empty thread "tttbot self-test" stays, because deleting it takes Manage Threads, ` +
			"which the bot does not need: delete it, or let Discord hide it after an hour", errors.Join(errs...)
	case err != nil:
		errs = append(errs, fmt.Errorf("delete the thread by hand, since the bot could not (%w)", err))
	}
	return "deleted the messages and the thread", errors.Join(errs...)
}

func (t *selfTest) boardMessage() reply.Message {
	m := view.Game(t.game)
	m.Components[0].ID = boardTag
	return m
}

// post notes the new message for cleanUp. Ctrl-C does not interrupt it, since the message's id would be lost.
func (t *selfTest) post(ctx context.Context, channel discord.ID, m reply.Message) (discord.ID, error) {
	id, err := t.client.Post(context.WithoutCancel(ctx), channel, m, "")
	if err == nil {
		t.messages = append(t.messages, postedMessage{channel, id})
	}
	return id, err
}
