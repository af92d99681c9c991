// Package config reads the bot's settings: defaults, then a YAML file, then the environment.
//
// Its errors name the setting, the cause and the cure. They never quote a value, since
// a secret can be pasted anywhere.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Config is every setting. docs/configuration.md describes each.
type Config struct {
	Token            string   // without "Bot "; see [Config.CheckToken]
	DiscordAPI       *url.URL // without a version or a trailing slash
	Database         string   // an SQLite file's path, or a PostgreSQL URL
	DailyBackups     int      // how many to keep, or 0 to make none
	BackupFolder     string   // where they go, or "" for the database's folder
	MoveTimeout      time.Duration
	ChallengeTimeout time.Duration
	Transport        Transport
	Listen           string // host:port, or "" for off
	MetricsListen    string // host:port, or "" to serve health and metrics on Listen
	Shards           int    // the total over all processes, or 0 for what Discord recommends
	ShardIDs         []int  // this process's shards in ascending order, or nil for all
	LogFormat        LogFormat
	LogLevel         slog.Level

	tokenFile  string
	tokenSaved bool  // whether Token is the one that the first run saved
	noToken    error // why Token is empty, if Load found a reason
}

// Transport is how interactions reach the bot.
type Transport string

// The transports.
const (
	Gateway Transport = "gateway"
	HTTP    Transport = "http"
)

// LogFormat is how log lines are written.
type LogFormat string

// The log formats.
const (
	Text LogFormat = "text"
	JSON LogFormat = "json"
)

// Default returns the settings that apply where neither the file nor the environment has a value.
func Default() Config {
	return Config{
		DiscordAPI:       &url.URL{Scheme: "https", Host: "discord.com", Path: "/api"},
		Database:         "tttbot.db",
		MoveTimeout:      5 * time.Minute,
		ChallengeTimeout: 10 * time.Minute,
		Transport:        Gateway,
		LogFormat:        Text,
		LogLevel:         slog.LevelInfo,
	}
}

// Load returns the defaults, overridden by a YAML file and then by environ, which has
// the form of [os.Environ]. The file is path, or else the one that TTT_CONFIG names, or
// else ./config.yaml if that exists. An empty value counts as not set.
//
// Load does not need a token: call [Config.CheckToken] before using it.
func Load(path string, environ []string) (Config, error) {
	variables := newEnvironment(environ)
	fromFile, err := readFile(cmp.Or(path, variables.get("TTT_CONFIG")))
	if err != nil {
		return Config{}, err
	}
	fromEnvironment, err := variables.values()
	if err != nil {
		return Config{}, err
	}

	c := Default()
	for _, layer := range [][]value{fromFile, fromEnvironment} {
		if err := c.apply(layer); err != nil {
			return Config{}, err
		}
	}
	c.findToken(variables)
	return c, c.checkCombinations()
}

// A value is what the file or the environment says for one setting.
type value struct {
	setting
	text   string
	origin string // the variable, or the file and line, for messages
}

func (c *Config) apply(layer []value) error {
	var tokenOrigins []string
	for _, v := range layer {
		if v.text == "" {
			continue
		}
		if err := v.set(c, v.text); err != nil {
			return fmt.Errorf("%s %w", v.origin, err)
		}
		if v.key == "token" || v.key == "token_file" {
			tokenOrigins = append(tokenOrigins, v.origin)
		}
	}
	if len(tokenOrigins) > 1 {
		return fmt.Errorf("%s are both set: keep one", strings.Join(tokenOrigins, " and "))
	}
	return nil
}

// checkCombinations finds settings that contradict each other.
func (c *Config) checkCombinations() error {
	switch {
	case c.Transport == HTTP && c.Listen == "":
		return errors.New("TTT_TRANSPORT (transport) is http, which needs an address: set TTT_LISTEN (listen), such as :8080")
	case c.MetricsListen != "" && c.MetricsListen == c.Listen && !strings.HasSuffix(c.Listen, ":0"):
		return errors.New("TTT_METRICS_LISTEN (metrics_listen) is the same address as TTT_LISTEN (listen): give it another port, or leave it out")
	case c.DailyBackups > 0 && (strings.HasPrefix(c.Database, "postgres://") || strings.HasPrefix(c.Database, "postgresql://")):
		return errors.New("TTT_DAILY_BACKUPS (daily_backups) works only with SQLite: leave it out, and back PostgreSQL up with pg_dump")
	case c.BackupFolder != "" && c.DailyBackups == 0:
		return errors.New("TTT_BACKUP_FOLDER (backup_folder) is set, but daily backups are off: set TTT_DAILY_BACKUPS (daily_backups) to the number to keep")
	case c.ShardIDs != nil && c.Shards == 0:
		return errors.New("TTT_SHARD_IDS (shard_ids) needs the total that all processes share: set TTT_SHARDS (shards)")
	case c.ShardIDs != nil && slices.Max(c.ShardIDs) >= c.Shards:
		return fmt.Errorf("TTT_SHARD_IDS (shard_ids) names a shard that does not exist: TTT_SHARDS (shards) is %d, so use 0 to %d", c.Shards, c.Shards-1)
	default:
		return nil
	}
}
