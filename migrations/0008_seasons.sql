-- +goose Up
-- The codes and the meaning of each column are those of internal/arena and internal/season.
ALTER TABLE arenas ADD COLUMN cancelled  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN starts_at  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN signed_up  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN duration   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN clock_held BIGINT NOT NULL DEFAULT 0;

-- A channel has at most one arena that is running. Those that are scheduled (phase 3) may be many.
DROP INDEX arenas_unfinished;
CREATE UNIQUE INDEX arenas_running ON arenas (channel_id) WHERE phase < 2;
CREATE INDEX arenas_by_guild ON arenas (guild_id);

-- The channel of the monthly post, and the server's language, are columns of guilds.
CREATE TABLE seasons (
    guild_id       BIGINT PRIMARY KEY,
    channel_id     BIGINT NOT NULL,
    access         BIGINT NOT NULL,
    zone           TEXT   NOT NULL,
    daily_puzzle   BIGINT NOT NULL,
    weekly_arena   BIGINT NOT NULL,
    arena_at       TEXT   NOT NULL,
    arena_rules    TEXT   NOT NULL,
    arena_duration BIGINT NOT NULL,
    ping_role      BIGINT NOT NULL,
    champion_role  BIGINT NOT NULL,
    role_fault     BIGINT NOT NULL,
    last_won       BIGINT NOT NULL,
    active_on      BIGINT NOT NULL,
    next_puzzle    BIGINT NOT NULL,
    next_arena     BIGINT NOT NULL,
    last_arena     BIGINT NOT NULL
);

CREATE TABLE solves (
    guild_id  BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    tries     BIGINT NOT NULL,
    streak    BIGINT NOT NULL,
    solved_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);

CREATE INDEX solves_by_user ON solves (user_id, guild_id, day);

CREATE TABLE titles (
    guild_id BIGINT NOT NULL,
    contest  BIGINT NOT NULL,
    event    BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    points   BIGINT NOT NULL,
    won_at   BIGINT NOT NULL,
    PRIMARY KEY (guild_id, contest, event, user_id)
);

CREATE INDEX titles_by_user ON titles (user_id);

-- Those whom the bot may have given a champion's role, and has not yet taken it from.
CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    role_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);

-- The messages that a season or an arena posts. With a list of kinds, SQLite would build a temporary table at every write.
CREATE INDEX messages_of_events ON messages (guild_id) WHERE kind >= 5;
