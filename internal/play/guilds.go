package play

import (
	"context"
	"errors"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/store"
)

// absenceLimit is how long a server's data outlasts the bot's removal.
const absenceLimit = 30 * 24 * time.Hour

// EditSettings stores what edit makes of a server's settings, and returns it.
func (s *Service) EditSettings(ctx context.Context, guild game.GuildID, edit func(*game.Settings) error) (settings game.Settings, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		if settings, err = tx.EditSettings(guild, edit); err != nil || settings.AnnounceIn == 0 {
			return err
		}
		return s.ensureAnnouncement(tx, guild)
	})
	return settings, err
}

// Tidy takes the complete set of servers that the bot is in, and erases those that have
// been missing from it for long enough. Time that passes between two calls erases
// no server by itself, so neither does an outage.
func (s *Service) Tidy(ctx context.Context, present map[game.GuildID]bool) error {
	known, err := s.Store.Guilds(ctx)
	now := s.Now()
	for _, p := range known {
		switch absent := !p.AbsentSince.IsZero(); {
		case present[p.Guild] && absent:
			err = errors.Join(err, s.Store.SetPresence(ctx, store.Presence{Guild: p.Guild}))
		case present[p.Guild]:
		case !absent:
			err = errors.Join(err, s.Store.SetPresence(ctx, store.Presence{Guild: p.Guild, AbsentSince: now}))
		case now.Sub(p.AbsentSince) >= absenceLimit:
			err = errors.Join(err, s.eraseGuild(ctx, p.Guild))
		}
	}
	return errors.Join(err, s.Store.EraseOldCounters(ctx, now))
}

func (s *Service) eraseGuild(ctx context.Context, guild game.GuildID) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.EraseSettings(guild); err != nil {
			return err
		}
		if err := s.Jobs.Schedule(tx, job.Job{Key: announceKey(guild)}); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, s.resetJob(game.Place{Guild: guild}))
	})
}
