package discord

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	commandJSON = `{"id":"1","token":"t","type":2,"guild_id":"2","guild_locale":"de","locale":"fr","context":0,
		"channel":{"id":"3","type":11,"parent_id":"4"},"app_permissions":"1024","authorizing_integration_owners":{"0":"2"},
		"member":{"user":{"id":"5","username":"ann","global_name":"Ann"},"nick":null,"roles":["6"],"permissions":"32"},
		"data":{"name":"ttt","resolved":{"users":{"7":{"id":"7","username":"bob","bot":true}},"members":{"7":{"nick":"Bobby"}}},
			"options":[{"name":"new","type":1,"options":[
				{"name":"opponent","type":6,"value":"7"},{"name":"rows","type":4,"value":5},{"name":"hints","type":5,"value":true}]}]}}`
	clickJSON = `{"id":"1","token":"t","type":3,"channel_id":"3","context":2,"authorizing_integration_owners":{"1":"5"},
		"user":{"id":"5","username":"ann"},"message":{"id":"8","components":[{"type":99}]},
		"data":{"id":2,"component_type":3,"custom_id":"level","values":["hard"]}}`
)

// decode leaves out the raw parts, so that results can be compared.
func decode(t *testing.T, body string) Interaction {
	t.Helper()
	i, err := DecodeInteraction([]byte(body))
	require.NoError(t, err)
	i.rawData, i.rawOwners = nil, nil
	return *i
}

func inEvent(body string) []byte {
	return []byte(`{"d":` + body + `,"t":"INTERACTION_CREATE","s":7,"op":0}`)
}

func TestACommandIsDecoded(t *testing.T) {
	assert.Equal(t, Interaction{
		ID: 1, Token: "t", Type: discordgo.InteractionApplicationCommand,
		Guild: 2, GuildLocale: "de", Channel: Channel{3, discordgo.ChannelTypeGuildPublicThread, 4}, GuildInstalled: true, AppPermissions: 1024,
		User: User{ID: 5, Name: "Ann"}, Locale: "fr", Roles: []ID{6}, Permissions: 32,
		Command: "ttt new", Users: map[ID]User{7: {7, "Bobby", true}},
		Options: []Option{{Name: "opponent", Text: "7"}, {Name: "rows", Number: 5}, {Name: "hints", On: true}},
	}, decode(t, commandJSON))
}

func TestAClickOnAMessageThatDiscordgoCannotReadIsDecoded(t *testing.T) {
	require.Error(t, json.Unmarshal([]byte(clickJSON), new(discordgo.Interaction)))
	assert.Equal(t, Interaction{
		ID: 1, Token: "t", Type: discordgo.InteractionMessageComponent, Channel: Channel{ID: 3}, Context: discordgo.InteractionContextPrivateChannel,
		User: User{ID: 5, Name: "ann"}, Message: 8, CustomID: "level", Values: []string{"hard"},
	}, decode(t, clickJSON))
}

func TestWhatOptionsAndMenusNameIsDecoded(t *testing.T) {
	i := decode(t, strings.Replace(commandJSON, `"resolved":{`, `"resolved":{
		"roles":{"9":{"id":"9","position":3,"permissions":"8","managed":true,"mentionable":true}},
		"channels":{"10":{"type":5,"app_permissions":"2048"},"11":{"type":0}},`, 1))
	assert.Equal(t, map[ID]Role{9: {ID: 9, Position: 3, Permissions: 8, Managed: true, Mentionable: true}}, i.NamedRoles)
	assert.Equal(t, map[ID]NamedChannel{10: {discordgo.ChannelTypeGuildNews, new(Permissions(2048))}, 11: {}}, i.NamedChannels)

	i = decode(t, strings.Replace(clickJSON, `"values":["hard"]`, `"values":["7"],"resolved":{"users":{"7":{"id":"7","username":"bob"}}}`, 1))
	assert.Equal(t, map[ID]User{7: {ID: 7, Name: "bob"}}, i.Users)
}

func TestAHalfTypedNumberIsText(t *testing.T) {
	for typed, want := range map[string]int{"": 0, "-": 0, "4": 4} {
		i := decode(t, strings.Replace(commandJSON, `"value":5`, `"focused":true,"value":"`+typed+`"`, 1))
		assert.Equal(t, Option{Name: "rows", Text: typed, Number: want}, i.Options[1])
	}
}

func TestUnusedFieldsAndLongPermissionsChangeNothing(t *testing.T) {
	odd := strings.NewReplacer(
		`"context":0`, `"context":0,"channel_id":{},"version":"x","entitlements":7,"application_id":[],"note":"\"`+strings.Repeat("[", 100)+`"`,
		`"nick":null`, `"joined_at":5,"flags":"many"`,
		`"nick":"Bobby"`, `"nick":"Bobby","joined_at":"soon","permissions":"99999999999999999999999"`,
		`"name":"ttt"`, `"name":"ttt","type":"chat","id":{}`,
		`"1024"`, `"1267650600228229401496703206400"`, // 2^100 + 1024
		`"32"`, `"18446744073709551648"`, // 2^64 + 32
	).Replace(commandJSON)
	assert.Equal(t, decode(t, commandJSON), decode(t, odd))

	i, err := DecodeInteraction([]byte(odd))
	require.NoError(t, err)
	assert.Equal(t, i.Options, FromDiscordgo(i.Discordgo()).Options)
}

