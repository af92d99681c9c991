package view

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// matches collects the first group of every match of pattern in the files.
func matches(t *testing.T, pattern string, globs ...string) []string {
	t.Helper()
	found := map[string]bool{}
	for _, glob := range globs {
		paths, err := filepath.Glob(glob)
		require.NoError(t, err)
		for _, path := range slices.DeleteFunc(paths, regexp.MustCompile(`_test\.go$`).MatchString) {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(source, -1) {
				found[string(match[1])] = true
			}
		}
	}
	require.NotEmpty(t, found)
	return slices.Sorted(maps.Keys(found))
}

func TestTheCodeAndTheCatalogueHaveTheSameKeys(t *testing.T) {
	const catalogueKey = `(?m)^([a-z_]+\.[a-z_]+):`
	const messages = "../../internal/locale/messages/en-US/*.yaml"
	used := slices.DeleteFunc(matches(t, `"([a-z_]+\.[a-z_]+)"`, "*.go", "../../internal/coach/words/*.go"), func(s string) bool { return filepath.Ext(s) == ".png" })
	assert.Subset(t, matches(t, catalogueKey, messages, "../../internal/locale/commands/en-US.yaml"), used)
	assert.Subset(t, used, matches(t, catalogueKey, messages))
}

func TestEveryRefusalHasAText(t *testing.T) {
	explained := matches(t, `game\.(Err\w+|\w+Error)`, "refusal.go")
	assert.Subset(t, explained, matches(t, `\b(Err[A-Z]\w+|[A-Z]\w+Error)\b`, "../../internal/game/refusal.go"))
}
