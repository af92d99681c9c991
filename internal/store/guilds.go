package store

import (
	"context"
	"database/sql/driver"
	"fmt"
	"time"

	"tttbot/board"
	"tttbot/internal/database"
	"tttbot/internal/game"
)

func settingsColumns(s *game.Settings) []column {
	return []column{
		{"channels", (*idList[game.ChannelID])(&s.Channels)},
		{"roles", (*idList[game.RoleID])(&s.Roles)},
		{"blocked", (*idList[game.UserID])(&s.Blocked)},
		{"cooldown", (*span)(&s.Cooldown)},
		{"one_at_a_time", (*flag)(&s.OneAtATime)},
		{"clock", (*span)(&s.Clock)},
		{"language", &s.Language},
		{"no_hints", (*flag)(&s.NoHints)},
		{"x_emoji", &s.Emoji.X},
		{"o_emoji", &s.Emoji.O},
		{"default_board", (*optionalRules)(&s.Board)},
		{"default_pace", (*span)(&s.Pace)},
		{"threads", (*flag)(&s.Threads)},
		{"thread_fault", &s.ThreadFault},
		{"thread_fault_in", &s.ThreadFaultIn},
		{"announce_in", &s.AnnounceIn},
		{"announce_locale", &s.AnnounceLocale},
	}
}

var settingsNames = list("%[1]s", settingsColumns(&game.Settings{}))

// Settings returns a server's settings. A server that chose none, and a DM, have the zero value.
func (s *Store) Settings(ctx context.Context, guild game.GuildID) (game.Settings, error) {
	return loadSettings(ctx, s.reader, guild)
}

// Settings is [Store.Settings] inside a transaction.
func (tx *Tx) Settings(guild game.GuildID) (game.Settings, error) {
	return loadSettings(tx.ctx, tx.q, guild)
}

func loadSettings(ctx context.Context, q database.Querier, guild game.GuildID) (game.Settings, error) {
	var settings game.Settings
	if _, err := loadRow(ctx, q, settingsColumns(&settings), "SELECT "+settingsNames+" FROM guilds WHERE id = $1", guild); err != nil {
		return game.Settings{}, fmt.Errorf("load settings: %w", err)
	}
	return settings, nil
}

// EditSettings stores what edit makes of a server's settings, and returns it.
func (tx *Tx) EditSettings(guild game.GuildID, edit func(*game.Settings) error) (game.Settings, error) {
	var settings game.Settings
	columns := settingsColumns(&settings)
	// Writing the row locks it against another admin's edit.
	err := tx.q.QueryRow(tx.ctx,
		"INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET absent_since = 0 RETURNING "+settingsNames,
		guild).Scan(fields(columns)...)
	if err != nil {
		return game.Settings{}, fmt.Errorf("load settings: %w", err)
	}
	if err := edit(&settings); err != nil {
		return game.Settings{}, err
	}
	update := fmt.Sprintf("UPDATE guilds SET %s WHERE id = $%d", list("%s = $%d", columns), len(columns)+1)
	return settings, tx.exec("save settings", update, append(fields(columns), guild)...)
}

// notePresence records that the bot is installed in place's server.
func (tx *Tx) notePresence(place game.Place) error {
	if place.Guild == 0 || !place.Access.Has(game.Installed) {
		return nil
	}
	return tx.run("record the server",
		statement("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING", place.Guild),
		statement("UPDATE guilds SET absent_since = 0 WHERE id = $1 AND absent_since <> 0", place.Guild))
}

// Presence is a server that the bot holds data on.
type Presence struct {
	Guild       game.GuildID
	AbsentSince time.Time // When the bot was first seen to have left; zero while it is there.
}

// Guilds lists the servers that added the bot and used it.
func (s *Store) Guilds(ctx context.Context) ([]Presence, error) {
	guilds, err := collect(ctx, s.reader, func(p *Presence) []any { return []any{&p.Guild, (*instant)(&p.AbsentSince)} },
		"SELECT id, absent_since FROM guilds")
	if err != nil {
		return nil, fmt.Errorf("list servers: %w", err)
	}
	return guilds, nil
}

// SetPresence stores whether the bot is in a server.
func (s *Store) SetPresence(ctx context.Context, p Presence) error {
	return s.Update(ctx, func(tx *Tx) error {
		return tx.exec("record a server's presence", "UPDATE guilds SET absent_since = $2 WHERE id = $1", p.Guild, instant(p.AbsentSince))
	})
}

// optionalRules are rules stored in notation, or as an empty text for none.
type optionalRules board.Rules

func (r *optionalRules) Value() (driver.Value, error) {
	if *r == (optionalRules{}) {
		return "", nil
	}
	return board.Rules(*r).String(), nil
}

func (r *optionalRules) Scan(src any) error {
	if src == "" {
		return nil
	}
	return scanText(src, board.ParseRules, (*board.Rules)(r))
}
