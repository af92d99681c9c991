package locale

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/feature/plural"
)

// textsIn reads a language's files in one folder.
func textsIn(t *testing.T, folder, tag string) catalogue {
	t.Helper()
	all := catalogue{}
	for _, path := range filesOf(tag) {
		if !strings.HasPrefix(path, folder) {
			continue
		}
		for e, text := range read(path) {
			require.Empty(t, all[e], "%s stands in two files", e.key)
			all[e] = text
		}
	}
	return all
}

// eachText visits every plural form of every text in every language, beside the English.
func eachText(t *testing.T, visit func(t *testing.T, folder string, key Key, text, english string)) {
	t.Helper()
	for _, folder := range []string{"commands", "messages"} {
		english := textsIn(t, folder, English)
		for _, tag := range Languages() {
			t.Run(folder+"/"+tag, func(t *testing.T) {
				texts := textsIn(t, folder, tag)
				require.Empty(t, keysOnlyIn(english, texts), "missing")
				require.Empty(t, keysOnlyIn(texts, english), "not in English")
				for e, text := range texts {
					require.NotEmpty(t, text, e.key)
					visit(t, folder, e.key, text, english[entry{key: e.key}])
				}
			})
		}
	}
}

// keysOnlyIn lists the keys of a for which b has no text in the form "other".
func keysOnlyIn(a, b catalogue) (keys []Key) {
	for e := range a {
		if b[entry{key: e.key}] == "" {
			keys = append(keys, e.key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func TestEveryLanguageKeepsEveryKeyPlaceholderCommandAndEmphasis(t *testing.T) {
	fixed := regexp.MustCompile("{{.*?}}|`.*?`|\\*\\*")
	eachText(t, func(t *testing.T, _ string, key Key, text, english string) {
		assert.ElementsMatch(t, fixed.FindAllString(english, -1), fixed.FindAllString(text, -1), key)
	})
}

func TestNoTextIsOverDiscordsLimit(t *testing.T) {
	eachText(t, func(t *testing.T, folder string, key Key, text, _ string) {
		limit := 600 // Whole messages are measured where they are put together.
		switch group, _, _ := strings.Cut(string(key), "."); {
		case group == "menu":
			limit = 32
		case group == "button", group == "period":
			limit = 34
		case group == "choose":
			limit = 60
		case folder == "commands":
			limit = 100
		}
		assert.LessOrEqual(t, utf8.RuneCountInString(text), limit, key)
	})
}

func TestEveryPlaceholderIsWellFormed(t *testing.T) {
	placeholder := regexp.MustCompile(`{{\.\w+}}`)
	for e, text := range For(English).texts {
		assert.NotRegexp(t, `{{|}}`, placeholder.ReplaceAllString(text, ""), e.key)
	}
}

func TestEveryCountHasItsPluralForm(t *testing.T) {
	for e := range For(English).texts {
		if e.form != plural.One {
			continue
		}
		for _, tag := range Languages() {
			for _, n := range []int{0, 1, 2, 3, 5, 11, 12, 21, 22, 25, 100, 101, 1_000_000} {
				require.NotEmpty(t, For(tag).texts[entry{e.key, For(tag).formFor(n)}], "%s has no form of %s for %d", tag, e.key, n)
			}
		}
	}
}

func TestACountTakesItsLanguagesForm(t *testing.T) {
	texts := catalogue{}
	require.NoError(t, texts.add(`n: {one: "{{.Count}} one", few: "{{.Count}} few", many: "{{.Count}} many", other: "{{.Count}} other"}`))
	for tag, want := range map[string][]string{
		"en-US": {"0 other", "1 one", "2 other", "21 other"},
		"pt-BR": {"0 one", "1 one", "2 other"},
		"ru":    {"1 one", "3 few", "11 many", "21 one"},
		"pl":    {"1 one", "12 many", "21 many", "22 few"},
		"ja":    {"1 other"},
	} {
		for _, text := range want {
			n, err := strconv.Atoi(strings.Fields(text)[0])
			require.NoError(t, err)
			assert.Equal(t, text, Language{For(tag).tag, texts}.Count("n", n, nil), tag)
		}
	}
}

func TestANameThatLooksLikeAPlaceholderStaysAsItIs(t *testing.T) {
	l := Language{texts: catalogue{{key: "k"}: "{{.A}} beats {{.B}}{{.C}}."}}
	assert.Equal(t, "{{.B}} beats }}.", l.Fill("k", Args{"A": "{{.B}}", "B": "}}", "C": ""}))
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
