// Package season decides, as pure values, what a server's season posts and when: a
// puzzle each day, an arena each week, and the champions of each month.
//
// Call [Season.Advance] whenever [Season.Due] has come, and [Season.Edited] after an admin's change.
package season

import (
	"errors"
	"time"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

const (
	// IdleLimit is how long a season goes on while nobody takes part.
	IdleLimit = 14 * day
	// cardLead is how long before an arena its card goes up.
	cardLead = day
	day      = 24 * time.Hour
)

// Refusals are not faults: each changes nothing, and the admin is told why in private.
var (
	ErrNoSeason     = errors.New("the server has no season")
	ErrCannotPost   = errors.New("the bot cannot post in that channel")
	ErrPingEveryone = errors.New("the role to ping is @everyone")
)

// Season is a server's season. No method changes it.
type Season struct {
	// Place is where it is held. Its Channel is 0 while there is no season, and the other choices are then kept for the next.
	Place game.Place
	// Locale is the server's own language, for a server that has not set another.
	Locale string
	Zone   *time.Location

	// DailyPuzzle and WeeklyArena say which parts are on. MonthlyIn is where each
	// month's champions are posted, or 0. That part also works without a season.
	DailyPuzzle, WeeklyArena bool
	MonthlyIn                game.ChannelID

	ArenaAt       Weekly
	ArenaRules    board.Rules
	ArenaDuration time.Duration

	// PingRole is pinged when an arena starts, and ChampionRole goes to the month's winner. Each may be 0.
	PingRole, ChampionRole game.RoleID
	// RoleFault is why ChampionRole could not be moved at the last try.
	RoleFault RoleFault
	// LastWon is the latest month that had a winner, or 0.
	LastWon game.Period

	// ActiveOn is the last day on which someone took part, or an admin changed the season.
	ActiveOn puzzle.Day
	// NextPuzzle is the first day whose puzzle has not been posted.
	NextPuzzle puzzle.Day
	// NextArena is the start of the first arena whose card has not been posted.
	NextArena time.Time
	// LastArena is the latest arena whose card has been posted, or 0.
	LastArena game.ArenaID
}

// New returns the choices of a server that has never had a season.
func New(guild game.GuildID) Season {
	rules, _ := board.ParseRules("5x5/4") // It is well formed.
	return Season{
		Place: game.Place{Guild: guild}, Zone: time.UTC,
		ArenaAt: Weekly{Day: time.Saturday, Minute: 18 * 60}, ArenaRules: rules, ArenaDuration: 30 * time.Minute,
	}
}

// On reports whether the server has a season, even a paused one.
func (s Season) On() bool { return s.Place.Channel != 0 }

// HeldIn moves the season to a channel or, if there is none, starts one there with every part on.
func (s Season) HeldIn(place game.Place) Season {
	if !s.On() {
		s.DailyPuzzle, s.WeeklyArena = true, true
	}
	if !s.On() || s.MonthlyIn == s.Place.Channel {
		s.MonthlyIn = place.Channel
	}
	s.Place = place
	return s
}

// Stopped turns every part off. The last champion keeps the role.
func (s Season) Stopped() Season {
	s.Place, s.DailyPuzzle, s.WeeklyArena, s.MonthlyIn = game.Place{Guild: s.Place.Guild}, false, false, 0
	return s
}

// SameArenas reports whether s holds its arenas at the same times and in the same channel as other.
func (s Season) SameArenas(other Season) bool {
	return s.WeeklyArena == other.WeeklyArena && s.Place.Channel == other.Place.Channel &&
		s.ArenaAt == other.ArenaAt && s.Zone.String() == other.Zone.String()
}

// Edited brings the schedule into line with an admin's change from before to s, and ends a pause.
func (s Season) Edited(before Season, now time.Time) Season {
	if !s.SameArenas(before) {
		s.NextArena = s.ArenaAt.Next(now, s.Zone)
	}
	if s.Place.Channel != before.Place.Channel {
		s.NextPuzzle = puzzle.DayOf(now)
	}
	if s.ChampionRole != before.ChampionRole {
		s.RoleFault = NoRoleFault
	}
	return s.Played(now)
}

// Played records that someone has taken part, which ends a pause.
func (s Season) Played(now time.Time) Season {
	if s.Paused(now) && s.NextArena.Before(now) {
		s.NextArena = s.ArenaAt.Next(now, s.Zone)
	}
	s.ActiveOn = puzzle.DayOf(now)
	return s
}

// Paused reports whether [IdleLimit] has passed, in whole days, without anyone taking part.
func (s Season) Paused(now time.Time) bool {
	return !now.Before((s.ActiveOn + 1).Start().Add(IdleLimit))
}

// Due returns when to call [Season.Advance], or zero if the season has nothing to post until it changes.
func (s Season) Due(now time.Time, delay Delay) time.Time {
	puzzleAt, cardAt := s.NextPuzzle.Start().Add(delay.Daily), s.NextArena.Add(delay.Daily-cardLead)
	switch {
	case s.Paused(now):
		return time.Time{}
	case s.DailyPuzzle && (!s.WeeklyArena || puzzleAt.Before(cardAt)):
		return puzzleAt
	case s.WeeklyArena:
		return cardAt
	default:
		return time.Time{}
	}
}

// Posts are what is to go up now.
type Posts struct {
	// Puzzle is the day whose puzzle to post, or 0.
	Puzzle puzzle.Day
	// Arena is the start of the arena whose card to post, or zero.
	Arena time.Time
}

// Advance returns the posts that are due. After downtime, it leaves out the puzzles of
// earlier days, and any arena that should have started more than grace ago.
func (s Season) Advance(now time.Time, grace time.Duration) (Season, Posts) {
	var posts Posts
	if s.Paused(now) {
		return s, posts
	}
	if today := puzzle.DayOf(now); s.DailyPuzzle && today >= s.NextPuzzle {
		posts.Puzzle, s.NextPuzzle = today, today+1
	}
	if now.Sub(s.NextArena) > grace {
		s.NextArena = s.ArenaAt.Next(now.Add(-grace), s.Zone)
	}
	if s.WeeklyArena && s.NextArena.Sub(now) <= cardLead {
		posts.Arena, s.NextArena = s.NextArena, s.ArenaAt.Next(s.NextArena, s.Zone)
	}
	return s, posts
}
