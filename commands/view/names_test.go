package view

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
)

func TestANameIsShownAsTypedOrNotAtAll(t *testing.T) {
	for name, want := range map[string]string{
		"Robin":              "<@7> (Robin)",
		"**@everyone**":      `<@7> (\*\*\@everyone\*\*)`,
		"a\nb\u202ec":        "<@7> (abc)",
		"דנה":                "<@7> (\u2068דנה\u2069)",
		"ليلى\u2069 3":       "<@7> (\u2068ليلى 3\u2069)",
		"👩\u200d🚀":           "<@7> (👩\u200d🚀)",
		"\u3164":             "<@7>",
		"\u2800\u200b\ufe0f": "<@7>",
		"\u115f \u1160":      "<@7>",
	} {
		assert.Equal(t, want, In("en-US").name(game.Person{ID: 7, Name: name}), "%q", name)
	}
}

func TestAThreadsTitleKeepsItsOrderAndItsLimitWhateverTheNames(t *testing.T) {
	rules, err := board.NewRules(3, 4, 3, board.Line)
	require.NoError(t, err)
	title := func(challenger, opponent string) string {
		g := game.Game{Board: board.NewGame(rules)}
		g.Challenger.Name, g.Opponent.Name = challenger, opponent
		return ThreadName(g)
	}
	assert.Equal(t, "Robin – \u2068דנה\u2069 · 3x4/3", title("Robin", "דנה"))
	assert.Equal(t, "? – *bob* · 3x4/3", title("\u3164", "*bob*"))
	long := strings.Repeat("ד", 80)
	assert.LessOrEqual(t, utf8.RuneCountInString(title(long, long)), 100)
}
