package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

// The most time that an arena takes to pair two players, and to show a change on its card.
const (
	pairingTime = 3 * time.Second
	cardTime    = 4 * time.Second
)

// arenaStage is a stage with an arena. Its players act only on what Discord shows them.
type arenaStage struct {
	*stage
	manager discord.Client
	card    discord.Message
	// players are in the order of their strength: each beats all who come later.
	players []discord.Client
}

// openArena opens an arena in the stage's channel, and has some new people join it.
func (s *stage) openArena(options string, players int) *arenaStage {
	s.t.Helper()
	a := &arenaStage{stage: s, manager: s.admin()}
	a.card = s.answer(a.manager.Slash("/ttt-admin arena " + options))
	require.False(s.t, a.card.Ephemeral(), "refused: %s", a.card)
	for n := range players {
		a.enter(s.join(fmt.Sprint("player", n)))
	}
	return a
}

func (a *arenaStage) enter(who discord.Client) {
	a.t.Helper()
	a.private(who.Click(a.card, "Join"), "You have joined")
	a.players = append(a.players, who)
}

// cardText is what the card says once it has had time to catch up.
func (a *arenaStage) cardText() string {
	a.pass(cardTime)
	return a.current(a.card).Text()
}

func (a *arenaStage) stopEarly() {
	a.private(a.manager.Click(a.private(a.manager.Click(a.card, "Stop (admins)")), "Yes, stop"), "has been stopped")
}

// boards lists every board to which someone has been called, as it is now, oldest first.
func (a *arenaStage) boards() []discord.Message {
	var boards []discord.Message
	for _, ping := range a.Notifications() {
		board, found := a.calledTo(ping.Message)
		if found && strings.Contains(board.Text(), "Arena game") && (len(boards) == 0 || boards[len(boards)-1].ID != board.ID) {
			boards = append(boards, board)
		}
	}
	return boards
}

func (a *arenaStage) running() []discord.Message {
	return slices.DeleteFunc(a.boards(), func(m discord.Message) bool { return !strings.Contains(m.Text(), " to move:") })
}

// onlyGame requires that one game is running.
func (a *arenaStage) onlyGame() *table {
	a.t.Helper()
	running := a.running()
	require.Len(a.t, running, 1)
	x, o := a.sides(running[0])
	return &table{stage: a.stage, x: a.playerAt(running[0], x), o: a.playerAt(running[0], o), board: running[0]}
}

var sideOnBoard = regexp.MustCompile(`\*\*[XO]\*\* <@(\d+)>`)

// sides returns the indexes in players of a board's X and O.
func (a *arenaStage) sides(board discord.Message) (x, o int) {
	found := sideOnBoard.FindAllStringSubmatch(board.Text(), 2)
	index := func(id string) int {
		return slices.IndexFunc(a.players, func(p discord.Client) bool { return p.User.ID == id })
	}
	return index(found[0][1]), index(found[1][1])
}

func (a *arenaStage) playerAt(board discord.Message, n int) discord.Client {
	return a.Client(a.players[n].User, board.Channel)
}

// move sends one move on a board with a line to win. The stronger player fills the first row, and the other never blocks.
func (a *arenaStage) move(board discord.Message) *discord.Interaction {
	mover, other := a.sides(board)
	if strings.Contains(board.Text(), "O to move") {
		mover, other = other, mover
	}
	cells := []string{"a3", "b2", "c3", "e5"}
	if mover < other {
		cells = []string{"a1", "b1", "c1", "d1"}
	}
	free := slices.IndexFunc(cells, func(cell string) bool {
		_, free := board.Button(cell)
		return free
	})
	return a.playerAt(board, mover).Click(board, cells[free])
}

// playFor makes a move on all running boards together at each interval, and requires that nobody ever has two.
func (a *arenaStage) playFor(total, interval time.Duration) {
	for range total / interval {
		a.pass(interval)
		playing := map[int]bool{}
		var moves []*discord.Interaction
		for _, board := range a.running() {
			x, o := a.sides(board)
			require.False(a.t, playing[x] || playing[o], "someone has two boards")
			playing[x], playing[o] = true, true
			moves = append(moves, a.move(board))
		}
		for _, move := range moves {
			answer := a.answer(move)
			require.False(a.t, answer.Ephemeral(), "refused: %s", answer)
		}
	}
}

// requireScoresOfTheBoards requires that every board was won, and that the arena counted each once.
func (a *arenaStage) requireScoresOfTheBoards() (games []int) {
	wins, games := make([]int, len(a.players)), make([]int, len(a.players))
	for _, board := range a.boards() {
		x, o := a.sides(board)
		require.Contains(a.t, board.Text(), a.players[min(x, o)].User.Mention()+" wins with")
		wins[min(x, o)]++
		games[x]++
		games[o]++
	}
	for n, player := range a.players {
		a.private(player.Click(a.card, "My place"), fmt.Sprintf("· %d points · %d win", 3*wins[n], wins[n]), fmt.Sprintf("· %d game", games[n]))
	}
	return games
}

// requireWinner requires that the card ends by naming the head of its standings, and that Join is gone.
func (a *arenaStage) requireWinner() {
	a.t.Helper()
	text := a.cardText()
	head := regexp.MustCompile(`\*\*1\.\*\* (<@\d+>)`).FindStringSubmatch(text)
	require.NotNil(a.t, head, text)
	require.True(a.t, strings.HasSuffix(text, head[1]+" wins"), text)
	_, canJoin := a.current(a.card).Button("Join")
	require.False(a.t, canJoin)
}

// cardGaps returns the shortest and the longest time between two versions of the card.
func (a *arenaStage) cardGaps() (shortest, longest time.Duration) {
	versions := a.Versions(a.card.ID)
	var gaps []time.Duration
	for n, version := range versions[1:] {
		gaps = append(gaps, version.At.Sub(versions[n].At))
	}
	return slices.Min(gaps), slices.Max(gaps)
}
