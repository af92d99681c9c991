package season

import "tttbot/internal/game"

// Part is something that an admin can turn off. Buttons hold the numbers, which must not change.
type Part int

// The parts.
const (
	DailyPuzzle Part = iota
	WeeklyArena
	Champions
	PingRole
	ChampionRole
)

// Has reports whether a part is on.
func (s Season) Has(part Part) bool {
	return map[Part]bool{
		DailyPuzzle: s.DailyPuzzle, WeeklyArena: s.WeeklyArena, Champions: s.MonthlyIn != 0,
		PingRole: s.PingRole != 0, ChampionRole: s.ChampionRole != 0,
	}[part]
}

// Switched turns a part on or off. A role is turned on only by choosing one.
func (s Season) Switched(part Part, on bool) Season {
	switch {
	case s.Has(part) == on:
	case part == DailyPuzzle:
		s.DailyPuzzle = on
	case part == WeeklyArena:
		s.WeeklyArena = on
	case part == Champions && on:
		s.MonthlyIn = s.Place.Channel
	case part == Champions:
		s.MonthlyIn = 0
	case part == PingRole:
		s.PingRole = 0
	case part == ChampionRole:
		s.ChampionRole = 0
	}
	return s
}

// RoleCalledTo returns the role to ping when an arena starts, which is 0 for any but the weekly one.
func (s Season) RoleCalledTo(arena game.ArenaID) game.RoleID {
	if arena != s.LastArena {
		return 0
	}
	return s.PingRole
}

// ArenaBoards lists the variants that the weekly arena can have.
func ArenaBoards() []string { return []string{"5x5/4", "5x5/L", "4x4/3", "3x4/L", "3x3/3"} }

// ArenaMinutes lists the lengths that the weekly arena can have.
func ArenaMinutes() []int { return []int{5, 10, 15, 20, 30, 45, 60, 90, 120, 180} }
