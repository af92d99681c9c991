-- +goose Up
-- What the user asked to practise, as the code of a request in internal/puzzle. 0 is no request.
ALTER TABLE puzzles ADD COLUMN request BIGINT NOT NULL DEFAULT 0;

-- How a user fares with each theme that they have met. The columns are those of a skill in internal/puzzle.
CREATE TABLE skills (
    user_id       BIGINT NOT NULL,
    theme         BIGINT NOT NULL,
    level         BIGINT NOT NULL,
    missed        BIGINT NOT NULL,
    counted_until BIGINT NOT NULL,
    PRIMARY KEY (user_id, theme)
);
