package bot

import "encoding/json"

// event is a gateway message, with only the parts of an interaction that [App.Handle] is promised.
//
// A click echoes its whole message, which discordgo parses again at each level of
// nesting, and fails on if it holds a component that discordgo does not know.
type event struct {
	Op       int    `json:"op"`
	Sequence int64  `json:"s"`
	Type     string `json:"t"`
	Data     struct {
		ID          string          `json:"id"`
		Type        int             `json:"type"`
		Token       string          `json:"token"`
		Data        json.RawMessage `json:"data,omitempty"`
		GuildID     string          `json:"guild_id,omitempty"`
		ChannelID   string          `json:"channel_id"`
		Context     int             `json:"context"`
		Owners      json.RawMessage `json:"authorizing_integration_owners,omitempty"`
		Locale      string          `json:"locale"`
		GuildLocale string          `json:"guild_locale,omitempty"`
		Message     *identified     `json:"message,omitempty"`
		User        *identified     `json:"user,omitempty"`
		Member      *struct {
			User        identified `json:"user"`
			Roles       []string   `json:"roles"`
			Permissions string     `json:"permissions,omitempty"`
		} `json:"member,omitempty"`
	} `json:"d"`
}

type identified struct {
	ID string `json:"id"`
}

// slim cuts an interaction down to an [event]. It returns any other message as it is.
func slim(message []byte) []byte {
	var e event
	if json.Unmarshal(message, &e) != nil || e.Type != "INTERACTION_CREATE" {
		return message
	}
	slimmed, err := json.Marshal(e)
	if err != nil {
		return message
	}
	return slimmed
}
