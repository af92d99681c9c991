package commands_test

import (
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

// table follows one game's board.
type table struct {
	*stage
	x, o  discord.Client
	board discord.Message
	moves int
}

// duel starts a game between two new people.
func (s *stage) duel(options string) *table {
	return s.duelOf(s.join("ann"), s.join("bob"), options)
}

func (s *stage) duelOf(x, o discord.Client, options string) *table {
	s.t.Helper()
	card := s.answer(x.Slash("/ttt new side:X opponent:" + o.User.Mention() + " " + options))
	return &table{stage: s, x: x, o: o, board: s.answer(o.Click(card, "Accept"))}
}

// play clicks cells in turn, and requires each to be taken.
func (g *table) play(cells string) *table {
	g.t.Helper()
	for cell := range strings.FieldsSeq(cells) {
		g.click([]discord.Client{g.x, g.o}[g.moves%2], cell)
		_, free := g.board.Button(cell)
		require.False(g.t, free, "%s was not played: %s", cell, g.board)
		g.moves++
	}
	return g
}

// click presses a button on the board, and follows the public answer.
func (g *table) click(who discord.Client, label string) {
	g.t.Helper()
	g.follow(who.Click(g.board, label))
}

func (g *table) follow(i *discord.Interaction) {
	g.t.Helper()
	g.board = g.answer(i)
	require.False(g.t, g.board.Ephemeral(), "refused: %s", g.board)
}

// text is what the board says now.
func (g *table) text() string {
	g.board = g.current(g.board)
	return g.board.Text()
}

// Whole games.
const (
	xWins = "a1 a2 b1 b2 c1"
	drawn = "b2 a1 c1 a3 a2 c2 b1 b3 c3"
)

// named is how a message introduces a person.
func named(who discord.Client) string { return who.User.Mention() + " (" + who.User.Name + ")" }

// latestBoard is the last public message in the stage's channel that is not a ping.
func (s *stage) latestBoard() discord.Message {
	s.t.Helper()
	boards := s.boardsIn(s.channel)
	require.NotEmpty(s.t, boards)
	return boards[len(boards)-1]
}

// calledToBoard returns whom the ping that now links to a card or board has called.
func (s *stage) calledToBoard(board discord.Message) []string {
	s.pass(time.Second)
	for _, ping := range s.public(board.Channel) {
		if linked, found := s.calledTo(ping); found && linked.ID == board.ID {
			assert.NotEmpty(s.t, ping.Content, "a phone would show nothing")
			return ping.Pings
		}
	}
	return nil
}

// boardsIn lists a channel's public messages other than pings.
func (s *stage) boardsIn(channel discord.Channel) []discord.Message {
	return slices.DeleteFunc(s.public(channel), func(m discord.Message) bool {
		_, isPing := m.Button("Go to the game")
		return isPing
	})
}
