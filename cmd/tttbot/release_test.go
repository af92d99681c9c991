package main

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

// These flags point the tests of this file at a release. Their words are split at spaces.
var (
	programFlag = flag.String("program", "",
		"the `command` that runs a released program, such as 'qemu-aarch64 /tmp/tttbot' (default: this source)")
	containerFlag = flag.String("container", "",
		"the `prefix` that runs a command as root in a throwaway container, which shares this network and has the package newly installed")
)

// A host has a release, and runs it as its admin would.
type host interface {
	// start returns once the bot can serve.
	start()
	// kill ends the bot without warning, and leaves it stopped.
	kill()
	// command prepares a subcommand of tttbot.
	command(args ...string) *exec.Cmd
}

func TestAProgramPlaysIsKilledResumesBacksUpAndRestores(t *testing.T) {
	in := newInstallation(t)
	h := &programHost{in: in, folder: filepath.Join(t.TempDir(), "Zoë's bot (100% new)")}
	require.NoError(t, os.Mkdir(h.folder, 0o700))
	in.env = append(in.env, "TTT_DATABASE=our games.db", "TTT_DAILY_BACKUPS=2")
	in.tryRelease(h)

	assertToolOutput(t, h.command(), exitSetup, "another tttbot is already using")
	leftovers, err := filepath.Glob(filepath.Join(h.folder, "*.db.re[sp]*ing*"))
	require.NoError(t, err)
	assert.Empty(t, leftovers)
	require.Eventually(t, func() bool {
		daily, _ := filepath.Glob(filepath.Join(h.folder, "our games.db.daily-*")) // The pattern is well formed.
		return len(daily) > 0
	}, time.Minute, 50*time.Millisecond, "the daily backup")
}

func TestAPackagePlaysIsKilledResumesBacksUpAndRestores(t *testing.T) {
	if *containerFlag == "" {
		t.Skip("give -container to run this test")
	}
	in := newInstallation(t)
	h := serviceHost{in}
	h.shell("test ! -s /etc/tttbot/token") // Otherwise somebody's bot may live there.
	h.shell("echo " + fakediscord.Token + " > /etc/tttbot/token")
	h.shell("printf '%s\\n' " + closedProxy + " TTT_DISCORD_API=" + in.discord.URL() + "/api > /etc/tttbot/env")
	defer h.shell("systemctl stop tttbot")
	in.tryRelease(h)
}

// tryRelease leaves the bot running.
func (in *installation) tryRelease(h host) {
	t := in.t
	assertToolOutput(t, h.command("version"), 0, "tttbot ")
	h.start()
	resumed := in.newPair()
	for range 4 { // The challenge, its acceptance and two moves.
		in.await(resumed.carryOn())
	}
	h.kill()

	h.start()
	for range 5 {
		in.await(resumed.carryOn())
	}
	require.Contains(t, resumed.board().Text(), resumed.x.User.Mention()+" wins", "%s", resumed.x.Messages())
	assertToolOutput(t, h.command("doctor"), 0, "database")

	assertToolOutput(t, h.command("backup", "first backup.db"), 0, "Copied")
	second := in.playAGame()
	streamed, err := h.command("backup", "-").Output()
	require.NoError(t, err)
	third := in.playAGame()
	assertToolOutput(t, h.command("restore", "first backup.db"), exitSetup, "a bot is running")
	require.Equal(t, []bool{true, true, true}, in.remembered(resumed, second, third))

	h.kill()
	assertToolOutput(t, h.command("restore", "first backup.db"), 0, "is kept as")
	h.start()
	require.Equal(t, []bool{true, false, false}, in.remembered(resumed, second, third))

	h.kill()
	restore := h.command("restore", "-")
	restore.Stdin = bytes.NewReader(streamed)
	assertToolOutput(t, restore, 0, "is kept as")
	h.start()
	require.Equal(t, []bool{true, true, false}, in.remembered(resumed, second, third))
	assert.Empty(t, in.discord.Violations())
}

const closedProxy = "HTTPS_PROXY=http://127.0.0.1:0"

// programHost runs the program in a folder, and names files only within it, so that they mean the same under Wine.
type programHost struct {
	in     *installation
	folder string
	bot    *installedProcess
}

func (h *programHost) command(args ...string) *exec.Cmd {
	cmd := tttbotCommand(h.in.t, h.in.env, args...)
	if *programFlag != "" {
		words, env := append(strings.Fields(*programFlag), args...), cmd.Env
		cmd = exec.CommandContext(h.in.t.Context(), words[0], words[1:]...)
		cmd.Env = env
	}
	cmd.Dir = h.folder
	return cmd
}

func (h *programHost) start() {
	bot := h.in.launchCommand(h.command())
	h.in.t.Cleanup(func() { h.in.t.Log(bot.output()) })
	h.bot = bot
	h.bot.awaitOutput("msg=connected")
	h.bot.awaitOutput("commands registered")
}

func (h *programHost) kill() { h.bot.kill() }

// serviceHost runs the systemd service in a container.
type serviceHost struct{ in *installation }

func (h serviceHost) inside(args ...string) *exec.Cmd {
	words := slices.Concat(strings.Fields(*containerFlag), args)
	return exec.CommandContext(h.in.t.Context(), words[0], words[1:]...)
}

func (h serviceHost) shell(script string) {
	output, err := h.inside("sh", "-ec", script).CombinedOutput()
	require.NoError(h.in.t, err, "%s\n%s", script, output)
}

func (h serviceHost) command(args ...string) *exec.Cmd {
	return h.inside(append([]string{"tttbotctl"}, args...)...)
}

func (h serviceHost) start() {
	h.shell("systemctl enable --now tttbot")
	require.EventuallyWithT(h.in.t, func(c *assert.CollectT) {
		log, _ := h.inside("sh", "-c", `journalctl _SYSTEMD_INVOCATION_ID="$(systemctl show --value -p InvocationID tttbot)"`).CombinedOutput()
		assert.Contains(c, string(log), "msg=connected")
		assert.Contains(c, string(log), "commands registered")
	}, time.Minute, 200*time.Millisecond)
}

// kill stops the unit too, since systemd would start the bot again.
func (h serviceHost) kill() {
	h.shell("systemctl kill --kill-whom=main --signal=KILL tttbot; systemctl stop tttbot")
}
