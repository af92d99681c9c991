package bot

import (
	"cmp"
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

// The checks in this file need no login. Their errors say what to do.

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

// TryGateway connects to the gateway and waits for its greeting. It does not log in.
func (a *Account) TryGateway(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, handshakeTimeout, errHandshakeTimeout)
	defer cancel()
	conn, err := a.client.DialGateway(ctx, a.gateway.URL)
	if err == nil {
		defer conn.Close()
		defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
		var greeting discordgo.Event
		if err = conn.ReadJSON(&greeting); err == nil && greeting.Operation != opHello {
			err = fmt.Errorf("its first message has opcode %d", greeting.Operation)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot reach the gateway (%w): let WebSockets to %s through the firewall and any proxy in HTTPS_PROXY, "+
			"and check https://discordstatus.com", cmp.Or(context.Cause(ctx), err), a.gateway.URL)
	}
	return nil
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
