package play

import (
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// scheduleAnnouncement has the present month announced once it is over, unless an earlier month still waits for that.
func (s *Service) scheduleAnnouncement(tx *store.Tx, current season.Season) error {
	month := game.MonthOf(s.Now())
	j := guildJob(job.Announce, current.Place.Guild, month.Add(1).Start())
	if _, scheduled, err := tx.Job(j.Key); err != nil || scheduled || current.MonthlyIn == 0 {
		return err
	}
	delay, err := delayOf(tx, j.Guild)
	if err != nil {
		return err
	}
	j.Due, j.Cutoff = j.Due.Add(delay.Monthly), month.Start()
	return s.Jobs.Schedule(tx, j)
}

// announce gives a month's winners their titles and has them posted. It schedules the next month's in the same transaction.
func (s *Service) announce(tx *store.Tx, j job.Job) error {
	current, err := tx.LockSeason(j.Guild)
	if err != nil {
		return err
	}
	if err := s.Jobs.Schedule(tx, job.Done(j.Key)); err != nil || current.MonthlyIn == 0 {
		return err
	}
	month := game.MonthOf(j.Cutoff)
	standings, err := tx.Leaders(current.Place.Community(), month)
	if err != nil {
		return err
	}
	post := outbox.Change{Key: message.AnnouncementOf(j.Guild, month), Place: postingIn(j.Guild, current.MonthlyIn), Visible: true}
	for _, title := range season.MonthTitles(j.Guild, month, standings) {
		if err := tx.SaveTitle(title); err != nil {
			return err
		}
		current.LastWon, post.Pings = month, append(post.Pings, title.Winner.ID)
	}
	if s.Now().Sub(j.Due) > overdue {
		delay, err := delayOf(tx, j.Guild)
		if err != nil {
			return err
		}
		post.Delay = delay.Daily
	}
	if err := s.Outbox.Update(tx, post); err != nil {
		return err
	}
	if err := tx.SaveSeason(current); err != nil {
		return err
	}
	if err := s.scheduleRoleMove(tx, current); err != nil {
		return err
	}
	return s.scheduleAnnouncement(tx, current)
}
