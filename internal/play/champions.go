package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// roleRetryDelay is how long the champion's role waits after it could not be moved.
const roleRetryDelay = 6 * time.Hour

// forgetHonours removes user's titles and solves in every server.
func (s *Service) forgetHonours(tx *store.Tx, user game.UserID) error {
	guilds, err := tx.GuildsHonouring(user)
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := s.eraseHonours(tx, guild, user); err != nil {
			return err
		}
	}
	return nil
}

// eraseHonours removes user's titles and solves in a server or, if user is 0, everyone's.
func (s *Service) eraseHonours(tx *store.Tx, guild game.GuildID, user game.UserID) error {
	if err := tx.EraseHonours(guild, user); err != nil {
		return err
	}
	return s.honoursChanged(tx, guild)
}

// honoursChanged brings a server's cards and its champion's role up to date, after someone was erased, blocked or unblocked.
func (s *Service) honoursChanged(tx *store.Tx, guild game.GuildID) error {
	current, err := tx.LockSeason(guild)
	if failed(err) {
		return err
	}
	arenas, err := tx.UnfinishedArenas(guild)
	for _, id := range arenas {
		err = errors.Join(err, s.Outbox.Recheck(tx, message.ArenaCardOf(id)))
	}
	return errors.Join(err,
		s.updatePuzzleCard(tx, current.Place, s.Today()-1), s.updatePuzzleCard(tx, current.Place, s.Today()), s.scheduleRoleMove(tx, current))
}

// roleHolders returns who should have the champion's role, and who may have one now.
func roleHolders(tx *store.Tx, current season.Season) (wanted, holders []season.Holder, err error) {
	guild := current.Place.Guild
	settings, err := tx.Settings(guild)
	if err != nil {
		return nil, nil, err
	}
	titles, err := tx.MonthTitles(guild, current.LastWon, settings.Blocked)
	if err != nil {
		return nil, nil, err
	}
	holders, err = tx.RoleHolders(guild)
	return current.Champions(titles), holders, err
}

// scheduleRoleMove has the champion's role moved, unless it is where it belongs.
func (s *Service) scheduleRoleMove(tx *store.Tx, current season.Season) error {
	wanted, holders, err := roleHolders(tx, current)
	if err != nil || slices.Equal(wanted, holders) {
		return err
	}
	return s.Jobs.Schedule(tx, guildJob(job.MoveRole, current.Place.Guild, s.Now()))
}

// BeginRoleMove returns what to ask of Discord so that exactly the champions have their role.
// It first records them as holders, so that a role which was given just before a crash is still taken back later.
func (s *Service) BeginRoleMove(ctx context.Context, guild game.GuildID) (move season.RoleMove, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		current, err := tx.LockSeason(guild)
		if err != nil {
			return err
		}
		wanted, holders, err := roleHolders(tx, current)
		for _, holder := range wanted {
			err = errors.Join(err, tx.AddRoleHolder(guild, holder))
		}
		move = season.MoveRole(holders, wanted)
		return err
	})
	return move, err
}

// FinishRoleMove records from whom a role has been taken, and any fault. After a fault, the move is tried again later.
func (s *Service) FinishRoleMove(ctx context.Context, guild game.GuildID, taken []season.Holder, fault season.RoleFault) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		current, err := tx.LockSeason(guild)
		if err != nil {
			return err
		}
		for _, holder := range taken {
			if err := tx.EraseRoleHolder(guild, holder); err != nil {
				return err
			}
		}
		current.RoleFault = fault
		if err := tx.SaveSeason(current); err != nil {
			return err
		}
		if fault != season.NoRoleFault {
			return s.Jobs.Schedule(tx, guildJob(job.MoveRole, guild, s.Now().Add(roleRetryDelay)))
		}
		if err := s.Jobs.Schedule(tx, guildJob(job.MoveRole, guild, time.Time{})); err != nil {
			return err
		}
		return s.scheduleRoleMove(tx, current) // The champions may have changed meanwhile.
	})
}
