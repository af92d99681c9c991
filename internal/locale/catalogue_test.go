package locale

import (
	"strconv"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/feature/plural"
)

func assertReadLikeYAML(t *testing.T, name string, content []byte) {
	t.Helper()
	var document map[Key]any
	require.NoError(t, yaml.Unmarshal(content, &document), name)
	want := catalogue{}
	for key, value := range document {
		forms, counted := value.(map[string]any)
		if !counted {
			forms = map[string]any{"other": value}
		}
		for form, text := range forms {
			require.IsType(t, "", text, "%s: %s needs quotes", name, key)
			want[entry{key, pluralForms[form]}] = text.(string)
		}
	}
	got := catalogue{}
	require.NoError(t, got.add(string(content)), name)
	assert.Equal(t, want, got, name)
}

func TestEveryFileIsReadAsAYAMLLibraryReadsIt(t *testing.T) {
	for _, tag := range Languages() {
		for _, name := range filesOf(tag) {
			content, err := files.ReadFile(name)
			require.NoError(t, err)
			assertReadLikeYAML(t, name, content)
		}
	}
}

func TestEachWayOfWritingATextIsReadAsAYAMLLibraryReadsIt(t *testing.T) {
	for _, file := range []string{
		"a: plain, with {braces} and a#hash  # comment\r\n\r\n  # comment\r\nb:   last",
		`a: "say \"hi\" # now\n\u00e9" # comment`,
		`a: 'it''s "so"'` + "\nb: '''quoted'''",
		`a: { one: a game , few: 'b, }', other: "c: {{.Count}}" } # comment`,
	} {
		assertReadLikeYAML(t, file, []byte(file))
	}
}

func TestALineThatCannotBeReadIsNamed(t *testing.T) {
	for line, cause := range map[string]string{
		"b:": "one line", "  b: indented": "not indented", `b: "open`: "closing quote", "b: 'it''": "closing quote",
		`b: "shut" again`: "after the end", "b: {{.User}} wins": "needs quotes", "b: {one: x": "closing }",
	} {
		err := catalogue{}.add("a: fine\n" + line)
		assert.ErrorContains(t, err, "line 2: ", line)
		assert.ErrorContains(t, err, cause, line)
	}
}

func FuzzAQuotedTextIsReadBackAndNoFilePanics(f *testing.F) {
	f.Add(`a: {one: 'x''', other: "y"} # z`)
	f.Fuzz(func(t *testing.T, text string) {
		_ = catalogue{}.add(text)
		texts := catalogue{}
		require.NoError(t, texts.add("a: "+strconv.Quote(text)+"\nb: {few: "+strconv.Quote(text)+"}"))
		assert.Equal(t, catalogue{{key: "a"}: text, {"b", plural.Few}: text}, texts)
	})
}

func BenchmarkLoadALanguage(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		load("ru")
	}
}

func BenchmarkReadTheCommandsOfAllLanguages(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Commands()
	}
}
