package bot

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

func TestLookupTellsARejectedTokenFromAnUnreachableDiscord(t *testing.T) {
	for name, fault := range map[string]func(*fakediscord.Server){
		"rejected": (*fakediscord.Server).RevokeToken,
		"down":     (*fakediscord.Server).Close,
		"blocked":  func(s *fakediscord.Server) { s.Script(fakediscord.Script{Status: 403, NotJSON: true}) },
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				fault(r.discord)
				_, err := Lookup(t.Context(), r.access)
				require.Error(t, err)
				assert.Equal(t, name == "rejected", errors.Is(err, ErrSetup))
				assert.Equal(t, name == "rejected", strings.Contains(err.Error(), "token"))
			})
		})
	}
}

func TestLookupWaitsOutAShortRateLimitAndReportsALongOne(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Script(fakediscord.Script{Path: "/users/@me", Status: 429, RetryAfter: 15 * time.Second})
		_, err := Lookup(t.Context(), r.access)
		require.NoError(t, err)
		tries := r.requests("/users/@me")
		require.Len(t, tries, 2)
		assert.Equal(t, 15*time.Second, tries[1].At.Sub(tries[0].At))

		r.discord.Script(fakediscord.Script{Status: 429, NotJSON: true, RetryAfter: time.Hour})
		_, err = Lookup(t.Context(), r.access)
		require.ErrorContains(t, err, "rate limited")
		assert.ErrorContains(t, err, "in 1h0m0s")
		assert.NotContains(t, err.Error(), "network")
		assert.NotErrorIs(t, err, ErrSetup)
	})
}

func TestTheInviteLinkAsksForExactlyThePermissionsThatTheBotUses(t *testing.T) {
	want := fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.AttachFiles |
		fakediscord.ReadHistory | fakediscord.CreatePublicThreads | fakediscord.SendMessagesInThreads
	assert.Regexp(t, "&permissions="+want.String()+"$", new(Account).InviteLink())
}

func TestTheAddAppCheckNamesWhatTheInstallSettingsLack(t *testing.T) {
	const settings = `"integration_types_config": {"0": {"oauth2_install_params": `
	for record, want := range map[string]string{
		`"integration_types_config": {"0": {}}`:                                                                               "",
		settings + `{"scopes": ["applications.commands", "bot"], "permissions": "309237746688"}}}`:                            "",
		settings + `{"scopes": ["bot"], "permissions": "8"}}}`:                                                                "",
		settings + `{"scopes": ["applications.commands"], "permissions": "0"}}}, "custom_install_url": "https://example.com"`: "",
		settings + `{"scopes": ["applications.commands"], "permissions": "0"}}}`:                                              "without the bot.* add the scope bot and the permissions View Channels, ",
		settings + `{"scopes": ["bot"], "permissions": "309237713920"}}}`:                                                     "too few permissions.* add the permissions Attach Files$",
	} {
		var account Account
		require.NoError(t, json.Unmarshal([]byte("{"+record+"}"), &account.application))
		if err := account.CheckAddApp(); want == "" {
			assert.NoError(t, err, record)
		} else if assert.Error(t, err, record) {
			assert.Regexp(t, want, err.Error())
		}
	}
}

func TestASilentGatewayFailsItsCheck(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		account, err := Lookup(t.Context(), r.access)
		require.NoError(t, err)
		defer account.client.CloseIdleConnections()
		require.NoError(t, account.TryGateway(t.Context()))
		r.discord.DisruptHandshakes(fakediscord.BeforeHello, fakediscord.Silence, 1)
		assert.ErrorIs(t, account.TryGateway(t.Context()), errHandshakeTimeout)
	})
}
