package config

import (
	"errors"
	"os"
	"regexp"
	"strings"
)

// environment is the process's variables by name, as they were passed.
type environment map[string]string

func newEnvironment(environ []string) environment {
	variables := make(environment, len(environ))
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		variables[name] = value
	}
	return variables
}

// get returns a variable without the quotes and the comment that an env file may pass on.
// The name of a file that exists is returned whole, even if it seems to end in a comment.
func (e environment) get(name string) string {
	whole := unquote(e[name])
	if _, err := os.Stat(whole); err == nil {
		return whole
	}
	value, _ := cutComment(e[name])
	return value
}

// values returns what the environment says for each setting.
func (e environment) values() ([]value, error) {
	// A wrong guess here would start a new, empty database.
	if database, comment := cutComment(e["TTT_DATABASE"]); database != "" && database == e.get("TTT_DATABASE") &&
		regexp.MustCompile(`^#\S`).MatchString(comment) {
		return nil, errors.New("TTT_DATABASE holds a # that could start a comment or be part of the name: " +
			"move a comment to a line of its own, or choose a name without #")
	}
	var values []value
	for _, s := range settings() {
		values = append(values, value{setting: s, text: e.get(s.variable), origin: s.variable})
	}
	return values, nil
}

// cutComment splits text at the first # outside quotes that has white space beside it.
// Space after it is enough, because systemd turns `"a.db" # note` into `a.db# note`.
func cutComment(text string) (value, comment string) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "#") {
		return unquote(text), ""
	}
	if quoted := regexp.MustCompile(`^("[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)\s*(#.*)?$`).FindStringSubmatch(text); quoted != nil {
		return unquote(quoted[1]), ""
	}
	if at := regexp.MustCompile(`\s#|#\s`).FindStringIndex(text); at != nil {
		return unquote(text[:at[0]]), strings.TrimSpace(text[at[0]:])
	}
	return unquote(text), ""
}

// unquote drops the white space and quotes around a value, which env files pass on
// and which come along when it is pasted.
func unquote(text string) string {
	text = strings.TrimSpace(text)
	for _, quotes := range [][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}} {
		inner, opened := strings.CutPrefix(text, quotes[0])
		if inner, closed := strings.CutSuffix(inner, quotes[1]); opened && closed {
			return strings.TrimSpace(inner)
		}
	}
	return text
}
