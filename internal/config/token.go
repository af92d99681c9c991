package config

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tttbot/internal/plumbing/textfile"
)

const (
	tokenCure = "set DISCORD_TOKEN to the token from https://discord.com/developers/applications (your application > Bot > Reset Token)"
	demoHint  = "To try the bot without a token, run: tttbot demo"
)

// CheckToken reports a token that is missing, or that is plainly something else.
// Only Discord can tell whether it is valid.
func (c Config) CheckToken() error {
	if c.Token == "" {
		return cmp.Or(c.noToken, tokenInUnreadFile(), fmt.Errorf("there is no bot token: %s, or start tttbot in a terminal, where it asks for one. %s", tokenCure, demoHint))
	}
	if mistake := TokenMistake(c.Token); mistake != "" {
		return fmt.Errorf("the bot token %s: %s. %s", mistake, tokenCure, demoHint)
	}
	return nil
}

// TokenMistake says what a supposed token plainly is instead, in words that follow "it". It returns "" if it may be a token.
func TokenMistake(token string) string {
	mistakes := []struct{ pattern, cause string }{
		{`^\d+$`, "is a number, like the application ID"},
		{`^[0-9a-f]{64}$`, "looks like the application's public key"},
		{`^(?i)([<\[{$].*|[.…x]+|(your|paste|replace|insert|change)[^.]*|((discord|bot)[ _-]?)*token([ _-]?(goes[ _-])?here)?)$`, "is still a placeholder"},
		{`^[\w-]{32}$`, "looks like the OAuth2 client secret"},
		{`[^\w.-]`, "holds a space or another character that no token has"},
	}
	for _, m := range mistakes {
		if regexp.MustCompile(m.pattern).MatchString(token) {
			return m.cause
		}
	}
	return ""
}

func cleanToken(text string) string {
	text = unquote(text)
	if words := strings.Fields(text); len(words) == 2 && strings.EqualFold(words[0], "Bot") {
		return unquote(words[1])
	}
	return text
}

// findToken reads the token's file, if one is named or was saved. Any error is kept for
// CheckToken, so that commands which need no token still work.
func (c *Config) findToken(variables environment) {
	switch {
	case c.tokenFile != "":
		c.Token, c.noToken = readToken(c.tokenFile)
	case c.Token == "":
		c.Token, c.noToken = readSavedToken()
		if c.tokenSaved = c.Token != ""; !c.tokenSaved && c.noToken == nil {
			c.noToken = tokenInOtherVariable(variables)
		}
	}
}

func readToken(path string) (string, error) {
	const name = "DISCORD_TOKEN_FILE (token_file)"
	text, err := textfile.Read(path)
	if err != nil { // The path is left out, because it may be the token itself.
		return "", fmt.Errorf("cannot read %s (%w): set it to the path of a file that holds the token, or put the token itself in DISCORD_TOKEN",
			name, errors.Unwrap(err))
	}
	token := cleanToken(text)
	if token == "" {
		return "", fmt.Errorf("%s names an empty file: put the bot token in it", name)
	}
	return token, nil
}
