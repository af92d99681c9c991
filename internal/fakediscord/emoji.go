package fakediscord

import (
	"regexp"
	"slices"
	"sync"
)

// Emoji is a Unicode emoji by its Name alone, or a guild's own with its ID.
type Emoji struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name"`
	Animated bool   `json:"animated,omitempty"`
}

// String is the emoji as it is written in a message or a command.
func (e Emoji) String() string {
	switch {
	case e.ID == "":
		return e.Name
	case e.Animated:
		return "<a:" + e.Name + ":" + e.ID + ">"
	}
	return "<:" + e.Name + ":" + e.ID + ">"
}

// guildEmoji is a custom emoji with its owner.
type guildEmoji struct {
	Emoji
	guildID string
}

// AddEmoji gives a guild a custom emoji, which the bot may use while it is a member.
func (s *Server) AddEmoji(g Guild, name string) Emoji {
	defer s.lockForChange()()
	e := Emoji{ID: s.newID(), Name: name}
	s.world.emoji = append(s.world.emoji, guildEmoji{e, g.ID})
	return e
}

// DeleteEmoji removes a custom emoji: buttons that use it are refused from now on.
func (s *Server) DeleteEmoji(e Emoji) {
	defer s.lockForChange()()
	s.world.emoji = slices.DeleteFunc(s.world.emoji, func(owned guildEmoji) bool { return owned.ID == e.ID })
}

func (s *Server) getEmojis(c call) (any, *refusal) {
	guildID := c.PathValue("guild")
	if !s.world.joined[guildID] {
		return nil, &refusal{status: 404, code: 10004, message: "Unknown Guild"}
	}
	list := []object{}
	for _, e := range s.world.emoji {
		if e.guildID == guildID {
			list = append(list, object{"id": e.ID, "name": e.Name, "animated": e.Animated, "available": true, "roles": []string{}})
		}
	}
	return list, nil
}

func (w *world) usable(e Emoji) bool {
	if e.ID != "" {
		return slices.ContainsFunc(w.emoji, func(owned guildEmoji) bool { return owned.ID == e.ID && w.joined[owned.guildID] })
	}
	return emojiPattern().MatchString(e.Name)
}

// emojiPattern matches one emoji: a keycap, a flag, or pictures joined into one. Older
// symbols are listed one by one, since many of their neighbours, such as ✕ and ◯, are not emoji.
var emojiPattern = sync.OnceValue(func() *regexp.Regexp {
	const picture = `[©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏳⏸-⏺Ⓜ▪▫▶◀◻-◾☀-☄☎☑☔☕☘☝☠☢☣☦☪☮☯☸-☺♀♂♈-♓♟♠♣♥♦♨♻♾♿⚒-⚗⚙⚛⚜⚠⚡⚧⚪⚫⚰⚱⚽⚾` +
		`⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰-⛵⛷-⛺⛽✂✅✈-✍✏✒✔✖✝✡✨✳✴❄❇❌❎❓-❕❗❣❤➕-➗➡➰➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙` +
		`🀄🃏🅰🅱🅾🅿🆎🆑-🆚\x{1F1E6}-\x{1F251}\x{1F300}-\x{1F64F}\x{1F680}-\x{1F6FF}\x{1F7E0}-\x{1F7F0}\x{1F90C}-\x{1F9FF}\x{1FA70}-\x{1FAFF}]` +
		`[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*`
	return regexp.MustCompile(`^(?:[0-9#*]\x{FE0F}?\x{20E3}|[\x{1F1E6}-\x{1F1FF}]{2}|` + picture + `(?:\x{200D}` + picture + `)*)$`)
})
