-- +goose Up
-- Why a message could not be shown: see message.Obstacle.
ALTER TABLE messages ADD COLUMN obstacle  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN ping_role BIGINT NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN deletions BIGINT NOT NULL DEFAULT 0;
