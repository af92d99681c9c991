package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

func TestTheRecommendedShardsStartInOrderAndEachServesItsServers(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.Shards = 4 })
		r.start()

		logins := r.discord.Identifies()
		require.Len(t, logins, 4)
		for shard, login := range logins {
			assert.Equal(t, [2]int{shard, 4}, [2]int{login.Shard, login.Shards})
			if shard > 0 {
				assert.GreaterOrEqual(t, login.At.Sub(logins[shard-1].At), 5*time.Second)
			}
			r.user.Channel = r.discord.AddChannel(fakediscord.Channel{Guild: r.discord.AddGuild(fakediscord.Guild{})})
			assert.Equal(t, "pong", r.ping().Text())
			r.until("it sweeps", func() bool { return r.count(fmt.Sprintf("sweep %d/4", shard)) > 0 })
		}
	})
}

func TestAsManyShardsLogInAtOnceAsDiscordAllows(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.Shards, s.MaxConcurrency = 4, 2 })
		r.launchGateway(Shards{})
		r.until("two are connected", func() bool { return r.count("sweep 0/4") > 3 && r.count("sweep 1/4") > 3 })
		assert.Equal(t, []int{0, 1}, r.discord.ConnectedShards())
		assert.False(t, r.bot.Ready())
	})
}

func TestAProcessOpensOnlyItsOwnShards(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.launchGateway(Shards{Count: 4, IDs: []int{1, 3}})
		r.awaitReady()
		assert.Equal(t, []int{1, 3}, r.discord.ConnectedShards())
	})
}

func TestOneShardsOutageLeavesTheOthersAlone(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.Shards = 2 })
		r.start()
		r.discord.Configure(func(s *fakediscord.Settings) { s.RefuseConnections = true })
		r.discord.DisruptShard(1, fakediscord.Drop)
		r.until("it is not ready", func() bool { return !r.bot.Ready() })

		healthy, broken := r.count("sweep 0/2"), r.count("sweep 1/2")
		assert.Equal(t, "pong", r.ping().Text())
		r.until("shard 0 sweeps", func() bool { return r.count("sweep 0/2") > healthy+3 })
		assert.Equal(t, broken, r.count("sweep 1/2"))
		r.discord.Heal()
		r.awaitReady()
	})
}

func TestShardingRequiredOpensMoreShards(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.discord.Configure(func(s *fakediscord.Settings) { s.MinShards = 3 })
		r.discord.Disrupt(fakediscord.CloseWith(4011))
		r.awaitConnections(4)
		assert.Equal(t, []int{0, 1, 2}, r.discord.ConnectedShards())
		assert.Len(t, r.discord.Identifies(), 4)
	})
}

func TestShardingRequiredIsNotRetriedBlindly(t *testing.T) {
	t.Run("the count is fixed", func(t *testing.T) {
		withRig(t, func(t *testing.T, r *rig) {
			r.discord.Configure(func(s *fakediscord.Settings) { s.MinShards = 3 })
			r.launchGateway(Shards{Count: 1})
			err := r.exit()
			require.ErrorIs(t, err, ErrSetup)
			require.ErrorContains(t, err, "set TTT_SHARDS to 3")
			assert.Len(t, r.discord.Identifies(), 1)
		})
	})
	t.Run("Discord recommends no more", func(t *testing.T) {
		withRig(t, func(t *testing.T, r *rig) {
			r.discord.DisruptHandshakes(fakediscord.BeforeReady, fakediscord.CloseWith(4011), fakediscord.Always)
			r.launchGateway(Shards{})
			require.ErrorIs(t, r.exit(), ErrSetup)
			assert.Len(t, r.discord.Identifies(), 1)
		})
	})
}

func TestASpentLoginBudgetIsWaitedOut(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.IdentifiesLeft, s.IdentifiesReset = 0, 10*time.Second })
		r.launchGateway(Shards{})
		r.until("it has asked again", func() bool { return len(r.requests("/gateway/bot")) > 3 })
		assert.Zero(t, r.discord.Dials())
		assert.Contains(t, r.logs(), "crash loop")

		r.discord.Configure(func(s *fakediscord.Settings) { s.IdentifiesLeft = 1000 })
		r.awaitReady()
	})
}

func TestEndlessInvalidSessionsStopShortOfTheBudget(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) {
			s.IdentifiesLeft, s.IdentifiesReset = spareLogins+3, 10*time.Second
		})
		r.discord.DisruptHandshakes(fakediscord.BeforeReady, fakediscord.InvalidSession(false), fakediscord.Always)
		r.launchGateway(Shards{})
		r.until("it waits", func() bool { return strings.Count(r.logs(), fmt.Sprintf("left=%d ", spareLogins)) > 2 })
		assert.Len(t, r.discord.Identifies(), 3)
	})
}

func TestACrashLoopIsSpreadOverTheDayAndUnhinderedForHalfTheBudget(t *testing.T) {
	limit := discordgo.SessionInformation{Total: 1000, Remaining: 1000}
	for left := 24 * time.Hour; left > 0; limit.Remaining-- {
		limit.ResetAfter = int(left.Milliseconds())
		wait := budgetWait(limit)
		require.GreaterOrEqual(t, limit.Remaining, spareLogins)
		require.Equal(t, limit.Remaining < 500, wait > 0, "with %d left", limit.Remaining)
		require.Less(t, wait, 10*time.Minute)
		left -= wait + time.Second
	}
}
