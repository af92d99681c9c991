package doctor

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// returned is a command in the form that Discord documents for its answers, with an Entry Point beside it.
const returned = `[{
	"id": "1", "application_id": "2", "version": "3", "type": 1, "name": "poll", "description": "Ask", "nsfw": false,
	"name_localizations": null, "description_localizations": {"de": "Frag"}, "dm_permission": true,
	"default_member_permissions": "32", "contexts": [1, 0], "integration_types": [0],
	"options": [{"type": 4, "name": "days", "description": "Days", "name_localizations": null,
		"choices": [{"name": "long", "name_localizations": null, "value": 86400000}]}]
}, {"id": "4", "type": 4, "name": "launch"}]`

func TestCommandsDifferOnlyInWhatUsersWouldNotice(t *testing.T) {
	wanted := []*discordgo.ApplicationCommand{{
		Type: 1, Name: "poll", Description: "Ask", DefaultMemberPermissions: new(int64(32)),
		NameLocalizations: &map[discordgo.Locale]string{}, DescriptionLocalizations: &map[discordgo.Locale]string{"de": "Frag"},
		Contexts: &[]discordgo.InteractionContextType{0, 1}, IntegrationTypes: &[]discordgo.ApplicationIntegrationType{0},
		Options: []*discordgo.ApplicationCommandOption{{
			Type: 4, Name: "days", Description: "Days", Options: []*discordgo.ApplicationCommandOption{},
			Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "long", Value: 86400000}},
		}},
	}}
	compare := func(answer string) error {
		var registered []*discordgo.ApplicationCommand
		require.NoError(t, json.Unmarshal([]byte(answer), &registered))
		return compareCommands(registered, wanted)
	}
	require.NoError(t, compare(returned))

	for from, to := range map[string]string{
		`"Ask"`: `"Asks"`, `"Frag"`: `"Frage"`, `"32"`: `null`, `[1, 0]`: `[0]`, `[0]`: `[0, 1]`,
		`"days"`: `"day"`, `86400000`: `1`, `"Days"`: `"Days", "required": true`,
	} {
		assert.ErrorContains(t, compare(strings.Replace(returned, from, to, 1)), "out of date: poll;", to)
	}
	assert.ErrorContains(t, compare(strings.Replace(returned, "poll", "vote", 1)), "not registered: poll; not this version's: vote;")
}
