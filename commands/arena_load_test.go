package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	discord "tttbot/internal/fakediscord"
)

func TestAnArenaOfTwoHundredKeepsMovingWithinDiscordsRateLimits(t *testing.T) {
	for _, threads := range []bool{false, true} {
		t.Run(fmt.Sprint("threads ", threads), func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t)
				s.private(s.admin().Slash(fmt.Sprint("/ttt-admin threads enabled:", threads)))
				s.Configure(func(c *discord.Settings) { c.RateLimits = discord.UsualRateLimits() })
				a := s.openArena("minutes:4 rows:3 cols:3", 200)
				a.private(a.join("late").Click(a.card, "Join"), "is full")
				a.playFor(5*time.Minute, 5*time.Second)

				a.requireWinner()
				assert.Contains(t, a.cardText(), "…and 185 more")
				a.private(a.players[199].Click(a.card, "My place"), "of 200")
				games := a.requireScoresOfTheBoards()
				assert.Positive(t, slices.Min(games), "everyone has played")
				shortestGap, _ := a.cardGaps()
				assert.GreaterOrEqual(t, shortestGap, 2*time.Second, "the first of two edits may wait a second for the limit")
				assert.LessOrEqual(t, a.longestCardLag(), 15*time.Second)
				assert.LessOrEqual(t, a.longestPingLag(), 6*time.Second, "a clock ran for more than one period of the limit before its ping")
				assert.Zero(t, a.RateLimited())
				t.Logf("%d games, %d to %d for each player; a result took up to %s to reach the card",
					len(a.boards()), slices.Min(games), slices.Max(games), a.longestCardLag())
			})
		})
	}
}

// longestCardLag returns the longest time from a game's result to the card's next edit.
func (a *arenaStage) longestCardLag() (longest time.Duration) {
	cards := a.Versions(a.card.ID)
	for _, board := range a.boards() {
		versions := a.Versions(board.ID)
		ended := versions[len(versions)-1].At
		next := slices.IndexFunc(cards, func(card discord.Version) bool { return card.At.After(ended) })
		longest = max(longest, cards[next].At.Sub(ended))
	}
	return longest
}

// longestPingLag returns the longest time from the posting of a board to the ping that calls its players.
func (a *arenaStage) longestPingLag() (longest time.Duration) {
	for _, ping := range a.Notifications() {
		if board, found := a.calledTo(ping.Message); found && strings.Contains(board.Text(), "Arena game") {
			longest = max(longest, ping.Message.Created.Sub(board.Created))
		}
	}
	return longest
}
