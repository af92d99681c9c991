// Package arena is the life cycle of an arena, as pure values: a timed event in one
// channel, in which whoever is free is paired again and again.
//
// Load an [Arena], call one method, and store what it returns. Call [Arena.Advance]
// whenever [Arena.Due] has come, and [Arena.Record] whenever one of its games ends.
package arena

import (
	"errors"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/internal/game"
)

// The limits on an arena.
const (
	MinDuration = time.Minute
	MaxDuration = 3 * time.Hour
	MaxPlayers  = 200
	// MaxNamedWinners is how many of those who share the first place a message names.
	MaxNamedWinners = 10
)

const (
	// CardDelay is how long changes are collected for one edit of the card.
	CardDelay = 3 * time.Second
	// finishedLife is how long a finished arena is kept, so that its players can look up their places.
	finishedLife = 7 * 24 * time.Hour
)

// Refusals are not faults: each changes nothing, and the user is told why in private.
var (
	ErrDuration      = errors.New("an arena lasts from 1 minute to 3 hours")
	ErrOver          = errors.New("the arena is over")
	ErrEnding        = errors.New("the arena is waiting for its last games")
	ErrFull          = errors.New("the arena is full")
	ErrAlreadyJoined = errors.New("the user has already joined")
	ErrNotJoined     = errors.New("the user is not in the arena")
	ErrPlaying       = errors.New("the user has a running game in the arena")
	ErrNotFound      = errors.New("no such arena")
	ErrNoAccess      = errors.New("the bot cannot post and edit in this channel")
	ErrNotListed     = errors.New("the channel is not on the server's list")
)

// OccupiedError refuses a second arena in a channel at the same time. By is the first.
type OccupiedError struct {
	By ID
	// Ending is set if that one only waits for its last games.
	Ending bool
}

func (OccupiedError) Error() string { return "the channel already has an arena" }

// CheckPlace returns why place cannot hold an arena, or nil. Nobody clicks to start an
// arena's games, so the bot must be able to post and edit by its own token.
func CheckPlace(place game.Place, settings game.Settings) error {
	switch {
	case !place.Access.Has(game.Installed | game.CanPost | game.CanEdit):
		return ErrNoAccess
	case !settings.Allows(place):
		return ErrNotListed
	}
	return nil
}

// ID names an arena.
type ID = game.ArenaID

// Phase is how far an arena has come. The numbers are stored, and must not change.
type Phase uint8

// The phases, in their order.
const (
	// Scheduled means that people can sign up for a later start.
	Scheduled Phase = 3
	// Open means that people can join and are paired.
	Open Phase = 0
	// Ending means that the time is up, and running games are still to be counted.
	Ending Phase = 1
	// Finished means that the standings are final, or that the arena was cancelled.
	Finished Phase = 2
)

// Arena is one event. No method changes it.
//
// Load and store it under a lock, in one transaction with the games that it starts or
// counts. Then nobody is paired twice and no result is lost.
type Arena struct {
	ID    ID
	Place game.Place
	// Locale is the server's own language, for a server that has not set another.
	Locale string
	Rules  board.Rules
	Phase  Phase
	// Cancelled is why a finished arena was never played.
	Cancelled Cancellation
	// StartsAt is when a scheduled arena was to open. It is zero for one that opened at once.
	StartsAt time.Time
	// SignedUp counts the players at a scheduled start. They have the first numbers.
	SignedUp int
	// Duration is how long pairing goes on, from the first pairing.
	Duration time.Duration
	// ClockHeld is set until the first pairing.
	ClockHeld bool
	// EndsAt is when pairing stops, or stopped. While the clock is held, it is when the wait for players ends.
	EndsAt time.Time
	// PairAt is when to look for pairs next, or zero if there can be none. While the arena is scheduled, it is when to try to open it.
	PairAt time.Time
	// RunningSince is when the arena opened or last had downtime added to its clock.
	RunningSince time.Time
	// DownSince is the lastHeard that [Arena.RefundDowntime] was last given, or zero.
	DownSince time.Time
	// Games counts the games that have been scored.
	Games int
	// Players is ordered by [Player.Number].
	Players []Player
}

