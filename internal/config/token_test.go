package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTokenIsTakenAsPeoplePasteIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	for _, form := range []string{"@", " @\r\n", `"@"`, "'@'\n", "“@”", "Bot @", `"bot  @ "`, `Bot "@"`} {
		pasted := strings.ReplaceAll(form, "@", token)
		require.NoError(t, os.WriteFile(path, []byte("\ufeff"+pasted), 0o600))
		for variable, overridden := range map[string]string{
			"DISCORD_TOKEN=" + pasted:    "token_file: missing",
			"DISCORD_TOKEN_FILE=" + path: "token: old",
		} {
			c, err := load(t, overridden, variable)
			require.NoError(t, err)
			assert.Equal(t, token, c.Token, form)
			assert.NoError(t, c.CheckToken())
		}
	}
}

func TestOnlyCheckTokenMindsAMissingOrMistakenToken(t *testing.T) {
	for variable, want := range map[string]string{
		"GITHUB_TOKEN=hunter2":                           "there is no bot token: set DISCORD_TOKEN",
		"TOKEN=":                                         "tttbot demo",
		"BOT_TOKEN=hunter2":                              `"BOT_TOKEN" seems to hold one: rename it`,
		"discord_token=hunter2":                          `"discord_token" seems to hold one`,
		"SECRET=" + token:                                `"SECRET" seems to hold one`,
		"DISCORD_TOKEN=your-token-here":                  "placeholder",
		"DISCORD_TOKEN=<token>":                          "placeholder",
		"DISCORD_TOKEN=${DISCORD_TOKEN}":                 "placeholder",
		"DISCORD_TOKEN=BOT_TOKEN_HERE":                   "placeholder",
		"DISCORD_TOKEN=…":                                "placeholder",
		"DISCORD_TOKEN=...":                              "placeholder",
		"DISCORD_TOKEN=1234567890123456789":              "application ID",
		"DISCORD_TOKEN=" + strings.Repeat("0f", 32):      "public key",
		"DISCORD_TOKEN=" + strings.Repeat("hunter2_", 4): "client secret",
		"DISCORD_TOKEN=" + token + "\n" + token:          "character that no token has",
		"DISCORD_TOKEN_FILE=" + token:                    "cannot read DISCORD_TOKEN_FILE (token_file) (no such file",
		"DISCORD_TOKEN_FILE=" + defaultFile:              "names an empty file",
	} {
		t.Run(variable, func(t *testing.T) {
			c, err := load(t, "", variable)
			require.NoError(t, err)
			assertRefused(t, c.CheckToken(), want)
		})
	}
}
