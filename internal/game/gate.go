package game

import (
	"cmp"
	"slices"
	"time"

	"tttbot/board"
)

// watchingTime is how long a challenger is expected to keep watching their card.
const watchingTime = 30 * time.Second

// Gate is the one way into a game. Every challenge, acceptance, rematch, next game of a
// match and arena pairing passes it, with the settings and the seats as they are now.
type Gate struct {
	Settings Settings
	// DefaultClock is the time for a move where neither the server nor the players chose one.
	DefaultClock time.Duration
	// ChallengeTime is how long a challenge, or an offer of a rematch, stays open.
	ChallengeTime time.Duration
	// Seated lists who has a running game in the channel.
	Seated []UserID
	Now    time.Time
}

// Member is a user who is asking for something, as their server sees them.
type Member struct {
	Person
	Roles   []RoleID
	Manager bool
}

// Admit returns why member may not start or join a game in place, or nil.
func (gate Gate) Admit(member Member, place Place) error {
	s := gate.Settings
	holds := func(role RoleID) bool { return slices.Contains(member.Roles, role) }
	switch {
	case s.Blocks(member.ID):
		return BlockedError{User: member.ID}
	case !s.Allows(place):
		return ChannelError{Allowed: s.Channels}
	case len(s.Roles) > 0 && !member.Manager && !slices.ContainsFunc(s.Roles, holds):
		return RoleError{Allowed: s.Roles}
	}
	return nil
}

// Challenge returns member's new challenge or, against the computer, the running game.
// start is an empty board, except in a retry of an earlier game.
func (gate Gate) Challenge(id ID, start board.Game, terms Terms, member Member) (Game, error) {
	if terms.Opponent.ID == member.ID {
		return Game{}, ErrSelf
	}
	if err := gate.Admit(member, terms.Place); err != nil {
		return Game{}, err
	}
	terms.Challenger = member.Person
	if terms.AgainstComputer() {
		return gate.Start(id, start, terms)
	}
	g := gate.pending(Game{ID: id, Terms: terms, Board: start, CreatedAt: gate.Now})
	return g, gate.checkPlayers(g, member.ID) // An opponent who is playing now may be free by the time they accept.
}

// Amend returns the challenge as its challenger has changed it. An acceptance that is already on its way is then refused.
func (gate Gate) Amend(g Game, by UserID, amendment Amendment) (Game, error) {
	if err := g.checkChallenger(by); err != nil || g.Has(amendment) {
		return g, err
	}
	rules, chosen := amendment.amend(g.Board.Rules(), g.Chosen)
	g.Board, g.Chosen = board.NewGame(rules), chosen
	g.Step++
	return gate.pending(g), nil
}

// Accept starts the challenge, if it is still at the step that member was looking at.
func (gate Gate) Accept(g Game, step int, member Member) (Game, error) {
	err := g.checkInvited(member.ID)
	switch {
	case g.Phase != Pending && g.MarkOf(member.ID) != board.Empty:
		return g, ErrStale
	case err != nil:
		return g, err
	case step != g.Step:
		return g, ErrChallengeChanged
	}
	if err := gate.Admit(member, g.Place); err != nil {
		return g, err
	}
	g.Opponent = member.Person
	if g, err = gate.start(g); err != nil {
		return g, err
	}
	switch {
	case gate.Now.Sub(g.CreatedAt) > watchingTime:
		g.MoverPinged = false
		g = g.ping(ChallengeAccepted, g.Challenger.ID)
	case g.Mover().ID == member.ID: // They are looking at the board.
		g.Ping, g.MoverPinged = g.Ping.ended(), false
	}
	return g, nil
}

// Start returns a running game between players who have already agreed to it.
func (gate Gate) Start(id ID, start board.Game, terms Terms) (Game, error) {
	return gate.start(Game{ID: id, Terms: terms, Board: start, Preset: start.Len(), CreatedAt: gate.Now})
}

func (gate Gate) start(g Game) (Game, error) {
	if err := gate.checkPlayers(g, g.People()...); err != nil {
		return g, err
	}
	g.Phase, g.Applied = Running, gate.apply(g)
	if !g.AgainstComputer() && gate.Settings.wantsThreadAt(g.Place) && gate.Settings.ThreadFaultAt(g.Place) == NoThreadFault {
		g.Thread = ThreadWanted
	}
	return g.nextTurn(gate.Now), nil
}

func (gate Gate) pending(g Game) Game {
	wait := gate.ChallengeTime
	if g.Chosen.Pace >= DailyClock {
		wait = max(wait, DailyClock)
	}
	g.Phase, g.Applied = Pending, gate.apply(g)
	g.Deadline = gate.Now.Add(wait)
	return g
}

// checkPlayers returns why g cannot be played here, or nil. The given users must be free to play.
func (gate Gate) checkPlayers(g Game, free ...UserID) error {
	for _, user := range g.People() {
		if gate.Settings.Blocks(user) {
			return BlockedError{User: user}
		}
	}
	for _, user := range free {
		if slices.Contains(gate.Seated, user) {
			return SeatedError{User: user}
		}
	}
	switch {
	case !gate.Settings.Allows(g.Place):
		return ChannelError{Allowed: gate.Settings.Channels}
	case gate.Settings.OneAtATime && len(gate.Seated) > 0 && g.Arena == 0:
		return ErrChannelBusy
	}
	return nil
}

func (gate Gate) apply(g Game) Applied {
	return Applied{
		Language: cmp.Or(gate.Settings.Language, g.Chosen.Locale),
		Clock:    cmp.Or(g.Chosen.Pace, gate.Settings.Clock, gate.DefaultClock),
		Hints:    !g.Chosen.NoHints && !gate.Settings.NoHints,
		Emoji:    gate.Settings.Emoji,
		Unfair:   !g.Chosen.FairOn(g.Board.Rules()),
	}
}
