package play

import (
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// announceDelay lets the games that ended in a month's last seconds be stored first.
const announceDelay = 10 * time.Second

func announceKey(guild game.GuildID) job.Key {
	return job.Key{Kind: job.Announce, Subject: int64(guild)}
}

// announceJob announces the present month, once it is over.
func (s *Service) announceJob(guild game.GuildID) job.Job {
	month := game.MonthOf(s.Now())
	return job.Job{Key: announceKey(guild), Guild: guild, Due: month.Add(1).Start().Add(announceDelay), Cutoff: month.Start()}
}

func (s *Service) ensureAnnouncement(tx *store.Tx, guild game.GuildID) error {
	if _, scheduled, err := tx.Job(announceKey(guild)); err != nil || scheduled {
		return err
	}
	return s.Jobs.Schedule(tx, s.announceJob(guild))
}

// announce has a month's top three posted, and schedules the next month's in the same transaction.
func (s *Service) announce(tx *store.Tx, j job.Job) error {
	settings, err := tx.Settings(j.Guild)
	if err != nil {
		return err
	}
	if settings.AnnounceIn == 0 {
		return s.Jobs.Schedule(tx, job.Job{Key: j.Key})
	}
	err = s.Outbox.Update(tx, outbox.Change{
		Key:     message.Key{Kind: message.Announcement, Subject: j.Subject, Number: int(game.MonthOf(j.Cutoff))},
		Place:   game.Place{Guild: j.Guild, Channel: settings.AnnounceIn, Access: game.MessageAccess},
		Visible: true,
	})
	if err != nil {
		return err
	}
	return s.Jobs.Schedule(tx, s.announceJob(j.Guild))
}
