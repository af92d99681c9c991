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

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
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
	localizer *i18n.Localizer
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

// load panics on a bad file, as it is part of the program and the tests read every one.
func load(tag string) Language {
	bundle := i18n.NewBundle(language.MustParse(tag))
	for _, file := range filesOf(tag) {
		content, readErr := files.ReadFile(file)
		parsed, err := i18n.ParseMessageFileBytes(content, file, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err = cmp.Or(readErr, err); err == nil {
			err = bundle.AddMessages(language.MustParse(tag), parsed.Messages...)
		}
		if err != nil {
			panic(fmt.Errorf("read %s: %w", file, err))
		}
	}
	return Language{i18n.NewLocalizer(bundle)}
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

// Descriptions are the texts of Discord's command picker in one language. They have no placeholders.
type Descriptions map[Key]string

// Commands reads the descriptions for every locale that has them. It keeps nothing, since they are needed once.
func Commands() map[string]Descriptions {
	all := map[string]Descriptions{}
	for tag := range languages {
		var texts Descriptions
		content, err := files.ReadFile(path.Join("commands", tag+".yaml"))
		if err := cmp.Or(err, yaml.Unmarshal(content, &texts)); err != nil {
			panic(fmt.Errorf("read commands/%s.yaml: %w", tag, err)) // As in load.
		}
		all[tag] = texts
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
func (l Language) Fill(key Key, args Args) string {
	return l.localize(&i18n.LocalizeConfig{MessageID: string(key), TemplateData: args})
}

// Count is Fill for a text whose form depends on n, which fills the placeholder Count.
func (l Language) Count(key Key, n int, args Args) string {
	data := Args{"Count": strconv.Itoa(n)}
	maps.Copy(data, args)
	return l.localize(&i18n.LocalizeConfig{MessageID: string(key), TemplateData: data, PluralCount: n})
}

func (l Language) localize(config *i18n.LocalizeConfig) string {
	text, err := l.localizer.Localize(config)
	if err != nil {
		return "[" + config.MessageID + "]" // Never empty, which Discord would refuse.
	}
	return text
}
