package locale

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, folder, tag string) map[string]*i18n.Message {
	t.Helper()
	messages := map[string]*i18n.Message{}
	for _, path := range filesOf(tag) {
		if !strings.HasPrefix(path, folder) {
			continue
		}
		data, err := files.ReadFile(path)
		require.NoError(t, err)
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		require.NoError(t, err)
		for _, m := range file.Messages {
			require.NotContains(t, messages, m.ID, "a key stands in two files")
			messages[m.ID] = m
		}
	}
	return messages
}

// eachText visits every plural form of every text in every language, beside the English.
func eachText(t *testing.T, visit func(t *testing.T, folder, text string, english *i18n.Message)) {
	t.Helper()
	for _, folder := range []string{"commands", "messages"} {
		english := read(t, folder, English)
		for _, tag := range Languages() {
			t.Run(folder+"/"+tag, func(t *testing.T) {
				messages := read(t, folder, tag)
				require.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(messages)))
				for key, m := range messages {
					require.NotEmpty(t, m.Other, key)
					for _, text := range []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} {
						if text != "" {
							visit(t, folder, text, english[key])
						}
					}
				}
			})
		}
	}
}

func TestEveryLanguageKeepsEveryKeyPlaceholderCommandAndEmphasis(t *testing.T) {
	fixed := regexp.MustCompile("{{.*?}}|`.*?`|\\*\\*")
	eachText(t, func(t *testing.T, _, text string, english *i18n.Message) {
		assert.ElementsMatch(t, fixed.FindAllString(english.Other, -1), fixed.FindAllString(text, -1), english.ID)
	})
}

func TestNoTextIsOverDiscordsLimit(t *testing.T) {
	eachText(t, func(t *testing.T, folder, text string, english *i18n.Message) {
		limit := 600 // Whole messages are measured where they are put together.
		switch group, _, _ := strings.Cut(english.ID, "."); {
		case group == "menu":
			limit = 32
		case group == "button", group == "period":
			limit = 34
		case group == "choose":
			limit = 60
		case folder == "commands":
			limit = 100
		}
		assert.LessOrEqual(t, utf8.RuneCountInString(text), limit, english.ID)
	})
}

func TestEveryCountHasItsPluralForm(t *testing.T) {
	for key, english := range read(t, "messages", English) {
		if english.One == "" {
			continue
		}
		for _, tag := range Languages() {
			for _, n := range []int{0, 1, 2, 3, 5, 11, 12, 21, 22, 25, 100, 101, 1_000_000} {
				require.NotEqual(t, "["+key+"]", For(tag).Count(Key(key), n, nil), "%s has no form for %d", tag, n)
			}
		}
	}
}

func TestALocaleWithNoCatalogueFallsBackToEnglish(t *testing.T) {
	for _, locale := range []string{"en-GB", "zh-TW", "fi", "", "../de"} {
		assert.Equal(t, "Accept", For(locale).Text("button.accept"), locale)
	}
}

func TestEveryLanguageIsOneOfDiscordsLocales(t *testing.T) {
	for tag := range Commands() {
		_, known := discordgo.Locales[discordgo.Locale(tag)]
		assert.True(t, known || tag == "id", tag) // discordgo's list lacks Indonesian.
	}
}
