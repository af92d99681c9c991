package fakediscord_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

// received is the JSON at a dotted path in the next interaction, or "" if there is none.
func (l link) received() func(path string) string {
	l.t.Helper()
	payload := l.expect("INTERACTION_CREATE")
	return func(path string) string {
		value := payload
		for key := range strings.SplitSeq(path, ".") {
			var fields map[string]json.RawMessage
			require.NoError(l.t, json.Unmarshal(value, &fields))
			value = fields[key]
		}
		return string(value)
	}
}

func TestATypedCommandArrivesAsDiscordSendsIt(t *testing.T) {
	s := newStage(t)
	bot, _ := s.connect(0, 1)
	role, bob := s.AddRole("staff"), s.bob.User

	s.ann.Slash("/poll start topic:Pizza or: pasta  days: 3 kind:open loud:True host:@bob in:#general for:<@&" + role.ID + ">")
	at := bot.received()
	assert.JSONEq(t, `[{"type":1,"name":"start","options":[
		{"type":3,"name":"topic","value":"Pizza or: pasta"}, {"type":4,"name":"days","value":3},
		{"type":4,"name":"kind","value":10}, {"type":5,"name":"loud","value":true},
		{"type":6,"name":"host","value":"`+bob.ID+`"}, {"type":7,"name":"in","value":"`+s.channel.ID+`"},
		{"type":8,"name":"for","value":"`+role.ID+`"}]}]`, at("data.options"))
	assert.Equal(t, `"bob"`, at("data.resolved.users."+bob.ID+".username"))
	assert.Empty(t, at("data.resolved.members."+bob.ID+".user"))
	assert.Equal(t, `"ann"`, at("member.user.username"))
	assert.Equal(t, `"de"`, at("guild_locale"))
	assert.Empty(t, at("user"))

	s.ann.Slash("/poll end lunch")
	assert.Contains(t, bot.received()("data.options"), `{"name":"topic","type":3,"value":"lunch"}`)

	s.ann.Autocomplete("/poll start days:")
	assert.Contains(t, bot.received()("data.options"), `{"focused":true,"name":"days","type":4,"value":""}`)

	s.Client(s.ann.User, s.AddChannel(fake.Channel{Kind: fake.BotDM})).UserCommand("Ask Them", s.Bot())
	at = bot.received()
	assert.Equal(t, `"`+fake.AppID+`"`, at("data.target_id"))
	assert.Equal(t, "true", at("data.resolved.users."+fake.AppID+".bot"))
	assert.Equal(t, `"ann"`, at("user.username"))
	assert.Empty(t, at("member")+at("guild_id")+at("guild_locale"))
}

func TestAClientSendsOnlyWhatARealOneWould(t *testing.T) {
	s := newStage(t)
	for line, reason := range map[string]string{
		"/poll":                          "not a command",
		"/purge":                         "not a command",
		"/poll end":                      "needs the option topic",
		"/poll start colour:red":         "not an option",
		"/poll start days:1 days:2":      "twice",
		"/poll start days:":              "needs a value",
		"/poll start days:0":             "1 or more",
		"/poll start days:8":             "7 or less",
		"/poll start days:x":             "whole number",
		"/poll start kind:10":            "choices",
		"/poll start loud:maybe":         "neither",
		"/poll start host:@nobody":       "found no",
		"/poll start topic:" + runes(21): "1 to 20 characters",
	} {
		_, err := s.ann.Slash(line).Response(s.ctx)
		assert.ErrorContains(t, err, reason, line)
	}

	admin := s.ann
	admin.User.Permissions = fake.ManageServer
	assert.NotEmpty(t, admin.Slash("/purge").Token)
	assert.NotEmpty(t, s.ann.Unchecked().Slash("/purge").Token)
	assert.NotEmpty(t, s.ann.Unchecked().Slash("/poll start days:8").Token)
	admin.Channel = s.AddChannel(fake.Channel{Kind: fake.BotDM})
	assert.Empty(t, admin.Slash("/purge").Token, "it is for guilds only")
}

func TestOldInteractionsAreForgotten(t *testing.T) {
	s := newStage(t)
	first, _ := s.reply(s.ann, hello)
	for range 5000 {
		s.ann.Raw(2, `{}`)
	}
	assert.Equal(t, 10015, s.call("PATCH", original(first), hello).Code)
}

func TestInteractionsCarryDisplayNamesButNoMemberForSomeoneWhoLeft(t *testing.T) {
	s := newStage(t)
	bot, _ := s.connect(0, 1)
	s.Configure(func(s *fake.Settings) { s.OmitChannelID = true })
	s.RemoveMember(s.guild, s.bob.User)
	s.ann.User.Nick, s.ann.User.GlobalName = "Annie", "Ann"

	s.ann.Slash("/poll start host:@bob")
	at := bot.received()
	assert.Equal(t, `"Annie"`, at("member.nick"))
	assert.Equal(t, `"Ann"`, at("member.user.global_name"))
	assert.NotEmpty(t, at("data.resolved.users."+s.bob.User.ID))
	assert.Empty(t, at("data.resolved.members"))
	assert.Empty(t, at("channel_id"))
	assert.Equal(t, `"`+s.channel.ID+`"`, at("channel.id"))

	_, err := s.bob.Slash("/poll start").Response(s.ctx)
	assert.ErrorContains(t, err, "has left")
}
