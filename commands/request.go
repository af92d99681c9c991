package commands

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/outbox"
	"tttbot/internal/play"
)

// request is an interaction in the game's own terms.
type request struct {
	play.Asker
	kind    discordgo.InteractionType
	name    string // A command's full name, such as "ttt new", or a button's id.
	token   string
	locale  string
	inBotDM bool
	// appPermissions are the bot's in the asker's channel.
	appPermissions discord.Permissions

	options  options
	users    map[discord.ID]discord.User
	roles    map[discord.ID]discord.Role
	channels map[discord.ID]discord.NamedChannel
	message  game.MessageID // The one that was clicked.
	values   []string       // What was chosen in a menu.
}

func newRequest(i *discord.Interaction) request {
	r := request{
		kind: i.Type, name: cmp.Or(i.Command, i.CustomID), token: i.Token, locale: i.Locale, inBotDM: inBotDM(i), appPermissions: i.AppPermissions,
		options: i.Options, users: i.Users, roles: i.NamedRoles, channels: i.NamedChannels, message: game.MessageID(i.Message), values: i.Values,
	}
	r.Member, r.Place, r.PlaceLocale = memberOf(i), placeOf(i), locale.Match(cmp.Or(i.GuildLocale, i.Locale))
	if i.Target != 0 {
		r.options = options{{Name: "opponent", Text: view.ID(i.Target)}}
	}
	return r
}

func inBotDM(i *discord.Interaction) bool {
	return i.Guild == 0 && i.Context != discordgo.InteractionContextPrivateChannel
}

func memberOf(i *discord.Interaction) game.Member {
	member := game.Member{
		Person:  game.Person{ID: game.UserID(i.User.ID), Name: i.User.Name},
		Manager: i.Permissions.Has(discordgo.PermissionManageGuild),
		Roles:   []game.RoleID{game.RoleID(i.Guild)}, // @everyone has the server's id.
	}
	for _, role := range i.Roles {
		member.Roles = append(member.Roles, game.RoleID(role))
	}
	return member
}

func placeOf(i *discord.Interaction) game.Place {
	place := game.Place{Guild: game.GuildID(i.Guild), Channel: game.ChannelID(i.Channel.ID)}
	var seeing, sending discord.Permissions = discordgo.PermissionViewChannel, discordgo.PermissionSendMessages
	switch i.Channel.Type {
	case discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread:
		place.Parent, sending = game.ChannelID(i.Channel.Parent), discordgo.PermissionSendMessagesInThreads
	case discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews:
		place.Access = game.HasThreads
	case discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice:
		seeing |= discordgo.PermissionVoiceConnect
	default:
	}

	switch {
	case inBotDM(i):
		place.Access = game.MessageAccess
	case i.Guild != 0 && i.GuildInstalled:
		grant := func(access game.Access, needed discord.Permissions) {
			if i.AppPermissions.Has(seeing | needed) {
				place.Access |= access
			}
		}
		place.Access |= game.Installed
		grant(game.CanEdit, 0)
		grant(game.CanPost, sending)
		grant(game.CanReadHistory, discordgo.PermissionReadMessageHistory)
		grant(game.IgnoresLocks, discordgo.PermissionManageThreads)
		grant(game.CanUseThreads, discordgo.PermissionCreatePublicThreads|discordgo.PermissionSendMessagesInThreads)
	}
	return place
}

// voice speaks the asker's own language.
func (r request) voice() view.Voice { return view.In(r.locale) }

// person returns the user whom an option names, or nobody if it was left out.
func (r request) person(option string) game.Person {
	id := parseID[discord.ID](r.options.text(option))
	return game.Person{ID: game.UserID(id), Name: r.users[id].Name}
}

func (r request) isBot(user game.UserID) bool { return r.users[discord.ID(user)].Bot }

// newMessage returns a response that posts a new message.
func (r request) newMessage() *outbox.Response {
	return &outbox.Response{Place: r.Place, Token: r.token}
}

// clickedMessage returns a response that replaces the clicked message.
func (r request) clickedMessage() *outbox.Response {
	return &outbox.Response{Place: r.Place, Token: r.token, Clicked: r.message}
}

// parseID gives 0 for what is not an id.
func parseID[T ~int64](id string) T { return T(discord.ParseID(id)) }
