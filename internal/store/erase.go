package store

import (
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// The most rows that one slice of a long erasure takes on, so that moves elsewhere get their turn.
const (
	gamesPerSlice     = 50
	standingsPerSlice = 500
)

// shownBoards matches a game's messages that need no more requests. They stay in Discord when the game is erased.
var shownBoards = fmt.Sprintf("kind IN (%d, %d) AND due_at = 0", message.Main, message.ThreadBoard)

// EraseGame removes a game that is not running, but not its results.
func (tx *Tx) EraseGame(id game.ID) error {
	return tx.run("erase game",
		statement("DELETE FROM games WHERE id = $1", id),
		statement("DELETE FROM messages WHERE subject = $1 AND "+shownBoards, id))
}

// Result names one player's record of one game.
type Result struct {
	User, Opponent game.UserID
	Community      game.Community
	EndedAt        time.Time
	Game           game.ID
}

// SliceOfResults returns some of user's results that are no newer than cutoff, and locks their games.
func (tx *Tx) SliceOfResults(user game.UserID, cutoff time.Time) ([]Result, error) {
	return tx.sliceOfResults("user_id", int64(user), cutoff)
}

// SliceOfResultsIn is [Tx.SliceOfResults] for a whole community.
func (tx *Tx) SliceOfResultsIn(community game.Community, cutoff time.Time) ([]Result, error) {
	return tx.sliceOfResults("community", int64(community), cutoff)
}

func (tx *Tx) sliceOfResults(column string, id int64, cutoff time.Time) ([]Result, error) {
	results, err := collect(tx.ctx, tx.q,
		func(r *Result) []any {
			return []any{&r.User, &r.Opponent, &r.Community, (*instant)(&r.EndedAt), &r.Game}
		},
		"SELECT user_id, opponent_id, community, ended_at, game_id FROM results WHERE "+column+" = $1 AND ended_at <= $2 LIMIT $3",
		id, instant(cutoff), gamesPerSlice)
	if err != nil {
		return nil, fmt.Errorf("load results: %w", err)
	}
	ids := make([]int64, len(results))
	for n, r := range results {
		ids[n] = int64(r.Game)
	}
	return results, tx.lockAll(ids)
}

// EraseResult removes a result, and its user's id from the opponent's result of the same game.
func (tx *Tx) EraseResult(r Result) error {
	const byKey = " WHERE user_id = $1 AND community = $2 AND ended_at = $3 AND game_id = $4"
	return tx.run("erase result",
		statement("DELETE FROM results"+byKey, r.User, r.Community, instant(r.EndedAt), r.Game),
		statement("UPDATE results SET opponent_id = 0"+byKey, r.Opponent, r.Community, instant(r.EndedAt), r.Game))
}

// EraseUser removes user's points, names and roles from every community, and their entries in any arena.
func (tx *Tx) EraseUser(user game.UserID) error {
	return tx.run("erase a user",
		statement("DELETE FROM standings WHERE user_id = $1", user),
		statement("DELETE FROM members WHERE user_id = $1", user),
		statement("DELETE FROM arena_players WHERE user_id = $1", user))
}

// ErasePoints removes user's points in one community.
func (tx *Tx) ErasePoints(community game.Community, user game.UserID) error {
	return tx.run("erase points",
		statement("DELETE FROM standings WHERE user_id = $1 AND community = $2", user, community),
		statement("UPDATE results SET points = 0 WHERE user_id = $1 AND community = $2 AND points > 0", user, community))
}

// EraseSliceOfStandings removes some of a community's standings, and reports whether it found none.
func (tx *Tx) EraseSliceOfStandings(community game.Community) (done bool, err error) {
	erased, err := tx.q.Exec(tx.ctx, `DELETE FROM standings WHERE (user_id, community, period) IN (
		SELECT user_id, community, period FROM standings WHERE community = $1 LIMIT $2)`, community, standingsPerSlice)
	if err != nil {
		return false, fmt.Errorf("erase leaderboard: %w", err)
	}
	return erased == 0, nil
}

// EraseSettings removes a server's settings, and what is known of its members and announcements.
func (tx *Tx) EraseSettings(guild game.GuildID) error {
	return tx.run("erase settings",
		statement("DELETE FROM guilds WHERE id = $1", guild),
		statement("DELETE FROM members WHERE guild_id = $1", guild),
		statement("DELETE FROM messages WHERE subject = $1 AND kind = $2", guild, message.Announcement))
}
