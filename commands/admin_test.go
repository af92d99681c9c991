package commands_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestEveryAdminCommandIsCheckedInCodeToo(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann := s.admin(), s.join("ann")
		usages := admin.Usages()[len(ann.Usages()):]
		require.GreaterOrEqual(t, len(usages), 17)
		for _, usage := range usages {
			s.private(ann.Unchecked().Slash(usage.Name), "Manage Server")
		}

		question := s.private(admin.Slash("/ttt-admin reset"))
		admin.User.Permissions = 0
		s.private(admin.Click(question, "Yes, erase"), "Manage Server")
	})
}

func TestNothingIsRestrictedByDefault(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin show"),
			"**Channels** · all", "**Roles** · everyone", "challenges** · off", "channel** · off", "**Hints** · on", "20 seconds", "X O")
	})
}

func TestGamesCanBeKeptToSomeChannels(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann, arcade := s.admin(), s.join("ann"), s.AddChannel(discord.Channel{Guild: s.guild, Name: "arcade"})
		finished := s.duel("").play(xWins)
		s.private(admin.Slash("/ttt-admin channels add:#arcade"), "<#"+arcade.ID+">")

		s.private(ann.Slash("/ttt new"), "only in these channels: <#"+arcade.ID+">")
		s.private(finished.x.Click(finished.board, "Rematch"), "only in these channels")
		assert.False(t, s.answer(s.Client(ann.User, arcade).Slash("/ttt new")).Ephemeral())

		s.private(admin.Slash("/ttt-admin channels remove:#arcade"), "**Channels** · all")
		assert.False(t, s.answer(ann.Slash("/ttt new")).Ephemeral())
	})
}

func TestGamesCanBeKeptToSomeRolesAndNoRoleIsPinged(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann, gamers := s.admin(), s.join("ann"), s.AddRole("gamers")
		s.private(admin.Slash("/ttt-admin roles add:@gamers"))
		assert.Empty(t, s.private(ann.Slash("/ttt new"), "<@&"+gamers.ID+">").Pings)

		card := s.answer(admin.Slash("/ttt new"))
		s.private(ann.Click(card, "Accept"), "one of these roles")
		ann.User.Roles = []discord.Role{gamers}
		assert.Contains(t, s.answer(ann.Click(card, "Accept")).Text(), "to move")
		s.private(admin.Slash("/ttt-admin roles clear:true"), "everyone")
	})
}

func TestACooldownSpacesOneMembersChallenges(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin cooldown seconds:10"), "10 seconds")
		ann := s.join("ann")
		s.answer(ann.Click(s.answer(ann.Slash("/ttt new")), "Cancel"))
		s.private(ann.Slash("/ttt new"), "wait between challenges")
		assert.False(t, s.answer(s.join("bob").Slash("/ttt new")).Ephemeral())
		s.pass(10 * time.Second)
		assert.False(t, s.answer(ann.Slash("/ttt new")).Ephemeral())
	})
}

func TestAChannelCanBeKeptToOneGameAtATime(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin one-game enabled:true"))
		card := s.answer(s.join("cat").Slash("/ttt new"))
		g, dan := s.duel(""), s.join("dan")
		s.private(dan.Slash("/ttt new"), "one game at a time")
		s.private(dan.Click(card, "Accept"), "one game at a time")
		g.play(xWins)
		assert.Contains(t, s.answer(dan.Click(card, "Accept")).Text(), "to move")
	})
}

func TestTheServersClockAndHintsGovernNewGames(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann := s.admin(), s.join("ann")
		s.private(admin.Slash("/ttt-admin clock seconds:120"))
		s.private(admin.Slash("/ttt-admin hints enabled:false"), "2 minutes", "**Hints** · off")

		card := s.answer(ann.Slash("/ttt new pace:Normal hints:true")).Text()
		assert.Contains(t, card, "2 minutes")
		assert.Contains(t, card, "**Hints:** off")
		assert.Contains(t, s.answer(ann.Slash("/ttt new pace:Blitz")).Text(), "30 seconds")
		s.private(admin.Slash("/ttt-admin clock"), "20 seconds")
	})
}

func TestEmojiAreStoredOnlyIfDiscordTakesThem(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, cross := s.admin(), s.AddEmoji(s.guild, "cross")
		s.private(admin.Slash("/ttt-admin emoji x:"+cross.String()+" o:🍩"), cross.String()+" 🍩")

		s.private(admin.Slash("/ttt-admin emoji x:@everyone"), "can't use that")
		s.private(admin.Slash("/ttt-admin emoji x::cross:"), "can't use that")
		s.private(admin.Slash("/ttt-admin emoji x:🍩 o:🍩"), "different emoji")
		for _, unknown := range []string{"<:gone:123456789012345678>", "漢"} {
			s.private(admin.Slash("/ttt-admin emoji o:"+unknown), "can't use that")
			assert.Len(t, s.TakeViolations(), 1)
		}

		cells := s.duel("").play("a1 b1").board.Rows()[0]
		assert.Equal(t, cross.ID, cells[0].Emoji.ID)
		assert.Equal(t, "🍩", cells[1].Emoji.Name)
	})
}

func TestADeletedEmojiNeverBreaksABoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		cross := s.AddEmoji(s.guild, "cross")
		s.private(s.admin().Slash("/ttt-admin emoji x:" + cross.String()))
		clicked, abandoned := s.duel("").play("a1 b1"), s.duel("").play("a1 b1")
		s.DeleteEmoji(cross)

		assert.Contains(t, clicked.play("c1").board.String(), "[X] [O] [X•]")
		clicked.play("a2")
		s.pass(moveTimeout)
		assert.Contains(t, abandoned.text(), "wins on time")
		rejected := slices.DeleteFunc(s.Requests(), func(r discord.Request) bool { return r.Status != http.StatusBadRequest })
		assert.Len(t, rejected, 2, "each game tries the emoji once")
		assert.NotEmpty(t, s.TakeViolations())
	})
}

func TestAnAdminCanEndAGameAndResetTheRecords(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, finished, running := s.admin(), s.duel("").play(xWins), s.duel("").play("a1 b2")
		s.private(admin.Slash("/ttt-admin end player:"+finished.x.User.Mention()), "no game or challenge")

		question := s.private(admin.Slash("/ttt-admin reset"), "cannot be undone")
		s.private(finished.x.Slash("/ttt stats"), "1 win")
		s.private(admin.Click(question, "Yes, erase"), "have been erased")
		s.private(finished.x.Slash("/ttt stats"), "No finished games")
		s.private(finished.x.Click(finished.board, "Review"), "no longer stored")
		assert.Contains(t, s.answer(admin.Slash("/ttt leaderboard")).Text(), "Nobody is here yet")

		s.private(admin.Slash("/ttt-admin end player:"+running.o.User.Mention()), "has been ended")
		assert.Contains(t, running.text(), "Ended by an admin")
	})
}
