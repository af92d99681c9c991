package fakediscord

import (
	"regexp"
	"slices"
	"sync"
)

// allowedMentions limits whom a message notifies. Without it, any user who is mentioned is.
type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users"`
	Roles []string `json:"roles"`
}

var mentionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<@!?(\d+)>|<@&(\d+)>|@everyone|@here`)
})

// Pings counts the messages that have notified a user, deleted ones too.
func (s *Server) Pings(u User) int {
	defer s.lock()()
	return s.world.pings[u.ID]
}

func (a *allowedMentions) check(p *problems) {
	if a == nil {
		return
	}
	for _, kind := range a.Parse {
		p.require(kind == "users" || kind == "roles" || kind == "everyone", "allowed_mentions.parse", "%q is unknown", kind)
	}
	for kind, ids := range map[string][]string{"users": a.Users, "roles": a.Roles} {
		path := "allowed_mentions." + kind
		p.count(path, len(ids), 0, 100)
		p.require(len(ids) == 0 || !slices.Contains(a.Parse, kind), path, "cannot be both listed and parsed")
		for i, id := range ids {
			p.require(snowflake(id) != 0 && !slices.Contains(ids[:i], id), path, "%q is no id, or is repeated", id)
		}
	}
}

// pings lists the ids that a text notifies, each once.
func (a *allowedMentions) pings(text string) []string {
	if a == nil {
		a = &allowedMentions{Parse: []string{"users"}}
	}
	var pinged []string
	for _, match := range mentionPattern().FindAllStringSubmatch(text, -1) {
		id, kind, listed := "everyone", "everyone", []string(nil)
		if match[1] != "" {
			id, kind, listed = match[1], "users", a.Users
		} else if match[2] != "" {
			id, kind, listed = match[2], "roles", a.Roles
		}
		if (slices.Contains(a.Parse, kind) || slices.Contains(listed, id)) && !slices.Contains(pinged, id) {
			pinged = append(pinged, id)
		}
	}
	return pinged
}

// mayPing is false for @everyone and for a role that is not mentionable, unless the bot has [MentionEveryone].
func (w *world) mayPing(c Channel, id string) bool {
	role, isRole := find(w.rolesIn(c.Guild), Role{ID: id}.is)
	return id != "everyone" && (!isRole || role.Mentionable) || w.require(c, MentionEveryone) == nil
}
