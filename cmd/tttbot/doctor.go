package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"tttbot/bot"
	"tttbot/internal/config"
	"tttbot/internal/database"
	"tttbot/internal/doctor"
	"tttbot/internal/monitor"
)

type doctorCmd struct {
	Config           string  `placeholder:"FILE" help:"Read settings from this YAML file."`
	Ready            bool    `xor:"mode" help:"Only ask the running bot's /readyz, as a container's health check."`
	RemoveDuplicates bool    `xor:"mode" help:"Delete the per-server copies that make a command show twice."`
	Channel          *string `xor:"mode" placeholder:"ID" help:"Only try the bot's messages in this channel, given by its id or link, and delete them again."`
}

func (c doctorCmd) Run(ctx context.Context, std streams) error {
	report := doctor.NewReport(std.out)
	cfg, err := config.Load(c.Config, os.Environ())
	switch {
	case err != nil:
		report.Require("settings", "", err)
	case c.Ready:
		report.Require("ready", "the bot can serve players", askReady(ctx, cfg))
	case c.Channel != nil:
		selfTest(ctx, report, cfg, *c.Channel)
	default:
		report.Require("settings", "valid", nil)
		found := checkDatabase(ctx, report, cfg)
		if account := checkToken(ctx, report, cfg); account != nil {
			doctor.CheckApplication(ctx, report, account, doctor.Installation{
				OverHTTP: cfg.Transport == config.HTTP, HasRun: found.Used, RemoveDuplicates: c.RemoveDuplicates,
			})
		}
	}
	return cmp.Or(report.Err(), ctx.Err())
}

func selfTest(ctx context.Context, report *doctor.Report, cfg config.Config, channel string) {
	if id, err := doctor.ParseChannel(channel); err != nil {
		report.Require("channel", "", err)
	} else if account := checkToken(ctx, report, cfg); account != nil {
		doctor.SelfTest(ctx, report, account, id, version())
	}
}

func askReady(ctx context.Context, cfg config.Config) error {
	address := monitoringAddress(cfg)
	if address == "" {
		return errors.New("the bot serves no /readyz: set TTT_LISTEN, such as 127.0.0.1:8080, for it and for this command")
	}
	return monitor.AskReady(ctx, address)
}

func checkDatabase(ctx context.Context, report *doctor.Report, cfg config.Config) database.Findings {
	found, err := database.Examine(ctx, cfg.Database)
	state := " is usable"
	if !found.Used {
		state = " is new: the bot sets it up when it first starts"
	}
	if !report.Require("database", found.Location+state, err) {
		return found
	}
	var bots database.Presence
	if found.Used {
		bots, err = database.FindBots(ctx, cfg.Database)
	}
	if err != nil {
		report.Require("bot", "", err)
	} else {
		doctor.CheckBot(report, doctor.Bot{Running: bots.Running, Heard: bots.Heard, OverHTTP: cfg.Transport == config.HTTP}, time.Now())
	}
	if cfg.DailyBackups > 0 {
		latest, err := dailyBackups(cfg, found.Location).Latest(time.Now())
		report.Advise("backups", latest, err)
	}
	return found
}

// checkToken returns the bot's account, or nil if the token does not lead to one.
func checkToken(ctx context.Context, report *doctor.Report, cfg config.Config) *bot.Account {
	if !report.Require("token", "set", cfg.CheckToken()) {
		return nil
	}
	account, err := bot.Lookup(ctx, discordAccess(cfg))
	if err != nil {
		report.Require("discord", "", err)
		return nil
	}
	report.Require("discord", "accepts the token of "+account.Name, nil)
	return account
}
