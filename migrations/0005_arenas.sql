-- +goose Up
-- The codes and the meaning of each column are those of internal/arena.
CREATE TABLE arenas (
    id            BIGINT PRIMARY KEY,
    guild_id      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    parent_id     BIGINT NOT NULL,
    access        BIGINT NOT NULL,
    locale        TEXT   NOT NULL,
    rules         TEXT   NOT NULL,
    phase         BIGINT NOT NULL,
    ends_at       BIGINT NOT NULL,
    pair_at       BIGINT NOT NULL,
    running_since BIGINT NOT NULL,
    down_since    BIGINT NOT NULL,
    games         BIGINT NOT NULL
);

-- A channel has at most one arena that is not finished.
CREATE UNIQUE INDEX arenas_unfinished ON arenas (channel_id) WHERE phase <> 2;

CREATE TABLE arena_players (
    arena_id    BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    name        TEXT   NOT NULL,
    number      BIGINT NOT NULL,
    status      BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    scored_in   BIGINT NOT NULL,
    game_id     BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    balance     BIGINT NOT NULL,
    free_since  BIGINT NOT NULL,
    PRIMARY KEY (arena_id, user_id)
);
