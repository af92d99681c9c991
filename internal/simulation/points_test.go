package simulation_test

import (
	"regexp"
	"slices"
	"strconv"

	"tttbot/board"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
)

var leaderboardLine = regexp.MustCompile(`<@(\d+)>.* · (\d+) points?`)

// checkLeaderboard requires that each result has been counted once, unless its winner lost the points by leaving.
func (r *report) checkLeaderboard(p place) {
	want, got := map[game.UserID]int{}, map[game.UserID]int{}
	for _, h := range r.database.games {
		if g := whenFinished(h); r.placeOf(view.ID(h.last().Place.Channel)).ID == p.ID && !r.wonAndLeft(g) {
			for user, points := range pointsOf(g) {
				want[user] += points
			}
		}
	}
	for _, line := range leaderboardLine.FindAllStringSubmatch(r.leaderboards[p.ID].Text(), -1) {
		got[game.UserID(discord.ParseID(line[1]))], _ = strconv.Atoi(line[2])
		r.reached.add(pointsCounted)
	}
	for _, user := range r.players.users {
		if id := game.UserID(discord.ParseID(user.ID)); got[id] > want[id] || got[id] < want[id] && !r.askedToForget(id) {
			r.fail(r.ended, "%s has %d points in #%s, and earned %d", user.Name, got[id], p.Name, want[id])
		}
	}
}

// wonAndLeft reports whether g was won as X on a board where X can force a win, and its
// winner then left the game in which they were to be O. No simulated game with the swap scores on such a board.
func (r *report) wonAndLeft(g game.Game) bool {
	if g.Winner != board.X || !g.Board.Rules().ForcedWin() || g.Earlier.Games%2 == 1 {
		return false
	}
	return slices.ContainsFunc(r.database.games, func(h *history[game.Game]) bool {
		next := whenFinished(h)
		return next.Previous == g.ID && next.Quitter == board.O && (next.Ending == game.Aborted || next.Ending == game.CalledOff)
	})
}

// pointsOf lists the players who scored in a game.
func pointsOf(g game.Game) map[game.UserID]int {
	points := map[game.UserID]int{}
	for _, user := range g.People() {
		if earned := g.Points(g.MarkOf(user)); earned > 0 {
			points[user] = earned
		}
	}
	return points
}