// New opens an arena, or returns [ErrDuration].
func New(id ID, place game.Place, rules board.Rules, duration time.Duration, now time.Time) (Arena, error) {
	if duration < MinDuration || duration > MaxDuration {
		return Arena{}, ErrDuration
	}
	return Arena{ID: id, Place: place, Rules: rules, Duration: duration}.open(now), nil
}

// TakesPlayers reports whether people can still join and leave.
func (a Arena) TakesPlayers() bool { return a.Phase == Scheduled || a.Phase == Open }

// Due returns when to call [Arena.Start] or [Arena.Advance] or, once the arena is finished, when to erase it.
// It is zero while the arena only waits for its last games.
func (a Arena) Due() time.Time {
	switch {
	case a.Phase == Finished:
		return a.EndsAt.Add(finishedLife)
	case a.Phase == Ending:
		return time.Time{}
	case a.Phase == Scheduled:
		return a.PairAt
	case a.PairAt.IsZero():
		return a.EndsAt
	default:
		return earlier(a.PairAt, a.EndsAt)
	}
}

// Advance does what is due: it ends the arena if its time is up, and otherwise pairs the
// players who are waiting. The caller must start a game for each pairing.
// newID names each new game.
func (a Arena) Advance(now time.Time, limits Limits, newID func() game.ID) (Arena, []Pairing) {
	switch {
	case a.Phase != Open || now.Before(a.Due()):
		return a, nil
	case now.Before(a.EndsAt):
	case !a.ClockHeld:
		return a.end(), nil
	case len(a.waiting()) < 2:
		return a.cancel(TooFewPlayers, now), nil
	default: // There are enough players, but they have been busy.
		a = a.startClock(now)
	}
	a, pairings := a.pair(now, limits, newID)
	if a.ClockHeld && len(pairings) > 0 {
		a = a.startClock(now)
	}
	return a, pairings
}

// Stop ends the arena early, or returns [ErrEnding] or [ErrOver]. Running games still count.
func (a Arena) Stop(now time.Time) (Arena, error) {
	switch a.Phase {
	case Scheduled:
		return a.cancel(Withdrawn, now), nil
	case Ending:
		return a, ErrEnding
	case Finished:
		return a, ErrOver
	case Open:
	}
	a.EndsAt = earlier(a.EndsAt, now)
	return a.end(), nil
}

// end stops the pairing, and finishes the arena if no game is running.
func (a Arena) end() Arena {
	a.Phase, a.PairAt = Finished, time.Time{}
	if slices.ContainsFunc(a.Players, Player.Playing) {
		a.Phase = Ending
	}
	return a
}

// RefundDowntime gives an open arena the time that it had left when the bot last heard from
// players. Call it after an outage, before anything else. If the system clock has stepped
// back, now may be before lastHeard; the end then moves back with the clock.
//
// lastHeard identifies the outage: if another replica reports the same one, only the time
// since the first report is added.
func (a Arena) RefundDowntime(lastHeard, now time.Time) Arena {
	from := lastHeard
	if from.Before(a.RunningSince) || from.Equal(a.DownSince) {
		from = a.RunningSince
	}
	if a.Phase != Open || !from.Before(a.EndsAt) {
		return a
	}
	downtime := now.Sub(from)
	a.EndsAt, a.RunningSince, a.DownSince = a.EndsAt.Add(downtime), now, lastHeard
	if !a.PairAt.IsZero() {
		a.PairAt = a.PairAt.Add(downtime)
	}
	a.Players = slices.Clone(a.Players)
	for n := range a.Players {
		p := &a.Players[n]
		p.FreeSince = earlier(p.FreeSince.Add(downtime), now)
	}
	return a
}

// LooksLike reports whether a card that shows before needs no edit to show a. It does not show who is playing whom.
func (a Arena) LooksLike(before Arena) bool {
	sameTerms := a.Rules == before.Rules && a.Duration == before.Duration && a.ClockHeld == before.ClockHeld
	return sameTerms && a.Phase == before.Phase && a.EndsAt.Equal(before.EndsAt) && slices.EqualFunc(a.Players, before.Players, func(p, q Player) bool {
		return p.Person() == q.Person() && p.Status == q.Status && p.Games() == q.Games()
	})
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
