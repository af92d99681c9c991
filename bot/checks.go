package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/internal/discord"
)

// The checks in this file need no gateway connection. Their errors say what to do.

// CheckGateway fails with an [ErrSetup] if a bot on the gateway would receive no interactions.
func (a *Account) CheckGateway() error {
	if a.application.EndpointURL == "" {
		return nil
	}
	return setupError("the application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot: " +
		"clear it on the General Information page at " + portal + ", or set TTT_TRANSPORT=http")
}

// CheckEndpoint fails if Discord has no address to post interactions to.
func (a *Account) CheckEndpoint() error {
	if a.application.EndpointURL != "" {
		return nil
	}
	return errors.New("the application has no Interactions Endpoint URL, so Discord sends nothing to this bot: " +
		"while it runs, enter https://YOUR-HOST/interactions on the General Information page at " + portal)
}

// CheckInvite fails if the invite link cannot work.
func (a *Account) CheckInvite() error {
	if !a.application.CodeGrant {
		return nil
	}
	return errors.New("the invite link will fail, because Requires OAuth2 Code Grant is on: turn it off on the Bot page at " + portal)
}

// CheckLogins says how many of the day's logins are left, and fails if so few that a start would wait.
func (a *Account) CheckLogins() (string, error) {
	limit := a.gateway.SessionStartLimit
	left := fmt.Sprintf("%d of %d left today", limit.Remaining, limit.Total)
	if wait := budgetWait(limit); wait > 0 {
		return "", fmt.Errorf("only %s, so a start will wait %s: look for a crash loop, or another program with this token",
			left, wait.Round(time.Second))
	}
	return left, nil
}

// RegisteredCommands returns the global commands that Discord has now, with their translations.
func (a *Account) RegisteredCommands(ctx context.Context) ([]*discordgo.ApplicationCommand, error) {
	var registered []*discordgo.ApplicationCommand
	if err := a.client.Get(ctx, a.commandsPath()+"?with_localizations=true", &registered); err != nil {
		return nil, fmt.Errorf("list the commands: %w", err)
	}
	return registered, nil
}

// CheckCommands fails if Discord does not know all the named commands.
func (a *Account) CheckCommands(ctx context.Context, names []string) error {
	registered, err := a.RegisteredCommands(ctx)
	if err != nil {
		return err
	}
	missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(registered, func(c *discordgo.ApplicationCommand) bool { return c.Name == name })
	})
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("not registered: %s; start the bot, which registers them, and stop any other program that uses this token",
		strings.Join(missing, ", "))
}

// maxServersChecked bounds the search for duplicates, which costs a request per server.
const maxServersChecked = 100

// CheckDuplicates fails if one of the first 100 servers has its own copy of a named
// command, which Discord then shows twice. With remove, it deletes the copies instead.
func (a *Account) CheckDuplicates(ctx context.Context, servers, names []string, remove bool) error {
	var affected []string
	for _, server := range servers[:min(len(servers), maxServersChecked)] {
		path := "/applications/" + a.application.ID + "/guilds/" + server + "/commands"
		var all []json.RawMessage // Raw, so that the commands which stay are sent back whole.
		if err := a.client.Get(ctx, path+"?with_localizations=true", &all); discord.Code(err) == discordgo.ErrCodeMissingAccess {
			continue
		} else if err != nil {
			return fmt.Errorf("list the commands of server %s: %w", server, err)
		}
		others := slices.DeleteFunc(slices.Clone(all), func(raw json.RawMessage) bool {
			var c discordgo.ApplicationCommand
			return json.Unmarshal(raw, &c) == nil && slices.Contains(names, c.Name)
		})
		switch {
		case len(others) == len(all):
		case !remove:
			affected = append(affected, server)
		default:
			if err := a.client.Put(ctx, path, others); err != nil {
				return fmt.Errorf("remove the duplicate commands of server %s: %w", server, err)
			}
		}
	}
	if affected == nil {
		return nil
	}
	return fmt.Errorf("commands show twice in server %s, where another program left its own: run `tttbot doctor --remove-duplicates`",
		strings.Join(affected, ", "))
}

// Servers lists the ids of all the servers that the bot is in. It never returns part of the list.
func (a *Account) Servers(ctx context.Context) ([]string, error) {
	const pageSize = 200
	var ids []string
	for after := "0"; ; after = ids[len(ids)-1] {
		var page []struct {
			ID string `json:"id"`
		}
		if err := a.client.Get(ctx, fmt.Sprintf("/users/@me/guilds?limit=%d&after=%s", pageSize, after), &page); err != nil {
			return nil, fmt.Errorf("list the servers: %w", err)
		}
		for _, server := range page {
			ids = append(ids, server.ID)
		}
		if len(page) < pageSize {
			return ids, nil
		}
	}
}

func (a *Account) commandsPath() string { return "/applications/" + a.application.ID + "/commands" }
