package main

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

// setupMistake is something that both the bot and the doctor must name, with its cure.
type setupMistake struct {
	env         string
	portal      func(*fakediscord.Settings)
	cause, cure string
}

func setupMistakes() map[string]setupMistake {
	return map[string]setupMistake{
		"no token":       {env: "DISCORD_TOKEN=", cause: "no bot token", cure: "tttbot demo"},
		"placeholder":    {env: "DISCORD_TOKEN=your-token-here", cause: "placeholder", cure: "Reset Token"},
		"application id": {env: "DISCORD_TOKEN=" + fakediscord.AppID, cause: "application ID", cure: "Reset Token"},
		"client secret":  {env: "DISCORD_TOKEN=" + strings.Repeat("aZ", 16), cause: "client secret", cure: "Reset Token"},
		"public key":     {env: "DISCORD_TOKEN=" + strings.Repeat("a1", 32), cause: "public key", cure: "Reset Token"},
		"other variable": {env: "DISCORD_TOKEN= BOT_TOKEN=" + fakediscord.Token, cause: "BOT_TOKEN", cure: "rename it"},
		"bad setting":    {env: "TTT_MOVE_TIMEOUT=soon", cause: "TTT_MOVE_TIMEOUT", cure: "5m"},
		"missing folder": {env: "TTT_DATABASE=nowhere/games.db", cause: "does not exist", cure: "create it"},
		"reset token":    {portal: func(s *fakediscord.Settings) { s.Token = "new" }, cause: "rejected the token", cure: "Reset Token"},
		"endpoint URL": {
			portal: func(s *fakediscord.Settings) { s.EndpointURL = "https://old.invalid/interactions" },
			cause:  "Interactions Endpoint URL", cure: "clear it",
		},
	}
}

func (m setupMistake) assertNamed(t *testing.T, command string, wantCode int) {
	t.Helper()
	in := newInstallation(t, strings.Fields(m.env)...)
	if m.portal != nil {
		in.discord.Configure(m.portal)
	}
	p := in.launch(command)
	assert.Equal(t, wantCode, p.exitCode())
	assert.Regexp(t, m.cause+".*"+m.cure, p.output())
	assert.Empty(t, in.discord.Identifies())
	if command == "run" {
		assert.Zero(t, in.discord.Dials())
	}
}

func TestASetupMistakeExits78BeforeAnyLogin(t *testing.T) {
	t.Parallel()
	for name, mistake := range setupMistakes() {
		t.Run(name, func(t *testing.T) { mistake.assertNamed(t, "run", exitSetup) })
	}
}

func TestATakenPortIsASetupMistake(t *testing.T) {
	in := newInstallation(t)
	in.env = append(in.env, "TTT_LISTEN="+strings.TrimPrefix(in.discord.URL(), "http://"))
	p := in.launch()
	assert.Equal(t, exitSetup, p.exitCode())
	assert.Contains(t, p.output(), "TTT_LISTEN")
	assert.Zero(t, in.discord.Dials())
}

func TestANetworkFailureIsNotABadToken(t *testing.T) {
	in := newInstallation(t)
	in.discord.Script(fakediscord.Script{Status: http.StatusForbidden, NotJSON: true, Times: fakediscord.Always})
	for _, command := range []string{"run", "doctor"} {
		p := in.launch(command)
		assert.Equal(t, 1, p.exitCode())
		assert.Contains(t, p.output(), "cannot reach Discord")
		assert.NotContains(t, p.output(), "Reset Token")
	}
}

func TestAFatalCloseCodeExits78(t *testing.T) {
	in := newInstallation(t)
	p := in.startBot()
	in.discord.RevokeToken()
	assert.Equal(t, exitSetup, p.exitCode())
	assert.Regexp(t, "4004.*Reset Token", p.output())
	assert.Equal(t, 1, in.discord.Dials())
}

func TestTheStartIsLoggedAsJSON(t *testing.T) {
	in := newInstallation(t, "TTT_LOG_FORMAT=json")
	in.discord.Configure(func(s *fakediscord.Settings) { s.RequireCodeGrant = true })
	p := in.launch()
	p.awaitOutput(`"connected".*\n`)
	for line := range strings.Lines(p.output()) {
		assert.True(t, json.Valid([]byte(line)), line)
	}
	assert.Regexp(t, `"version":"[^"]+","bot":"tttbot","database":"`+regexp.QuoteMeta(in.database)+`","new_database":true,"games_resumed":0`, p.output())
	assert.Contains(t, p.output(), "client_id="+fakediscord.AppID+"&scope=bot+applications.commands&permissions=309237746688")
	assert.Regexp(t, `"WARN".*Code Grant`, p.output())
}

