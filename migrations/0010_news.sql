-- +goose Up
-- What a game's latest step did: see game.News.
ALTER TABLE games ADD COLUMN draw_declined   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN taken_back      BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN swap_taken_back BIGINT NOT NULL DEFAULT 0;
