-- +goose Up
ALTER TABLE jobs ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;

-- A game's timer becomes a job like any other.
INSERT INTO jobs (subject, kind, guild_id, due_at, cutoff) SELECT id, 1, guild_id, due_at, 0 FROM games WHERE due_at > 0;
DROP INDEX games_due;
ALTER TABLE games DROP COLUMN due_at;

-- Downtime is refunded in slices: see job.Heartbeat.
ALTER TABLE shards ADD COLUMN down_since  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE shards ADD COLUMN refunded_to BIGINT NOT NULL DEFAULT 0;

-- A match is scored once, by its last game. Earlier games keep what they were paid.
ALTER TABLE games DROP COLUMN rematch_pinged;
ALTER TABLE games ADD COLUMN unscored   TEXT   NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN over_limit BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN x_points   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN o_points   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN x_place    BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN o_place    BIGINT NOT NULL DEFAULT 0;

UPDATE games SET
    x_points = CASE WHEN x_hinted = 1 OR winner = 2 THEN 0 WHEN winner = 1 THEN 3 ELSE 1 END,
    o_points = CASE WHEN o_hinted = 1 OR winner = 1 THEN 0 WHEN winner = 2 THEN 3 ELSE 1 END
WHERE scoring = 1;

-- A result says what it paid, and whether a win (1) or a draw (2) came with help (4 and 5).
ALTER TABLE results ADD COLUMN points BIGINT NOT NULL DEFAULT 0;

UPDATE results SET
    points = CASE WHEN (results.user_id = games.challenger_id) = (games.challenger_mark = 1) THEN games.x_points ELSE games.o_points END,
    outcome = results.outcome + 3 * CASE
        WHEN games.undone = 1 THEN 1
        WHEN (results.user_id = games.challenger_id) = (games.challenger_mark = 1) THEN games.x_hinted
        ELSE games.o_hinted END
FROM games WHERE games.id = results.game_id AND results.outcome IN (1, 2);

-- A reset of a community's records erases its counts of the games that scored.
ALTER TABLE counters ADD COLUMN community BIGINT NOT NULL DEFAULT 0;

-- In each channel, a person may have one Daily game and one quick one.
ALTER TABLE seats RENAME TO old_seats;

CREATE TABLE seats (
    channel_id BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    daily      BIGINT NOT NULL,
    game_id    BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, daily)
);

INSERT INTO seats (channel_id, user_id, daily, game_id)
SELECT old_seats.channel_id, user_id, CASE WHEN clock >= 86400000 THEN 1 ELSE 0 END, game_id FROM old_seats JOIN games ON games.id = game_id;

DROP TABLE old_seats;
CREATE INDEX seats_by_channel ON seats (channel_id);
CREATE INDEX seats_by_game ON seats (game_id);

-- Each player's name and roles in a server, as they were last seen. Empty roles are unknown.
CREATE TABLE members (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    roles    TEXT   NOT NULL,
    manager  BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

ALTER TABLE guilds ADD COLUMN default_board TEXT   NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN default_pace  BIGINT NOT NULL DEFAULT 0;
