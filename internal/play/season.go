package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// overdue is how late a season's job must be for the bot to assume that every server's is, as after downtime.
const overdue = time.Minute

func guildJob(kind job.Kind, guild game.GuildID, due time.Time) job.Job {
	return job.Job{Key: job.Key{Kind: kind, Subject: int64(guild)}, Guild: guild, Due: due}
}

// EditSeason stores what edit makes of the season of the asker's server, and posts what is due at once.
// The caller checks that the asker is a manager.
func (s *Service) EditSeason(ctx context.Context, asker Asker, edit func(season.Season) (season.Season, error)) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		before, err := tx.LockSeason(asker.Place.Guild)
		if failed(err) {
			return err
		}
		edited, err := edit(before)
		if err != nil {
			return err
		}
		edited.Locale = asker.PlaceLocale
		edited = edited.Edited(before, s.Now())
		if err := s.amendWeeklyArena(tx, before, edited); err != nil {
			return err
		}
		if err := s.advanceSeason(tx, edited, false); err != nil {
			return err
		}
		if err := s.scheduleAnnouncement(tx, edited); err != nil {
			return err
		}
		if edited.RoleFault != season.NoRoleFault { // The admin may have mended it.
			err = s.Jobs.Schedule(tx, guildJob(job.MoveRole, asker.Place.Guild, s.Now()))
		}
		return errors.Join(err, s.scheduleRoleMove(tx, edited), s.retryPosts(tx, edited))
	})
}

// amendWeeklyArena gives the arena that is taking sign-ups the season's board and length, or withdraws it if it is no longer wanted.
func (s *Service) amendWeeklyArena(tx *store.Tx, before, edited season.Season) error {
	err := s.changeArenaIn(tx, before.LastArena, func(a arena.Arena) (arena.Arena, error) {
		switch {
		case a.Phase != arena.Scheduled:
			return a, nil
		case !edited.SameArenas(before):
			return a.Stop(s.Now())
		}
		a.Rules, a.Duration = edited.ArenaRules, edited.ArenaDuration
		return a, nil
	})
	if failed(err) {
		return err
	}
	return nil
}

// runSeason is the job that posts a season's puzzle and its arena's card.
func (s *Service) runSeason(tx *store.Tx, j job.Job) error {
	current, err := tx.LockSeason(j.Guild)
	if err != nil {
		return err
	}
	return s.advanceSeason(tx, current, s.Now().Sub(j.Due) > overdue)
}

// advanceSeason has the posts made that are due, stores the season, and schedules its next posts.
// The job's time is spread among the servers. If that has been of no use because all are late, the posts are spread instead.
func (s *Service) advanceSeason(tx *store.Tx, current season.Season, late bool) error {
	delay, err := delayOf(tx, current.Place.Guild)
	if err != nil {
		return err
	}
	var wait time.Duration
	if late {
		wait = delay.Daily
	}
	next, posts := current.Advance(s.Now(), arena.MaxLateness)
	if posts.Puzzle != 0 {
		if err := s.postPuzzle(tx, next.Place, posts.Puzzle, wait); err != nil {
			return err
		}
	}
	if !posts.Arena.IsZero() {
		if next.LastArena, err = s.postWeeklyArena(tx, next, posts.Arena, wait); err != nil {
			return err
		}
	}
	if err := tx.SaveSeason(next); err != nil {
		return err
	}
	return s.Jobs.Schedule(tx, guildJob(job.Season, next.Place.Guild, next.Due(s.Now(), delay)))
}

func delayOf(tx *store.Tx, guild game.GuildID) (season.Delay, error) {
	servers, err := tx.CountSeasons()
	return season.DelayOf(guild, servers), err
}

// postWeeklyArena returns 0 if the server allows no games in the season's channel.
func (s *Service) postWeeklyArena(tx *store.Tx, current season.Season, start time.Time, wait time.Duration) (arena.ID, error) {
	settings, err := tx.Settings(current.Place.Guild)
	if err != nil || !settings.Allows(current.Place) {
		return 0, err
	}
	a, err := arena.New(arena.ID(s.newID()), current.Place, current.ArenaRules, current.ArenaDuration, s.Now())
	if err != nil {
		return 0, err
	}
	a.Locale = current.Locale
	return a.ID, s.addArena(tx, a.ScheduledFor(start), outbox.Change{Delay: wait})
}

// noteActivity keeps a server's season going, or ends its pause, because someone has taken part.
func (s *Service) noteActivity(tx *store.Tx, guild game.GuildID) error {
	if guild == 0 {
		return nil
	}
	current, err := tx.Season(guild)
	if failed(err) {
		return err
	}
	if !current.On() || current.ActiveOn == s.Today() {
		return nil
	}
	if current, err = tx.LockSeason(guild); err != nil {
		return err
	}
	if current.Paused(s.Now()) {
		return s.advanceSeason(tx, current.Played(s.Now()), false)
	}
	return tx.SaveSeason(current.Played(s.Now()))
}

// SeasonOverview describes a server's season. It also tries again any post that was refused, since the admin who asks may have mended the cause.
func (s *Service) SeasonOverview(ctx context.Context, guild game.GuildID) (o season.Overview, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		current, err := tx.LockSeason(guild)
		if failed(err) {
			return err
		}
		settings, err := tx.Settings(guild)
		if err != nil {
			return err
		}
		o = season.Overview{Season: current, Now: s.Now(), ComingArena: current.NextArena, ArenaNotAllowed: !settings.Allows(current.Place)}
		if a, err := tx.Arena(current.LastArena); err == nil && a.Phase == arena.Scheduled {
			o.ComingArena = a.StartsAt
		} else if failed(err) {
			return err
		}
		refused, err := tx.RefusedPosts(guild)
		if err != nil {
			return err
		}
		for _, post := range refused {
			if inUse := post.Channel == current.Place.Channel || post.Channel == current.MonthlyIn; inUse && !slices.Contains(o.Closed, post.Channel) {
				o.Closed = append(o.Closed, post.Channel)
			}
		}
		return s.retryPosts(tx, current)
	})
	return o, err
}

// eraseSeason removes the season of a server that the bot has left.
func (s *Service) eraseSeason(tx *store.Tx, guild game.GuildID) error {
	for _, kind := range []job.Kind{job.Season, job.Announce, job.MoveRole, job.RetryPosts} {
		if err := s.Jobs.Schedule(tx, guildJob(kind, guild, time.Time{})); err != nil {
			return err
		}
	}
	return tx.EraseSeason(guild)
}
