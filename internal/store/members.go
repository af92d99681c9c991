package store

import (
	"context"
	"fmt"

	"tttbot/internal/game"
)

// SaveMember stores a member's name and roles in a server. It writes nothing if they are unchanged, or for a DM.
func (tx *Tx) SaveMember(guild game.GuildID, m game.Member) error {
	if guild == 0 {
		return nil
	}
	return tx.exec("save a member", `
		INSERT INTO members (user_id, guild_id, name, roles, manager) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET name = $3, roles = $4, manager = $5
		WHERE members.name <> $3 OR members.roles <> $4 OR members.manager <> $5`,
		m.ID, guild, m.Name, (*idList[game.RoleID])(&m.Roles), flag(m.Manager))
}

// SaveName stores the name of a member whose roles are not known.
func (tx *Tx) SaveName(guild game.GuildID, p game.Person) error {
	return tx.exec("save a name", `
		INSERT INTO members (user_id, guild_id, name, roles, manager) VALUES ($1, $2, $3, '', 0)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET name = $3`, p.ID, guild, p.Name)
}

// Members returns those of the users whose roles in a server are known, as they were last seen.
func (tx *Tx) Members(guild game.GuildID, users []game.UserID) (members []game.Member, err error) {
	for _, user := range users {
		m := game.Member{Person: game.Person{ID: user}}
		columns := []column{{"name", &m.Name}, {"roles", (*idList[game.RoleID])(&m.Roles)}, {"manager", (*flag)(&m.Manager)}}
		found, err := loadRow(tx.ctx, tx.q, columns, "SELECT name, roles, manager FROM members WHERE user_id = $1 AND guild_id = $2 AND roles <> ''", user, guild)
		switch {
		case IsBadRow(err): // Their next click mends it.
		case err != nil:
			return nil, fmt.Errorf("load a member: %w", err)
		case found:
			members = append(members, m)
		}
	}
	return members, nil
}

// nameOf is the SQL for the name of the user $1 in the community $2, or an empty text.
const nameOf = `COALESCE(
	(SELECT name FROM members WHERE user_id = $1 AND guild_id = $2),
	(SELECT name FROM standings WHERE user_id = $1 AND community = $2 AND period = 0), '')`

// People returns users with the names that they last had in a community.
func (s *Store) People(ctx context.Context, community game.Community, users []game.UserID) ([]game.Person, error) {
	people := make([]game.Person, len(users))
	for n, user := range users {
		people[n].ID = user
		if err := s.reader.QueryRow(ctx, "SELECT "+nameOf, user, community).Scan(&people[n].Name); err != nil {
			return nil, fmt.Errorf("load a name: %w", err)
		}
	}
	return people, nil
}
