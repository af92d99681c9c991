package bot

import (
	"encoding/json"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAClickOnAMessageThatDiscordgoCannotReadStillArrives(t *testing.T) {
	const click = `{"op":0,"s":7,"t":"INTERACTION_CREATE","d":{"id":"1","type":3,"token":"secret",
		"data":{"custom_id":"b2","component_type":2},"message":{"id":"2","components":[{"type":99}]},
		"member":{"user":{"id":"3","username":"ann"},"roles":["4"],"permissions":"32"}}}`
	decode := func(message []byte) (e discordgo.Event, i discordgo.Interaction, err error) {
		require.NoError(t, json.Unmarshal(message, &e))
		err = json.Unmarshal(e.RawData, &i)
		return e, i, err
	}
	_, _, err := decode([]byte(click))
	require.Error(t, err)

	e, i, err := decode(slim([]byte(click)))
	require.NoError(t, err)
	assert.Equal(t, int64(7), e.Sequence)
	assert.Equal(t, "b2", i.MessageComponentData().CustomID)
	assert.Equal(t, "2", i.Message.ID)
	assert.Equal(t, &discordgo.Member{User: &discordgo.User{ID: "3"}, Roles: []string{"4"}, Permissions: 32}, i.Member)
}

func TestOtherMessagesAreNotSlimmed(t *testing.T) {
	for _, message := range []string{`{"op":0,"t":"READY","d":{"user":{"id":"1"},"session_id":"s"}}`, `{"op":9,"d":false}`, `junk`} {
		assert.Equal(t, message, string(slim([]byte(message))))
	}
}
