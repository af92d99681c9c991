package season

import (
	"slices"
	"strconv"

	"tttbot/internal/game"
)

// Permissions is a set of Discord's permissions.
type Permissions uint64

const (
	administrator Permissions = 1 << 3
	manageRoles   Permissions = 1 << 28

	// ordinary are the permissions that give no power over other people or over the server.
	// Any that Discord adds later counts as a power until it is listed here.
	ordinary Permissions = 1<<0 | 1<<6 | 1<<26 | 1<<31 | 1<<50 | // Invite, react, change one's nickname, use apps.
		1<<10 | 1<<11 | 1<<12 | 1<<14 | 1<<15 | 1<<16 | 1<<46 | 1<<49 | // Read and write messages of every kind.
		1<<18 | 1<<37 | 1<<45 | // Use other servers' emoji, stickers and sounds.
		1<<35 | 1<<36 | 1<<38 | // Start threads, and write in them.
		1<<9 | 1<<20 | 1<<21 | 1<<25 | 1<<32 | 1<<39 | 1<<42 | 1<<48 // Take part in voice channels.
)

// RoleFault is why a role cannot be the champion's. The numbers are stored.
type RoleFault uint8

// The faults.
const (
	NoRoleFault RoleFault = 0
	// RoleUnusable means that the role is deleted, is @everyone, or belongs to an integration.
	RoleUnusable RoleFault = 1
	// RoleModerates means that it grants a power, in the server or in one of its channels.
	RoleModerates RoleFault = 2
	// RoleAboveBot means that the bot lacks Manage Roles, or does not stand above the role.
	RoleAboveBot RoleFault = 3
	// RoleAboveAdmin means the same of the admin who chose it.
	RoleAboveAdmin RoleFault = 4
)

// RoleError refuses a role as the champion's.
type RoleError struct{ Fault RoleFault }

func (e RoleError) Error() string {
	return "the champion's role has fault " + strconv.Itoa(int(e.Fault))
}

// Role is one of a server's roles.
type Role struct {
	Position int
	Managed  bool
	// Permissions are those that it grants in the whole server, and InChannels those that any channel grants to it.
	Permissions, InChannels Permissions
}

// Roles are all the roles of a server.
type Roles struct {
	Everyone game.RoleID
	Owner    game.UserID
	ByID     map[game.RoleID]Role
}

// CheckPrize returns why nobody may win a role, or [NoRoleFault].
func (r Roles) CheckPrize(id game.RoleID) RoleFault {
	role, exists := r.ByID[id]
	// A new role starts with what @everyone has, which gives its holder nothing new.
	gained := role.Permissions&^r.ByID[r.Everyone].Permissions | role.InChannels
	switch {
	case !exists, role.Managed, id == r.Everyone:
		return RoleUnusable
	case gained&^ordinary != 0:
		return RoleModerates
	default:
		return NoRoleFault
	}
}

// CanGive reports whether Discord would let a member give a role by hand.
func (r Roles) CanGive(member game.Member, id game.RoleID) bool {
	held := r.ByID[r.Everyone].Permissions
	for _, own := range member.Roles {
		held |= r.ByID[own].Permissions
	}
	above := slices.ContainsFunc(member.Roles, func(own game.RoleID) bool { return r.ByID[own].Position > r.ByID[id].Position })
	return member.ID == r.Owner || above && held&(manageRoles|administrator) != 0
}

// CheckChoice returns why admin may not have the bot give a role to champions, or [NoRoleFault].
func (r Roles) CheckChoice(id game.RoleID, admin, bot game.Member) RoleFault {
	switch fault := r.CheckPrize(id); {
	case fault != NoRoleFault:
		return fault
	case !r.CanGive(admin, id):
		return RoleAboveAdmin
	case !r.CanGive(bot, id):
		return RoleAboveBot
	default:
		return NoRoleFault
	}
}

// Holder is someone whom the bot has given a champion's role.
type Holder struct {
	User game.UserID
	Role game.RoleID
}

// Champions returns who should hold the champion's role, given the titles of [Season.LastWon].
func (s Season) Champions(titles []Title) []Holder {
	var champions []Holder
	for _, t := range titles {
		if s.ChampionRole != 0 {
			champions = append(champions, Holder{User: t.Winner.ID, Role: s.ChampionRole})
		}
	}
	return champions
}

// RoleMove is what to ask of Discord.
type RoleMove struct{ Take, Give []Holder }

// MoveRole leaves exactly the champions with their role. It gives it even to those who are
// listed as holders, since an earlier try may have failed.
func MoveRole(holders, champions []Holder) RoleMove {
	former := slices.DeleteFunc(slices.Clone(holders), func(h Holder) bool { return slices.Contains(champions, h) })
	return RoleMove{Take: former, Give: champions}
}
