package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/plumbing/paging"
	"tttbot/internal/season"
)

const titlesPage = 10

// titleColumns lists every field of a title. The key comes first.
func titleColumns(t *season.Title) []column {
	return []column{
		{"guild_id", &t.Guild},
		{"contest", &t.Contest},
		{"event", &t.Event},
		{"user_id", &t.Winner.ID},
		{"name", &t.Winner.Name},
		{"points", &t.Points},
		{"won_at", (*instant)(&t.WonAt)},
	}
}

var (
	saveTitle    = upsert("titles", 4, titleColumns(&season.Title{}))
	selectTitles = "SELECT " + list("%[1]s", titleColumns(&season.Title{})) + " FROM titles WHERE guild_id = $1 AND "
)

// userIsNot writes a condition that leaves out the given users.
func userIsNot(users []game.UserID) string {
	ids := []string{"0"} // PostgreSQL takes no empty list.
	for _, user := range users {
		ids = append(ids, strconv.FormatInt(int64(user), 10))
	}
	return "user_id NOT IN (" + strings.Join(ids, ", ") + ")"
}

// SaveTitle stores a title.
func (tx *Tx) SaveTitle(t season.Title) error {
	return tx.exec("save title", saveTitle, fields(titleColumns(&t))...)
}

// Titles returns a page of a server's titles, the newest first.
func (s *Store) Titles(ctx context.Context, guild game.GuildID, blocked []game.UserID, page int) (paging.Page[season.Title], error) {
	return paging.Load(page, titlesPage, func(limit, offset int) ([]season.Title, error) {
		return loadTitles(ctx, s.reader, userIsNot(blocked)+" ORDER BY won_at DESC, event, user_id LIMIT $2 OFFSET $3", guild, limit, offset)
	})
}

// TitlesOf returns a user's titles in a server, the newest first.
func (s *Store) TitlesOf(ctx context.Context, guild game.GuildID, user game.UserID) ([]season.Title, error) {
	return loadTitles(ctx, s.reader, "user_id = $2 ORDER BY won_at DESC", guild, user)
}

// MonthTitles returns the titles of one month in a server.
func (tx *Tx) MonthTitles(guild game.GuildID, month game.Period, blocked []game.UserID) ([]season.Title, error) {
	return loadTitles(tx.ctx, tx.q, "contest = $2 AND event = $3 AND "+userIsNot(blocked)+" ORDER BY user_id", guild, season.Month, month)
}

func loadTitles(ctx context.Context, q database.Querier, condition string, args ...any) ([]season.Title, error) {
	titles, err := collect(ctx, q, func(t *season.Title) []any { return fields(titleColumns(t)) }, selectTitles+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("load titles: %w", err)
	}
	return titles, nil
}

// GuildsHonouring returns the servers in which user has a title or a solve, in ascending order.
func (tx *Tx) GuildsHonouring(user game.UserID) ([]game.GuildID, error) {
	guilds, err := collect(tx.ctx, tx.q, only[game.GuildID],
		"SELECT guild_id FROM titles WHERE user_id = $1 UNION SELECT guild_id FROM solves WHERE user_id = $1 ORDER BY 1", user)
	if err != nil {
		return nil, fmt.Errorf("look for a user's titles: %w", err)
	}
	return guilds, nil
}

// EraseHonours removes user's titles and solves in a server or, if user is 0, everyone's.
func (tx *Tx) EraseHonours(guild game.GuildID, user game.UserID) error {
	const matching = " WHERE guild_id = $1 AND (user_id = $2 OR $2 = 0)"
	return tx.run("erase titles and solves",
		statement("DELETE FROM titles"+matching, guild, user),
		statement("DELETE FROM solves"+matching, guild, user))
}

// RoleHolders lists those whom the bot may have given a champion's role in a server.
func (tx *Tx) RoleHolders(guild game.GuildID) ([]season.Holder, error) {
	holders, err := collect(tx.ctx, tx.q, func(h *season.Holder) []any { return []any{&h.User, &h.Role} },
		"SELECT user_id, role_id FROM role_holders WHERE guild_id = $1 ORDER BY user_id, role_id", guild)
	if err != nil {
		return nil, fmt.Errorf("load the holders of the champion's role: %w", err)
	}
	return holders, nil
}

// AddRoleHolder records that someone is about to be given a champion's role.
func (tx *Tx) AddRoleHolder(guild game.GuildID, h season.Holder) error {
	return tx.exec("record a role's holder",
		"INSERT INTO role_holders (guild_id, user_id, role_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", guild, h.User, h.Role)
}

// EraseRoleHolder removes what [Tx.AddRoleHolder] stored.
func (tx *Tx) EraseRoleHolder(guild game.GuildID, h season.Holder) error {
	return tx.exec("erase a role's holder", "DELETE FROM role_holders WHERE guild_id = $1 AND user_id = $2 AND role_id = $3", guild, h.User, h.Role)
}
