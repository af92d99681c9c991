-- +goose Up
-- A user's attempt at each daily puzzle that they opened, and under day 0 their latest
-- practice puzzle. The codes and the meaning of each column are those of internal/puzzle.
CREATE TABLE puzzles (
    user_id       BIGINT NOT NULL,
    day           BIGINT NOT NULL,
    puzzle        TEXT   NOT NULL,
    status        BIGINT NOT NULL,
    step          BIGINT NOT NULL,
    tries         BIGINT NOT NULL,
    moves         TEXT   NOT NULL,
    refutation    TEXT   NOT NULL,
    wrong_verdict BIGINT NOT NULL,
    solution      TEXT   NOT NULL,
    shared_at     BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
);
