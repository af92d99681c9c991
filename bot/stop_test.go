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
	"tttbot/internal/fakediscord"
)

func TestStoppingFinishesWhatIsUnderWay(t *testing.T) {
	r := newRig(t)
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
}

func TestStoppingDoesNotWaitForEverOnAStuckRequest(t *testing.T) {
	r := newRig(t)
	r.timing.grace = 50 * time.Millisecond
	r.start()
	r.discord.Script(fakediscord.Script{Path: "/callback", Hang: true})
	r.user.Slash("/ping")
	r.until("it is stuck", func() bool { return len(r.requests("/callback")) == 1 })
	r.cancel()
	require.NoError(t, r.exit())
	assert.Equal(t, 1, r.count("undelivered"))
}

func TestDiallingEndsWithItsContextEvenIfTheUpgradeIsNeverAnswered(t *testing.T) {
	r := newRig(t)
	mute, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer mute.Close()
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error, 1)
	go func() {
		_, err := dialGateway(ctx, "ws://"+mute.Addr().String(), Access{})
		failed <- err
	}()
	conn, err := mute.Accept()
	require.NoError(t, err)
	defer conn.Close()
	_, err = conn.Read(make([]byte, 1))
	cancel()
	require.NoError(t, err)
	require.Error(t, await(r, failed))
}
