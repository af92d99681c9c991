-- +goose Up
-- Each public message that the bot keeps in step with the database. The codes and the
-- meaning of each column are those of internal/outbox/message.
CREATE TABLE messages (
    subject        BIGINT NOT NULL,
    kind           BIGINT NOT NULL,
    number         BIGINT NOT NULL,
    guild_id       BIGINT NOT NULL,
    channel_id     BIGINT NOT NULL,
    access         BIGINT NOT NULL,
    message_id     BIGINT NOT NULL,
    revision       BIGINT NOT NULL DEFAULT 1,
    live           BIGINT NOT NULL DEFAULT 0,
    pings          TEXT   NOT NULL DEFAULT '',
    confirmed_from BIGINT NOT NULL DEFAULT 0,
    requests       TEXT   NOT NULL DEFAULT '',
    sent           BIGINT NOT NULL DEFAULT 0,
    copy           BIGINT NOT NULL DEFAULT 0,
    nonce_used     BIGINT NOT NULL DEFAULT 0,
    maybe_posted   BIGINT NOT NULL DEFAULT 0,
    not_before     BIGINT NOT NULL DEFAULT 0,
    failures       BIGINT NOT NULL DEFAULT 0,
    stalled        BIGINT NOT NULL DEFAULT 0,
    due_at         BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (subject, kind, number)
);

CREATE INDEX messages_due ON messages (due_at) WHERE due_at > 0;

-- Work that the bot does by itself: see internal/outbox/job.
CREATE TABLE jobs (
    subject  BIGINT NOT NULL,
    kind     BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    due_at   BIGINT NOT NULL,
    cutoff   BIGINT NOT NULL,
    PRIMARY KEY (subject, kind)
);

CREATE INDEX jobs_due ON jobs (due_at);

-- Counts behind the cooldown, the pair limit and the limit on pings. The id is a hash
-- of what is counted, so a row can outlast a user's erasure without naming them.
CREATE TABLE counters (
    id         BIGINT PRIMARY KEY,
    started_at BIGINT NOT NULL,
    uses       BIGINT NOT NULL
);

-- The games are copied to a new table, in one pass: SQLite would rewrite them for each column that is
-- dropped or filled. On PostgreSQL, the renaming also keeps an older replica from writing meanwhile.
ALTER TABLE games RENAME TO old_games;

CREATE TABLE games (
    id              BIGINT PRIMARY KEY,
    version         BIGINT NOT NULL,
    guild_id        BIGINT NOT NULL,
    channel_id      BIGINT NOT NULL,
    parent_id       BIGINT NOT NULL DEFAULT 0,
    access          BIGINT NOT NULL,
    challenger_id   BIGINT NOT NULL,
    challenger_name TEXT   NOT NULL DEFAULT '',
    opponent_id     BIGINT NOT NULL,
    opponent_name   TEXT   NOT NULL DEFAULT '',
    challenger_mark BIGINT NOT NULL,
    random_sides    BIGINT NOT NULL,
    level           BIGINT NOT NULL,
    arena_id        BIGINT NOT NULL DEFAULT 0,
    series_games    BIGINT NOT NULL,
    challenger_wins BIGINT NOT NULL,
    opponent_wins   BIGINT NOT NULL,
    chosen_pace     BIGINT NOT NULL,
    chosen_no_hints BIGINT NOT NULL,
    chosen_swap     BIGINT NOT NULL DEFAULT 0,
    chosen_games    BIGINT NOT NULL DEFAULT 0,
    chosen_level    BIGINT NOT NULL,
    chosen_shape    BIGINT NOT NULL DEFAULT 0,
    chosen_locale   TEXT   NOT NULL,
    language        TEXT   NOT NULL,
    clock           BIGINT NOT NULL,
    hints           BIGINT NOT NULL,
    x_emoji         TEXT   NOT NULL,
    o_emoji         TEXT   NOT NULL,
    unfair          BIGINT NOT NULL DEFAULT 0,
    board           TEXT   NOT NULL, -- the variant and the moves, such as '4x4/L b2 c3'
    preset          BIGINT NOT NULL DEFAULT 0,
    step            BIGINT NOT NULL,
    swapped         BIGINT NOT NULL DEFAULT 0,
    undone          BIGINT NOT NULL DEFAULT 0,
    x_hinted        BIGINT NOT NULL,
    o_hinted        BIGINT NOT NULL,
    offer           BIGINT NOT NULL,
    rematched       BIGINT NOT NULL,
    thread          BIGINT NOT NULL DEFAULT 0,
    previous_id     BIGINT NOT NULL DEFAULT 0,
    later_result    BIGINT NOT NULL DEFAULT 0,
    phase           BIGINT NOT NULL,
    ending          BIGINT NOT NULL,
    winner          BIGINT NOT NULL,
    quitter         BIGINT NOT NULL DEFAULT 0,
    match_end       BIGINT NOT NULL DEFAULT 0,
    scoring         BIGINT NOT NULL DEFAULT 0,
    card_removed    BIGINT NOT NULL DEFAULT 0,
    created_at      BIGINT NOT NULL,
    deadline        BIGINT NOT NULL,
    held_since      BIGINT NOT NULL DEFAULT 0,
    refresh_at      BIGINT NOT NULL,
    ended_at        BIGINT NOT NULL,
    ping_number     BIGINT NOT NULL DEFAULT 0,
    ping_reason     BIGINT NOT NULL DEFAULT 0,
    ping_user_id    BIGINT NOT NULL DEFAULT 0,
    rematch_pinged  BIGINT NOT NULL DEFAULT 0,
    mover_pinged    BIGINT NOT NULL,
    due_at          BIGINT NOT NULL
);

