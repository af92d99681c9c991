-- +goose Up
ALTER TABLE jobs ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;

-- A game's timer becomes a job like any other.
INSERT INTO jobs (subject, kind, guild_id, due_at, cutoff) SELECT id, 1, guild_id, due_at, 0 FROM games WHERE due_at > 0;
DROP INDEX games_due;
ALTER TABLE games DROP COLUMN due_at;

-- Downtime is refunded in slices: see job.Heartbeat.
ALTER TABLE shards ADD COLUMN down_since  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE shards ADD COLUMN refunded_to BIGINT NOT NULL DEFAULT 0;
