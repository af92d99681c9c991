package main

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

// installation is an admin's set-up: a fake Discord with one server, and an environment that points at it.
type installation struct {
	t        *testing.T
	discord  *fakediscord.Server
	user     fakediscord.Client
	database string
	env      []string
}

func newInstallation(t *testing.T, env ...string) *installation {
	t.Helper()
	t.Parallel()
	discord, err := fakediscord.Start()
	require.NoError(t, err)
	t.Cleanup(discord.Close)
	channel := discord.AddChannel(fakediscord.Channel{Guild: discord.AddGuild(fakediscord.Guild{})})
	in := &installation{t: t, discord: discord, database: filepath.Join(t.TempDir(), "games.db")}
	in.user = discord.Client(discord.AddUser(fakediscord.User{}), channel)
	in.env = append([]string{"DISCORD_TOKEN=" + fakediscord.Token, "TTT_DISCORD_API=" + discord.URL() + "/api", "TTT_DATABASE=" + in.database}, env...)
	return in
}

// installedProcess is tttbot, started in an installation.
type installedProcess struct {
	t      *testing.T
	cmd    *exec.Cmd
	file   string
	exited chan struct{}
}

func (in *installation) launch(args ...string) *installedProcess {
	in.t.Helper()
	return in.launchCommand(tttbotCommand(in.t, in.env, args...))
}

func (in *installation) launchCommand(cmd *exec.Cmd) *installedProcess {
	in.t.Helper()
	out, err := os.Create(filepath.Join(in.t.TempDir(), "output"))
	require.NoError(in.t, err)
	defer out.Close()
	p := &installedProcess{t: in.t, cmd: cmd, file: out.Name(), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = out, out
	require.NoError(in.t, p.cmd.Start())
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // exitCode reports it.
	}()
	in.t.Cleanup(func() {
		<-p.exited
		assert.NotContains(in.t, p.output(), fakediscord.Token)
	})
	return p
}

// startBot returns once a bot on the gateway can serve.
func (in *installation) startBot() *installedProcess {
	in.t.Helper()
	p := in.launch()
	p.awaitOutput("msg=connected")
	p.awaitOutput("commands registered")
	return p
}

func (p *installedProcess) output() string {
	content, err := os.ReadFile(p.file)
	assert.NoError(p.t, err)
	return string(content)
}

// awaitOutput returns the last group of the pattern's first match.
func (p *installedProcess) awaitOutput(pattern string) string {
	p.t.Helper()
	re := regexp.MustCompile(pattern)
	if !assert.Eventually(p.t, func() bool { return re.MatchString(p.output()) }, 30*time.Second, 5*time.Millisecond, pattern) {
		p.t.Fatal(p.output())
	}
	return re.FindStringSubmatch(p.output())[re.NumSubexp()]
}

func (p *installedProcess) exitCode() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(30 * time.Second):
		p.t.Fatal("still running:\n", p.output())
	}
	return p.cmd.ProcessState.ExitCode()
}

func (p *installedProcess) monitoringURL() string {
	return "http://" + p.awaitOutput(`for="health and metrics" address=(\S+)\n`)
}

func fetchRoute(t *testing.T, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	require.NoError(t, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(content)
}
