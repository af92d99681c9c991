package bot

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// Access is what it takes to reach Discord.
type Access struct {
	// Token is the bot token, without "Bot ".
	Token string
	// API is the base URL of the REST API, without a version.
	API string
}

// Account is the bot as Discord knows it.
type Account struct {
	// UserID and Name are those of the bot's user.
	UserID, Name string

	application application
	gateway     discordgo.GatewayBotResponse
	rest        *rest
}

// application has the fields that discordgo.Application lacks or names wrongly.
type application struct {
	ID          string                                            `json:"id"`
	PublicKey   string                                            `json:"verify_key"`
	EndpointURL string                                            `json:"interactions_endpoint_url"`
	CodeGrant   bool                                              `json:"bot_require_code_grant"`
	Installs    map[discordgo.ApplicationIntegrationType]struct{} `json:"integration_types_config"`
}

func (a application) userInstall() bool {
	_, ok := a.Installs[discordgo.ApplicationIntegrationUserInstall]
	return ok
}

// Lookup checks the token and reads the account, without logging in.
// Only a token that Discord rejects gives an [ErrSetup].
func Lookup(ctx context.Context, access Access) (*Account, error) {
	return lookup(ctx, newREST(access, defaultTiming()))
}

func lookup(ctx context.Context, r *rest) (*Account, error) {
	a := &Account{rest: r}
	var user discordgo.User
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return r.get(ctx, "/users/@me", &user) })
	group.Go(func() error { return r.get(ctx, "/applications/@me", &a.application) })
	group.Go(func() error { return r.get(ctx, "/gateway/bot", &a.gateway) })
	if err := group.Wait(); err != nil {
		r.client.CloseIdleConnections()
		if unauthorized(err) {
			return nil, errTokenRejected
		}
		return nil, fmt.Errorf("cannot reach Discord: %w; check this machine's network, DNS and proxy, "+
			"TTT_DISCORD_API if it is set, and https://discordstatus.com", err)
	}
	a.UserID, a.Name = user.ID, user.Username
	return a, nil
}

const (
	portal    = "https://discord.com/developers/applications"
	tokenCure = "open your application at " + portal + ", press Reset Token on its Bot page, and set DISCORD_TOKEN to the result"

	errTokenRejected = setupError("Discord rejected the token, so it has been reset or was copied only in part: " + tokenCure)
)

// InviteLink is the address at which an admin adds the bot to a server.
func (a *Account) InviteLink() string {
	const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionAttachFiles |
		discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		a.application.ID, permissions)
}
