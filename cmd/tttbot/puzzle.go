package main

import (
	"fmt"
	"time"

	"tttbot/internal/puzzle"
)

type puzzleCmd struct {
	Date *string `arg:"" optional:"" help:"A UTC date, as YYYY-MM-DD. The default is today."`
}

func (c puzzleCmd) Run(std streams) error {
	day := puzzle.DayOf(time.Now())
	if c.Date != nil {
		var err error
		if day, err = puzzle.ParseDay(*c.Date); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintln(std.out, puzzle.Daily(day))
	return err
}
