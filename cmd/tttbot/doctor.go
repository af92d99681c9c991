package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/internal/config"
	"tttbot/internal/doctor"
	"tttbot/internal/monitor"
	"tttbot/storage"
)

type doctorCmd struct {
	Config           string `placeholder:"FILE" help:"Read settings from this YAML file."`
	Ready            bool   `xor:"mode" help:"Only ask the running bot's /readyz, as a container's health check."`
	RemoveDuplicates bool   `xor:"mode" help:"Delete the per-server copies that make a command show twice."`
}

func (c doctorCmd) Run(ctx context.Context, std streams) error {
	report := doctor.NewReport(std.out)
	cfg, err := config.Load(c.Config, os.Environ())
	if c.Ready && err == nil {
		report.Require("ready", "the bot can serve players", askReady(ctx, cfg))
	} else if report.Require("settings", "valid", err) {
		report.Require("database", "usable", storage.Check(ctx, cfg.Database))
		c.checkDiscord(ctx, cfg, report)
	}
	return report.Err()
}

func askReady(ctx context.Context, cfg config.Config) error {
	address := monitoringAddress(cfg)
	if address == "" {
		return errors.New("the bot serves no /readyz: set TTT_LISTEN, such as 127.0.0.1:8080, for it and for this command")
	}
	return monitor.AskReady(ctx, address)
}

func (c doctorCmd) checkDiscord(ctx context.Context, cfg config.Config, report *doctor.Report) {
	if !report.Require("token", "set", cfg.CheckToken()) {
		return
	}
	account, err := bot.Lookup(ctx, discordAccess(cfg))
	if err != nil {
		report.Require("discord", "", err)
		return
	}
	report.Require("discord", "accepts the token of "+account.Name, nil)

	if cfg.Transport == config.HTTP {
		report.Advise("delivery", "by HTTP, to the Interactions Endpoint URL", account.CheckEndpoint())
	} else {
		report.Require("delivery", "by the gateway", account.CheckGateway())
		left, err := account.CheckLogins()
		report.Advise("logins", left, err)
	}
	report.Require("invite", account.InviteLink(), account.CheckInvite())

	names, err := commandNames(account)
	if err == nil {
		err = account.CheckCommands(ctx, names)
	}
	report.Advise("commands", strings.Join(names, ", "), err)

	servers, err := account.Servers(ctx)
	if err == nil && len(servers) == 0 {
		err = errors.New("the bot is in no server yet: open the invite link")
	}
	report.Advise("servers", fmt.Sprint(len(servers)), err)
	if err == nil {
		report.Require("duplicates", "no command shows twice", account.CheckDuplicates(ctx, servers, names, c.RemoveDuplicates))
	}
}

// commandNames asks a handler that has no games behind it, and so opens no database.
func commandNames(account *bot.Account) ([]string, error) {
	handler, err := commands.New(nil, account.UserID, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, command := range handler.Commands(false) {
		names = append(names, command.Name)
	}
	return names, nil
}
