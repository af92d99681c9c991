package bot

import (
	"context"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// then is a Then that returns the same replies whatever happened.
func then(replies ...reply.Reply) func(context.Context, reply.Delivery) []reply.Reply {
	return func(context.Context, reply.Delivery) []reply.Reply { return replies }
}

// watched returns sent with a Then that reports its Delivery.
func watched(sent reply.Reply) (reply.Reply, <-chan reply.Delivery) {
	deliveries := make(chan reply.Delivery, 1)
	sent.Then = func(_ context.Context, d reply.Delivery) []reply.Reply {
		deliveries <- d
		return nil
	}
	return sent, deliveries
}

// byTask has a sweep send one reply.
func (r *rig) byTask(sent reply.Reply) <-chan reply.Delivery {
	sent, deliveries := watched(sent)
	r.tasks <- func(context.Context) []reply.Reply { return []reply.Reply{sent} }
	return deliveries
}

func edit(m fakediscord.Message) reply.Reply {
	return reply.Reply{Kind: reply.Edit, Message: text("edited"), Target: reply.Target{Channel: m.Channel.ID, Message: m.ID}}
}

func withButton(content string) reply.Message {
	button := reply.Component{Type: discordgo.ButtonComponent, Style: discordgo.SecondaryButton, Label: "Go", CustomID: "go"}
	return reply.Message{Flags: discordgo.MessageFlagsIsComponentsV2, Components: []reply.Component{
		{Type: discordgo.TextDisplayComponent, Content: content},
		{Type: discordgo.ActionsRowComponent, Components: []reply.Component{button}},
	}}
}

func clickable(_ context.Context, i *discordgo.Interaction) reply.Reply {
	if i.Type == discordgo.InteractionMessageComponent {
		return reply.Reply{Kind: reply.Update, Message: withButton("clicked")}
	}
	return reply.Reply{Kind: reply.Answer, Outcome: reply.Refused, Message: withButton("fresh")}
}

func TestAClickCostsOneRequest(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.handle = clickable
		r.start()
		board := r.ping()
		before := r.discord.RequestCount()
		response := r.response(r.user.Click(board, "Go"))
		assert.Equal(t, fakediscord.Updated, response.Type)
		assert.Equal(t, "clicked", response.Message.Text())
		r.cancel()
		require.NoError(t, r.exit())
		assert.Equal(t, before+1, r.discord.RequestCount())
		assert.Equal(t, [3]int{1, 1, 2}, [3]int{r.count("refused"), r.count("done"), r.count("answered")})
	})
}

func TestRepliesGoInOrderEachWithAllThatFollowsFromIt(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.answerWith(reply.Reply{Kind: reply.Answer, Message: text("first"), Then: func(_ context.Context, answer reply.Delivery) []reply.Reply {
			return []reply.Reply{
				{Kind: reply.FollowUp, Message: text("short-lived"), Then: func(_ context.Context, followUp reply.Delivery) []reply.Reply {
					return []reply.Reply{{Kind: reply.Delete, Target: reply.Target{Channel: r.user.Channel.ID, Message: followUp.Message}}}
				}},
				{Kind: reply.Revise, Message: text("I am " + answer.Message)},
				{Kind: reply.FollowUp, Message: text("last")},
			}
		}})
		r.start()
		before := r.discord.RequestCount()
		first := r.ping()
		r.cancel()
		require.NoError(t, r.exit())

		var methods, texts []string
		for _, request := range r.discord.Requests()[before:] {
			methods = append(methods, request.Method)
		}
		for _, m := range r.user.Messages() {
			texts = append(texts, m.Text())
		}
		assert.Equal(t, []string{"POST", "POST", "DELETE", "PATCH", "POST"}, methods)
		assert.Equal(t, []string{"I am " + first.ID, "last"}, texts)
	})
}

