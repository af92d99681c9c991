package play

import (
	"errors"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// retryDelay is how long a refused post waits. Discord bans a host that is refused 10,000 times in ten minutes.
const retryDelay = time.Hour

// retryLater has a stalled message of a season or an arena tried again, if it was never posted.
func (s *Service) retryLater(tx *store.Tx, m message.Message) error {
	if !m.NeverPosted() {
		return nil
	}
	return s.Jobs.Schedule(tx, guildJob(job.RetryPosts, m.Guild, s.Now().Add(retryDelay)))
}

// runRetryPosts is the job of [Service.retryLater]. A post that is refused again schedules it again.
func (s *Service) runRetryPosts(tx *store.Tx, j job.Job) error {
	current, err := tx.LockSeason(j.Guild)
	if err != nil {
		return err
	}
	return errors.Join(s.retryPosts(tx, current), s.Jobs.Schedule(tx, job.Done(j.Key)))
}

// retryPosts tries a server's refused posts again. A month's champions go to the channel that is chosen now.
func (s *Service) retryPosts(tx *store.Tx, current season.Season) error {
	refused, err := tx.RefusedPosts(current.Place.Guild)
	if err != nil {
		return err
	}
	for _, post := range refused {
		switch {
		case post.Kind == message.Announcement && current.MonthlyIn == 0,
			post.Kind == message.PuzzleCard && puzzle.Day(post.Number) < s.Today():
			continue // It is kept, so that the admin is still warned.
		case post.Kind == message.Announcement:
			post.Channel = current.MonthlyIn
		}
		if err := s.Outbox.Retry(tx, post.Key, postingIn(current.Place.Guild, post.Channel)); err != nil {
			return err
		}
	}
	return nil
}

// postingIn returns a place in which the bot will try to post, whatever it was last refused.
func postingIn(guild game.GuildID, channel game.ChannelID) game.Place {
	return game.Place{Guild: guild, Channel: channel, Access: game.MessageAccess}
}
