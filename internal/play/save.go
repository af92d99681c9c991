package play

import (
	"tttbot/internal/effects"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/store"
)

// save is the one way in which a game is stored, with all that follows from the change. before is zero
// for a new game, and after for one to erase. If response is not nil, it will show the result.
func (s *Service) save(tx *store.Tx, before, after game.Game, response *outbox.Response) (game.Game, error) {
	if response != nil && response.Place.Channel == after.Place.Channel {
		after.Place = response.Place // The bot's access may have changed.
	}
	change := effects.Change{Before: before, After: after}
	facts, err := s.factsFor(tx, change)
	if err != nil {
		return game.Game{}, err
	}
	e := effects.Of(change, facts, s.Now())

	g := e.Game
	if g.ID != 0 && g != before {
		g, err = tx.SaveGame(before, g)
	}
	if err == nil {
		err = s.apply(tx, before, e, response)
	}
	if err == nil && g.ID == 0 { // Last, since it keeps only the messages that have just been found to need a request.
		err = tx.EraseGame(before.ID)
	}
	if err == nil && e.Arena.ID != 0 {
		err = s.saveArena(tx, facts.Arena, e.Arena)
	}
	if change.Finishes() && s.Finished != nil {
		tx.AfterCommit(func() { s.Finished(g.Ending) })
	}
	return g, err
}

// apply stores what follows from a change to a game.
func (s *Service) apply(tx *store.Tx, before game.Game, e effects.Effects, response *outbox.Response) error {
	if before.Phase != game.Running && e.Game.Phase == game.Running && e.Game.Arena == 0 { // An arena's players count when they join.
		if err := s.noteActivity(tx, e.Game.Place.Guild); err != nil {
			return err
		}
	}
	if e.FreeSeats {
		if err := tx.FreeSeats(before.ID); err != nil {
			return err
		}
	}
	if err := tx.TakeSeats(e.Game.Place.Channel, e.TakeSeats); err != nil {
		return err
	}
	if err := tx.AddRecords(e.Game, e.Records); err != nil {
		return err
	}
	if e.PairGames > 0 {
		if err := tx.AddUses(pairCounter(e.Game, s.Now()), e.Game.Place.Community(), e.PairGames, e.Game.EndedAt); err != nil {
			return err
		}
	}
	for _, m := range e.Messages {
		if err := s.updateMessage(tx, m, response); err != nil {
			return err
		}
	}
	for _, j := range e.Jobs {
		if err := s.Jobs.Schedule(tx, j); err != nil {
			return err
		}
	}
	for _, other := range e.Others {
		if _, err := s.save(tx, other.Before, other.After, nil); err != nil {
			return err
		}
	}
	return nil
}

// updateMessage lets response show the board or the link that is in its own channel.
func (s *Service) updateMessage(tx *store.Tx, m effects.Message, response *outbox.Response) error {
	if m.Removed {
		return s.Outbox.Recheck(tx, m.Key)
	}
	change := outbox.Change{Key: m.Key, Place: m.Place, Visible: m.Changed, Live: m.Live, Pings: m.Pings, Delay: m.Delay}
	if response != nil && m.Key.IsBoard() && response.Place.Channel == m.Place.Channel {
		change.Response = response
	}
	return s.Outbox.Update(tx, change)
}
