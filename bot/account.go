package bot

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"tttbot/internal/discord"
)

// Access says how to reach Discord.
type Access struct {
	// Token is the bot token, without "Bot ".
	Token string
	// API is the base URL of the REST API, without a version.
	API string
	// Dial, if not nil, opens every connection to the REST API and the gateway, and no proxy is used.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Account is the bot as Discord knows it.
type Account struct {
	// UserID and Name are those of the bot's user.
	UserID, Name string

	application application
	gateway     discordgo.GatewayBotResponse
	token       string
	client      *discord.Client
}

// Client returns the REST client that a [Bot] on this account uses. An App that sends
// messages of its own must use it too, so that both stay within the same rate limits.
func (a *Account) Client() *discord.Client { return a.client }

// application has the fields that discordgo.Application lacks or names wrongly.
type application struct {
	ID               string                                                   `json:"id"`
	PublicKey        string                                                   `json:"verify_key"`
	EndpointURL      string                                                   `json:"interactions_endpoint_url"`
	CodeGrant        bool                                                     `json:"bot_require_code_grant"`
	CustomInstallURL string                                                   `json:"custom_install_url"`
	Installs         map[discordgo.ApplicationIntegrationType]installSettings `json:"integration_types_config"`
}

// Lookup checks the token and reads the account, without logging in.
// Only a token that Discord rejects gives an [ErrSetup]. A rate limit of up to
// 20 seconds is waited out, and a longer one is reported with its end.
func Lookup(ctx context.Context, access Access) (*Account, error) {
	a := &Account{token: access.Token, client: discord.NewClient(access.API, access.Token, access.Dial)}
	var user discordgo.User
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return a.client.Get(ctx, "/users/@me", &user) })
	group.Go(func() error { return a.client.Get(ctx, "/applications/@me", &a.application) })
	group.Go(func() error { return a.client.Get(ctx, "/gateway/bot", &a.gateway) })
	if err := group.Wait(); err != nil {
		a.client.CloseIdleConnections()
		return nil, explainLookup(err)
	}
	a.UserID, a.Name = user.ID, user.Username
	a.client.SetIdentity(discord.ParseID(a.application.ID), discord.ParseID(user.ID))
	return a, nil
}

// explainLookup adds the likely cause and what to do to the error of a failed lookup.
func explainLookup(err error) error {
	if errors.Is(err, discord.ErrTokenRejected) {
		return errTokenRejected
	}
	if limit, ok := errors.AsType[discord.RateLimitError](err); ok {
		return fmt.Errorf("%w, which is in %s; look for a crash loop, or another program with this token or this IP address",
			err, time.Until(limit.Until).Round(time.Second))
	}
	return fmt.Errorf("cannot reach Discord: %w; check this machine's network, DNS and proxy, "+
		"TTT_DISCORD_API if it is set, and https://discordstatus.com", err)
}

const (
	portal      = "https://discord.com/developers/applications"
	tokenAdvice = "open your application at " + portal + ", press Reset Token on its Bot page, and set DISCORD_TOKEN to the result"
)

// errTokenRejected is an [ErrSetup].
var errTokenRejected = tokenRejectedError{
	setupError("Discord rejected the token, so it has been reset or was copied only in part: " + tokenAdvice),
}

type tokenRejectedError struct{ setupError }

func (tokenRejectedError) Unwrap() error { return discord.ErrTokenRejected }
