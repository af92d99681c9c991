// Command tttbot hosts tic-tac-toe on Discord. With no arguments it runs the bot.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"tttbot/bot"
	"tttbot/storage"
)

// exitSetup is the exit code for a fault that a restart cannot cure. It is EX_CONFIG in sysexits.h.
const exitSetup = 78

type cli struct {
	Run     runCmd     `cmd:"" default:"withargs" help:"Run the bot (the default)."`
	Demo    demoCmd    `cmd:"" help:"Try the bot in a browser, with no Discord token."`
	Play    playCmd    `cmd:"" help:"Play in the terminal."`
	GUI     guiCmd     `cmd:"" name:"gui" help:"Play in a browser, with one mouse."`
	Solve   solveCmd   `cmd:"" help:"Print the exact value of every move in a position."`
	Puzzle  puzzleCmd  `cmd:"" help:"Print a day's puzzle: its variant, its board and the moves that X needs to win."`
	Doctor  doctorCmd  `cmd:"" help:"Check the set-up, without logging in."`
	Backup  backupCmd  `cmd:"" help:"Copy the SQLite database, even while the bot runs."`
	Restore restoreCmd `cmd:"" help:"Put a backup in the place of the SQLite database."`
	Copy    copyCmd    `cmd:"" help:"Copy an SQLite database into an empty PostgreSQL one."`
	Version versionCmd `cmd:"" help:"Print the version."`
}

// streams are a subcommand's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// isTerminal reports whether one of the streams is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// setupError marks a failure that only an admin can cure.
type setupError struct{ error }

func (e setupError) Unwrap() error { return e.error }

func needsAdmin(err error) bool {
	_, marked := errors.AsType[setupError](err)
	return marked || errors.Is(err, bot.ErrSetup) || errors.Is(err, storage.ErrSetup)
}

// exit ends the process. If that would close its window on an error, it waits until the host has read it.
func exit(code int) {
	if code != 0 && windowClosesAtExit() && isTerminal(os.Stdin) && isTerminal(os.Stderr) {
		fmt.Fprint(os.Stderr, "Press Enter to close this window.")
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
	}
	os.Exit(code)
}

func main() {
	enableColours()
	command := kong.Parse(&cli{}, kong.Name("tttbot"), kong.ShortUsageOnError(), kong.Exit(exit),
		kong.Description("Tic-tac-toe for Discord, on boards from 3x3 to 5x5."))

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	command.BindTo(ctx, (*context.Context)(nil))

	if err := command.Run(streams{in: os.Stdin, out: os.Stdout, err: os.Stderr}); err != nil {
		stop()
		fmt.Fprintln(os.Stderr, "tttbot:", err)
		switch {
		case errors.Is(err, errNotAnswered): // The host is leaving, and the input may still be being read.
			os.Exit(exitSetup)
		case needsAdmin(err):
			exit(exitSetup)
		default:
			exit(1)
		}
	}
}
