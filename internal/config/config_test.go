package config

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// testToken has the shape of a real one. Tests check that "hunter2" reaches no message.
const testToken = "AAAAAAAAAAAAAAAAAAAAAAAAAA.BBBBBB.hunter2-is-not-a-real-token-at-all"

// load runs Load in a new folder whose config.yaml holds file.
func load(t *testing.T, file string, environ ...string) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(defaultFile, []byte(file), 0o600))
	return Load("", environ)
}

func assertRefused(t *testing.T, err error, want string) {
	t.Helper()
	require.ErrorContains(t, err, want)
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestTheFileAndTheEnvironmentSetEverySettingAlike(t *testing.T) {
	want := Config{
		Token: testToken, DiscordAPI: &url.URL{Scheme: "http", Host: "proxy:3000", Path: "/api"}, Database: "/data/my games.db",
		DailyBackups: 7, BackupFolder: "/backups",
		MoveTimeout: time.Second, ChallengeTimeout: 90 * time.Minute, Transport: HTTP, Listen: ":8080", MetricsListen: "[::1]:9090",
		Shards: 9, ShardIDs: []int{0, 1, 2, 8}, LogFormat: JSON, LogLevel: slog.LevelWarn,
	}
	fromFile, err := load(t, `
token: Bot `+testToken+`
discord_api: http://proxy:3000/api/
database: /data/my games.db # a comment
daily_backups: 7
backup_folder: /backups
move_timeout: 1s
challenge_timeout: 1h30m
transport: http
listen: :8080
metrics_listen: "[::1]:9090"
shards: 9
shard_ids: [8, 0-2]
log_format: json
log_level: warn`)
	require.NoError(t, err)
	assert.Equal(t, want, fromFile)

	fromEnvironment, err := load(t, "", "DISCORD_TOKEN="+testToken, "TTT_DISCORD_API=http://proxy:3000/api/v10",
		`TTT_DATABASE="/data/my games.db"`, "TTT_MOVE_TIMEOUT=1s\r", "TTT_CHALLENGE_TIMEOUT=90m", "TTT_TRANSPORT=HTTP",
		"TTT_DAILY_BACKUPS=7 # a week", "TTT_BACKUP_FOLDER=/backups",
		"TTT_LISTEN=:8080", "TTT_METRICS_LISTEN=[::1]:9090", "TTT_SHARDS=9", "TTT_SHARD_IDS=0 - 2, 8", "TTT_LOG_FORMAT=JSON", "TTT_LOG_LEVEL=WARN")
	require.NoError(t, err)
	assert.Equal(t, want, fromEnvironment)
}

func TestTheEnvironmentOverridesTheFileUnlessEmpty(t *testing.T) {
	c, err := load(t, "move_timeout: 1m\ndatabase: file.db\nchallenge_timeout:\n", "TTT_MOVE_TIMEOUT=2m", "TTT_DATABASE=")
	require.NoError(t, err)
	assert.Equal(t, 2*time.Minute, c.MoveTimeout)
	assert.Equal(t, "file.db", c.Database)
	assert.Equal(t, 10*time.Minute, c.ChallengeTimeout)
}

func TestOnlyANamedFileMustExist(t *testing.T) {
	t.Chdir(t.TempDir())
	c, err := Load("", nil)
	require.NoError(t, err)
	assert.Equal(t, Default(), c)

	_, err = Load("", []string{"TTT_CONFIG=variable.yaml"})
	assertRefused(t, err, "variable.yaml: no such file")
	_, err = Load("flag.yaml", []string{"TTT_CONFIG=variable.yaml"})
	assertRefused(t, err, "flag.yaml: no such file")
}

func TestFilesLoadAsEditorsSaveThem(t *testing.T) {
	const clean = "# Settings\ndatabase: a.db\nshards: 2\n"
	for name, file := range map[string]string{
		"Windows":              "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":               "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"tabs":                 "database:\ta.db\t\n\t\nshards:\t2\t# two\n",
		"blank lines":          "\n\n" + strings.ReplaceAll(clean, "\n", "  \n\n"),
		"document mark":        "---\n" + clean + "...\n",
		"two documents":        "database: a.db\n---\n# nothing\n---\nshards: 2\n",
		"empty document first": "---\n# nothing\n---\n" + clean,
		"directive":            "%YAML 1.2\n---\n" + clean,
		"curly quotes":         "database: “a.db”\nshards: '2'",
		"web page":             strings.ReplaceAll(clean, " ", "\u00a0"),
		"JSON":                 `{"database": "a.db", "shards": 2}`,
	} {
		t.Run(name, func(t *testing.T) {
			c, err := load(t, file)
			require.NoError(t, err)
			assert.Equal(t, "a.db", c.Database)
			assert.Equal(t, 2, c.Shards)
		})
	}
}

func TestABadFileNamesTheLineAndQuotesNoSecret(t *testing.T) {
	for file, want := range map[string]string{
		"token: " + testToken + "\nmove_timout: 1m": "config.yaml:2: the key move_timout is unknown: use one of token, ",
		"discord:\n  token: " + testToken:           "config.yaml:1: the key discord is unknown",
		testToken + ": 1":                           "config.yaml:1: the key on this line is unknown",
		testToken:                                   "config.yaml:1: this is not a setting",
		"token:" + testToken:                        "config.yaml:1: this is not a setting",
		"shards: 1\ntoken: \"" + testToken:          "config.yaml:2: this is not valid YAML",
		"token: [" + testToken + "]":                "config.yaml:1: token takes one plain value",
		"token: *" + testToken:                      "config.yaml:1: YAML's anchors and tags are not supported",
		"token:\n  bot: " + testToken:               "config.yaml:2: token takes one plain value",
		"shard_ids: [[1]]":                          "config.yaml:1: shard_ids takes one plain value",
		"tokn:":                                     "config.yaml:1: the key tokn is unknown",
		"shards: 1\n\nshards: 2":                    "config.yaml:3: shards is set twice",
		"shards: 1\r\n# two\r\nshards: 2\r\n":       "config.yaml:3: shards is set twice",
		"shards: 1\n---\nshards: 2":                 "config.yaml:3: shards is set twice",
		"\nmove_timeout: 300":                       "config.yaml:2: move_timeout is not a duration",
		"token: a\ntoken_file: b":                   "config.yaml:1: token and config.yaml:2: token_file are both set",
		"database: a.db\n  listen:x":                "config.yaml:1: database",
		strings.Repeat("#", 65<<10):                 "larger than 64 KiB",
	} {
		t.Run(want, func(t *testing.T) {
			_, err := load(t, file)
			assertRefused(t, err, want)
		})
	}
}

func TestABadValueNamesItsSettingAndIsNotQuoted(t *testing.T) {
	for environ, want := range map[string]string{
		"TTT_MOVE_TIMEOUT=" + testToken:           "TTT_MOVE_TIMEOUT is not a duration",
		"TTT_MOVE_TIMEOUT=999ms":                  "TTT_MOVE_TIMEOUT is out of range: choose from 1s to 720h",
		"TTT_CHALLENGE_TIMEOUT=721h":              "TTT_CHALLENGE_TIMEOUT is out of range",
		"TTT_DISCORD_API=localhost:3000":          "TTT_DISCORD_API is not a base URL",
		"TTT_DISCORD_API=http://me:hunter2@proxy": "TTT_DISCORD_API holds a user name",
		"TTT_TRANSPORT=https":                     "write gateway or http",
		"TTT_TRANSPORT=http":                      "set TTT_LISTEN",
		"TTT_LISTEN=8080":                         "TTT_LISTEN is not a host and port",
		"TTT_LISTEN=http://localhost:8080":        "TTT_LISTEN is not a host and port",
		"TTT_METRICS_LISTEN=:65536":               "TTT_METRICS_LISTEN is not a host and port",
		"TTT_LISTEN=:80 TTT_METRICS_LISTEN=:80":   "give it another port",
		"TTT_SHARDS=-1":                           "TTT_SHARDS is not a number of shards",
		"TTT_SHARD_IDS=0":                         "set TTT_SHARDS",
		"TTT_SHARDS=4 TTT_SHARD_IDS=1-4":          "so use 0 to 3",
		"TTT_SHARD_IDS=3-1":                       "TTT_SHARD_IDS is not a list of shards",
		"TTT_SHARD_IDS=-1":                        "TTT_SHARD_IDS is not a list of shards",
		"TTT_SHARD_IDS=0-9999999999":              "TTT_SHARD_IDS is not a list of shards",
		"TTT_SHARD_IDS=0-3,2":                     "names shard 2 twice",
		"TTT_DAILY_BACKUPS=yes":                   "is not a number of backups",
		"TTT_BACKUP_FOLDER=/backups":              "daily backups are off",
		"TTT_DAILY_BACKUPS=7 TTT_DATABASE=postgres://me:hunter2@db/ttt": "works only with SQLite",
		"TTT_LOG_FORMAT=xml":                   "write text or json",
		"TTT_LOG_LEVEL=loud":                   "write debug, info, warn or error",
		"DISCORD_TOKEN=a DISCORD_TOKEN_FILE=b": "DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set",
	} {
		t.Run(environ, func(t *testing.T) {
			_, err := load(t, "", strings.Fields(environ)...)
			assertRefused(t, err, want)
		})
	}
}

func TestAFileThatWouldCostTheParserTooMuchIsRefusedFirst(t *testing.T) {
	var stairs, keys strings.Builder
	for n := range 300 {
		fmt.Fprintf(&stairs, "%*sa:\n", n, "")
		fmt.Fprintf(&keys, "a%d: 1\n", n)
	}
	for file, want := range map[string]string{
		"a: " + strings.Repeat("[", 20_000):    "config.yaml:1: this is nested more than 8 deep",
		"a: " + strings.Repeat("{a: ", 10_000): "nested more than 8 deep",
		strings.Repeat("- ", 20_000):           "nested more than 8 deep",
		strings.Repeat("? ", 20_000):           "nested more than 8 deep",
		stairs.String():                        "config.yaml:9: this is nested more than 8 deep",
		keys.String():                          "config.yaml:201: the file has more than 200 keys",
	} {
		_, err := load(t, file)
		assertRefused(t, err, want)
	}
}

func TestALongFlatListIsNotNesting(t *testing.T) {
	var lines, items string
	for n := range 300 {
		lines += fmt.Sprintf("\n  - %d", n)
		items += fmt.Sprintf("%d, ", n)
	}
	for _, list := range []string{lines, "[" + items + "]"} {
		c, err := load(t, "shards: 300\nshard_ids: "+list)
		require.NoError(t, err)
		assert.Len(t, c.ShardIDs, 300)
	}
}

func TestACommentFromAnEnvFileIsNotPartOfTheValue(t *testing.T) {
	for written, want := range map[string]string{
		"games.db # my games":       "games.db",
		"games.db\t# my games\r":    "games.db",
		`"games.db" #mine`:          "games.db",
		`"games.db" # not "old.db"`: "games.db",
		"games.db# my games":        "games.db",
		"# the default":             "tttbot.db",
		"games#1.db":                "games#1.db",
		`"games # 1.db" # my games`: "games # 1.db",
	} {
		c, err := load(t, "", "TTT_DATABASE="+written)
		require.NoError(t, err, written)
		assert.Equal(t, want, c.Database, written)
	}
	_, err := load(t, "", "TTT_DATABASE=games #1.db")
	assertRefused(t, err, "could start a comment or be part of the name")
}

func TestADatabaseThatExistsKeepsACommentInItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"games.db # my games", "games #1.db"} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
		c, err := Load("", []string{"TTT_DATABASE=" + name})
		require.NoError(t, err)
		assert.Equal(t, name, c.Database)
	}
}

func FuzzAFileIsReadOrRefused(f *testing.F) {
	for _, seed := range []string{"token: a\nshard_ids: [1, 2]\n", "? a\n: b", "token: |\n  a\n", "%YAML 1.2\n---\n{a: &b c}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parseFile("f", text); err != nil {
			assert.Regexp(t, `^f[: ][^\n]+$`, err.Error())
		}
	})
}

func TestACodeFenceThatWasPastedAlongIsNamed(t *testing.T) {
	_, err := parseFile("config.yaml", "# mine\r\n```yaml\r\nshards: 2\r\n```\r\n")
	assert.ErrorContains(t, err, "config.yaml:2: this line of backquotes")
}
