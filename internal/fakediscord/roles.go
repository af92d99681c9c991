package fakediscord

import (
	"cmp"
	"net/http"
	"slices"
)

// Role is a role in every guild. @everyone is not listed: it has its guild's id, position 0,
// and the permissions that every member has.
type Role struct {
	ID, Name    string
	Position    int // A role ranks above those with a lower one.
	Permissions Permissions
	Managed     bool // It belongs to an integration, so nobody can give it or take it away.
	Mentionable bool
}

// Mention is how a message or a command names the role.
func (r Role) Mention() string { return "<@&" + r.ID + ">" }

// Roles lists every role.
func (s *Server) Roles() []Role {
	defer s.lock()()
	return slices.Clone(s.world.roles)
}

// AddRole makes a role that has position 1 and no permissions, and is not mentionable.
func (s *Server) AddRole(name string) Role { return s.SetRole(Role{Name: name, Position: 1}) }

// SetRole replaces the role that has the same id. If r has no id, it makes the role and returns it with one.
func (s *Server) SetRole(r Role) Role {
	defer s.lockForChange()()
	r.ID = cmp.Or(r.ID, s.newID())
	if i := slices.IndexFunc(s.world.roles, r.is); i >= 0 {
		s.world.roles[i] = r
	} else {
		s.world.roles = append(s.world.roles, r)
	}
	return r
}

// DeleteRole deletes a role, which all its holders lose.
func (s *Server) DeleteRole(r Role) {
	defer s.lockForChange()()
	s.world.roles = slices.DeleteFunc(s.world.roles, r.is)
	for i := range s.world.users {
		s.world.users[i].setRole(r, false)
	}
}

// SetBotRole gives the bot its managed role, as an invite with permissions does, or changes that role.
// Until then the bot has only @everyone.
func (s *Server) SetBotRole(position int, p Permissions) Role {
	own, _ := find(s.Bot().Roles, func(r Role) bool { return r.Managed })
	own = s.SetRole(Role{ID: own.ID, Name: s.Bot().Name, Position: position, Permissions: p, Managed: true})
	defer s.lockForChange()()
	s.world.users[0].setRole(own, true)
	return own
}

// Holders lists the users who have a role now.
func (s *Server) Holders(r Role) []User {
	return slices.DeleteFunc(s.Users(), func(u User) bool { return !slices.ContainsFunc(u.Roles, r.is) })
}

func (r Role) is(other Role) bool { return r.ID == other.ID }

func (u *User) setRole(r Role, held bool) {
	u.Roles = slices.DeleteFunc(slices.Clone(u.Roles), r.is)
	if held {
		u.Roles = append(u.Roles, r)
	}
}

func everyone(g Guild) Role {
	return Role{ID: g.ID, Name: "@everyone", Permissions: defaultPermissions}
}

func (w *world) rolesIn(g Guild) []Role { return append([]Role{everyone(g)}, w.roles...) }

// botRoles lists the bot's roles as they are now, without @everyone.
func (w *world) botRoles() []Role {
	return slices.DeleteFunc(slices.Clone(w.roles), func(r Role) bool { return !slices.ContainsFunc(w.users[0].Roles, r.is) })
}

func (r Role) wire() object {
	return object{
		"id": r.ID, "name": r.Name, "position": r.Position, "permissions": r.Permissions.String(),
		"managed": r.Managed, "mentionable": r.Mentionable,
	}
}

func (w *world) wireRoles(g Guild) (roles []object) {
	for _, r := range w.rolesIn(g) {
		roles = append(roles, r.wire())
	}
	return roles
}

// botGuild finds the guild that a request names. For the bot's token, one that the bot is not in does not exist.
func (w *world) botGuild(c call) (Guild, *refusal) {
	g, ok := find(w.guilds, func(g Guild) bool { return g.ID == c.PathValue("guild") })
	if !ok || !w.joined[g.ID] {
		return g, &refusal{status: 404, code: 10004, message: "Unknown Guild"}
	}
	return g, nil
}

func (s *Server) getGuild(c call) (any, *refusal) {
	g, refused := s.world.botGuild(c)
	guild := g.wire()
	guild["owner_id"], guild["roles"] = cmp.Or(g.OwnerID, "1"), s.world.wireRoles(g)
	return guild, refused
}

func (s *Server) getRoles(c call) (any, *refusal) {
	g, refused := s.world.botGuild(c)
	return s.world.wireRoles(g), refused
}

// member finds the member that a request names.
func (w *world) member(c call) (*User, *refusal) {
	g, refused := w.botGuild(c)
	if refused != nil {
		return nil, refused
	}
	i := slices.IndexFunc(w.users, func(u User) bool { return u.ID == c.PathValue("user") })
	if i < 0 || !w.isMember(w.users[i], g) {
		return nil, &refusal{status: 404, code: 10007, message: "Unknown Member"}
	}
	return &w.users[i], nil
}

func (s *Server) getMember(c call) (any, *refusal) {
	u, refused := s.world.member(c)
	if refused != nil {
		return nil, refused
	}
	member := u.wireMember()
	member["user"] = u.wire()
	delete(member, "permissions") // Only interactions have them.
	return member, nil
}

// setMemberRole gives a role or takes it away. Only the bot's own rank counts, also if it is an administrator.
func (s *Server) setMemberRole(c call) (any, *refusal) {
	w := &s.world
	u, refused := w.member(c)
	if refused != nil {
		return nil, refused
	}
	role, ok := find(w.roles, Role{ID: c.PathValue("role")}.is)
	if !ok {
		return nil, &refusal{status: 404, code: 10011, message: "Unknown Role"}
	}
	outranked := slices.ContainsFunc(w.botRoles(), func(own Role) bool { return own.Position > role.Position })
	if w.guildPermissions()&ManageRoles == 0 || !outranked || role.Managed {
		return nil, missingPermissions()
	}
	u.setRole(role, c.Method == http.MethodPut)
	return nil, nil
}
