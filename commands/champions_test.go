package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestAnArenasWinnerIsPingedAndKeepsTheTitleForGood(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		a := s.openArena("minutes:1", 2)
		winner := a.players[0]
		a.pass(pairingTime)
		a.stopEarly()
		a.playFor(10*time.Second, time.Second)
		result := s.latest()
		assert.False(t, result.V2())
		assert.Contains(t, result.Content, winner.User.Mention()+" wins the tic-tac-toe arena!\n**1.** "+named(winner)+" · 3 points")
		assert.Equal(t, []string{winner.User.ID}, result.Pings)

		s.skipTo(noon.Add(30 * oneDay))
		s.private(winner.Click(result, "Champions"), named(winner)+" · 3 points")
		s.private(winner.Slash("/ttt stats"), "**Arenas won:** 1")
	})
}

func TestABlockedPlayerIsOffAnArenasStandingsAndDoesNotWinIt(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		cheat := a.players[0]
		a.pass(pairingTime)
		a.private(cheat.Click(a.card, "Leave"))
		a.playFor(10*time.Second, time.Second)
		require.Contains(t, a.cardText(), named(cheat)+" · 3 points")

		a.private(a.manager.Slash("/ttt-admin block player:" + cheat.User.Mention()))
		assert.NotContains(t, a.cardText(), cheat.User.Mention())
		a.stopEarly()
		assert.Contains(t, a.cardText(), "no winner")
		a.private(a.manager.Slash("/ttt-admin unblock player:" + cheat.User.Mention()))
		assert.Contains(t, a.answer(cheat.Slash("/ttt champions")).Text(), "Nobody has won")
	})
}

// crowned returns a season in which ann has just won December.
func (s *stage) crowned() (*seasonStage, discord.Client) {
	e, ann := s.startSeason("champion:@champion"), s.join("ann")
	s.finish(ann, s.join("bob"), xWins)
	s.endMonth()
	require.Equal(s.t, []string{"ann"}, e.champions())
	s.private(ann.Slash("/ttt stats"), "**Months won:** 1 · December 2026")
	return e, ann
}

func TestAChampionWhoIsErasedOrBlockedLosesTheTitleAndTheRole(t *testing.T) {
	for _, command := range []string{"/ttt forget", "/ttt-admin erase player:@ann", "/ttt-admin reset", "/ttt-admin block player:@ann"} {
		t.Run(command, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, s *stage) {
				e, ann := s.crowned()
				who := e.manager
				if command == "/ttt forget" {
					who = ann
				}
				question := s.private(who.Slash(command))
				_, erases := question.Button("Yes, erase")
				if erases {
					s.private(who.Click(question, "Yes, erase"), "erased")
				}
				assert.Empty(t, e.champions())
				assert.Contains(t, s.answer(e.manager.Slash("/ttt champions")).Text(), "Nobody has won")
				assert.NotContains(t, s.private(ann.Slash("/ttt stats")).Text(), "Months won")

				s.private(e.manager.Slash("/ttt-admin unblock player:@ann"))
				assert.Equal(t, erases, len(e.champions()) == 0, "only unblocking brings a champion back")
			})
		})
	}
}

func TestABlockedPlayerDoesNotWinTheMonth(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("champion:@champion")
		cheat, ann := e.join("cheat"), e.join("ann")
		e.finish(cheat, e.join("second"), xWins)
		e.finish(cheat, e.join("third"), xWins)
		e.finish(ann, e.join("bob"), xWins)
		e.private(e.manager.Slash("/ttt-admin block player:@cheat"))
		e.endMonth()
		assert.NotContains(t, e.lastPost("December 2026").Text(), cheat.User.Mention())
		assert.Equal(t, []string{"ann"}, e.champions())
	})
}

// In testdata/schema5.db, an admin has run /ttt-admin announce, and several people lead December with one win each.
func TestAReleasedAnnounceSettingAndItsWaitingJobCarryOver(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, fromDatabase("schema5.db", time.Unix(1798200010, 0)))
		ann := s.returning(3)
		s.endMonth()
		posted := s.posts(s.channel, "share the month's win at tic-tac-toe: December 2026")
		require.Len(t, posted, 1)
		assert.Contains(t, posted[0].Pings, ann.User.ID)
		assert.Empty(t, s.posts(s.channel, "Daily puzzle"))
	})
}

func TestARoleThatGivesPowerOrIsOutOfReachIsRefused(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).withRoles()
		e.SetRole(discord.Role{Name: "mods", Position: 1, Permissions: discord.ManageThreads})
		e.SetRole(discord.Role{Name: "boosters", Position: 1, Managed: true})
		e.SetRole(discord.Role{Name: "veterans", Position: 4})
		e.SetRole(discord.Role{Name: "founders", Position: 5})
		e.SetOverwrites(e.channel, discord.Overwrite{RoleID: e.AddRole("helpers").ID, Allow: discord.ManageThreads})
		for role, reason := range map[string]string{
			"mods": "moderating permission", "helpers": "moderating permission", "boosters": "managed by an integration",
			"veterans": "Give me Manage Roles", "founders": "you need Manage Roles",
		} {
			e.set("channel:#games champion:@"+role, reason)
		}
		e.SetBotRole(4, 0)
		e.set("champion:@champion", "Give me Manage Roles")
		e.manager = e.admin()
		e.set("champion:@champion", "you need Manage Roles")
		e.set("", "has no season")
	})
}

func TestARoleThatHasGainedPowerIsNotGivenUntilThatIsMended(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e, _ := newStage(t).crowned()
		e.finish(e.join("cat"), e.join("dan"), xWins)
		powerful := e.champion
		powerful.Permissions = discord.Administrator
		e.SetRole(powerful)
		e.endMonth()
		assert.Empty(t, e.champions())
		assert.Contains(t, e.settings(), "moderating permission")

		e.SetRole(e.champion)
		e.skipTo(time.Now().Add(6 * time.Hour))
		assert.Equal(t, []string{"cat"}, e.champions())
		e.set("")
		assert.NotContains(t, e.panel.Text(), "⚠️")
		e.private(e.manager.Click(e.panel, "Champion role: turn off"))
		assert.Empty(t, e.champions())
	})
}
