// Package locale holds the bot's texts in every language, as embedded YAML files
// named after Discord's locales. A language is read when it is first needed.
package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// English is the language of every locale that has no files.
const English = "en-US"

// Descriptions of commands are kept apart, since registration needs them in every language.
//
//go:embed messages/*/*.yaml commands/*.yaml
var files embed.FS

// borrowed maps a locale with no files to the language that serves it.
var borrowed = map[string]string{"es-419": "es-ES"}

// Key names a text.
type Key string

// Args fills a text's placeholders.
type Args map[string]string

// Language is one catalogue of texts.
type Language struct {
	tag   language.Tag
	texts catalogue
}

var languages = func() map[string]func() Language {
	all := map[string]func() Language{}
	paths, _ := fs.Glob(files, "commands/*.yaml") // The pattern is well formed.
	for _, file := range paths {
		tag := strings.TrimSuffix(path.Base(file), ".yaml")
		all[tag] = sync.OnceValue(func() Language { return load(tag) })
	}
	return all
}()

func load(tag string) Language { return Language{language.MustParse(tag), read(filesOf(tag)...)} }

// read panics on a bad file, as it is part of the program and the tests read every one.
func read(paths ...string) catalogue {
	texts := catalogue{}
	for _, file := range paths {
		content, err := files.ReadFile(file)
		if err := cmp.Or(err, texts.add(string(content))); err != nil {
			panic(fmt.Errorf("read %s: %w", file, err))
		}
	}
	return texts
}

// filesOf lists a language's files: its commands, and its messages on each topic.
func filesOf(tag string) []string {
	topics, _ := fs.Glob(files, path.Join("messages", tag, "*.yaml")) // The pattern is well formed.
	return append(topics, path.Join("commands", tag+".yaml"))
}

// Languages lists the locales that have a catalogue of their own.
func Languages() []string { return slices.Sorted(maps.Keys(languages)) }

// Match returns the language that serves a Discord locale.
func Match(locale string) string {
	if tag, ok := borrowed[locale]; ok {
		return tag
	}
	if _, ok := languages[locale]; ok {
		return locale
	}
	return English
}

// For returns the catalogue that serves a Discord locale.
func For(locale string) Language { return languages[Match(locale)]() }

// Commands reads only the texts of Discord's command picker, for every locale that has them.
// It keeps nothing, since they are needed once.
func Commands() map[string]Language {
	all := map[string]Language{}
	for tag := range languages {
		all[tag] = Language{texts: read(path.Join("commands", tag+".yaml"))}
	}
	for locale, tag := range borrowed {
		if lender, ok := all[tag]; ok {
			all[locale] = lender
		}
	}
	return all
}

// Text returns a text that has no placeholders.
func (l Language) Text(key Key) string { return l.Fill(key, nil) }

// Fill returns a text with its placeholders filled.
func (l Language) Fill(key Key, args Args) string { return l.fill(entry{key: key}, args) }

// Count is Fill for a text whose form depends on n, which fills the placeholder Count.
func (l Language) Count(key Key, n int, args Args) string {
	counted := Args{"Count": strconv.Itoa(n)}
	maps.Copy(counted, args)
	return l.fill(entry{key, l.formFor(n)}, counted)
}

func (l Language) formFor(n int) plural.Form {
	return plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0)
}

// fill does not look for placeholders in the arguments, which may hold what a user typed.
func (l Language) fill(e entry, args Args) string {
	rest := cmp.Or(l.texts[e], l.texts[entry{key: e.key}])
	if rest == "" {
		return "[" + string(e.key) + "]" // Never empty, which Discord would refuse.
	}
	parts := make([]string, 0, 8)
	for {
		before, after, found := strings.Cut(rest, "{{.")
		if !found {
			return strings.Join(append(parts, rest), "")
		}
		var name string
		name, rest, _ = strings.Cut(after, "}}")
		value, given := args[name]
		if !given {
			value = "<no value>"
		}
		parts = append(parts, before, value)
	}
}
