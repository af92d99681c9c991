package play

import (
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// showing says how a change to a game first reaches the channel.
type showing struct {
	response *outbox.Response // Nil to leave it to the outbox.
	pings    []game.UserID    // Whom a new game's message notifies.
	delay    time.Duration
}

// save is the one way in which a game is stored. It adds all that follows from the
// change: the result's points, a match's next game, an arena's score, the thread, messages and pings.
// before is zero for a new game.
func (s *Service) save(tx *store.Tx, before, g game.Game, show showing) (game.Game, error) {
	if show.response != nil && show.response.Place.Channel == g.Place.Channel {
		g.Place = show.response.Place // The bot's access may have changed.
	}
	if before.Version == 0 && g.Phase == game.Running && len(show.pings) > 0 {
		if g = g.PingedByBoard(show.pings...); g.Thread == game.ThreadWanted {
			show.pings = nil // The board in the thread will ping both.
		}
	}

	var next game.Game
	var err error
	finishing := before.Phase == game.Running && g.Phase == game.Finished
	if finishing {
		if g, next, err = s.finish(tx, g); err != nil {
			return game.Game{}, err
		}
	}
	if g != before {
		if g, err = tx.SaveGame(before, g); err != nil {
			return game.Game{}, err
		}
	}
	if due, was := g.Due(), before.Due(); !due.Equal(was) && (was.IsZero() || due.Before(was)) {
		if err := s.Jobs.Schedule(tx, timerOf(g)); err != nil {
			return game.Game{}, err
		}
	}
	if err := s.updateMessages(tx, before, g, show); err != nil {
		return game.Game{}, err
	}
	if err := s.updatePing(tx, before, g); err != nil {
		return game.Game{}, err
	}

	switch {
	case g.Thread == game.ThreadWanted && before.Thread != game.ThreadWanted:
		err = s.Jobs.Schedule(tx, job.Job{Key: job.Key{Kind: job.StartThread, Subject: int64(g.ID)}, Guild: g.Place.Guild, Due: s.Now()})
	case next.ID != 0:
		err = s.saveNextOfMatch(tx, next)
	case finishing && g.InMatch():
		err = s.endMatch(tx, g)
	}
	if err == nil && finishing { // An arena is locked last, after its games and its channel.
		err = s.scoreInArena(tx, g, next.ID)
	}
	return g, err
}

func (s *Service) updateMessages(tx *store.Tx, before, g game.Game, show showing) error {
	board := outbox.Change{
		Key: message.BoardOf(g), Place: g.Place, Visible: !g.LooksLike(before), Live: g.Phase == game.Running,
		Pings: show.pings, Delay: show.delay, Response: show.response,
	}
	if g.Thread != game.InOwnThread {
		return s.Outbox.Update(tx, board)
	}

	// The message in the channel shows only the link to the thread, and later the result.
	link := outbox.Change{
		Key: message.MainOf(g.ID), Place: game.Place{Guild: g.Place.Guild, Channel: g.Place.Parent, Access: g.Place.Access},
		Visible: g.Thread != before.Thread || g.Phase != before.Phase || g.LaterResult != before.LaterResult,
	}
	if show.response != nil && show.response.Place.Channel != g.Place.Channel {
		link.Response, board.Response = show.response, nil
	}
	if err := s.Outbox.Update(tx, link); err != nil {
		return err
	}
	return s.Outbox.Update(tx, board)
}

// updatePing has a ping deleted once it is out of date, and a new one posted.
func (s *Service) updatePing(tx *store.Tx, before, g game.Game) error {
	old, current := before.CurrentPing(), g.CurrentPing()
	if old == current {
		return nil
	}
	if old != 0 {
		if err := s.Outbox.Recheck(tx, message.PingOf(g.ID, old)); err != nil {
			return err
		}
	}
	return s.Outbox.Update(tx, outbox.Change{
		Key: message.PingOf(g.ID, current), Place: g.Place, Visible: current != 0, Pings: []game.UserID{g.Ping.User},
	})
}
