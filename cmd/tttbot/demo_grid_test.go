package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/testkit/browsertest"
)

// gridHeights shows each of some messages on the demo's page, and gives the distance from its first cell to its bottom edge.
const gridHeights = `import('/page/message.js').then(({ render }) => %s.map(message => {
	const article = render({ ...message, created: 0 }, { bot: 'tttbot', names: { 1: 'W'.repeat(32), 2: 'Al' } });
	log.replaceChildren(article);
	return article.getBoundingClientRect().bottom - article.querySelector('.row button').getBoundingClientRect().top;
}))`

// boardsOfAGame shows a game at its start, and after a first move, the swap, an offer of a draw and its refusal.
func boardsOfAGame(t *testing.T, language string) []reply.Message {
	t.Helper()
	start, err := board.ParseGame("5x5/L")
	require.NoError(t, err)
	g := game.Game{ID: 1, Board: start, Phase: game.Running}
	g.Challenger.ID, g.Opponent.ID, g.ChallengerMark = 1, 2, board.X
	g.Language, g.Hints, g.Chosen.Swap = language, true, true

	boards := []reply.Message{view.Game(g)}
	for _, action := range []game.Action{
		game.Move{Cell: board.Cell{}}, game.Swap{}, game.OfferDraw{}, game.Move{Cell: board.Cell{Row: 1}}, game.Move{Cell: board.Cell{Row: 2}},
	} {
		g, err = game.Apply(g, g.Mover().ID, action, time.Now())
		require.NoError(t, err)
		boards = append(boards, view.Game(g))
	}
	return boards
}

func TestTheGridStandsStillOnAPhoneInEveryLanguage(t *testing.T) {
	tab := browsertest.New(t)
	visitDemo(t, tab).Do(chromedp.EmulateViewport(360, 740))
	for _, language := range locale.Languages() {
		boards, err := json.Marshal(boardsOfAGame(t, language))
		require.NoError(t, err)
		heights, err := chromedp.Run(tab, chromedp.Evaluate[[]float64](fmt.Sprintf(gridHeights, boards), chromedp.EvalAwaitPromise))
		require.NoError(t, err)
		assert.Len(t, slices.Compact(heights), 1, language)
	}
}
