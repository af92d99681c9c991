package config

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"tttbot/internal/plumbing/textfile"
)

// This file looks for a token that was put where the bot does not read it, to say so in the error.

const (
	tokenShape = `[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}`
	// tokenName matches the names under which bots commonly keep their token.
	tokenName = `(?i:(ttt_?|tttbot_?)?(discord[_-]?)?(bot_?)?token)`
)

// tokenInOtherVariable names a variable that has a token's shape, or a name that other bots use.
func tokenInOtherVariable(variables environment) error {
	shape, otherName := regexp.MustCompile(`^`+tokenShape+`$`), regexp.MustCompile(`^\s*`+tokenName+`\s*$`)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		text := cleanToken(variables.get(name))
		if shape.MatchString(text) || (text != "" && otherName.MatchString(name)) {
			return fmt.Errorf("there is no bot token in DISCORD_TOKEN, but the variable %q seems to hold one: rename it to DISCORD_TOKEN. %s", name, demoHint)
		}
	}
	return nil
}

// tokenInUnreadFile names a file of settings, in the working directory or beside the
// program, that seems to hold a token.
func tokenInUnreadFile() error {
	folders := []string{".", "deploy"}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	likelyName := regexp.MustCompile(`(?i)^\.env|\.env$|^env\b|^\.?conf|token|secret|^settings|\.ya?ml\b`)
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // A folder that cannot be read gives no hint.
		for _, entry := range entries {
			if !likelyName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			if cure := cureForTokenIn(path); cure != "" {
				return fmt.Errorf("there is no bot token in the settings, but %s seems to hold one: %s. %s", path, cure, demoHint)
			}
		}
	}
	return nil
}

// cureForTokenIn says how to make the bot use the token in a file, or returns "" if it holds none.
func cureForTokenIn(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, err := textfile.Read(path)
	if err != nil {
		return ""
	}
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	switch {
	case has(`(?m)^\s*(export\s+)?` + tokenName + `[ \t]*=[ \t]*["']?\w`):
		return "tttbot reads no env file by itself, so put the line `token: YOUR-TOKEN` in config.yaml, or set DISCORD_TOKEN"
	case has(`(?m)(^|\{)\s*"?token"?:[ \t]*["']?\w`):
		return "rename it to config.yaml in the working directory, or name it with --config"
	case has(`^\s*\S*\s*` + tokenShape + `\S*\s*$`):
		return "set DISCORD_TOKEN_FILE to that file's path"
	case has(tokenShape):
		return "put the line `token: YOUR-TOKEN` in config.yaml, with no # before it, or set DISCORD_TOKEN"
	default:
		return ""
	}
}
