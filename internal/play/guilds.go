package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/store"
)

const (
	// absenceLimit is how long a server's data outlasts the bot's removal.
	absenceLimit = 30 * 24 * time.Hour
	// maxRemovalsAtOnce bounds one call of Tidy. Each removal is learnt from a refusal, and Discord bans an address for too many.
	maxRemovalsAtOnce = 1000
)

// EditSettings stores what edit makes of a server's settings, and returns it.
func (s *Service) EditSettings(ctx context.Context, guild game.GuildID, edit func(*game.Settings) error) (settings game.Settings, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		before, err := tx.Settings(guild)
		if err != nil {
			return err
		}
		if err := tx.Lock(int64(guild)); err != nil { // The season is locked before the settings, as when it is edited.
			return err
		}
		if settings, err = tx.EditSettings(guild, edit); err != nil {
			return err
		}
		if err := s.recheckOffers(tx, guild); err != nil || slices.Equal(before.Blocked, settings.Blocked) {
			return err
		}
		return s.honoursChanged(tx, guild)
	})
	return settings, err
}

// Tidy erases the servers that removed the bot long enough ago. present is every server that has the
// bot user. One that added only the commands is missing from that, so installed is asked about each of the
// others, when it is first missed and again before it is erased. An outage thus erases no server.
func (s *Service) Tidy(ctx context.Context, present map[game.GuildID]bool, installed func(game.GuildID) (bool, error)) error {
	known, err := s.Store.Guilds(ctx)
	now, removals := s.Now(), 0
	for _, p := range known {
		absent, here := !p.AbsentSince.IsZero(), present[p.Guild]
		if !here {
			if absent && now.Sub(p.AbsentSince) < absenceLimit || removals == maxRemovalsAtOnce {
				continue
			}
			var unknown error
			if here, unknown = installed(p.Guild); unknown != nil {
				return errors.Join(err, unknown, s.Store.EraseOldCounters(ctx, now))
			}
		}
		switch {
		case here && absent:
			err = errors.Join(err, s.Store.SetPresence(ctx, store.Presence{Guild: p.Guild}))
		case here:
		case absent:
			removals, err = removals+1, errors.Join(err, s.eraseGuild(ctx, p.Guild))
		default:
			removals, err = removals+1, errors.Join(err, s.Store.SetPresence(ctx, store.Presence{Guild: p.Guild, AbsentSince: now}))
		}
	}
	return errors.Join(err, s.Store.EraseOldCounters(ctx, now))
}

func (s *Service) eraseGuild(ctx context.Context, guild game.GuildID) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.EraseSettings(guild); err != nil {
			return err
		}
		if err := s.eraseSeason(tx, guild); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, s.resetJob(game.Place{Guild: guild}))
	})
}