-- Earlier games did not keep the players' choices apart. A Blitz or Daily clock, or having
-- no hints, is taken to have been chosen unless it is what the server has set.
INSERT INTO games (
    access, refresh_at, chosen_locale, chosen_level, chosen_pace, chosen_no_hints, mover_pinged,
    id, version, guild_id, channel_id, challenger_id, opponent_id, challenger_mark, random_sides, level, series_games,
    challenger_wins, opponent_wins, language, clock, hints, x_emoji, o_emoji, board, step, x_hinted, o_hinted, offer, rematched,
    phase, ending, winner, created_at, deadline, ended_at, due_at)
SELECT
    editable * 7, -- The access to edit and post in a server that has added the bot.
    redraw_at,
    language,
    2, -- Medium
    CASE WHEN clock IN (30000, 86400000)
        AND clock <> COALESCE((SELECT clock FROM guilds WHERE guilds.id = old_games.guild_id), 0) THEN clock ELSE 0 END,
    CASE WHEN hints = 0
        AND COALESCE((SELECT no_hints FROM guilds WHERE guilds.id = old_games.guild_id), 0) = 0 THEN 1 ELSE 0 END,
    CASE WHEN clock >= 86400000 THEN 1 ELSE 0 END,
    id, version, guild_id, channel_id, challenger_id, opponent_id, challenger_mark, random_sides, level, series_games,
    challenger_wins, opponent_wins, language, clock, hints, x_emoji, o_emoji, board, step, x_hinted, o_hinted, offer, rematched,
    phase, ending, winner, created_at, deadline, ended_at, due_at
FROM old_games;

-- A game's own record of its message moves to the messages table. An edit that was owed stays owed, through refresh_at.
INSERT INTO messages (subject, kind, number, guild_id, channel_id, access, message_id, live, confirmed_from, maybe_posted, stalled)
SELECT id, 1, 0, guild_id, channel_id, editable * 7, message_id, CASE phase WHEN 2 THEN 1 ELSE 0 END, created_at,
       CASE message_id WHEN 0 THEN 1 ELSE 0 END, CASE message_id WHEN 0 THEN 1 ELSE 0 END
FROM old_games;

DROP TABLE old_games;
CREATE INDEX games_due ON games (due_at) WHERE due_at > 0;
CREATE INDEX games_pending ON games (challenger_id) WHERE phase = 1;
CREATE INDEX games_invited ON games (opponent_id) WHERE phase = 1;

-- User 0 used to hold the seat of a channel that allows one game at a time.
DELETE FROM seats WHERE user_id = 0;
CREATE INDEX seats_by_user ON seats (user_id);

ALTER TABLE guilds ADD COLUMN blocked         TEXT   NOT NULL DEFAULT '';
ALTER TABLE guilds ADD COLUMN threads         BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN thread_fault    BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN thread_fault_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN announce_in     BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN announce_locale TEXT   NOT NULL DEFAULT '';

ALTER TABLE standings ADD COLUMN name  TEXT   NOT NULL DEFAULT '';
ALTER TABLE standings ADD COLUMN games BIGINT NOT NULL DEFAULT 0;

-- Count the games behind each earlier standing. The two engines share no date functions, so a
-- month's first day is computed: m is the number of months since March of the year 0.
CREATE TABLE month_starts AS
SELECT period, edge,
       (m / 12 * 365 + m / 48 - m / 1200 + m / 4800 + (m % 12 * 153 + 2) / 5 - 719468) * 86400000 AS starts_at
FROM (
    SELECT period, edge, period / 100 * 12 + period % 100 - 3 + edge AS m
    FROM (SELECT DISTINCT period FROM standings WHERE period <> 0) AS months, (SELECT 0 AS edge UNION SELECT 1) AS edges
) AS numbered;

UPDATE standings SET games = (
    SELECT COUNT(*) FROM results
    WHERE results.user_id = standings.user_id AND results.community = standings.community AND level = 0 AND outcome <> 0
      AND ended_at >= COALESCE((SELECT starts_at FROM month_starts WHERE period = standings.period AND edge = 0), 0)
      AND ended_at < COALESCE((SELECT starts_at FROM month_starts WHERE period = standings.period AND edge = 1), 9000000000000));

DROP TABLE month_starts;
DROP INDEX standings_by_points;
CREATE INDEX standings_by_points ON standings (community, period, points DESC, games, user_id);
