package bot

import (
	"context"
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

func TestStoppingFinishesWhatIsUnderWay(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		release := make(chan struct{})
		r.handle = func(context.Context, *discordgo.Interaction) reply.Reply {
			<-release
			return reply.Reply{Kind: reply.Defer, Then: then(reply.Reply{Kind: reply.Revise, Message: text("finished")})}
		}
		r.start()
		i := r.user.Slash("/ping")
		r.until("it is being handled", func() bool { return r.count("handled") == 1 })
		r.cancel()
		r.until("the socket is closed", func() bool { return !r.discord.Connected() })
		close(release)
		require.NoError(t, r.exit())

		requests := r.requests(i.Token)
		require.Len(t, requests, 2)
		assert.Contains(t, requests[1].Body, "finished")
	})
}

func TestStoppingDoesNotWaitForEverOnAStuckRequest(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.discord.Script(fakediscord.Script{Hang: true, Times: fakediscord.Always})
		r.user.Slash("/ping")
		r.until("it is stuck", func() bool { return len(r.requests("/callback")) == 1 })
		r.cancel()
		began := time.Now()
		require.NoError(t, r.exit())
		assert.LessOrEqual(t, time.Since(began), shutdownGrace+time.Second)
		assert.Equal(t, 1, r.count("undelivered"))
	})
}

func TestDiallingEndsWithItsContextEvenIfTheUpgradeIsNeverAnswered(t *testing.T) {
	mute, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer mute.Close()
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error, 1)
	go func() {
		_, err := discord.NewClient("", "", nil).DialGateway(ctx, "ws://"+mute.Addr().String())
		failed <- err
	}()
	conn, err := mute.Accept()
	require.NoError(t, err)
	defer conn.Close()
	_, err = conn.Read(make([]byte, 1))
	cancel()
	require.NoError(t, err)
	require.Error(t, <-failed)
}

// discordgo closes a connection with its lock held for a second, and its heartbeat takes the same lock.
func TestFakeTimeGoesOnWhenTheConnectionEndsDuringAHeartbeat(t *testing.T) {
	const interval = 30 * time.Second
	for beats := range 20 {
		withRig(t, func(t *testing.T, r *rig) {
			r.discord.Configure(func(s *fakediscord.Settings) { s.HeartbeatInterval = interval })
			r.launchGateway(Shards{})
			require.NoError(t, r.discord.WaitReady(t.Context()))
			time.Sleep(time.Duration(beats%2) * interval)
			r.discord.Disrupt(fakediscord.Drop)
			require.NoError(t, r.discord.WaitReady(t.Context()))
			r.cancel()
			require.NoError(t, r.exit())
		})
	}
}
