package store

import (
	"cmp"
	"database/sql/driver"
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/season"
)

// seasonColumns lists the fields of a season that are not columns of guilds. The key comes first.
func seasonColumns(s *season.Season) []column {
	return []column{
		{"guild_id", &s.Place.Guild},
		{"channel_id", &s.Place.Channel},
		{"access", &s.Place.Access},
		{"zone", zoneName{&s.Zone}},
		{"daily_puzzle", (*flag)(&s.DailyPuzzle)},
		{"weekly_arena", (*flag)(&s.WeeklyArena)},
		{"arena_at", (*weeklyText)(&s.ArenaAt)},
		{"arena_rules", (*arenaRules)(&s.ArenaRules)},
		{"arena_duration", (*span)(&s.ArenaDuration)},
		{"ping_role", &s.PingRole},
		{"champion_role", &s.ChampionRole},
		{"role_fault", &s.RoleFault},
		{"last_won", &s.LastWon},
		{"active_on", &s.ActiveOn},
		{"next_puzzle", &s.NextPuzzle},
		{"next_arena", (*instant)(&s.NextArena)},
		{"last_arena", &s.LastArena},
	}
}

// zoneName is a time zone stored as its IANA name.
type zoneName struct{ zone **time.Location }

func (z zoneName) Value() (driver.Value, error) { return (*z.zone).String(), nil }

func (z zoneName) Scan(src any) error { return scanText(src, time.LoadLocation, z.zone) }

// weeklyText is a weekly time stored as an admin would type it.
type weeklyText season.Weekly

func (w *weeklyText) Value() (driver.Value, error) { return season.Weekly(*w).String(), nil }

func (w *weeklyText) Scan(src any) error {
	return scanText(src, season.ParseWeekly, (*season.Weekly)(w))
}

var (
	selectSeason = "SELECT " + list("%[1]s", seasonColumns(&season.Season{})) + " FROM seasons WHERE guild_id = $1"
	saveSeason   = upsert("seasons", 1, seasonColumns(&season.Season{}))

	// ofEvents matches a server's messages of seasons and arenas, in the words of their partial index.
	ofEvents = fmt.Sprintf(" FROM messages WHERE guild_id = $1 AND kind >= %d", message.FirstOfEvents)
)

// Season returns a server's season, or [season.New] if it has none. To change it, call [Tx.LockSeason] instead.
// If its row is damaged, the error comes with a season that is off, for an admin to set up again.
func (tx *Tx) Season(guild game.GuildID) (season.Season, error) {
	s := season.New(guild)
	_, err := loadRow(tx.ctx, tx.q, seasonColumns(&s), selectSeason, guild)
	if err != nil {
		s = season.New(guild)
	}
	monthly := []column{{"announce_in", &s.MonthlyIn}, {"announce_locale", &s.Locale}}
	_, monthlyErr := loadRow(tx.ctx, tx.q, monthly, "SELECT "+list("%[1]s", monthly)+" FROM guilds WHERE id = $1", guild)
	if err := cmp.Or(err, monthlyErr); err != nil {
		return s, fmt.Errorf("load season: %w", err)
	}
	return s, nil
}

// LockSeason locks and returns a server's season.
func (tx *Tx) LockSeason(guild game.GuildID) (season.Season, error) {
	if err := tx.Lock(int64(guild)); err != nil {
		return season.Season{}, err
	}
	return tx.Season(guild)
}

// SaveSeason stores the whole of s.
func (tx *Tx) SaveSeason(s season.Season) error {
	return tx.run("save season",
		statement(saveSeason, fields(seasonColumns(&s))...),
		statement(`INSERT INTO guilds (id, announce_in, announce_locale) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET announce_in = excluded.announce_in, announce_locale = excluded.announce_locale`,
			s.Place.Guild, s.MonthlyIn, s.Locale))
}

// CountSeasons counts the servers that have or had a season.
func (tx *Tx) CountSeasons() (count int, err error) {
	if err := tx.q.QueryRow(tx.ctx, "SELECT COUNT(*) FROM seasons").Scan(&count); err != nil {
		return 0, fmt.Errorf("count seasons: %w", err)
	}
	return count, nil
}

// EraseSeason removes a server's season, and what is known of its posts. The posts stay in Discord, and the roles with their holders.
func (tx *Tx) EraseSeason(guild game.GuildID) error {
	return tx.run("erase season",
		statement("DELETE FROM seasons WHERE guild_id = $1", guild),
		statement("DELETE FROM role_holders WHERE guild_id = $1", guild),
		statement("DELETE"+ofEvents, guild))
}

// ErasePostsBefore removes what is known of a server's posts of one kind with a lower number. They stay in Discord.
func (tx *Tx) ErasePostsBefore(guild game.GuildID, kind message.Kind, number int) error {
	return tx.exec("erase old posts", "DELETE"+ofEvents+" AND kind = $2 AND number < $3", guild, kind, number)
}

// Post is a message, and the channel that it is meant for.
type Post struct {
	message.Key
	Channel game.ChannelID
}

// RefusedPosts lists the posts of a server's season and arenas that the bot found no way to make.
func (tx *Tx) RefusedPosts(guild game.GuildID) ([]Post, error) {
	posts, err := collect(tx.ctx, tx.q, func(p *Post) []any { return []any{&p.Subject, &p.Kind, &p.Number, &p.Channel} },
		"SELECT subject, kind, number, channel_id"+ofEvents+" AND stalled = 1 AND message_id = 0 AND copy = 0 ORDER BY subject, kind, number", guild)
	if err != nil {
		return nil, fmt.Errorf("look for refused posts: %w", err)
	}
	return posts, nil
}
