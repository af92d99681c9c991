package arena

import (
	"cmp"
	"slices"
	"time"

	"tttbot/internal/game"
)

const (
	// pairDelay lets players who become free at about the same time be paired by score.
	pairDelay = 2 * time.Second
	// repeatDelay is how long two who have just met wait for another opponent, if one may come.
	repeatDelay = 10 * time.Second
	// retryDelay is how soon players who had to be left waiting are tried again.
	retryDelay = 3 * time.Second
	// queueDelay is how soon pairing goes on after it has reached [Limits.Pairings].
	queueDelay = time.Second
	// notShownDelay keeps a channel in which the bot cannot post from being tried again and again.
	notShownDelay = 30 * time.Second
)

// Limits say what the caller cannot start just now. Players who are left waiting are tried again soon.
type Limits struct {
	// Unavailable are the users who cannot start a game, perhaps because they have another in the channel.
	Unavailable []game.UserID
	// Pairings is the most that may start. Those who have waited longest go first.
	Pairings int
}

// Pairing is a game for the caller to start, on [Arena.Terms]. In a match it is the first game.
type Pairing struct {
	Game game.ID
	X, O game.UserID
}

// pairSoon schedules the next pairing, if two players are waiting.
func (a Arena) pairSoon(now time.Time) Arena { return a.pairWithin(pairDelay, now) }

func (a Arena) pairWithin(delay time.Duration, now time.Time) Arena {
	if at := now.Add(delay); len(a.waiting()) >= 2 && (a.PairAt.IsZero() || at.Before(a.PairAt)) {
		a.PairAt = at
	}
	return a
}

// waiting lists the players who are ready for a pairing, as pointers into Players.
func (a Arena) waiting() []*Player {
	var waiting []*Player
	for n := range a.Players {
		if a.Players[n].Waiting() {
			waiting = append(waiting, &a.Players[n])
		}
	}
	return waiting
}

// pair starts pairings among the waiting players, and schedules another try for any who remain.
func (a Arena) pair(now time.Time, limits Limits, newID func() game.ID) (Arena, []Pairing) {
	a.PairAt = time.Time{}
	if limits.Pairings <= 0 {
		return a.pairWithin(queueDelay, now), nil
	}
	a.Players = slices.Clone(a.Players)
	// A game that is running may soon free a different opponent.
	othersMayCome := slices.ContainsFunc(a.Players, func(p Player) bool { return p.Status == Active && p.Playing() })
	free := slices.DeleteFunc(a.waiting(), func(p *Player) bool { return slices.Contains(limits.Unavailable, p.User) })

	waitingSince := func(two [2]*Player) time.Time { return earlier(two[0].FreeSince, two[1].FreeSince) }
	pairs := choosePairs(free)
	slices.SortStableFunc(pairs, func(one, other [2]*Player) int { return waitingSince(one).Compare(waitingSince(other)) })

	var pairings []Pairing
	for _, two := range pairs {
		if len(pairings) == limits.Pairings {
			return a.pairWithin(queueDelay, now), pairings
		}
		x, o := sides(two[0], two[1])
		if othersMayCome && justMet(x, o) && now.Sub(waitingSince(two)) < repeatDelay {
			continue
		}
		id := newID()
		x.Game, x.Opponent, x.Balance = id, o.User, x.Balance+1
		o.Game, o.Opponent, o.Balance = id, x.User, o.Balance-1
		pairings = append(pairings, Pairing{Game: id, X: x.User, O: o.User})
	}
	return a.pairWithin(retryDelay, now), pairings
}

// justMet reports whether either player would have the same opponent twice running.
func justMet(p, q *Player) bool { return p.Opponent == q.User || q.Opponent == p.User }

// sides gives X to whoever has had it less, then to whoever has fewer points, then to whoever joined first.
func sides(p, q *Player) (x, o *Player) {
	if cmp.Or(p.Balance-q.Balance, p.Points()-q.Points(), p.Number-q.Number) < 0 {
		return p, q
	}
	return q, p
}