func TestWhatIsNotAnInteractionIsRefused(t *testing.T) {
	for body, cause := range map[string]string{
		`junk`:                             "invalid character",
		`null`:                             "no id",
		`{"id":"x","token":"t","type":2}`:  "not a number",
		`{"id":"1","token":"t","type":2}`:  "data",
		`{"id":"1","token":"t","type":99}`: "type 99",
		strings.Replace(commandJSON, `"32"`, `"all"`, 1):                           "permissions",
		`{"type":1,"x":` + strings.Repeat("[", 64) + strings.Repeat("]", 64) + `}`: "64 levels",
	} {
		_, err := DecodeInteraction([]byte(body))
		require.ErrorContains(t, err, cause)
	}
}

func TestDeepNestingIsRefusedWithoutBeingParsed(t *testing.T) {
	body := []byte(strings.Repeat(`{"options":[`, 80_000))
	assert.LessOrEqual(t, testing.AllocsPerRun(3, func() { _, _ = DecodeInteraction(body) }), 1.0)
}

func TestAnEventKeepsItsSequenceNumberWhateverItsData(t *testing.T) {
	event, i, err := DecodeEvent(inEvent(`{"id":"x"}`))
	assert.Equal(t, Event{Sequence: 7, Type: InteractionEvent}, event)
	assert.Nil(t, i)
	require.Error(t, err)

	for message, want := range map[string]Event{
		`{"d":{"user":{"id":[]}},"op":0,"s":1,"t":"READY"}`: {Sequence: 1, Type: "READY"},
		`{"d":false,"op":9,"s":null,"t":null}`:              {Op: 9},
		`junk`:                                              {},
	} {
		event, i, err := DecodeEvent([]byte(message))
		require.NoError(t, err)
		assert.Nil(t, i)
		assert.Equal(t, want, event)
	}
}

func TestDiscordgosOwnDecodingConvertsToTheSameInteraction(t *testing.T) {
	var theirs discordgo.Interaction
	require.NoError(t, json.Unmarshal([]byte(strings.Replace(commandJSON, `"context"`, `"channel_id":"3","context"`, 1)), &theirs))
	want := decode(t, commandJSON)
	want.Channel = Channel{ID: 3}
	assert.Equal(t, &want, FromDiscordgo(&theirs))

	ours, err := DecodeInteraction([]byte(commandJSON))
	require.NoError(t, err)
	assert.Equal(t, theirs.Data, ours.Discordgo().Data)
	assert.Equal(t, theirs.AuthorizingIntegrationOwners, ours.Discordgo().AuthorizingIntegrationOwners)
}

func TestConvertingToDiscordgoAndBackLosesOnlyTheChannelsDetails(t *testing.T) {
	for _, body := range []string{commandJSON, clickJSON} {
		i, err := DecodeInteraction([]byte(body))
		require.NoError(t, err)
		want := decode(t, body)
		want.Channel = Channel{ID: want.Channel.ID}
		assert.Equal(t, &want, FromDiscordgo(i.Discordgo()))
	}
}

func TestFromDiscordgoAcceptsMissingParts(t *testing.T) {
	assert.Equal(t, &Interaction{}, FromDiscordgo(nil))
	assert.Equal(t, &Interaction{Users: map[ID]User{7: {ID: 7}}}, FromDiscordgo(&discordgo.Interaction{
		Member: &discordgo.Member{},
		Data: discordgo.ApplicationCommandInteractionData{
			Options:  []*discordgo.ApplicationCommandInteractionDataOption{nil},
			Resolved: &discordgo.ApplicationCommandInteractionDataResolved{Users: map[string]*discordgo.User{"7": nil}},
		},
	}))
}

func FuzzTheGatewayAndHTTPDecodeAlike(f *testing.F) {
	f.Add(commandJSON)
	f.Add(clickJSON)
	f.Add(`{"type":1}`)
	f.Fuzz(func(t *testing.T, body string) {
		posted, err := DecodeInteraction([]byte(body))
		_, dispatched, eventErr := DecodeEvent(inEvent(body))
		if !json.Valid([]byte(body)) {
			require.Error(t, err)
			return
		}
		if errors.Is(eventErr, errTooDeep) { // The event adds one level.
			return
		}
		require.Equal(t, posted, dispatched)
		require.Equal(t, err == nil, posted != nil)
		if err == nil {
			require.Equal(t, posted.User, FromDiscordgo(posted.Discordgo()).User)
		}
	})
}

func BenchmarkDecodeAClickOnAFullBoard(b *testing.B) {
	row := `{"type":1,"id":1,"components":[` + strings.Repeat(`{"type":2,"id":2,"style":2,"label":"a1","custom_id":"move:123456:7:a1"},`, 5) + `{}]},`
	message := inEvent(strings.Replace(clickJSON, `{"type":99}`, strings.Repeat(row, 6)+"{}", 1))
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := DecodeEvent(message); err != nil {
			b.Fatal(err)
		}
	}
}
