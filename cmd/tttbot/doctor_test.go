package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/fakediscord"
)

func (in *installation) doctor(wantCode int, flags ...string) string {
	in.t.Helper()
	p := in.launch(append([]string{"doctor"}, flags...)...)
	assert.Equal(in.t, wantCode, p.exitCode(), p.output())
	return p.output()
}

func TestTheDoctorNamesEachSetupMistake(t *testing.T) {
	t.Parallel()
	mistakes := setupMistakes()
	mistakes["code grant"] = setupMistake{portal: func(s *fakediscord.Settings) { s.RequireCodeGrant = true }, cause: "Code Grant", cure: "turn it off"}
	for name, mistake := range mistakes {
		t.Run(name, func(t *testing.T) { mistake.assertNamed(t, "doctor", 1) })
	}
}

func TestTheDoctorOnlyWarnsBeforeTheFirstStartAndChangesNothing(t *testing.T) {
	in := newInstallation(t)
	in.discord.Leave(in.user.Channel.Guild)
	in.discord.Configure(func(s *fakediscord.Settings) { s.IdentifiesLeft = 100 })
	report := in.doctor(0)
	assert.Regexp(t, `warn +commands +not registered: .*ttt`, report)
	assert.Regexp(t, `warn +servers .*invite link`, report)
	assert.Regexp(t, `warn +logins +only 100 of 1000`, report)
	assert.NoFileExists(t, in.database)
	for _, request := range in.discord.Requests() {
		assert.Equal(t, http.MethodGet, request.Method)
	}
}

func TestTheDoctorPassesBesideARunningBot(t *testing.T) {
	in := newInstallation(t)
	in.startBot()
	awaitHeartbeat(t, in.database)
	lines := strings.Split(strings.TrimSpace(in.doctor(0)), "\n")
	assert.Len(t, lines, 13)
	for _, line := range lines {
		assert.Regexp(t, "^ok ", line)
	}
	assert.Len(t, in.discord.Identifies(), 1)
}

func TestTheDoctorTriesTheGatewayWithoutLoggingIn(t *testing.T) {
	in := newInstallation(t)
	assert.Regexp(t, `ok +gateway`, in.doctor(0))
	assert.Equal(t, 1, in.discord.Dials())
	assert.Empty(t, in.discord.Identifies())

	in.discord.Configure(func(s *fakediscord.Settings) { s.RefuseConnections = true })
	assert.Regexp(t, `FAIL +gateway +cannot reach .*proxy`, in.doctor(1))
}

func TestTheDoctorFailsABotWhoseCommandsDiscordRefused(t *testing.T) {
	in := newInstallation(t)
	in.discord.Script(fakediscord.Script{Method: http.MethodPut, Path: "/commands", Status: http.StatusBadRequest, Code: 50035, Times: fakediscord.Always})
	in.launch().awaitOutput("Discord refused the commands")
	assert.Regexp(t, `FAIL +commands +not registered: .*ttt.*Discord refused the commands`, in.doctor(1))
}

func TestTheDoctorFailsCommandsThatAreOutOfDate(t *testing.T) {
	in := newInstallation(t)
	in.startBot()
	registered := in.discord.Commands("")
	ttt := &registered[slices.IndexFunc(registered, func(c fakediscord.Command) bool { return c.Name == "ttt" })]
	ttt.Options = ttt.Options[1:]
	in.discord.SetCommands("", registered...)
	assert.Regexp(t, `FAIL +commands +out of date: ttt; start or restart`, in.doctor(1))
}

func TestTheDoctorFindsCommandsThatShowTwiceAndRemovesOnlyThose(t *testing.T) {
	in := newInstallation(t)
	server := in.user.Channel.Guild.ID
	command := func(name string) fakediscord.Command {
		return fakediscord.Command{Type: 1, Naming: fakediscord.Naming{Name: name, Description: "left behind"}}
	}
	in.discord.SetCommands(server, command("ttt"), command("poll"))
	assert.Regexp(t, "FAIL +duplicates .*"+server+".*--remove-duplicates", in.doctor(1))
	require.Len(t, in.discord.Commands(server), 2)

	in.doctor(0, "--remove-duplicates")
	require.Len(t, in.discord.Commands(server), 1)
	assert.Equal(t, "poll", in.discord.Commands(server)[0].Name)
}

func TestTheSelfTestNeedsNoLoginAndNoDatabase(t *testing.T) {
	in := newInstallation(t)
	assert.Regexp(t, `ok +card .*\n(ok .*\n)+ok +clean-up`, in.doctor(0, "--channel", in.user.Channel.ID))
	assert.NoFileExists(t, in.database)
	assert.Zero(t, in.discord.Dials())

	in.discord.Withhold(in.user.Channel, fakediscord.AttachFiles)
	assert.Regexp(t, "FAIL +picture .*Attach Files", in.doctor(1, "--channel", in.user.Channel.ID))
	assert.Regexp(t, "FAIL +channel .*Copy Link", in.doctor(1, "--channel", ""))
}

func TestDoctorReadyAsksOnlyTheRunningBot(t *testing.T) {
	in := newInstallation(t)
	assert.Contains(t, in.doctor(1, "--ready"), "set TTT_LISTEN")

	in.env = append(in.env, "TTT_LISTEN=127.0.0.1:0")
	p := in.startBot()
	in.env = []string{"TTT_LISTEN=" + strings.TrimPrefix(p.monitoringURL(), "http://")}
	in.doctor(0, "--ready")

	in.discord.Close()
	p.awaitOutput("reconnecting")
	assert.Contains(t, in.doctor(1, "--ready"), "not connected to Discord")
}

func awaitPresence(t *testing.T, source string, holds func(database.Presence) bool) {
	t.Helper()
	require.Eventually(t, func() bool {
		found, err := database.FindBots(t.Context(), source)
		return err == nil && holds(found)
	}, 30*time.Second, 20*time.Millisecond)
}

func awaitHeartbeat(t *testing.T, source string) {
	t.Helper()
	awaitPresence(t, source, func(p database.Presence) bool { return p.Running && len(p.Heard) == 1 && !p.Heard[0].IsZero() })
}
