package fakediscord

import (
	"encoding/json"
	"time"
)

// object is JSON that the fake sends and never reads.
type object map[string]any

// encode marshals one of this package's own values, which cannot fail.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// optional tells a field that is absent, and so unchanged by an edit, from one that is null.
type optional[T any] struct {
	value T
	given bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.given = true
	return json.Unmarshal(data, &o.value)
}

func (o *optional[T]) or(old T) T {
	if o.given {
		return o.value
	}
	return old
}

func (u User) wire() object {
	user := object{"id": u.ID, "username": u.Name, "global_name": nil, "discriminator": "0", "avatar": nil}
	if u.Bot {
		user["bot"] = true
	}
	return user
}

// wireMember has no user, as in an interaction's resolved data.
func (u User) wireMember() object {
	roles := []string{}
	for _, role := range u.Roles {
		roles = append(roles, role.ID)
	}
	return object{"roles": roles, "nick": nil, "joined_at": "2020-01-01T00:00:00+00:00", "permissions": (u.Permissions | everyday).String()}
}

func (r Role) wire() object { return object{"id": r.ID, "name": r.Name, "permissions": "0"} }

func (g Guild) wire() object { return object{"id": g.ID, "name": g.Name, "preferred_locale": g.Locale} }

func (c Channel) wire() object {
	channel := object{"id": c.ID, "type": c.Kind, "name": c.Name}
	if c.Guild.ID != "" {
		channel["guild_id"] = c.Guild.ID
	}
	if c.ParentID != "" {
		channel["parent_id"] = c.ParentID
	}
	return channel
}

func (s *Server) wireMessage(m Message) object {
	return object{
		"id": m.ID, "channel_id": m.Channel.ID, "type": 20, "author": s.world.users[0].wire(),
		"application_id": AppID, "timestamp": m.Created.Format(time.RFC3339Nano), "flags": m.Flags,
		"content": m.Content, "embeds": []object{},
		"components":  append([]Component{}, m.Components...),
		"attachments": append([]Attachment{}, m.Attachments...),
	}
}
