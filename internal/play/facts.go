package play

import (
	"errors"
	"time"

	"tttbot/internal/arena"
	"tttbot/internal/effects"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// factsFor loads what the effects of a change depend on. A move needs nothing. A row that is
// missing or damaged is left out, so that it cannot keep a game from ending.
func (s *Service) factsFor(tx *store.Tx, c effects.Change) (facts effects.Facts, err error) {
	g := c.After
	if c.Finishes() && (g.MatchContinues() || g.Arena != 0) {
		facts.NextID = s.newID()
		if facts.Gate, err = s.gate(tx, g.Place, g.People()...); failed(err) {
			return facts, err
		}
	}
	if g.ForPoints() && (c.Starts() || c.Finishes()) { // The counter is locked after the channel, as when a challenge is accepted.
		if facts.PairGames, err = tx.Uses(pairCounter(g, s.Now())); err != nil {
			return facts, err
		}
	}
	if !c.Finishes() {
		return facts, nil
	}
	if facts.ThreadStarter, err = threadStarter(tx, g); failed(err) {
		return facts, err
	}
	if g.Arena != 0 { // An arena is locked last, after its games and its channel.
		if facts.Arena, err = tx.Arena(g.Arena); failed(err) {
			return facts, err
		}
	}
	return facts, nil
}

// failed reports whether err is a fault of the database, and not a missing or damaged row.
func failed(err error) bool {
	return err != nil && !errors.Is(err, game.ErrNotFound) && !errors.Is(err, arena.ErrNotFound) && !store.IsBadRow(err)
}

// pairCounter counts the games that score between g's players on the given day.
func pairCounter(g game.Game, day time.Time) store.Counter {
	pair := g.People()
	return store.CounterOf("pair", int64(g.Place.Community()), int64(pair[0]), int64(pair[1]), day.Truncate(24*time.Hour).Unix())
}

// threadStarter returns the earlier game of g's match that started the thread which g is in, or zero.
func threadStarter(tx *store.Tx, g game.Game) (earlier game.Game, err error) {
	for id := g.Previous; id != 0 && g.Place.Parent != 0; id = earlier.Previous {
		if earlier, err = tx.Game(id); err != nil || earlier.Thread == game.InOwnThread {
			return earlier, err
		}
	}
	return game.Game{}, nil
}
