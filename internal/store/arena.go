package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
)

// arenaColumns lists every field of an arena but its players. The id comes first.
func arenaColumns(a *arena.Arena) []column {
	return []column{
		{"id", &a.ID},
		{"guild_id", &a.Place.Guild},
		{"channel_id", &a.Place.Channel},
		{"parent_id", &a.Place.Parent},
		{"access", &a.Place.Access},
		{"locale", &a.Locale},
		{"rules", (*arenaRules)(&a.Rules)},
		{"phase", &a.Phase},
		{"ends_at", (*instant)(&a.EndsAt)},
		{"pair_at", (*instant)(&a.PairAt)},
		{"running_since", (*instant)(&a.RunningSince)},
		{"down_since", (*instant)(&a.DownSince)},
		{"games", &a.Games},
		{"cancelled", &a.Cancelled},
		{"starts_at", (*instant)(&a.StartsAt)},
		{"signed_up", &a.SignedUp},
		{"duration", (*span)(&a.Duration)},
		{"clock_held", (*flag)(&a.ClockHeld)},
	}
}

// arenaPlayerColumns lists the arena's id and every field of a player. The key comes first.
func arenaPlayerColumns(id *arena.ID, p *arena.Player) []column {
	return []column{
		{"arena_id", id},
		{"user_id", &p.User},
		{"name", &p.Name},
		{"number", &p.Number},
		{"status", &p.Status},
		{"wins", &p.Wins},
		{"draws", &p.Draws},
		{"losses", &p.Losses},
		{"scored_in", &p.ScoredIn},
		{"game_id", &p.Game},
		{"opponent_id", &p.Opponent},
		{"balance", &p.Balance},
		{"free_since", (*instant)(&p.FreeSince)},
	}
}

// arenaRules are an arena's rules, stored in notation.
type arenaRules board.Rules

func (r *arenaRules) Value() (driver.Value, error) { return board.Rules(*r).String(), nil }

func (r *arenaRules) Scan(src any) error { return scanText(src, board.ParseRules, (*board.Rules)(r)) }

var (
	selectArenas       = "SELECT " + list("%[1]s", arenaColumns(&arena.Arena{})) + " FROM arenas"
	selectArena        = selectArenas + " WHERE id = $1"
	selectArenaPlayers = "SELECT " + list("%[1]s", arenaPlayerColumns(nil, &arena.Player{})) + " FROM arena_players WHERE arena_id = $1 ORDER BY number"
	saveArena          = upsert("arenas", 1, arenaColumns(&arena.Arena{}))
	saveArenaPlayer    = upsert("arena_players", 2, arenaPlayerColumns(nil, &arena.Player{}))
)

// Arena returns one arena, or [arena.ErrNotFound].
func (s *Store) Arena(ctx context.Context, id arena.ID) (arena.Arena, error) {
	return loadArena(ctx, s.reader, id)
}

// ArenaChannel returns the server and the channel of an arena, or [arena.ErrNotFound]. It takes no lock.
func (tx *Tx) ArenaChannel(id arena.ID) (place game.Place, err error) {
	err = tx.q.QueryRow(tx.ctx, "SELECT guild_id, channel_id FROM arenas WHERE id = $1", id).Scan(&place.Guild, &place.Channel)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return game.Place{}, arena.ErrNotFound
	case err != nil:
		return game.Place{}, fmt.Errorf("load arena %d: %w", id, err)
	}
	return place, nil
}

// Arena locks and returns one arena, or [arena.ErrNotFound]. Lock any game and any channel first.
func (tx *Tx) Arena(id arena.ID) (arena.Arena, error) {
	if err := tx.Lock(int64(id)); err != nil {
		return arena.Arena{}, err
	}
	return loadArena(tx.ctx, tx.q, id)
}

func loadArena(ctx context.Context, q database.Querier, id arena.ID) (arena.Arena, error) {
	var a arena.Arena
	found, err := loadRow(ctx, q, arenaColumns(&a), selectArena, id)
	if err == nil && !found {
		return arena.Arena{}, arena.ErrNotFound
	}
	if err == nil {
		a.Players, err = collect(ctx, q, func(p *arena.Player) []any { return fields(arenaPlayerColumns(&a.ID, p)) }, selectArenaPlayers, id)
	}
	if err != nil {
		return arena.Arena{}, fmt.Errorf("load arena %d: %w", id, err)
	}
	return a, nil
}

