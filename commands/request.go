package commands

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/view"
	"tttbot/internal/game"
)

// request is an interaction with discordgo's nil pointers and panicking getters read away.
type request struct {
	kind discordgo.InteractionType
	name string // A command's path, such as "ttt new", or a button's id.

	game.Member
	locale string

	place       game.Place
	placeLocale string
	inBotDM     bool

	options  options
	resolved *discordgo.ApplicationCommandInteractionDataResolved
	message  game.MessageID // The one that was clicked.
}

func newRequest(i *discordgo.Interaction) request {
	r := request{kind: i.Type, Member: memberOf(i), locale: string(i.Locale), placeLocale: string(i.Locale)}
	if i.GuildLocale != nil {
		r.placeLocale = string(*i.GuildLocale)
	}

	_, serverInstall := i.AuthorizingIntegrationOwners[discordgo.ApplicationIntegrationGuildInstall]
	r.inBotDM = i.GuildID == "" && i.Context != discordgo.InteractionContextPrivateChannel
	r.place = game.Place{
		Guild:    parseID[game.GuildID](i.GuildID),
		Channel:  parseID[game.ChannelID](i.ChannelID),
		Editable: r.inBotDM || i.GuildID != "" && serverInstall,
	}

	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		r.name, r.options, r.resolved = data.Name, data.Options, data.Resolved
		if len(r.options) == 1 && r.options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
			r.name, r.options = r.name+" "+r.options[0].Name, r.options[0].Options
		}
		if data.TargetID != "" {
			r.options = options{{Name: "opponent", Value: data.TargetID}}
		}
	case discordgo.MessageComponentInteractionData:
		r.name = data.CustomID
	}
	if i.Message != nil {
		r.message = parseID[game.MessageID](i.Message.ID)
	}
	return r
}

func memberOf(i *discordgo.Interaction) game.Member {
	var member game.Member
	user := i.User
	if i.Member != nil {
		user = i.Member.User
		member.Manager = i.Member.Permissions&(discordgo.PermissionManageGuild|discordgo.PermissionAdministrator) != 0
		member.Roles = []game.RoleID{parseID[game.RoleID](i.GuildID)} // @everyone has the server's id.
		for _, role := range i.Member.Roles {
			member.Roles = append(member.Roles, parseID[game.RoleID](role))
		}
	}
	if user != nil {
		member.User = parseID[game.UserID](user.ID)
	}
	return member
}

// voice speaks the asker's own language.
func (r request) voice() view.Voice { return view.In(r.locale) }

func (r request) isBot(user game.UserID) bool {
	if r.resolved == nil {
		return false
	}
	known := r.resolved.Users[view.ID(user)]
	return known != nil && known.Bot
}

// parseID gives 0 for what is not an id.
func parseID[T ~int64](id string) T {
	n, err := strconv.ParseUint(id, 10, 63)
	if err != nil {
		return 0
	}
	return T(n)
}
