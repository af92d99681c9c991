package game

import (
	"cmp"
	"errors"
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
	// Seats are those of the channel's running games.
	Seats []Seat
	// Members are the players as they were last seen. One who is missing is taken to hold the role that they needed.
	Members []Member
	Now     time.Time
}

// Seat says that a user is playing a game. In each channel they may have one Daily game, and one quick one.
type Seat struct {
	User  UserID
	Game  ID
	Daily bool
}

// Seats returns the seats that the game takes in its channel. It takes none unless it is running.
func (g Game) Seats() []Seat {
	if g.Phase != Running {
		return nil
	}
	var seats []Seat
	for _, user := range g.People() {
		seats = append(seats, Seat{User: user, Game: g.ID, Daily: g.Daily()})
	}
	return seats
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
		return RoleError{User: member.ID, Allowed: s.Roles}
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
	return g, cmp.Or(gate.Allows(g), gate.checkSeats(g, member.ID)) // An opponent who is playing now may be free by the time they accept.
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

// ChooseOpponent returns member's open challenge as one for opponent alone. That can be done only once.
func (gate Gate) ChooseOpponent(g Game, member Member, opponent Person) (Game, error) {
	switch err := g.checkChallenger(member.ID); {
	case err != nil:
		return g, err
	case g.Opponent.ID != 0:
		return g, ErrStale
	case opponent.ID == member.ID:
		return g, ErrSelf
	}
	g.Opponent = opponent
	g.Step++
	return gate.pending(g), cmp.Or(gate.Admit(member, g.Place), gate.Allows(g))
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

// Start returns a running game between players who have already agreed to it. It calls
// those of them who did not click to start it.
func (gate Gate) Start(id ID, start board.Game, terms Terms, call ...UserID) (Game, error) {
	g, err := gate.start(Game{ID: id, Terms: terms, Board: start, Preset: start.Len(), CreatedAt: gate.Now})
	switch {
	case err != nil, g.AgainstComputer(), len(call) == 0:
		return g, err
	case len(call) == 1:
		g.MoverPinged = false
		return g.ping(Started, call[0]), nil
	default:
		return g.ping(Started, 0), nil
	}
}

// Recheck returns a challenge, or an offer of a rematch, as the settings now have it: on new terms, or withdrawn.
func (gate Gate) Recheck(g Game) Game {
	switch allowed := gate.Allows(g) == nil; {
	case g.Phase == Pending && !allowed:
		return g.end(Disallowed, board.Empty, gate.Now)
	case g.Phase == Pending && gate.conditions(g) != g.Conditions:
		g.Conditions = gate.conditions(g)
		g.Step++
	case g.Phase == Finished && !allowed:
		return g.WithoutRematchOffer()
	}
	return g
}

func (gate Gate) start(g Game) (Game, error) {
	g.Phase, g.Conditions = Running, gate.conditions(g)
	if err := cmp.Or(gate.Allows(g), gate.checkSeats(g, g.People()...)); err != nil {
		return g, err
	}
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
	g.Phase, g.Conditions = Pending, gate.conditions(g)
	g.Deadline = gate.Now.Add(wait)
	return g
}

// Allows returns why the settings do not let g's players meet in its place, or nil. The roles
// of someone who is only invited are checked when they accept.
func (gate Gate) Allows(g Game) error {
	for _, user := range g.People() {
		err := gate.AdmitAsLastSeen(user, g.Place)
		if _, lacksRole := errors.AsType[RoleError](err); err != nil && (!lacksRole || g.Phase != Pending || user == g.Challenger.ID) {
			return err
		}
	}
	return nil
}

// AdmitAsLastSeen is [Gate.Admit] for a player who is not the one asking.
func (gate Gate) AdmitAsLastSeen(user UserID, place Place) error {
	if n := slices.IndexFunc(gate.Members, func(m Member) bool { return m.ID == user }); n >= 0 {
		return gate.Admit(gate.Members[n], place)
	}
	return gate.Admit(Member{Person: Person{ID: user}, Roles: gate.Settings.Roles}, place)
}

// checkSeats returns why there is no room for g, or nil. The given users must be free to play.
func (gate Gate) checkSeats(g Game, free ...UserID) error {
	var busy error
	for _, seat := range gate.Seats {
		switch {
		case seat.Daily != g.Daily():
		case slices.Contains(free, seat.User):
			return SeatedError{User: seat.User}
		case gate.Settings.OneAtATime && g.Arena == 0:
			busy = ErrChannelBusy
		}
	}
	return busy
}

// Without returns the gate once a game has freed its seats.
func (gate Gate) Without(ended ID) Gate {
	gate.Seats = slices.DeleteFunc(slices.Clone(gate.Seats), func(seat Seat) bool { return seat.Game == ended })
	return gate
}

func (gate Gate) conditions(g Game) Conditions {
	return Conditions{
		Language: cmp.Or(gate.Settings.Language, g.Chosen.Locale),
		Clock:    cmp.Or(g.Chosen.Pace, gate.Settings.Clock, gate.DefaultClock),
		Hints:    !g.Chosen.NoHints && !gate.Settings.NoHints,
		Emoji:    gate.Settings.Emoji,
		Unfair:   !g.Chosen.FairOn(g.Board.Rules()),
	}
}