// UnfinishedArenas returns the ids of a server's arenas that are scheduled or running, in ascending order.
func (tx *Tx) UnfinishedArenas(guild game.GuildID) ([]arena.ID, error) {
	return tx.arenaIDs("SELECT id FROM arenas WHERE guild_id = $1 AND phase <> $2 ORDER BY id", guild, arena.Finished)
}

// ArenasIn locks a channel, and returns its arenas that are scheduled or running, without their players.
func (tx *Tx) ArenasIn(place game.Place) ([]arena.Arena, error) {
	if err := tx.Lock(int64(place.Channel)); err != nil {
		return nil, err
	}
	arenas, err := collect(tx.ctx, tx.q, func(a *arena.Arena) []any { return fields(arenaColumns(a)) },
		selectArenas+" WHERE guild_id = $1 AND channel_id = $2 AND phase <> $3", place.Guild, place.Channel, arena.Finished)
	if err != nil {
		return nil, fmt.Errorf("load a channel's arenas: %w", err)
	}
	return arenas, nil
}

// ArenasNaming returns the ids of the arenas that name user as a player or as an opponent, in ascending order.
func (tx *Tx) ArenasNaming(user game.UserID) ([]arena.ID, error) {
	return tx.arenaIDs("SELECT DISTINCT arena_id FROM arena_players WHERE $1 IN (user_id, opponent_id) ORDER BY arena_id", user)
}

func (tx *Tx) arenaIDs(query string, args ...any) ([]arena.ID, error) {
	ids, err := collect(tx.ctx, tx.q, only[arena.ID], query, args...)
	if err != nil {
		return nil, fmt.Errorf("look for arenas: %w", err)
	}
	return ids, nil
}

// SaveArena stores a, which was before when [Tx.Arena] loaded it.
// before is zero for a new arena. Only the players who changed are written.
func (tx *Tx) SaveArena(before, a arena.Arena) error {
	if before.ID == 0 {
		if err := tx.notePresence(a.Place); err != nil {
			return err
		}
	}
	steps := []step{statement(saveArena, fields(arenaColumns(&a))...)}
	stored := make(map[game.UserID]arena.Player, len(before.Players))
	for _, p := range before.Players {
		stored[p.User] = p
	}
	for _, p := range a.Players {
		if p != stored[p.User] {
			steps = append(steps, statement(saveArenaPlayer, fields(arenaPlayerColumns(&a.ID, &p))...))
		}
		delete(stored, p.User)
	}
	for removed := range stored {
		steps = append(steps, statement("DELETE FROM arena_players WHERE arena_id = $1 AND user_id = $2", a.ID, removed))
	}
	return tx.run("save arena", steps...)
}

// EraseArena removes an arena and its players. Its messages stay in Discord.
func (tx *Tx) EraseArena(id arena.ID) error {
	if err := tx.Lock(int64(id)); err != nil {
		return err
	}
	return tx.run("erase arena",
		statement("DELETE FROM arenas WHERE id = $1", id),
		statement("DELETE FROM arena_players WHERE arena_id = $1", id),
		statement("DELETE FROM jobs WHERE subject = $1 AND kind = $2", id, job.ArenaTimer),
		statement("DELETE FROM messages WHERE subject = $1 AND kind IN ($2, $3, $4)", id, message.ArenaCard, message.ArenaStart, message.ArenaResult))
}

// EraseSliceOfArenas removes one of a community's finished arenas, and reports whether it found none.
func (tx *Tx) EraseSliceOfArenas(community game.Community) (done bool, err error) {
	ids, err := tx.arenaIDs("SELECT id FROM arenas WHERE guild_id = $1 AND phase = $2 LIMIT 1", community, arena.Finished)
	if len(ids) == 0 {
		return err == nil, err
	}
	return false, tx.EraseArena(ids[0])
}

// Backlog counts the requests for games in a channel that are waiting for their turn at
// Discord: boards and pings to post, links and results to edit, and threads to start.
func (tx *Tx) Backlog(channel game.ChannelID) (requests int, err error) {
	err = tx.q.QueryRow(tx.ctx, `SELECT
		(SELECT COUNT(*) FROM messages WHERE due_at > 0 AND channel_id = $1 AND
			(kind = $2 AND (message_id = 0 OR live = 0) OR kind = $4 AND message_id = 0)) +
		(SELECT COUNT(*) FROM games WHERE id IN (SELECT game_id FROM seats WHERE channel_id = $1) AND thread = $3)`,
		channel, message.Main, game.ThreadWanted, message.Ping).Scan(&requests)
	if err != nil {
		return 0, fmt.Errorf("count a channel's waiting requests: %w", err)
	}
	return requests, nil
}
