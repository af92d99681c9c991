package config

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// assertListsEverySetting checks that the matches of pattern in a file, with the groups
// key, variable and default, are the settings, and that the defaults are the real ones.
func assertListsEverySetting(t *testing.T, path, pattern string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	entry := regexp.MustCompile(pattern)

	var want, listed, defaults []string
	for _, s := range settings() {
		want = append(want, s.key+" "+s.variable)
	}
	for _, match := range entry.FindAllStringSubmatch(string(text), -1) {
		group := func(name string) string { return match[entry.SubexpIndex(name)] }
		listed = append(listed, group("key")+" "+group("variable"))
		defaults = append(defaults, group("variable")+"="+group("default"))
	}
	assert.ElementsMatch(t, want, listed)

	c, err := load(t, "", defaults...)
	require.NoError(t, err)
	assert.Equal(t, Default(), c)
}

func TestTheExampleListsEverySettingWithItsDefault(t *testing.T) {
	const path = "../../config.example.yaml"
	c, err := Load(path, nil)
	require.NoError(t, err)
	assert.Equal(t, Default(), c)
	assertListsEverySetting(t, path, `(?m)^# (?P<variable>[A-Z_]+): .*\n(?:#.*\n)*(?P<key>\w+): (?P<default>.*)$`)
}

func TestTheManualListsEverySettingWithItsDefault(t *testing.T) {
	assertListsEverySetting(t, "../../docs/configuration.md",
		"(?m)^\\| `(?P<key>\\w+)` \\| `(?P<variable>\\w+)` \\| (?:`(?P<default>[^`]*)` )?\\|")
}
