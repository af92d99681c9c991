// Package discord speaks Discord's wire formats: it decodes interactions, and its
// [Client] makes REST requests within the rate limits. It knows nothing of the game.
package discord

import (
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"
)

// TokenLife is a little less than the 15 minutes for which Discord honours an interaction's token.
const TokenLife = 14 * time.Minute

// EntryPointCommand is the type of the command that launches an application's Activity.
const EntryPointCommand discordgo.ApplicationCommandType = 4

// Permissions is the low 64 bits of a set of permissions, which hold all that the bot uses.
type Permissions uint64

// Has reports whether p holds all of wanted, such as [discordgo.PermissionViewChannel].
func (p Permissions) Has(wanted Permissions) bool {
	return p&discordgo.PermissionAdministrator != 0 || p&wanted == wanted
}

// Interaction is a command, a click or an autocomplete request, reduced to the parts that the bot uses.
type Interaction struct {
	ID    ID
	Token string
	Type  discordgo.InteractionType

	Guild       ID
	GuildLocale string
	Channel     Channel
	Context     discordgo.InteractionContextType
	// GuildInstalled is false where only a user, and not the server, has added the app.
	GuildInstalled bool
	AppPermissions Permissions

	User        User
	Locale      string
	Roles       []ID
	Permissions Permissions

	// Command is the command's full name, such as "ttt new".
	Command string
	Options []Option
	// Target is the user on whom a context menu was opened.
	Target ID
	// Users are the people whom the options, Target or a user menu's Values name.
	Users map[ID]User
	// NamedRoles and NamedChannels are those that the options name.
	NamedRoles    map[ID]Role
	NamedChannels map[ID]NamedChannel

	// Message holds the button or menu that was used.
	Message  ID
	CustomID string
	// Values are the entries that were chosen in a menu.
	Values []string

	// These are kept as Discord sent them, for [Interaction.Discordgo].
	rawData, rawOwners json.RawMessage
}

// Channel is where an interaction was sent.
type Channel struct {
	ID   ID
	Type discordgo.ChannelType
	// Parent is a thread's channel, or a channel's category.
	Parent ID
}

// NamedChannel is a channel that was chosen in an option.
type NamedChannel struct {
	Type discordgo.ChannelType `json:"type"`
	// AppPermissions is nil if Discord did not say what the application may do there.
	AppPermissions *Permissions `json:"app_permissions"`
}

// Role is one of a server's roles. @everyone has the server's id.
type Role struct {
	ID          ID          `json:"id"`
	Position    int         `json:"position"`
	Permissions Permissions `json:"permissions"`
	// Managed is set if the role belongs to an integration, so that nobody can give it.
	Managed     bool `json:"managed"`
	Mentionable bool `json:"mentionable"`
}

// User is a person or a bot.
type User struct {
	ID ID
	// Name is the nickname in this server, or else the display name, or else the username.
	Name string
	Bot  bool
}

// Option is a value given with a command. The field that fits its type is set.
type Option struct {
	Name string
	// Text is a string, or the id of a user, a channel or a role.
	Text   string
	Number int
	On     bool
}
