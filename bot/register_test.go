package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

func TestCommandsFollowThePortalsUserInstallSetting(t *testing.T) {
	for on, want := range map[bool]string{true: "user install: true", false: "user install: false"} {
		t.Run(want, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.discord.Configure(func(s *fakediscord.Settings) { s.UserInstall = on })
				r.start()
				assert.Equal(t, want, r.discord.Commands("")[0].Description)
			})
		})
	}
}

func TestRegistrationOutlastsAnOutageAndDoesNotHoldUpConnecting(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.discord.Script(fakediscord.Script{Method: "PUT", Status: 503, Times: fakediscord.Always})
		r.launchGateway(Shards{})
		r.until("it is connected, and has failed", func() bool { return r.bot.Ready() && strings.Contains(r.logs(), "not registered yet") })
		r.discord.Heal()
		r.awaitReady()
	})
}

func TestRefusedCommandsAreReportedAndTheBotServesOn(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Script(fakediscord.Script{Method: "PUT", Status: 400, Code: 50035})
		r.launchGateway(Shards{})
		r.until("it says so", func() bool { return r.bot.Ready() && strings.Contains(r.logs(), "Discord refused the commands") })
		r.response(r.user.Raw(2, `{"name": "ping"}`))
		assert.Len(t, r.requests("/commands"), 1)
	})
}

func TestRegistrationWaitsOutALongRateLimit(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Script(fakediscord.Script{Method: "PUT", Status: 429, RetryAfter: 4 * time.Minute})
		r.start()
		tries := r.requests("/commands")
		require.Len(t, tries, 2)
		assert.Equal(t, 4*time.Minute, tries[1].At.Sub(tries[0].At))
		assert.Equal(t, 1, strings.Count(r.logs(), "not registered yet"))
	})
}

func TestAnEntryPointCommandIsKeptBesideTheAppsCommands(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.SetCommands("",
			fakediscord.Command{Naming: fakediscord.Naming{Name: "launch"}, Type: fakediscord.EntryPointCommand, Handler: 2},
			fakediscord.Command{Naming: fakediscord.Naming{Name: "old", Description: "Left by an earlier version"}})
		r.launchGateway(Shards{})
		await(r, r.bot.Started())
		commands := r.discord.Commands("")
		require.Len(t, commands, 2)
		assert.Equal(t, [2]string{"ping", "launch"}, [2]string{commands[0].Name, commands[1].Name})
		assert.Equal(t, 2, commands[1].Handler)
	})
}

func TestTheCommandsAreRegisteredOnceTheFirstShardIsOnline(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.Shards, s.RefuseConnections = 4, true })
		r.launchGateway(Shards{})
		r.until("it has tried to connect", func() bool { return r.count("reconnect") > 0 })
		assert.False(t, r.discord.Registered())

		r.discord.Heal()
		r.until("they are registered", r.discord.Registered)
		assert.Len(t, r.discord.ConnectedShards(), 1)
	})
}