func TestSIGTERMFinishesTheAnswerUnderWayAndTheNextStartResumesItsGame(t *testing.T) {
	in := newInstallation(t, "TTT_LOG_LEVEL=debug")
	p := in.startBot()
	card, err := in.user.Slash("/ttt new").Final(t.Context())
	require.NoError(t, err)

	in.discord.Script(fakediscord.Script{Path: "/callback", Delay: 300 * time.Millisecond})
	before := in.discord.RequestCount()
	accept := in.discord.Client(in.discord.AddUser(fakediscord.User{}), in.user.Channel).Click(card, "Accept")
	require.Eventually(t, func() bool { return in.discord.RequestCount() > before }, 10*time.Second, time.Millisecond)
	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	assert.Zero(t, p.exitCode())
	_, err = accept.Response(t.Context())
	require.NoError(t, err)

	assert.Contains(t, in.startBot().output(), "new_database=false games_resumed=1")
}

func TestSIGTERMDuringTheStartExitsZero(t *testing.T) {
	in := newInstallation(t)
	in.discord.Script(fakediscord.Script{Hang: true, Times: fakediscord.Always})
	p := in.launch()
	require.Eventually(t, func() bool { return in.discord.RequestCount() > 0 }, 30*time.Second, time.Millisecond)
	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	assert.Zero(t, p.exitCode(), p.output())
}

func TestAFailedDeliveryLogsNoToken(t *testing.T) {
	in := newInstallation(t, "TTT_LOG_LEVEL=debug")
	p := in.startBot()
	in.discord.Script(fakediscord.Script{Path: "/callback", Status: http.StatusNotFound, Code: 10062})
	i := in.user.Slash("/ttt help")
	p.awaitOutput("not delivered.*10062")
	assert.NotContains(t, p.output(), i.Token)
}

func TestReadinessFollowsTheGatewayAndMetricsCount(t *testing.T) {
	in := newInstallation(t, "TTT_LISTEN=127.0.0.1:0")
	p := in.startBot()
	url := p.monitoringURL()
	status, _ := fetchRoute(t, url+"/readyz")
	assert.Equal(t, http.StatusOK, status)
	_, err := in.user.Slash("/ttt help").Response(t.Context())
	require.NoError(t, err)

	in.discord.Configure(func(s *fakediscord.Settings) { s.RefuseConnections = true })
	in.discord.Disrupt(fakediscord.Drop)
	p.awaitOutput("dial the gateway")
	status, _ = fetchRoute(t, url+"/readyz")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	status, _ = fetchRoute(t, url+"/healthz")
	assert.Equal(t, http.StatusOK, status)
	_, metrics := fetchRoute(t, url+"/metrics")
	assert.Contains(t, metrics, `tttbot_interactions_total{outcome="done"} 1`)
	assert.Contains(t, metrics, "tttbot_running_games 0")
	assert.Regexp(t, "tttbot_reconnects_total [1-9]", metrics)
}

func TestHealthAndMetricsCanBeKeptOffThePublicAddress(t *testing.T) {
	t.Parallel()
	for metricsListen, publicStatus := range map[string]int{"": http.StatusOK, "127.0.0.1:0": http.StatusNotFound} {
		t.Run("metrics_listen="+metricsListen, func(t *testing.T) {
			in := newInstallation(t, "TTT_TRANSPORT=http", "TTT_LISTEN=127.0.0.1:0", "TTT_METRICS_LISTEN="+metricsListen)
			p := in.launch()
			public := "http://" + p.awaitOutput(`for=interactions address=(\S+)\n`)
			p.awaitOutput("commands registered")
			_, err := in.user.Via(public + "/interactions").Slash("/ttt help").Response(t.Context())
			require.NoError(t, err)

			for _, route := range []string{"/healthz", "/readyz", "/metrics"} {
				status, _ := fetchRoute(t, public+route)
				assert.Equal(t, publicStatus, status, route)
				if metricsListen != "" {
					status, _ = fetchRoute(t, p.monitoringURL()+route)
					assert.Equal(t, http.StatusOK, status, route)
				}
			}
			assert.Zero(t, in.discord.Dials())
			require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
			assert.Zero(t, p.exitCode())
		})
	}
}
