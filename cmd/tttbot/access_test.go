package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/fakediscord"
)

// playTwoMovesIn starts a game in a new thread of the given kind, and returns its board.
func (in *installation) playTwoMovesIn(kind fakediscord.ChannelKind, url string) (pair, fakediscord.Message) {
	p := in.newPair().via(url)
	p.x.Channel = in.discord.AddChannel(fakediscord.Channel{Kind: kind, Guild: p.x.Channel.Guild, ParentID: p.x.Channel.ID})
	p.o.Channel = p.x.Channel
	board := in.await(p.x.Slash("/ttt new side:X"))
	board = in.await(p.o.Click(board, "Accept"))
	board = in.await(p.x.Click(board, "a1"))
	return p, in.await(p.o.Click(board, "b2"))
}

func TestAGameInAPrivateThreadIsPlayedToALossOnTime(t *testing.T) {
	in := newInstallation(t, "TTT_MOVE_TIMEOUT=10s")
	in.startBot()
	p, board := in.playTwoMovesIn(fakediscord.PrivateThread, "")
	in.awaitText(board, p.o.User.Mention()+" wins on time")
	assert.Empty(t, in.discord.Violations())
}

func TestOverHTTPADeletedThreadIsFoundBeforeAnyoneLoses(t *testing.T) {
	in := newInstallation(t, "TTT_MOVE_TIMEOUT=10s", "TTT_TRANSPORT=http", "TTT_LISTEN=127.0.0.1:0")
	url := in.startReplicas(1)[0].url
	p, board := in.playTwoMovesIn(fakediscord.Thread, url)
	in.discord.SetAccess(board.Channel, fakediscord.Deleted)

	// A game that starts later runs out of time later, so the first is settled by then.
	_, later := in.playTwoMovesIn(fakediscord.Thread, url)
	in.awaitText(later, "wins on time")
	p.x.Channel = in.user.Channel
	assert.Contains(t, in.await(p.x.Slash("/ttt stats")).Text(), "No finished games")
	assert.NotEmpty(t, in.await(p.x.Slash("/ttt analyze")).Rows())
}
