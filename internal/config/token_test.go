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
		pasted := strings.ReplaceAll(form, "@", testToken)
		require.NoError(t, os.WriteFile(path, []byte("\ufeff"+pasted), 0o600))
		for variable, overridden := range map[string]string{
			"DISCORD_TOKEN=" + pasted:    "token_file: missing",
			"DISCORD_TOKEN_FILE=" + path: "token: old",
		} {
			c, err := load(t, overridden, variable)
			require.NoError(t, err)
			assert.Equal(t, testToken, c.Token, form)
			assert.NoError(t, c.CheckToken())
		}
	}
}

func TestATokenInAFileThatIsNotReadIsNamed(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{".env", "TTT_LISTEN=:80\nDISCORD_TOKEN=hunter2", ".env seems to hold one: tttbot reads no env file"},
		{"deploy/.env", `export BOT_TOKEN="` + testToken + `"`, filepath.Join("deploy", ".env") + " seems to hold one"},
		{"config.yml", "token: hunter2", "config.yml seems to hold one: rename it to config.yaml"},
		{"config.yaml.txt", "\ufefftoken: " + testToken, "config.yaml.txt seems to hold one: rename it"},
		{"config.example.yaml", "# Settings\ntoken: \"" + testToken + `"`, "config.example.yaml seems to hold one: rename it"},
		{"config.json", `{"token": "` + testToken + `"}`, "config.json seems to hold one: rename it"},
		{"token.txt", testToken + "\r\n", "token.txt seems to hold one: set DISCORD_TOKEN_FILE"},
		{"config.yaml", "# token: " + testToken, "config.yaml seems to hold one: put the line"},
		{"config.example.yaml", `token: ""`, "there is no bot token: set DISCORD_TOKEN"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			require.NoError(t, os.Mkdir("deploy", 0o700))
			require.NoError(t, os.WriteFile(c.name, []byte(c.content), 0o600))
			loaded, err := Load("", nil)
			require.NoError(t, err)
			assertRefused(t, loaded.CheckToken(), c.want)
		})
	}
}

func TestAMissingOrMistakenTokenFailsCheckTokenButNotLoad(t *testing.T) {
	for variable, want := range map[string]string{
		"GITHUB_TOKEN=hunter2":                           "there is no bot token: set DISCORD_TOKEN",
		"TOKEN=":                                         "tttbot demo",
		"BOT_TOKEN=hunter2":                              `"BOT_TOKEN" seems to hold one: rename it`,
		"discord_token=hunter2":                          `"discord_token" seems to hold one`,
		"SECRET=" + testToken:                            `"SECRET" seems to hold one`,
		"DISCORD_TOKEN=your-token-here":                  "placeholder",
		"DISCORD_TOKEN=<token>":                          "placeholder",
		"DISCORD_TOKEN=${DISCORD_TOKEN}":                 "placeholder",
		"DISCORD_TOKEN=BOT_TOKEN_HERE":                   "placeholder",
		"DISCORD_TOKEN=…":                                "placeholder",
		"DISCORD_TOKEN=...":                              "placeholder",
		"DISCORD_TOKEN=1234567890123456789":              "application ID",
		"DISCORD_TOKEN=" + strings.Repeat("0f", 32):      "public key",
		"DISCORD_TOKEN=" + strings.Repeat("hunter2_", 4): "client secret",
		"DISCORD_TOKEN=" + testToken + "\n" + testToken:  "character that no token has",
		"DISCORD_TOKEN_FILE=" + testToken:                "cannot read DISCORD_TOKEN_FILE (token_file) (no such file",
		"DISCORD_TOKEN_FILE=" + defaultFile:              "names an empty file",
	} {
		t.Run(variable, func(t *testing.T) {
			c, err := load(t, "", variable)
			require.NoError(t, err)
			assertRefused(t, c.CheckToken(), want)
		})
	}
}
