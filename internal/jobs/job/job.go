// Package job describes work that the bot does by itself, at or after a due time.
// A job is stored by the commit that causes it, so it outlives a restart.
package job

import (
	"time"

	"tttbot/internal/game"
)

// Kind is what a job does. The numbers are stored.
type Kind uint8

// The kinds. Each says what its Subject is.
const (
	// GameTimer does whatever is due in a game. It may run early, and then only schedules itself again.
	GameTimer Kind = 1
	// StartThread gives a game its thread.
	StartThread Kind = 2
	// ForgetUser erases a user from the games that ended by Cutoff.
	ForgetUser Kind = 3
	// ResetRecords erases a community's points, sets Cutoff, and erases the games that ended by then.
	ResetRecords Kind = 4
	// Announce posts a server's top three for the month that Cutoff lies in.
	Announce Kind = 5
	// ArenaTimer does whatever is due in an arena: pairing, ending or erasing it.
	ArenaTimer Kind = 6
	// Season posts a server's daily puzzle and the card of its weekly arena.
	Season Kind = 10
	// MoveRole leaves exactly a server's present champions with their role.
	MoveRole Kind = 11
	// RetryPosts tries again the posts of a server's season and arenas that Discord refused.
	RetryPosts Kind = 12
)

// IsTimer reports whether the job judges a clock, from which downtime must first be taken off.
func (k Kind) IsTimer() bool { return k == GameTimer || k == ArenaTimer }

// Key names a job. There is at most one job of each kind for a subject.
type Key struct {
	Kind    Kind
	Subject int64
}

// Job is one piece of work. Doing it twice, or on two replicas at once, must be harmless.
type Job struct {
	Key
	Guild  game.GuildID // Decides which shard does the job.
	Due    time.Time    // Zero for never.
	Cutoff time.Time
	// Failures counts the tries in a row that failed.
	Failures int
}

// Done returns the job with no due time, which removes it when it is scheduled.
func Done(key Key) Job { return Job{Key: key} }

// The pause after a failure doubles from firstPause up to longestPause.
const firstPause, longestPause = time.Second, 10 * time.Minute

// Failed returns the job with its next try put off.
func (j Job) Failed(now time.Time) Job {
	const enoughDoublings = 16
	j.Due = now.Add(min(firstPause<<min(j.Failures, enoughDoublings), longestPause))
	j.Failures++
	return j
}

// TimerOf returns a game's timer.
func TimerOf(g game.Game) Job {
	return Job{Key: Key{Kind: GameTimer, Subject: int64(g.ID)}, Guild: g.Place.Guild, Due: g.Due()}
}
