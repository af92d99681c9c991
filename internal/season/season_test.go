package season

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

const grace = 10 * time.Minute

func started(now time.Time) Season {
	return New(1).HeldIn(game.Place{Guild: 1, Channel: 2}).Edited(New(1), now)
}

func TestASeasonThatNobodyPlaysPausesAfterFourteenDaysUntilSomeoneDoes(t *testing.T) {
	now := utc("2027-01-06 12:00")
	s, puzzles := started(now), 0
	var cards []time.Time
	for due := now; !due.IsZero(); due = s.Due(now, Delay{}) {
		var posts Posts
		now = due
		if s, posts = s.Advance(now, grace); posts.Puzzle != 0 {
			puzzles++
		}
		if !posts.Arena.IsZero() {
			cards = append(cards, now)
		}
	}
	assert.Equal(t, 1+14, puzzles)
	assert.Equal(t, []time.Time{utc("2027-01-08 18:00"), utc("2027-01-15 18:00")}, cards)

	now = utc("2027-02-06 18:05")
	_, posts := s.Played(now).Advance(now, grace)
	assert.Equal(t, Posts{Puzzle: puzzle.DayOf(now)}, posts, "the arena that would just have begun is not held")
}

func TestAfterDowntimeOnlyWhatIsStillOfUseIsPosted(t *testing.T) {
	s := started(utc("2027-01-06 12:00"))
	for now, arena := range map[string]time.Time{"2027-01-09 18:10": utc("2027-01-09 18:00"), "2027-01-09 18:11": {}} {
		next, posts := s.Advance(utc(now), grace)
		assert.Equal(t, Posts{Puzzle: puzzle.DayOf(utc(now)), Arena: arena}, posts, now)
		_, posts = next.Advance(utc(now), grace)
		assert.Zero(t, posts, "nothing is posted twice")
	}
}

func TestMovingASeasonKeepsItsPartsAndAMonthlyChannelOfItsOwn(t *testing.T) {
	s, elsewhere := started(utc("2027-01-06 12:00")), game.Place{Guild: 1, Channel: 3}
	assert.EqualValues(t, 3, s.HeldIn(elsewhere).MonthlyIn)
	s.DailyPuzzle, s.MonthlyIn = false, 9
	assert.False(t, s.HeldIn(elsewhere).DailyPuzzle)
	assert.EqualValues(t, 9, s.HeldIn(elsewhere).MonthlyIn)
	assert.True(t, s.Stopped().HeldIn(elsewhere).DailyPuzzle)
}

func TestTenThousandServersPostWithinTenMinutesAndWithinDiscordsLimit(t *testing.T) {
	assert.Equal(t, Delay{Monthly: monthEndMargin}, DelayOf(12345, 1))
	perSecond := make([]int, 600)
	for n := range game.GuildID(10000) {
		delay := DelayOf(1e18+n<<22, 10000)
		perSecond[delay.Daily/time.Second]++
		assert.Greater(t, delay.Monthly, 10*time.Minute)
	}
	assert.Less(t, slices.Max(perSecond), 40)
}

func TestNobodyGainsPowerThroughTheChampionsRole(t *testing.T) {
	const everyone, prize, staff, botRole, high, kick, inChannel, managed, future, copied = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
	const mentionEveryone = 1 << 17
	roles := Roles{Everyone: everyone, Owner: 100, ByID: map[game.RoleID]Role{
		everyone: {Permissions: mentionEveryone}, prize: {Position: 1, Permissions: 1 << 11}, copied: {Position: 1, Permissions: mentionEveryone},
		staff: {Position: 2, Permissions: manageRoles}, botRole: {Position: 3, Permissions: manageRoles}, high: {Position: 3},
		kick: {Permissions: 1 << 1}, inChannel: {InChannels: 1 << 13}, managed: {Managed: true}, future: {Permissions: 1 << 60},
	}}
	member := func(roles ...game.RoleID) game.Member { return game.Member{Roles: roles} }
	admin, bot, owner := member(staff), member(botRole), game.Member{Person: game.Person{ID: 100}}
	for role, want := range map[game.RoleID]RoleFault{
		prize: NoRoleFault, copied: NoRoleFault, everyone: RoleUnusable, managed: RoleUnusable, 99: RoleUnusable,
		kick: RoleModerates, inChannel: RoleModerates, future: RoleModerates, staff: RoleModerates, high: RoleAboveAdmin,
	} {
		assert.Equal(t, want, roles.CheckChoice(role, admin, bot), role)
	}
	assert.Equal(t, RoleAboveAdmin, roles.CheckChoice(prize, member(high), bot), "without Manage Roles")
	assert.Equal(t, NoRoleFault, roles.CheckChoice(prize, owner, bot))
	assert.Equal(t, RoleAboveBot, roles.CheckChoice(high, owner, bot))
}

func TestTheRoleMovesToExactlyTheWinners(t *testing.T) {
	holders := []Holder{{User: 1, Role: 7}, {User: 2, Role: 7}, {User: 3, Role: 6}}
	titles := []Title{{Winner: game.Person{ID: 2}}, {Winner: game.Person{ID: 3}}}
	assert.Equal(t,
		RoleMove{Take: []Holder{holders[0], holders[2]}, Give: []Holder{{User: 2, Role: 7}, {User: 3, Role: 7}}},
		MoveRole(holders, Season{ChampionRole: 7}.Champions(titles)))
	assert.Equal(t, RoleMove{Take: holders}, MoveRole(holders, Season{}.Champions(titles)))
}

func TestSolversRankByPuzzlesAndThenByTries(t *testing.T) {
	assert.Equal(t,
		[]Solver{{Rank: 1, Solved: 3, Tries: 9}, {Rank: 2, Solved: 2, Tries: 2}, {Rank: 2, Solved: 2, Tries: 2}, {Rank: 4, Solved: 2, Tries: 3}},
		RankSolvers([]Solver{{Solved: 2, Tries: 3}, {Solved: 2, Tries: 2}, {Solved: 3, Tries: 9}, {Solved: 2, Tries: 2}}))
}
