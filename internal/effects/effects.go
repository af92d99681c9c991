// Package effects works out all that follows from a change to a game: seats, records, points,
// a match's next game, an arena's score, messages, pings and jobs. It reads and writes nothing.
package effects

import (
	"slices"
	"time"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/score"
)

// Facts are what the rules need from the database. They are needed only if a game starts or finishes.
type Facts struct {
	// PairGames is how many games have scored between the two players today.
	PairGames int
	// Gate would start the match's next game, and NextID would name it.
	Gate   game.Gate
	NextID game.ID
	// Arena is the game's own, or zero.
	Arena arena.Arena
	// ThreadStarter is the match's earlier game whose message in the channel links to its thread, or zero.
	ThreadStarter game.Game
}

// Change is a game before and after. Before is zero for a new game, and After for one that is erased.
type Change struct{ Before, After game.Game }

// Starts reports whether the game begins with this change.
func (c Change) Starts() bool { return c.Before.Phase != game.Running && c.After.Phase == game.Running }

// Finishes reports whether the game ends with this change.
func (c Change) Finishes() bool {
	return c.Before.Phase == game.Running && c.After.Phase == game.Finished
}

// Effects are all that must be stored with a change, in the same transaction.
type Effects struct {
	// Game is the game to store, with what it scored.
	Game game.Game
	// FreeSeats gives up the seats that the game had, and TakeSeats are those that it needs from now on.
	FreeSeats bool
	TakeSeats []game.Seat
	Records   []game.Record
	// PairGames is how many of the day's games that score the players have just used up.
	PairGames int
	Messages  []Message
	Jobs      []job.Job
	// Others are changes to the other games of the match. Each has effects of its own.
	Others []Change
	// Arena is the arena with the game counted, or zero.
	Arena arena.Arena
}

// Of returns all that follows from a change.
func Of(c Change, facts Facts, now time.Time) Effects {
	e := Effects{Game: c.After}
	switch {
	case c.Starts() && c.After.Unscored == game.Unscored{}:
		e.Game.OverLimit = score.OverLimit(c.After, facts.PairGames)
	case c.Finishes():
		e = ofFinishing(c.After, facts, now)
	}
	c.After = e.Game
	if had, needs := c.Before.Seats(), c.After.Seats(); !slices.Equal(had, needs) || c.Before.Place.Channel != c.After.Place.Channel {
		e.FreeSeats, e.TakeSeats = len(had) > 0, needs
	}
	e.Messages, e.Jobs = messages(c, now), jobs(c, now)
	return e
}

func ofFinishing(g game.Game, facts Facts, now time.Time) Effects {
	var e Effects
	var next game.Game
	if g.MatchContinues() {
		if next = nextOfMatch(g, facts); next.ID == 0 {
			g.MatchEnd = game.MatchHalted
		} else {
			e.Others = []Change{{After: next}}
		}
	}
	if told := facts.ThreadStarter; told.ID != 0 && next.ID == 0 {
		told.LaterResult = g.MatchResult()
		e.Others = []Change{{facts.ThreadStarter, told}}
	}
	if counted, err := facts.Arena.Record(arena.ResultOf(g, next.ID), now); err == nil {
		table := counted.Without(facts.Gate.Settings.Blocked)
		e.Arena, g.ArenaPlaces = counted, game.BySide[int]{X: table.PlaceOf(g.Player(board.X).ID), O: table.PlaceOf(g.Player(board.O).ID)}
	}
	e.Game, e.PairGames = score.Settle(g, facts.PairGames)
	e.Records = records(e.Game)
	return e
}

// nextOfMatch returns the game that follows g, or zero if the gate refuses it.
func nextOfMatch(g game.Game, facts Facts) game.Game {
	terms := g.NextTerms()
	next, refusal := facts.Gate.Without(g.ID).Start(facts.NextID, board.NewGame(g.Board.Rules()), terms, terms.Player(board.X).ID)
	if refusal != nil {
		return game.Game{}
	}
	next.Previous = g.ID
	return next
}

func records(g game.Game) []game.Record {
	var all []game.Record
	for _, user := range g.People() {
		mark := g.MarkOf(user)
		record := game.Record{Player: g.Player(mark), Opponent: g.Player(mark.Opponent()).ID, Outcome: g.OutcomeFor(mark), Points: g.Points.Of(mark)}
		if g.Ranked() {
			record.Games = 1
		}
		all = append(all, record)
	}
	return all
}

// jobs leaves alone a timer that would only run early, so that a move writes no job.
func jobs(c Change, now time.Time) []job.Job {
	var due []job.Job
	if was, is := c.Before.Due(), c.After.Due(); !is.Equal(was) && (was.IsZero() || is.Before(was)) {
		timer := job.TimerOf(c.After)
		timer.Subject = int64(max(c.Before.ID, c.After.ID))
		due = append(due, timer)
	}
	if c.After.Thread == game.ThreadWanted && c.Before.Thread != game.ThreadWanted {
		due = append(due, job.Job{Key: job.Key{Kind: job.StartThread, Subject: int64(c.After.ID)}, Guild: c.After.Place.Guild, Due: now})
	}
	return due
}
