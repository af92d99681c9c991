package config

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxShards  = 1 << 16
	maxTimeout = 720 * time.Hour
)

// A setting has a name in the file, a name in the environment and one parser for both.
type setting struct {
	key, variable string
	// set's error is the rest of a sentence that starts with the setting's name, such as "is out of range".
	set func(c *Config, text string) error
}

func settings() []setting {
	return []setting{
		{"token", "DISCORD_TOKEN", func(c *Config, s string) error { c.Token, c.tokenFile = cleanToken(s), ""; return nil }},
		{"token_file", "DISCORD_TOKEN_FILE", func(c *Config, s string) error { c.Token, c.tokenFile = "", s; return nil }},
		{"discord_api", "TTT_DISCORD_API", func(c *Config, s string) error { return setAPI(&c.DiscordAPI, s) }},
		{"database", "TTT_DATABASE", func(c *Config, s string) error { c.Database = s; return nil }},
		{"daily_backups", "TTT_DAILY_BACKUPS", func(c *Config, s string) error { return setDailyBackups(&c.DailyBackups, s) }},
		{"backup_folder", "TTT_BACKUP_FOLDER", func(c *Config, s string) error { c.BackupFolder = s; return nil }},
		{"move_timeout", "TTT_MOVE_TIMEOUT", func(c *Config, s string) error { return setTimeout(&c.MoveTimeout, s) }},
		{"challenge_timeout", "TTT_CHALLENGE_TIMEOUT", func(c *Config, s string) error { return setTimeout(&c.ChallengeTimeout, s) }},
		{"transport", "TTT_TRANSPORT", func(c *Config, s string) error { return setEither(&c.Transport, s, Gateway, HTTP) }},
		{"listen", "TTT_LISTEN", func(c *Config, s string) error { return setAddress(&c.Listen, s) }},
		{"metrics_listen", "TTT_METRICS_LISTEN", func(c *Config, s string) error { return setAddress(&c.MetricsListen, s) }},
		{"shards", "TTT_SHARDS", func(c *Config, s string) error { return setShards(&c.Shards, s) }},
		{"shard_ids", "TTT_SHARD_IDS", func(c *Config, s string) error { return setShardIDs(&c.ShardIDs, s) }},
		{"log_format", "TTT_LOG_FORMAT", func(c *Config, s string) error { return setEither(&c.LogFormat, s, Text, JSON) }},
		{"log_level", "TTT_LOG_LEVEL", func(c *Config, s string) error { return setLevel(&c.LogLevel, s) }},
	}
}

func setAPI(api **url.URL, text string) error {
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.RawQuery != "" {
		return errors.New("is not a base URL: write it like https://discord.com/api")
	}
	if u.User != nil {
		return errors.New("holds a user name, but requests carry only the bot's token: leave it out")
	}
	u.Path = regexp.MustCompile(`(/v\d+)?/*$`).ReplaceAllString(u.Path, "") // The bot adds the version.
	*api = u
	return nil
}

func setTimeout(timeout *time.Duration, text string) error {
	d, err := time.ParseDuration(text)
	if err != nil {
		return errors.New("is not a duration: write a number and the unit s, m or h, such as 90s, 5m or 1h30m")
	}
	if d < time.Second || d > maxTimeout {
		return fmt.Errorf("is out of range: choose from 1s to %.0fh", maxTimeout.Hours())
	}
	*timeout = d
	return nil
}

func setDailyBackups(keep *int, text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return errors.New("is not a number of backups to keep: write a number such as 7, or 0 for none")
	}
	*keep = n
	return nil
}

func setEither[T ~string](choice *T, text string, a, b T) error {
	*choice = T(strings.ToLower(text))
	if *choice != a && *choice != b {
		return fmt.Errorf("has an unknown value: write %s or %s", a, b)
	}
	return nil
}

func setAddress(address *string, text string) error {
	_, port, splitErr := net.SplitHostPort(text)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || splitErr != nil {
		return errors.New("is not a host and port: write 127.0.0.1:8080 for this machine only, or :8080 for every network")
	}
	*address = text
	return nil
}

func setShards(total *int, text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxShards {
		return fmt.Errorf("is not a number of shards: write 1 to %d, or 0 for as many as Discord recommends", maxShards)
	}
	*total = n
	return nil
}

func setShardIDs(ids *[]int, text string) error {
	chosen := map[int]bool{}
	for part := range strings.SplitSeq(text, ",") {
		ends := strings.SplitN(part, "-", 2)
		first, firstErr := strconv.Atoi(strings.TrimSpace(ends[0]))
		last, lastErr := strconv.Atoi(strings.TrimSpace(ends[len(ends)-1]))
		if firstErr != nil || lastErr != nil || first > last || last >= maxShards {
			return errors.New("is not a list of shards: write numbers and ranges, such as 0-3,8")
		}
		for id := first; id <= last; id++ {
			if chosen[id] {
				return fmt.Errorf("names shard %d twice: list each once", id)
			}
			chosen[id] = true
		}
	}
	*ids = slices.Sorted(maps.Keys(chosen))
	return nil
}

func setLevel(level *slog.Level, text string) error {
	if level.UnmarshalText([]byte(text)) != nil {
		return errors.New("has an unknown value: write debug, info, warn or error")
	}
	return nil
}
