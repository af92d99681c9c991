package play

import (
	"tttbot/internal/arena"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// pingAtStart calls those who signed up to an arena that has just opened. A weekly arena also calls the season's role.
func (s *Service) pingAtStart(tx *store.Tx, a arena.Arena) error {
	settings, err := tx.Settings(a.Place.Guild)
	if err != nil {
		return err
	}
	current, err := tx.Season(a.Place.Guild)
	if failed(err) {
		return err
	}
	for group := range a.StartGroups() {
		post := outbox.Change{Key: message.ArenaStartOf(a.ID, group), Place: a.Place}
		for _, p := range a.Without(settings.Blocked).StartGroup(group) {
			post.Pings = append(post.Pings, p.User)
		}
		if group == 0 {
			post.PingRole = current.RoleCalledTo(a.ID)
		}
		post.Visible = len(post.Pings) > 0 || post.PingRole != 0
		if err := s.Outbox.Update(tx, post); err != nil {
			return err
		}
	}
	return nil
}

// crownWinners gives the winners of an arena that has just finished their titles, and has them pinged.
func (s *Service) crownWinners(tx *store.Tx, a arena.Arena) error {
	settings, err := tx.Settings(a.Place.Guild)
	if failed(err) {
		return err
	}
	post := outbox.Change{Key: message.ArenaResultOf(a.ID), Place: a.Place}
	for n, winner := range a.Without(settings.Blocked).Winners() {
		err := tx.SaveTitle(season.Title{
			Guild: a.Place.Guild, Contest: season.Arena, Event: int64(a.ID), Winner: winner.Person(), Points: winner.Points(), WonAt: s.Now(),
		})
		if err != nil {
			return err
		}
		if n < arena.MaxNamedWinners {
			post.Visible, post.Pings = true, append(post.Pings, winner.User)
		}
	}
	return s.Outbox.Update(tx, post)
}
