package view

import (
	"fmt"
	"strconv"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/score"
)

// turn always has three lines. It stands above the grid, which one more line would
// move for a player who has scrolled up to it.
func (v Voice) turn(g game.Game) reply.Component {
	args := locale.Args{"User": mention(g.Mover().ID), "Mark": g.Board.Position().Turn().String()}
	turn, clock := v.Fill("board.turn", args), v.Fill("board.deadline", locale.Args{"When": countdown(g.Deadline)})
	if g.ComputerToMove() {
		turn, clock = v.Fill("board.thinking", args), v.Text("working")
	}
	return text(turn, small(v.news(g, "board.draw_offered")), small(clock, v.series(g)))
}

func (v Voice) verdict(g game.Game) reply.Component {
	return text(heading(v.result(g)), v.matchResult(g, g.MatchResult()), v.arenaOutcome(g), small(v.points(g), v.series(g)), small(v.news(g, "board.rematch_offered")))
}

// news is one line: the open offer if there is one, and otherwise what was done last.
func (v Voice) news(g game.Game, offer locale.Key) string {
	switch moves := g.Board.Moves(); {
	case g.Offer != board.Empty:
		return "🤝 **" + v.Fill(offer, locale.Args{"User": mention(g.Player(g.Offer).ID)}) + "**"
	case g.News.DrawDeclined:
		decliner := g.Player(g.Board.Position().Turn().Opponent())
		return join(" · ", v.lastMove(g.Board.Position(), moves), v.Fill("board.draw_declined", locale.Args{"User": mention(decliner.ID)}))
	case g.News.TakenBack != 0, g.News.SwapTakenBack:
		return v.takenBack(g.News)
	case g.Swapped && len(moves) == 1:
		return v.Fill("board.swapped", locale.Args{"User": v.mentionOf(g.Player(board.X)), "Cell": moves[0].String()})
	default:
		return v.lastMove(g.Board.Position(), moves)
	}
}

func (v Voice) takenBack(news game.News) string {
	var turns []string
	if news.SwapTakenBack {
		turns = append(turns, v.Text("button.swap"))
	}
	for cell := range news.TakenBack.All() {
		turns = append(turns, cell.String())
	}
	return v.Fill("board.taken_back", locale.Args{"Moves": join(", ", turns...)})
}

// lastMove names the last of the moves that led to p.
func (v Voice) lastMove(p board.Position, moves []board.Cell) string {
	if len(moves) == 0 {
		return v.Text("board.no_move")
	}
	last := moves[len(moves)-1]
	return v.Fill("board.last_move", locale.Args{"Mark": p.Grid().At(last).String(), "Cell": last.String()})
}

var results = map[game.Ending]locale.Key{
	game.Completed:   "result.completed",
	game.Unwinnable:  "result.blocked",
	game.Agreed:      "result.agreed",
	game.Resigned:    "result.resigned",
	game.TimedOut:    "result.timed_out",
	game.DrawnOnTime: "result.drawn_on_time",
	game.CalledOff:   "result.called_off",
	game.Aborted:     "result.aborted",
	game.NotShown:    "result.not_shown",
	game.Interrupted: "result.interrupted",
	game.Stopped:     "result.stopped",
}

// result says how a game ended, in the same words on the board, in the history and in a review.
func (v Voice) result(g game.Game) string {
	return v.Fill(results[g.Ending], locale.Args{
		"Winner": v.mentionOf(g.Player(g.Winner)), "User": v.mentionOf(g.Player(g.Quitter)),
		"Cells": cellList(g.Board.Position().WinningCells()),
	})
}

var unscored = map[game.Scoring]locale.Key{
	game.ScoringUnknown: "points.unknown",
	game.NoResult:       "points.no_result",
	game.ComputerGame:   "points.computer",
	game.UnfairTerms:    "points.unfair",
	game.OverPairLimit:  "points.pair_limit",
	game.WinnerLeft:     "points.winner_left",
	game.WithMatch:      "points.with_match",
	game.OneSideOnly:    "points.one_side",
}

// points says what a finished game scored, or why it scored nothing.
func (v Voice) points(g game.Game) string {
	if g.Scoring != game.Scored {
		return v.Fill(unscored[g.Scoring], locale.Args{"Games": strconv.Itoa(score.PairGamesPerDay)})
	}
	earned := func(m board.Mark) string {
		line := m.String() + " +" + strconv.Itoa(g.Points.Of(m))
		if g.Hinted.Of(m) {
			line += " (" + v.Text("board.hinted") + ")"
		}
		return line
	}
	key := locale.Key("points.scored")
	if g.InMatch() && !g.MatchContinues() {
		key = "points.match"
	}
	return v.Fill(key, locale.Args{"Points": earned(board.X) + ", " + earned(board.O)})
}

// series gives the score of a match, or of a run of rematches.
func (v Voice) series(g game.Game) string {
	if g.Earlier.Games == 0 && !g.InMatch() {
		return ""
	}
	tally := g.Score()
	args := locale.Args{
		"Number": strconv.Itoa(g.Earlier.Games + 1),
		"Games":  strconv.Itoa(g.Chosen.Games),
		"Score":  fmt.Sprintf("%s %d–%d %s", v.mentionOf(g.Challenger), tally.ChallengerWins, tally.OpponentWins, v.mentionOf(g.Opponent)),
	}
	if g.InMatch() {
		return v.Fill("match.score", args)
	}
	return v.Fill("board.series", args)
}

// matchResult words the result of g's match. It is empty for [game.NoMatchResult].
func (v Voice) matchResult(g game.Game, result game.MatchResult) string {
	key, winner := locale.Key("match.won"), g.Challenger
	if g.MatchEnd == game.MatchResigned {
		key = "match.resigned"
	}
	switch result {
	case game.NoMatchResult:
		return ""
	case game.ChallengerWonMatch:
	case game.OpponentWonMatch:
		winner = g.Opponent
	case game.MatchTied:
		key = "match.tied"
	case game.MatchCalledOff:
		key = "match.called_off"
	case game.MatchDisallowed:
		key = "match.disallowed"
	}
	return "🏁 **" + v.Fill(key, locale.Args{"Winner": v.mentionOf(winner)}) + "**"
}
