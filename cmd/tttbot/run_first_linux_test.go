package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"tttbot/internal/fakediscord"
)

// terminalProcess is tttbot in a pseudo-terminal. Its output is all that the terminal shows, with any echo.
type terminalProcess struct {
	*installedProcess
	keyboard, device *os.File
}

// launchInTerminal starts the bot in a folder, with no token in its environment.
func (in *installation) launchInTerminal(folder string) terminalProcess {
	t := in.t
	t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	require.NoError(t, err)
	require.NoError(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	require.NoError(t, err)
	device, err := os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	screen, err := os.Create(filepath.Join(t.TempDir(), "screen"))
	require.NoError(t, err)
	go func() {
		_, _ = io.Copy(screen, keyboard)
		_, _ = screen.Close(), keyboard.Close()
	}()

	cmd := tttbotCommand(t, append(slices.Clone(in.env), "DISCORD_TOKEN="))
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = folder, device, device, device
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, cmd.Start())
	p := terminalProcess{&installedProcess{t: t, cmd: cmd, file: screen.Name(), exited: make(chan struct{})}, keyboard, device}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // exitCode reports it.
	}()
	t.Cleanup(func() {
		<-p.exited
		assert.NoError(t, device.Close())
		assert.NotContains(t, p.output(), fakediscord.Token)
	})
	return p
}

func (p terminalProcess) echoes() bool {
	state, err := unix.IoctlGetTermios(int(p.device.Fd()), unix.TCGETS)
	return assert.NoError(p.t, err) && state.Lflag&unix.ECHO != 0
}

// answer types at the question for the token.
func (p terminalProcess) answer(keys string) {
	p.t.Helper()
	require.Eventually(p.t, func() bool { return strings.HasSuffix(p.output(), "Token: ") && !p.echoes() }, 30*time.Second, 5*time.Millisecond)
	_, err := p.keyboard.WriteString(keys)
	require.NoError(p.t, err)
}

func TestTheFirstRunAsksUntilTheTokenWorksAndTheNextStartNeedsNoTerminal(t *testing.T) {
	in, folder := newInstallation(t), t.TempDir()
	in.discord.Configure(func(s *fakediscord.Settings) { s.UserInstall = true })
	saved := filepath.Join(folder, "tttbot.token")
	p := in.launchInTerminal(folder)
	p.awaitOutput("developers/applications")
	for typed, reaction := range map[string]string{"": "Nothing was pasted", fakediscord.AppID: "application ID", fakediscord.Token[:40]: "rejected by Discord"} {
		p.answer(typed + "\n")
		p.awaitOutput(reaction)
	}
	assert.NoFileExists(t, saved)

	p.answer(` "Bot ` + fakediscord.Token + "\" \n")
	p.awaitOutput(`(?s)\n  https://\S+scope=bot.*any DM:\s+https://\S+integration_type=1.*msg=connected`)
	info, err := os.Stat(saved)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())

	doctor := tttbotCommand(t, append(in.env, "DISCORD_TOKEN="), "doctor")
	doctor.Dir = folder
	report, _ := doctor.Output()
	assert.Regexp(t, "ok +discord +accepts the token", string(report))
}

func TestASavedTokenThatWasResetIsAskedForAgain(t *testing.T) {
	in, folder := newInstallation(t), t.TempDir()
	saved := filepath.Join(folder, "tttbot.token")
	require.NoError(t, os.WriteFile(saved, []byte("an.old.token"), 0o644))
	p := in.launchInTerminal(folder)
	p.awaitOutput("no longer accepts the saved token")
	p.answer(fakediscord.Token + "\n")
	p.awaitOutput("msg=connected")
	content, err := os.ReadFile(saved)
	require.NoError(t, err)
	assert.Equal(t, fakediscord.Token+"\n", string(content))
}

func TestCtrlCAtTheQuestionEndsTheProgramAndRestoresTheEcho(t *testing.T) {
	p := newInstallation(t).launchInTerminal(t.TempDir())
	p.answer("\x03")
	assert.Equal(t, exitSetup, p.exitCode())
	assert.True(t, p.echoes())
}
