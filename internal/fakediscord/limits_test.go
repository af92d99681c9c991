package fakediscord_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

// list repeats a format n times, with commas between, numbering each # from 0.
func list(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

// runes has two bytes to a character, since limits count characters.
func runes(n int) string { return strings.Repeat("é", n) }

func v2(parts ...string) string {
	return `{"flags":32768,` + nobody + `,"components":[` + strings.Join(parts, ",") + `]}`
}
func text(content string) string { return `{"type":10,"content":"` + content + `"}` }
func row(buttons string) string  { return `{"type":1,"components":[` + buttons + `]}` }
func button(id, fields string) string {
	return `{"type":2,"style":2,"custom_id":"` + id + `",` + fields + `}`
}
func labelled(id string) string { return button(id, `"label":"`+id+`"`) }

// limit is a request just within a rule, one just beyond it, and what the violation says.
type limit struct{ within, beyond, reason string }

func (s stage) check(method, path string, limits map[string]limit) {
	for name, l := range limits {
		s.t.Run(name, func(t *testing.T) {
			within := s.call(method, path, l.within)
			require.Equal(t, http.StatusOK, within.status, within.body)
			require.Empty(t, s.TakeViolations())

			beyond := s.call(method, path, l.beyond)
			assert.Equal(t, [2]int{400, 50035}, [2]int{beyond.status, beyond.Code})
			assert.Contains(t, fmt.Sprint(s.TakeViolations()), l.reason)
		})
	}
}

func TestMessagesAreHeldToEachLimit(t *testing.T) {
	s := newStage(t)
	classic := func(fields string) string { return `{` + nobody + `,` + fields + `}` }
	content := func(n int) string { return classic(`"content":"` + runes(n) + `"`) }
	rows := func(n int) string { return classic(`"components":[` + list(n, row(labelled("#"))) + `]`) }
	one := func(fields string) string { return v2(row(button("a", fields))) }
	emoji := func(fields string) string { return one(`"emoji":{` + fields + `}`) }
	boxed := func(parts string) string { return v2(`{"type":17,"components":[` + parts + `]}`) }
	mentions := func(fields string) string { return `{"content":"a","allowed_mentions":{` + fields + `}}` }
	own, deleted := s.AddEmoji(s.guild, "own"), s.AddEmoji(s.guild, "deleted")
	foreign := s.AddEmoji(s.AddGuild(fake.Guild{BotAbsent: true}), "foreign")
	s.DeleteEmoji(deleted)

	s.check("POST", "/channels/"+s.channel.ID+"/messages", map[string]limit{
		"40 components":        {v2(list(20, row(labelled("#")))), v2(list(20, row(labelled("#"))), text("a")), "41 components"},
		"containers count":     {boxed(list(39, text("a"))), boxed(list(40, text("a"))), "41 components"},
		"no bare button":       {boxed(row(labelled("a"))), boxed(labelled("a")), "type"},
		"five buttons a row":   {v2(row(list(5, labelled("#")))), v2(row(list(6, labelled("#")))), "between 1 and 5"},
		"no empty row":         {v2(row(labelled("a"))), v2(row("")), "between 1 and 5"},
		"five classic rows":    {rows(5), rows(6), "between 0 and 5"},
		"unique custom ids":    {v2(row(labelled("a")), row(labelled("b"))), v2(row(labelled("a")), row(button("a", `"label":"b","disabled":true`))), "used twice"},
		"custom id length":     {v2(row(button(runes(100), `"label":"a"`))), v2(row(button(runes(101), `"label":"a"`))), "custom_id"},
		"no blank button":      {one(`"label":"\u200b"`), one(`"label":" "`), "needs a label"},
		"label length":         {one(`"label":"` + runes(80) + `"`), one(`"label":"` + runes(81) + `"`), "label"},
		"text in all":          {v2(text(runes(2000)), text(runes(2000))), v2(text(runes(2000)), text(runes(2001))), "4001 characters"},
		"no empty text":        {v2(text("a")), v2(text("")), "content"},
		"content length":       {content(2000), content(2001), "content"},
		"no content with V2":   {v2(text("a")), classic(`"flags":32768,"content":"a","components":[` + text("a") + `]`), "not allowed with Components V2"},
		"no text without V2":   {v2(text("a")), classic(`"components":[` + text("a") + `]`), "type"},
		"no shortcode":         {emoji(`"name":"❌"`), emoji(`"name":":x:"`), "emoji"},
		"no lookalike":         {emoji(`"name":"✖️"`), emoji(`"name":"✕"`), "emoji"},
		"one emoji":            {emoji(`"name":"👩🏽‍🚀"`), emoji(`"name":"👩🚀"`), "emoji"},
		"no digit":             {emoji(`"name":"1️⃣"`), emoji(`"name":"1"`), "emoji"},
		"no empty emoji":       {emoji(`"name":"🇫🇷"`), emoji(``), "emoji"},
		"no deleted emoji":     {emoji(`"id":"` + own.ID + `"`), emoji(`"id":"` + deleted.ID + `"`), "emoji"},
		"no foreign emoji":     {emoji(`"id":"` + own.ID + `"`), emoji(`"id":"` + foreign.ID + `"`), "emoji"},
		"parsed or listed":     {mentions(`"parse":[],"users":["1"]`), mentions(`"parse":["users"],"users":["1"]`), "both"},
		"distinct mentions":    {mentions(`"parse":[],"users":["1","2"]`), mentions(`"parse":[],"users":["1","1"]`), "repeated"},
		"no missing upload":    {hello, classic(`"content":"a","attachments":[{"id":0}]`), "attachments.0"},
		"no private bot posts": {hello, secret, "ephemeral"},
	})
	assert.Equal(t, 50006, s.call("POST", "/channels/"+s.channel.ID+"/messages", classic(`"content":""`)).Code)
}

func TestCommandsAreHeldToEachLimit(t *testing.T) {
	s := newStage(t)
	with := func(fields string) string { return `[{"name":"a","description":"d",` + fields + `}]` }
	named := func(name string) string { return `[{"name":"` + name + `","description":"d"}]` }
	options := func(items ...string) string { return with(`"options":[` + strings.Join(items, ",") + `]`) }
	option := func(kind int, name, fields string) string {
		return fmt.Sprintf(`{"type":%d,"name":%q,"description":"d"%s}`, kind, name, fields)
	}
	choices := func(n int) string { return `,"choices":[` + list(n, `{"name":"n#","value":"v#"}`) + `]` }
	german := func(n int) string { return `"description_localizations":{"de":"` + runes(n) + `"}` }
	wordy := func(n int) string {
		return options(list(n, option(1, "s#", `,"options":[`+list(10, option(3, "o#", ","+german(100)))+`]`)))
	}
	required, plain := option(3, "r", `,"required":true`), option(3, "p", `,"required":false,"choices":null,"options":null`)

	s.check("PUT", commands, map[string]limit{
		"a list":            {`[]`, `null`, "must be a list"},
		"lower case":        {named("खेल"), named("Poll"), "lower case"},
		"no spaces":         {named("a-b_c'"), named("a b"), "without spaces"},
		"name length":       {named(runes(32)), named(runes(33)), "name"},
		"translated length": {with(german(100)), with(german(101)), "description_localizations.de"},
		"known locales":     {with(`"name_localizations":{"es-ES":"b"}`), with(`"name_localizations":{"es":"b"}`), "locales"},
		"25 options":        {options(list(25, option(3, "o#", ""))), options(list(26, option(3, "o#", ""))), "between 0 and 25"},
		"25 choices":        {options(option(3, "o", choices(25))), options(option(3, "o", choices(26))), "between 0 and 25"},
		"typed choices":     {options(option(3, "o", choices(1))), options(option(4, "o", choices(1))), "option's type"},
		"choose or suggest": {options(option(3, "o", `,"autocomplete":true`)), options(option(3, "o", `,"autocomplete":true`+choices(1))), "autocomplete"},
		"required first":    {options(required, plain), options(plain, required), "come first"},
		"unique names":      {options(plain), options(plain, plain), "used twice"},
		"unique translated": {options(plain, option(3, "q", `,"name_localizations":{"de":"z"}`)), options(plain, option(3, "q", `,"name_localizations":{"de":"p"}`)), "used twice"},
		"no mixed siblings": {options(option(1, "s", ""), option(2, "g", "")), options(option(1, "s", ""), plain), "siblings"},
		"nesting":           {options(option(2, "g", `,"options":[`+option(1, "s", "")+`]`)), options(option(1, "g", `,"options":[`+option(1, "s", "")+`]`)), "only parameters"},
		"total size":        {wordy(7), wordy(8), "over 8000"},
		"user install":      {with(`"integration_types":[0]`), with(`"integration_types":[0,1]`), "not enabled"},
		"context menus":     {`[{"type":2,"name":"Ask Them"}]`, `[{"type":2,"name":"Ask Them","description":"d"}]`, "no description"},
		"15 user commands":  {"[" + list(15, `{"type":2,"name":"U#"}`) + "]", "[" + list(16, `{"type":2,"name":"U#"}`) + "]", "between 0 and 15"},
	})

	s.Configure(func(s *fake.Settings) { s.UserInstall = true })
	s.ok("PUT", commands, with(`"integration_types":[0,1]`))
	s.call("PUT", commands, named("Refused"))
	assert.Equal(t, "a", s.Commands("")[0].Name, "a refused registration changes nothing")
}

func TestOnlyAllowedMentionsPingAndLeavingThemOutIsAViolation(t *testing.T) {
	s := newStage(t)
	ann, bob := s.ann.User, s.bob.User
	content := `"content":"` + ann.Mention() + bob.Mention() + bob.Mention() + `@everyone"`

	_, m := s.reply(s.ann, `{`+content+`,"allowed_mentions":{"parse":[],"users":["`+bob.ID+`"]}}`)
	assert.Equal(t, []string{bob.ID}, m.Pings)
	assert.Empty(t, s.Violations())

	_, m = s.reply(s.ann, `{`+content+`}`)
	assert.Equal(t, []string{ann.ID, bob.ID}, m.Pings)
	s.ok("PATCH", pathOf(m), `{`+content+`,"allowed_mentions":{"parse":null}}`)
	assert.Len(t, s.Violations(), 2)
	assert.Equal(t, 2, s.Pings(bob))
}
