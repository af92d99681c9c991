package bot

import (
	"context"
	"fmt"
	"io"
	"net"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
)

// fullApp is the rig with the two optional methods of an App.
type fullApp struct {
	*rig
	received chan *discord.Interaction
}

func (a fullApp) HandleDecoded(_ context.Context, i *discord.Interaction) reply.Reply {
	a.received <- i
	return reply.Reply{Kind: reply.Answer, Message: text("pong"), Then: func(context.Context, reply.Delivery) []reply.Reply {
		time.Sleep(2 * time.Second)
		a.add("finished")
		return nil
	}}
}

func (a fullApp) Flush(ctx context.Context) {
	began := time.Now()
	<-ctx.Done()
	a.add(fmt.Sprintf("flushed for %s after %d finished", time.Since(began), a.count("finished")))
}

func (r *rig) useFullApp() <-chan *discord.Interaction {
	app := fullApp{r, make(chan *discord.Interaction, 1)}
	r.app = app
	return app.received
}

var transports = map[string]func(*rig){"gateway": (*rig).start, "HTTP": func(r *rig) { r.startHTTP() }}

func TestHandleDecodedGetsTheSameInteractionFromEitherTransport(t *testing.T) {
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				received := r.useFullApp()
				parent := r.user.Channel
				thread := r.discord.AddChannel(fakediscord.Channel{Guild: parent.Guild, Kind: fakediscord.Thread, ParentID: parent.ID})
				r.user = r.discord.Client(r.discord.AddUser(fakediscord.User{Name: "ann", Nick: "Annie"}), thread)
				r.discord.Configure(func(s *fakediscord.Settings) { s.OmitChannelID = true })
				start(r)
				r.ping()

				i := await(r, received)
				assert.Equal(t, "ping", i.Command)
				assert.Equal(t, discord.User{ID: discord.ParseID(r.user.User.ID), Name: "Annie"}, i.User)
				assert.Equal(t, discord.Channel{
					ID: discord.ParseID(thread.ID), Type: discordgo.ChannelTypeGuildPublicThread, Parent: discord.ParseID(parent.ID),
				}, i.Channel)
				assert.True(t, i.AppPermissions.Has(discordgo.PermissionSendMessagesInThreads))
				assert.Zero(t, r.count("handled"))
			})
		})
	}
}

func TestFlushIsCalledOnceAfterTheWorkUnderWay(t *testing.T) {
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.useFullApp()
				start(r)
				r.ping()
				r.cancel()
				require.NoError(t, r.exit())
				assert.Equal(t, 1, r.count("flushed for 1s after 1 finished"))
			})
		})
	}
}

func TestTheAppsOwnFailedRequestsAreCountedAndDoNotFloodTheLog(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		client, channel := r.bot.account.Client(), discord.ParseID(r.user.Channel.ID)
		r.discord.Script(fakediscord.Script{Status: 503, Times: 200})
		for range 200 {
			require.Error(t, client.Edit(t.Context(), channel, 1, text("edited")))
		}
		assert.Equal(t, 200, r.count("delivery failed"))
		assert.Equal(t, failureLogBurst, r.failedDeliveries())

		time.Sleep(failureLogInterval)
		require.ErrorIs(t, client.Delete(t.Context(), channel, 1), discord.ErrMessageGone)
		assert.Equal(t, 200, r.count("delivery failed"), "deleting what is already gone is not a failure")
		require.ErrorIs(t, client.Edit(t.Context(), channel, 1, text("edited")), discord.ErrMessageGone)
		assert.Contains(t, r.logs(), "not_logged=180")

		r.discord.Script(fakediscord.Script{Status: 429, RetryAfter: time.Minute})
		require.ErrorAs(t, client.Delete(t.Context(), channel, 1), new(discord.RateLimitError))
		assert.Equal(t, 201, r.count("delivery failed"), "a rate limit is not a failure")
	})
}

func TestARejectedTokenInTheAppsOwnRequestStopsTheBot(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.startHTTP()
		r.discord.RevokeToken()
		_, err := r.bot.account.Client().Post(t.Context(), discord.ParseID(r.user.Channel.ID), text("hello"), "")
		require.NotErrorIs(t, err, reply.ErrUnreachable)
		require.ErrorIs(t, r.exit(), ErrSetup)
	})
}

// Unlike the fake's own connections, a net.Pipe makes each write wait for its reader.
func TestTheBotRunsOnFakeTimeOverNetPipe(t *testing.T) {
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.access.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
					server, err := r.discord.Dial(ctx, network, address)
					if err != nil {
						return nil, err
					}
					client, bridge := net.Pipe()
					forward := func(to, from net.Conn) {
						_, _ = io.Copy(to, from)
						_ = to.Close()
					}
					go forward(server, bridge)
					go forward(bridge, server)
					return client, nil
				}
				start(r)
				for range 5 {
					r.discord.Disrupt(fakediscord.Drop)
					assert.Equal(t, "pong", r.ping().Text())
					time.Sleep(time.Minute)
				}
			})
		})
	}
}
