package doctor

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"tttbot/bot"
	"tttbot/commands"
)

// Installation is what the checks of Discord need to know about the bot's set-up.
type Installation struct {
	// OverHTTP is whether interactions come by HTTP, and not by the gateway.
	OverHTTP bool
	// HasRun is whether a bot has started on the database, and so should have registered its commands.
	HasRun bool
	// RemoveDuplicates deletes per-server copies of the commands, instead of reporting them.
	RemoveDuplicates bool
}

// CheckApplication checks the application's settings, commands and servers at Discord, without logging in.
func CheckApplication(ctx context.Context, report *Report, account *bot.Account, in Installation) {
	if in.OverHTTP {
		report.Advise("delivery", "by HTTP, to the Interactions Endpoint URL", account.CheckEndpoint())
	} else {
		if report.Require("delivery", "by the gateway", account.CheckGateway()) {
			report.Require("gateway", "answers; no login was spent", account.TryGateway(ctx))
		}
		left, err := account.CheckLogins()
		report.Advise("logins", left, err)
	}
	report.Require("invite", account.InviteLink(), account.CheckInvite())
	report.Advise("add app", "Discord's own button is off, leads to your own link, or adds the bot in full", account.CheckAddApp())
	if account.UserInstall() {
		report.Require("any DM", account.UserInstallLink(), nil)
	}

	wanted := commands.Definitions(account.UserInstall())
	var names []string
	for _, command := range wanted {
		names = append(names, command.Name)
	}
	registered, err := account.RegisteredCommands(ctx)
	if err == nil {
		err = compareCommands(registered, wanted)
	}
	if in.HasRun {
		report.Require("commands", strings.Join(names, ", "), err)
	} else {
		report.Advise("commands", strings.Join(names, ", "), err)
	}

	servers, err := account.Servers(ctx)
	if err == nil && len(servers) == 0 {
		err = errors.New("the bot is in no server yet: open the invite link")
	}
	report.Advise("servers", strconv.Itoa(len(servers)), err)
	if err == nil {
		report.Require("duplicates", "no command shows twice", account.CheckDuplicates(ctx, servers, names, in.RemoveDuplicates))
	}
}
