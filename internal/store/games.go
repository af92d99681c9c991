package store

import (
	"context"
	"fmt"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
)

var (
	gameTable   = newTable("games", gameColumns)
	selectGames = "SELECT " + list("games.%[1]s", gameTable.columns) + " FROM games "
	selectGame  = selectGames + "WHERE id = $1"
	insertGame  = fmt.Sprintf("INSERT INTO games (%s) VALUES (%s) ON CONFLICT DO NOTHING", list("%[1]s", gameTable.columns), list("$%[2]d", gameTable.columns))

	// The phase is part of the text, not a parameter, so that the engines can use their partial indexes.
	isPending = fmt.Sprintf("phase = %d", game.Pending)
)

const seatedClause = "JOIN seats ON seats.game_id = games.id WHERE seats.channel_id = $1 AND seats.user_id = $2 ORDER BY seats.daily"

// Game returns one game, or [game.ErrNotFound].
func (s *Store) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return oneGame(ctx, s.reader, game.ErrNotFound, selectGame, id)
}

// Game locks and returns one game, or [game.ErrNotFound].
func (tx *Tx) Game(id game.ID) (game.Game, error) {
	if err := tx.Lock(int64(id)); err != nil {
		return game.Game{}, err
	}
	return oneGame(tx.ctx, tx.q, game.ErrNotFound, selectGame, id)
}

// SaveGame stores g, which was before when it was loaded, and returns it with its new version. before is zero for a new game.
func (tx *Tx) SaveGame(before, g game.Game) (game.Game, error) {
	g.Version = before.Version + 1
	written, err := tx.writeGame(before, g)
	if err == nil && written == 0 {
		err = ErrConflict
	}
	if err != nil {
		return game.Game{}, fmt.Errorf("save game %d: %w", g.ID, err)
	}
	return g, nil
}

func (tx *Tx) writeGame(before, g game.Game) (rows int64, err error) {
	const idAndVersion = 2
	if before.Version > 0 {
		return gameTable.update(tx, idAndVersion, before, g)
	}
	if err := tx.notePresence(g.Place); err != nil {
		return 0, err
	}
	return gameTable.exec(tx, insertGame, g)
}

// RunningGame returns the game that user is playing in channel, or [game.ErrNoGame]. Of two, it is the quick one.
func (s *Store) RunningGame(ctx context.Context, channel game.ChannelID, user game.UserID) (game.Game, error) {
	return oneGame(ctx, s.reader, game.ErrNoGame, selectGames+seatedClause, channel, user)
}

// RunningGames returns the games that user is playing anywhere, the most urgent first.
func (s *Store) RunningGames(ctx context.Context, user game.UserID) ([]game.Game, error) {
	return loadGames(ctx, s.reader, "JOIN seats ON seats.game_id = games.id WHERE seats.user_id = $1 ORDER BY games.deadline", user)
}

// LastGame returns the game that user finished last in place or in one of its threads, or [game.ErrNoneFinished].
func (s *Store) LastGame(ctx context.Context, place game.Place, user game.UserID) (game.Game, error) {
	return oneGame(ctx, s.reader, game.ErrNoneFinished, selectGames+`
		JOIN results ON results.game_id = games.id
		WHERE results.user_id = $1 AND results.community = $2 AND $3 IN (games.channel_id, games.parent_id)
		ORDER BY results.ended_at DESC, results.game_id DESC LIMIT 1`, user, place.Community(), place.Channel)
}

// Challenges returns the pending challenges from user and to user, oldest first.
func (s *Store) Challenges(ctx context.Context, user game.UserID) ([]game.Game, error) {
	return loadGames(ctx, s.reader,
		"WHERE "+isPending+" AND challenger_id = $1 OR "+isPending+" AND opponent_id = $1 ORDER BY created_at", user)
}

// ChallengesBy locks and returns user's own pending challenges.
func (tx *Tx) ChallengesBy(user game.UserID) ([]game.Game, error) {
	return tx.lockedGames("WHERE "+isPending+" AND challenger_id = $1", user)
}

// OpenGamesOf locks and returns the games of user that still wait for something:
// challenges, running games, and offers of a rematch.
func (tx *Tx) OpenGamesOf(user game.UserID) ([]game.Game, error) {
	return tx.lockedGames("WHERE id IN (SELECT subject FROM jobs WHERE kind = $2) AND $1 IN (challenger_id, opponent_id)", user, job.GameTimer)
}

// OffersIn locks and returns a server's pending challenges, and its finished games with an offer of a rematch.
func (tx *Tx) OffersIn(guild game.GuildID) ([]game.Game, error) {
	return tx.lockedGames("WHERE id IN (SELECT subject FROM jobs WHERE kind = $2 AND guild_id = $1) AND phase IN ($3, $4)",
		guild, job.GameTimer, game.Pending, game.Finished)
}

// lockedGames reads the games again once it holds their locks, since they may have changed meanwhile.
func (tx *Tx) lockedGames(clause string, args ...any) ([]game.Game, error) {
	ids, err := collect(tx.ctx, tx.q, only[int64], "SELECT id FROM games "+clause, args...)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	if err := tx.lockAll(ids); err != nil {
		return nil, err
	}
	return loadGames(tx.ctx, tx.q, clause, args...)
}

func oneGame(ctx context.Context, q database.Querier, missing error, query string, args ...any) (game.Game, error) {
	g, found, err := gameTable.load(ctx, q, query, args...)
	switch {
	case err != nil:
		return game.Game{}, fmt.Errorf("load game: %w", err)
	case !found:
		return game.Game{}, missing
	}
	return g, nil
}

// loadGames leaves out damaged rows, so that one does not hide the others.
func loadGames(ctx context.Context, q database.Querier, clause string, args ...any) (games []game.Game, err error) {
	rows, err := q.Query(ctx, selectGames+clause, args...)
	if err != nil {
		return nil, fmt.Errorf("load games: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		var g game.Game
		if rows.Scan(fields(gameColumns(&g))...) == nil {
			games = append(games, g)
		}
	}
	if err := rows.Err(); err != nil {
		return nil, fmt.Errorf("load games: %w", err)
	}
	return games, nil
}
