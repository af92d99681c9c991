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

// orNull makes empty text a JSON null.
func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func (u User) wire() object {
	user := object{"id": u.ID, "username": u.Name, "global_name": orNull(u.GlobalName), "discriminator": "0", "avatar": nil}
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
	return object{"roles": roles, "nick": orNull(u.Nick), "joined_at": "2020-01-01T00:00:00+00:00", "permissions": u.permissions().String()}
}

func (g Guild) wire() object { return object{"id": g.ID, "name": g.Name, "preferred_locale": g.Locale} }

func (w *world) wireChannel(c Channel) object {
	channel := object{"id": c.ID, "type": c.Kind, "name": c.Name}
	if c.Guild.ID != "" {
		channel["guild_id"] = c.Guild.ID
	}
	if c.ParentID != "" {
		channel["parent_id"] = c.ParentID
	}
	if c.IsThread() {
		access := w.access[c.ID]
		channel["thread_metadata"] = object{"archived": access == Archived || access == Locked, "locked": access == Locked}
	}
	if w.botThreads[c.ID] {
		channel["owner_id"] = AppID
	}
	return channel
}

// wireFullChannel adds what an interaction's partial channel leaves out.
func (w *world) wireFullChannel(c Channel) object {
	channel := w.wireChannel(c)
	if c.Guild.ID != "" && !c.IsThread() {
		channel["permission_overwrites"] = w.wireOverwrites(c)
	}
	return channel
}

func (s *Server) wireMessage(m Message) object {
	const plainMessage, commandReply = 0, 20
	message := object{
		"id": m.ID, "channel_id": m.Channel.ID, "type": plainMessage, "author": m.Author.wire(),
		"timestamp": m.Created.Format(time.RFC3339Nano), "flags": m.Flags,
		"content": m.Content, "embeds": []object{},
		"components":  append([]Component{}, m.Components...),
		"attachments": append([]Attachment{}, m.Attachments...),
	}
	if m.Author.ID != AppID {
		message["content"] = "" // Reading it takes a privileged intent.
	}
	if m.InteractionID != "" {
		kind := componentInteraction
		if m.Command != "" {
			kind, message["type"] = commandInteraction, commandReply
		}
		message["application_id"], message["webhook_id"] = AppID, AppID
		message["interaction_metadata"] = object{"id": m.InteractionID, "type": kind, "user": m.Invoker.wire()}
	}
	if thread, ok := s.world.threadOn(m.ID); ok {
		message["thread"], message["flags"] = s.world.wireChannel(thread), m.Flags|flagHasThread
	}
	return message
}
