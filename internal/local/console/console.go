// Package console is the terminal game, over a reader and a writer.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"tttbot/board"
	"tttbot/internal/local/localgame"
)

var errQuit = errors.New("the player quit")

type console struct {
	game   localgame.Game
	in     *lineReader
	out    io.Writer
	colour bool
}

// Play runs game until it is over, a player quits, the input ends or ctx is
// cancelled; none of those is an error. If colour is set, the marks are coloured
// with ANSI escapes.
func Play(ctx context.Context, game localgame.Game, in io.Reader, out io.Writer, colour bool) error {
	c := &console{game: game, in: newLineReader(in), out: out, colour: colour}
	c.say(c.game.Goal() + " Type help for the commands.")
	switch err := c.playToTheEnd(ctx); {
	case err == nil:
		c.say("\n"+c.renderBoard(), "GAME OVER!", c.game.Status())
	case errors.Is(err, io.EOF), ctx.Err() != nil:
		c.say("") // End the prompt's line, since the player did not press Enter.
	case !errors.Is(err, errQuit):
		return err
	}
	c.say("Thanks for playing!")
	return nil
}

func (c *console) playToTheEnd(ctx context.Context) error {
	for {
		computersMove, err := c.game.PlayComputer(ctx)
		if err != nil {
			return err
		}
		if computersMove != "" {
			c.say(computersMove)
		}
		if c.game.Over() {
			return nil
		}
		if err := c.takeTurn(ctx); err != nil {
			return err
		}
	}
}

// takeTurn prompts for one line, and does what it says.
func (c *console) takeTurn(ctx context.Context) error {
	c.say("\n"+c.renderBoard(), c.game.Status()+":")
	if _, err := io.WriteString(c.out, prompt(c.game.Position.Rules())); err != nil {
		return err
	}
	line, err := c.in.next(ctx)
	switch {
	case errors.Is(err, errLineTooLong):
		c.refuse(err)
		return nil
	case err != nil:
		return err
	}
	return c.runLine(ctx, line)
}

func (c *console) runLine(ctx context.Context, line string) error {
	word, argument := splitCommand(line)
	switch {
	case word == "save":
		c.report(c.game.Save(fileName(argument)))
	case word == "load":
		c.load(fileName(argument))
	case word == "undo" && argument == "":
		c.report(c.game.Undo())
	case word == "hint" && argument == "":
		return c.hint(ctx)
	case word == "help" && argument == "":
		c.say(c.game.Goal(), help)
	case word == "quit" && argument == "":
		return errQuit
	default:
		c.move(line)
	}
	return nil
}

func (c *console) load(path string) {
	loaded, err := c.game.Load(path)
	c.report(loaded+" "+c.game.Goal(), err)
}

func (c *console) hint(ctx context.Context) error {
	hint, err := c.game.Hint(ctx)
	if err != nil {
		return err
	}
	asTyped := fmt.Sprintf("%s (%d %d)", hint.Cell, hint.Cell.Row, hint.Cell.Col)
	c.say("Hint: " + strings.Replace(hint.Summary, hint.Cell.String(), asTyped, 1))
	if hint.Details != "" {
		c.say(hint.Details)
	}
	return nil
}

func (c *console) move(line string) {
	cell, err := parseMove(line)
	if err == nil {
		err = c.game.Play(c.game.Position.Turn(), cell)
	}
	if err != nil {
		c.refuse(err)
	}
}

func (c *console) refuse(reason error) { c.say("Invalid move, try again", localgame.Sentence(reason)) }

func (c *console) report(done string, err error) {
	if err != nil {
		done = localgame.Sentence(err)
	}
	c.say(done)
}

// say prints lines. It ignores a write error, because the next prompt fails too and reports it.
func (c *console) say(lines ...string) { _, _ = fmt.Fprintln(c.out, strings.Join(lines, "\n")) }

func prompt(rules board.Rules) string {
	if rules.Rows() == rules.Cols() {
		return fmt.Sprintf("Enter row and column (0-%d): ", rules.Rows()-1)
	}
	return fmt.Sprintf("Enter row (0-%d) and column (0-%d): ", rules.Rows()-1, rules.Cols()-1)
}
