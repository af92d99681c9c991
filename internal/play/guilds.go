package play

import (
	"context"
	"errors"
	"time"

	"tttbot/internal/game"
	"tttbot/storage"
)

// absenceLimit is how long a server's data outlasts the bot's removal.
const absenceLimit = 30 * 24 * time.Hour

// Settings returns a server's settings.
func (s *Service) Settings(ctx context.Context, guild game.GuildID) (game.Settings, error) {
	return s.store.Settings(ctx, guild)
}

// EditSettings stores what edit makes of a server's settings, and returns it.
func (s *Service) EditSettings(ctx context.Context, guild game.GuildID, edit func(*game.Settings) error) (game.Settings, error) {
	return s.store.EditSettings(ctx, guild, edit)
}

// DefaultClock is the time for a move where neither the server nor the challenger chose one.
func (s *Service) DefaultClock() time.Duration { return s.options.MoveTimeout }

// Tidy takes the complete set of servers that the bot is in, and erases those that
// have been missing from it for long enough. The time that passes between two calls
// erases nothing by itself, so neither does an outage.
func (s *Service) Tidy(ctx context.Context, present map[game.GuildID]bool) error {
	known, err := s.store.Guilds(ctx)
	now := s.now()
	for _, p := range known {
		switch absent := !p.AbsentSince.IsZero(); {
		case present[p.Guild] && absent:
			err = errors.Join(err, s.store.SetPresence(ctx, storage.Presence{Guild: p.Guild}))
		case present[p.Guild]:
		case !absent:
			err = errors.Join(err, s.store.SetPresence(ctx, storage.Presence{Guild: p.Guild, AbsentSince: now}))
		case now.Sub(p.AbsentSince) >= absenceLimit:
			err = errors.Join(err, s.store.EraseGuild(ctx, p.Guild, now))
		}
	}
	return err
}
