package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"tttbot/bot"
	"tttbot/internal/config"
)

const tokenSteps = `
tttbot needs the token of a Discord bot. To get one:

  1. Open https://discord.com/developers/applications and press New Application,
     or choose the application that you made before.
  2. On its Bot page, press Reset Token, and then Copy.
  3. Paste the token here, and press Enter. It stays invisible as you do.

To try the bot without a token, press Ctrl-C and run: tttbot demo
`

// errNotAnswered means that the host pressed Ctrl-C, or closed the input, at the question for the token.
var errNotAnswered = errors.New("no token was given")

// askForToken asks at the terminal until Discord accepts a token, saves it, and says what to do next.
func askForToken(ctx context.Context, cfg config.Config, std streams) (config.Config, error) {
	fmt.Fprint(std.err, tokenSteps)
	for {
		pasted, err := readSecret(ctx, std, "\nToken: ")
		if err != nil {
			return cfg, err
		}
		if cfg = cfg.WithToken(pasted); cfg.Token == "" {
			fmt.Fprintln(std.err, "Nothing was pasted. Try a right click, Ctrl-Shift-V or Cmd-V.")
			continue
		}
		account, err := tryToken(ctx, cfg)
		if err != nil {
			fmt.Fprintf(std.err, "That did not work: %s.\n", err)
			continue
		}
		fmt.Fprintf(std.err, "Discord accepts the token of %s.\n", account.Name)
		if path, err := cfg.SaveToken(); err != nil {
			fmt.Fprintf(std.err, "It could not be saved (%s), so the next start will ask again. Start tttbot in a folder of your own.\n", err)
		} else {
			fmt.Fprintf(std.err, "It is saved in %s, which only you can read.\n", path)
		}
		printLinks(std.err, account)
		return cfg, nil
	}
}

func tryToken(ctx context.Context, cfg config.Config) (*bot.Account, error) {
	const cure = "use Reset Token on the Bot page, and copy all of the result"
	if mistake := config.TokenMistake(cfg.Token); mistake != "" {
		return nil, fmt.Errorf("it %s; %s", mistake, cure)
	}
	account, err := bot.Lookup(ctx, discordAccess(cfg))
	if errors.Is(err, bot.ErrSetup) {
		return nil, errors.New("it was rejected by Discord; " + cure)
	} else if err != nil {
		return nil, err
	}
	account.Client().CloseIdleConnections()
	return account, nil
}

func printLinks(out io.Writer, account *bot.Account) {
	fmt.Fprintf(out, "\nAdd the bot to your server, and type /ttt new there:\n  %s\n", account.InviteLink())
	if account.UserInstall() {
		fmt.Fprintf(out, "\nAdd it to your account too, to play in any DM:\n  %s\n", account.UserInstallLink())
	}
	fmt.Fprint(out, "\nThe bot is online for as long as this program runs. Ctrl-C stops it.\n\n")
}

// readSecret reads a line from the terminal without showing it. It turns the echo back on even if ctx ends first.
func readSecret(ctx context.Context, std streams, prompt string) (string, error) {
	terminal := int(std.in.(*os.File).Fd())
	before, err := term.GetState(terminal)
	if err != nil || ctx.Err() != nil {
		return "", errNotAnswered
	}
	defer term.Restore(terminal, before) //nolint:errcheck // Nothing else could restore it.
	fmt.Fprint(std.err, prompt)
	defer fmt.Fprintln(std.err)

	answer := make(chan string, 1)
	go func() { // A read cannot be interrupted, so after Ctrl-C this waits for the process to end.
		defer close(answer)
		if line, err := term.ReadPassword(terminal); err == nil {
			answer <- string(line)
		}
	}()
	select {
	case line, answered := <-answer:
		if answered {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errNotAnswered
}
