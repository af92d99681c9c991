package bot

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

func TestLookupTellsARejectedTokenFromAnUnreachableDiscord(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*fakediscord.Server){
		"rejected": (*fakediscord.Server).RevokeToken,
		"down":     (*fakediscord.Server).Close,
		"blocked":  func(s *fakediscord.Server) { s.Script(fakediscord.Script{Status: 403, NotJSON: true}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			fault(r.discord)
			_, err := r.lookup()
			require.Error(t, err)
			assert.Equal(t, name == "rejected", errors.Is(err, ErrSetup))
			assert.Equal(t, name == "rejected", strings.Contains(err.Error(), "token"))
		})
	}
}

func TestCommandsFollowThePortalsUserInstallSetting(t *testing.T) {
	t.Parallel()
	for on, want := range map[bool]string{true: "user install: true", false: "user install: false"} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t)
			r.discord.Configure(func(s *fakediscord.Settings) { s.UserInstall = on })
			r.start()
			assert.Equal(t, want, r.discord.Commands("")[0].Description)
		})
	}
}

func TestRegistrationOutlastsAnOutageAndDoesNotHoldUpConnecting(t *testing.T) {
	r := newRig(t)
	r.discord.Script(fakediscord.Script{Method: "PUT", Status: 503, Times: fakediscord.Always})
	r.launchGateway(Shards{})
	r.until("it is connected, and has failed", func() bool { return r.bot.Ready() && strings.Contains(r.logs(), "not registered yet") })
	r.discord.Heal()
	r.awaitReady()
}

func TestRefusedCommandsAreReportedAndTheBotServesOn(t *testing.T) {
	r := newRig(t)
	r.discord.Script(fakediscord.Script{Method: "PUT", Status: 400, Code: 50035})
	r.launchGateway(Shards{})
	r.until("it says so", func() bool { return r.bot.Ready() && strings.Contains(r.logs(), "Discord refused the commands") })
	r.response(r.user.Raw(2, `{"name": "ping"}`))
	assert.Len(t, r.requests("/commands"), 1)
}

func TestTidyIsToldOfEveryServer(t *testing.T) {
	r := newRig(t)
	r.timing.firstTidy = 0
	want := []string{r.user.Channel.Guild.ID}
	for range 400 {
		want = append(want, r.discord.AddGuild(fakediscord.Guild{}).ID)
	}
	told := make(chan []string, 1)
	r.tidy = func(servers []string) { told <- servers }
	r.start()
	assert.Equal(t, want, await(r, told))
}

func TestTidyIsNeverToldPartOfTheList(t *testing.T) {
	r := newRig(t)
	r.timing.firstTidy, r.timing.tidy = 0, time.Millisecond
	for range 250 {
		r.discord.AddGuild(fakediscord.Guild{})
	}
	r.discord.Script(fakediscord.Script{Path: "/@me/guilds"}) // The first page arrives.
	r.discord.Script(fakediscord.Script{Path: "/@me/guilds", Status: 500, Times: 4})
	told := make(chan int, 100)
	r.tidy = func(servers []string) { told <- len(servers) }
	r.start()
	assert.Equal(t, 251, await(r, told))
	assert.Contains(t, r.logs(), "list the servers")
}

func TestCommandsThatShowTwiceAreLogged(t *testing.T) {
	r := newRig(t)
	r.timing.firstTidy, r.tidy = 0, func([]string) {}
	r.discord.SetCommands(r.user.Channel.Guild.ID, fakediscord.Command{Naming: fakediscord.Naming{Name: "ping"}})
	r.start()
	r.until("it warns", func() bool { return strings.Contains(r.logs(), "--remove-duplicates") })
}

func TestStuckTasksAreBoundedAndDoNotHoldUpPlayers(t *testing.T) {
	r := newRig(t)
	r.timing.grace = time.Millisecond
	for range maxTasks + 50 {
		r.tasks <- func(ctx context.Context) []reply.Reply {
			r.add("task")
			<-ctx.Done()
			return nil
		}
	}
	r.start()
	r.until("the pool is full", func() bool { return r.count("task") >= maxTasks })
	assert.Equal(t, "pong", r.ping().Text())
	assert.Equal(t, maxTasks, r.count("task"))
}

func TestAFailingSweepGoesOnWithoutFloodingTheLog(t *testing.T) {
	r := newRig(t)
	r.sweep = func(context.Context) ([]reply.Task, error) { return nil, errors.New("database down") }
	r.start()
	r.until("it sweeps on", func() bool { return r.count("sweep 0/1") > 5 })
	assert.Equal(t, 1, strings.Count(r.logs(), "database down"))
}

func TestAStalledSweepOrTaskIsCutOff(t *testing.T) {
	r := newRig(t)
	r.timing.stall = 10 * time.Millisecond
	r.sweep = func(ctx context.Context) ([]reply.Task, error) {
		<-ctx.Done()
		return []reply.Task{func(ctx context.Context) []reply.Reply {
			<-ctx.Done()
			r.add("cut off")
			return nil
		}}, nil
	}
	r.start()
	r.until("both are cut off, again and again", func() bool { return r.count("cut off") > 1 })
}