func TestADeferralIsPrivateAndCanBeFilledWithAPicture(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		picture := reply.Attachment{Filename: "a.png", Description: "alt text", PNG: []byte("\x89PNG")}
		r.answerWith(reply.Reply{Kind: reply.Defer, Then: then(reply.Reply{
			Kind: reply.Revise, Message: reply.Message{Content: "look", Attachments: []reply.Attachment{picture}},
		})})
		r.start()
		m, err := r.user.Slash("/ping").Final(t.Context())
		require.NoError(t, err)
		assert.True(t, m.Ephemeral())
		assert.Equal(t, "look\na.png: alt text", m.String())
		assert.Equal(t, picture.PNG, m.Attachments[0].Data)
	})
}

func TestNoSuggestionsAreSentAsAnEmptyList(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.answerWith(reply.Reply{Kind: reply.Suggest})
		r.start()
		r.response(r.user.Raw(4, `{"name": "ping"}`))
		assert.JSONEq(t, `{"type": 8, "data": {"choices": []}}`, r.requests("/callback")[0].Body)
	})
}

func TestARejectedResponseCanBeReplaced(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.answerWith(reply.Reply{Kind: reply.Answer, Message: withButton(""), Then: func(_ context.Context, d reply.Delivery) []reply.Reply {
			assert.ErrorIs(t, d.Err, reply.ErrRejected)
			return []reply.Reply{{Kind: reply.Answer, Message: text("plainer")}}
		}})
		r.start()
		assert.Equal(t, "plainer", r.ping().Text())
		assert.Len(t, r.discord.TakeViolations(), 1)
		assert.Contains(t, r.logs(), "_errors", "the log says what was wrong")
	})
}

func TestAPanicCostsOnlyItsOwnWork(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.handle = func(_ context.Context, i *discordgo.Interaction) reply.Reply {
			if i.ApplicationCommandData().Name == "boom" {
				panic("in Handle")
			}
			return reply.Reply{Kind: reply.Answer, Message: text("pong"), Then: then(
				reply.Reply{Kind: reply.FollowUp, Message: text("one"), Then: func(context.Context, reply.Delivery) []reply.Reply { panic("in Then") }},
				reply.Reply{Kind: reply.FollowUp, Message: text("two")},
			)}
		}
		r.sweep = func(context.Context) ([]reply.Task, error) {
			switch r.count("sweep 0/1") {
			case 1:
				panic("in Sweep")
			case 2:
				return []reply.Task{func(context.Context) []reply.Reply { panic("in a task") }}, nil
			}
			return nil, nil
		}
		r.start()
		r.user.Raw(2, `{"name": "boom"}`)
		r.ping()
		r.until("the sweep goes on", func() bool { return r.count("sweep 0/1") > 2 })
		r.cancel()
		require.NoError(t, r.exit())
		assert.Len(t, r.user.Messages(), 3)
		for _, place := range []string{"in Handle", "in Then", "in Sweep", "in a task"} {
			assert.Contains(t, r.logs(), place)
		}
	})
}

// The fake keeps records of its own, so this counts only what was allocated under the bot's calls.
func TestMemoryDoesNotGrowWithInteractions(t *testing.T) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		runtime.MemProfileRate = 1
		retainedAfter := func(interactions int) (objects int64) {
			for range interactions {
				r.ping()
			}
			time.Sleep(jobTimeout) // The runtime may keep a stopped timer until it would have fired.
			for range 3 {          // The profile lags by two collections.
				runtime.GC()
			}
			n, _ := runtime.MemProfile(nil, false)
			records := make([]runtime.MemProfileRecord, n+1000)
			n, _ = runtime.MemProfile(records, false)
			for _, record := range records[:n] {
				if calledFrom(record.Stack(), "tttbot/bot.(*Bot).") || calledFrom(record.Stack(), "tttbot/internal/discord.") {
					objects += record.InUseObjects()
				}
			}
			return objects
		}
		before := retainedAfter(10)
		assert.Less(t, retainedAfter(150)-before, int64(75))
	})
}

func calledFrom(stack []uintptr, prefix string) bool {
	for frames := runtime.CallersFrames(stack); ; {
		frame, more := frames.Next()
		if found := strings.HasPrefix(frame.Function, prefix); found || !more {
			return found
		}
	}
}
