-- +goose Up
ALTER TABLE games ADD COLUMN one_at_a_time   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN x_emoji         TEXT   NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN o_emoji         TEXT   NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN series_games    BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN challenger_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN opponent_wins   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN offer           BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rematched       BIGINT NOT NULL DEFAULT 0;

DROP INDEX games_finished;
CREATE INDEX games_by_challenger ON games (challenger_id, created_at);

-- One row for each person in each finished game. A community is a server, or else the DM.
CREATE TABLE results (
    user_id     BIGINT NOT NULL,
    community   BIGINT NOT NULL,
    ended_at    BIGINT NOT NULL,
    game_id     BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL, -- 0 once they have asked to be forgotten
    level       BIGINT NOT NULL,
    outcome     BIGINT NOT NULL,
    PRIMARY KEY (user_id, community, ended_at, game_id)
);

CREATE INDEX results_by_community ON results (community, ended_at);

-- Earlier games join the records, without points.
INSERT INTO results (user_id, community, ended_at, game_id, opponent_id, level, outcome)
SELECT challenger_id, CASE guild_id WHEN 0 THEN channel_id ELSE guild_id END, ended_at, id, opponent_id, level,
       CASE WHEN ending = 5 THEN 0 WHEN winner = 0 THEN 2 WHEN winner = challenger_mark THEN 1 ELSE 3 END
FROM games WHERE phase = 3
UNION ALL
SELECT opponent_id, CASE guild_id WHEN 0 THEN channel_id ELSE guild_id END, ended_at, id, challenger_id, level,
       CASE WHEN ending = 5 THEN 0 WHEN winner = 0 THEN 2 WHEN winner = challenger_mark THEN 3 ELSE 1 END
FROM games WHERE phase = 3 AND level = 0;

-- A period is a month, such as 202612, or 0 for all time.
CREATE TABLE standings (
    user_id   BIGINT NOT NULL,
    community BIGINT NOT NULL,
    period    BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (user_id, community, period)
);

CREATE INDEX standings_by_points ON standings (community, period, points DESC, user_id);

-- Each server that added the bot and used it, with its settings.
CREATE TABLE guilds (
    id            BIGINT PRIMARY KEY,
    absent_since  BIGINT NOT NULL DEFAULT 0,
    channels      TEXT   NOT NULL DEFAULT '', -- ids, with spaces between
    roles         TEXT   NOT NULL DEFAULT '',
    cooldown      BIGINT NOT NULL DEFAULT 0,
    one_at_a_time BIGINT NOT NULL DEFAULT 0,
    clock         BIGINT NOT NULL DEFAULT 0,
    language      TEXT   NOT NULL DEFAULT '',
    no_hints      BIGINT NOT NULL DEFAULT 0,
    x_emoji       TEXT   NOT NULL DEFAULT '',
    o_emoji       TEXT   NOT NULL DEFAULT ''
);

INSERT INTO guilds (id) SELECT DISTINCT guild_id FROM games WHERE guild_id <> 0 AND editable = 1;
