package simulation_test

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"tttbot/board"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/score"
)

var leaderboardLine = regexp.MustCompile(`<@(\d+)>.* · (\d+) points?`)

// checkLeaderboard requires that what each match paid has been counted once.
func (r *report) checkLeaderboard(p place) {
	want, got := map[game.UserID]int{}, map[game.UserID]int{}
	for _, h := range r.database.games {
		if g := whenFinished(h); r.placeOf(view.ID(h.last().Place.Channel)).ID == p.ID && g.ID != 0 {
			r.checkPaid(g)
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

// countedWinners works out, from the games alone, what the match that ended with last counts: a winner for
// each game, or 0 for a draw. It is empty if another game followed. No simulated match has the swap.
func (r *report) countedWinners(last game.Game) (winners []game.UserID) {
	byID := map[game.ID]game.Game{}
	for _, h := range r.database.games {
		if h.last().Previous == last.ID {
			return nil
		}
		byID[h.last().ID] = whenFinished(h)
	}
	wins, latest := map[game.UserID]int{}, game.Game{}
	for g := last; g.ID != 0; g = byID[g.Previous] {
		if g.Ending.HasResult() {
			winner := map[board.Mark]game.UserID{board.X: g.Player(board.X).ID, board.O: g.Player(board.O).ID}[g.Winner]
			winners, latest = slices.Insert(winners, 0, winner), cmp.Or(latest, g)
			wins[winner]++
		}
	}
	var leaver, stayer game.UserID
	if last.Quitter != board.Empty && (last.MatchEnd == game.MatchResigned || !last.Ending.HasResult() && (last.Arena != 0 || len(winners) > 0)) {
		leaver, stayer = last.Player(last.Quitter).ID, last.Player(last.Quitter.Opponent()).ID
	}
	left := max(last.Chosen.Games, 1) - len(winners)
	lead := wins[last.Challenger.ID] - wins[last.Opponent.ID]
	undecided := left > 0 && max(lead, -lead) <= left
	if undecided && len(winners)%2 == 1 && last.Board.Rules().ForcedWin() && latest.Winner == board.X && winners[len(winners)-1] != stayer {
		winners = winners[:len(winners)-1]
	}
	for ; undecided && stayer != 0 && left > 0 && wins[stayer]-wins[leaver] <= left; left-- {
		winners = append(winners, stayer)
		wins[stayer]++
	}
	return winners
}

// checkPaid requires that a game paid nobody more than its match counts for them.
func (r *report) checkPaid(g game.Game) {
	winners := r.countedWinners(g)
	for user, paid := range pointsOf(g) {
		earned := 0
		for _, winner := range winners {
			earned += map[game.UserID]int{0: score.DrawPoints, user: score.WinPoints}[winner]
		}
		if paid > earned {
			r.fail(g.EndedAt, "<@%d> is paid %d points for a match that earned %d", user, paid, earned)
		}
	}
}

// pointsOf lists the players who scored in a game.
func pointsOf(g game.Game) map[game.UserID]int {
	points := map[game.UserID]int{}
	for _, user := range g.People() {
		if earned := g.Points.Of(g.MarkOf(user)); earned > 0 {
			points[user] = earned
		}
	}
	return points
}
