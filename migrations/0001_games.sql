-- Ids are Discord's, with 0 for none. Times are Unix milliseconds, with 0 for never.
-- Flags are 0 or 1, and a mark is 1 for X or 2 for O. Other codes are those of internal/game.

-- +goose Up
CREATE TABLE games (
    id              BIGINT PRIMARY KEY,
    version         BIGINT NOT NULL,
    guild_id        BIGINT NOT NULL,
    channel_id      BIGINT NOT NULL,
    editable        BIGINT NOT NULL,
    language        TEXT   NOT NULL,
    challenger_id   BIGINT NOT NULL,
    opponent_id     BIGINT NOT NULL,
    challenger_mark BIGINT NOT NULL,
    random_sides    BIGINT NOT NULL,
    level           BIGINT NOT NULL,
    clock           BIGINT NOT NULL,
    hints           BIGINT NOT NULL,
    board           TEXT   NOT NULL, -- the variant and the moves, such as '4x4/L b2 c3'
    step            BIGINT NOT NULL,
    x_hinted        BIGINT NOT NULL,
    o_hinted        BIGINT NOT NULL,
    phase           BIGINT NOT NULL,
    ending          BIGINT NOT NULL,
    winner          BIGINT NOT NULL,
    created_at      BIGINT NOT NULL,
    deadline        BIGINT NOT NULL,
    ended_at        BIGINT NOT NULL,
    message_id      BIGINT NOT NULL,
    redraw_at       BIGINT NOT NULL,
    redraws         BIGINT NOT NULL,
    due_at          BIGINT NOT NULL
);

CREATE INDEX games_due ON games (due_at) WHERE due_at > 0;
CREATE INDEX games_pending ON games (challenger_id) WHERE phase = 1;
CREATE INDEX games_finished ON games (channel_id, ended_at) WHERE phase = 3;

-- A person has one running game in a channel.
CREATE TABLE seats (
    channel_id BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    game_id    BIGINT NOT NULL,
    PRIMARY KEY (channel_id, user_id)
);

-- When some process last heard each shard, so that clocks can skip the gaps.
CREATE TABLE shards (
    shard    BIGINT NOT NULL,
    total    BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    PRIMARY KEY (shard, total)
);

-- Interactions lately received over HTTP, so that no replica acts on a replay.
CREATE TABLE interactions (
    id      BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
