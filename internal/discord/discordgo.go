package discord

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// FromDiscordgo converts discordgo's form of an interaction. Any part of from may be
// missing. discordgo does not keep the channel's type and parent, so those are zero, and so is NamedChannels.
func FromDiscordgo(from *discordgo.Interaction) *Interaction {
	if from == nil {
		return &Interaction{}
	}
	i := &Interaction{
		ID: ParseID(from.ID), Token: from.Token, Type: from.Type,
		Guild: ParseID(from.GuildID), Channel: Channel{ID: ParseID(from.ChannelID)}, Context: from.Context,
		AppPermissions: Permissions(from.AppPermissions), User: userFromDiscordgo(from.User, nil), Locale: string(from.Locale),
	}
	_, i.GuildInstalled = from.AuthorizingIntegrationOwners[discordgo.ApplicationIntegrationGuildInstall]
	if from.GuildLocale != nil {
		i.GuildLocale = string(*from.GuildLocale)
	}
	if member := from.Member; member != nil {
		i.User, i.Permissions = userFromDiscordgo(cmp.Or(member.User, from.User), member), Permissions(member.Permissions)
		for _, role := range member.Roles {
			i.Roles = append(i.Roles, ParseID(role))
		}
	}
	if from.Message != nil {
		i.Message = ParseID(from.Message.ID)
	}

	switch data := from.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		i.setCommand(data.Name, optionsFromDiscordgo(data.Options))
		i.Target = ParseID(data.TargetID)
		if data.Resolved != nil {
			i.resolveFromDiscordgo(data.Resolved.Users, data.Resolved.Members, data.Resolved.Roles)
		}
	case discordgo.MessageComponentInteractionData:
		i.CustomID, i.Values = data.CustomID, data.Values
		i.resolveFromDiscordgo(data.Resolved.Users, data.Resolved.Members, data.Resolved.Roles)
	}
	return i
}

func (i *Interaction) resolveFromDiscordgo(users map[string]*discordgo.User, members map[string]*discordgo.Member, roles map[string]*discordgo.Role) {
	for id, resolved := range users {
		user := userFromDiscordgo(resolved, members[id])
		user.ID = ParseID(id)
		i.addUser(user)
	}
	if len(roles) > 0 {
		i.NamedRoles = map[ID]Role{}
	}
	for id, r := range roles {
		if r != nil {
			i.NamedRoles[ParseID(id)] = Role{ParseID(id), r.Position, Permissions(r.Permissions), r.Managed, r.Mentionable}
		}
	}
}

func userFromDiscordgo(user *discordgo.User, member *discordgo.Member) User {
	if user == nil {
		return User{}
	}
	var nick string
	if member != nil {
		nick = member.Nick
	}
	return wireUser{ID: ParseID(user.ID), Username: user.Username, DisplayName: user.GlobalName, Bot: user.Bot}.user(nick)
}

func optionsFromDiscordgo(from []*discordgo.ApplicationCommandInteractionDataOption) (options []wireOption) {
	for _, o := range from {
		if o != nil {
			options = append(options, wireOption{Name: o.Name, Type: o.Type, Value: o.Value, Options: optionsFromDiscordgo(o.Options)})
		}
	}
	return options
}

// Discordgo converts a decoded interaction to discordgo's form. The user has only
// an id and a display name, and the clicked message only an id.
func (i *Interaction) Discordgo() *discordgo.Interaction {
	to := &discordgo.Interaction{
		ID: i.ID.String(), Token: i.Token, Type: i.Type,
		GuildID: i.Guild.orEmpty(), ChannelID: i.Channel.ID.orEmpty(), Context: i.Context,
		AppPermissions: int64(i.AppPermissions), Locale: discordgo.Locale(i.Locale),
	}
	if i.GuildLocale != "" {
		to.GuildLocale = new(discordgo.Locale(i.GuildLocale))
	}
	if user := (&discordgo.User{ID: i.User.ID.orEmpty(), GlobalName: i.User.Name, Bot: i.User.Bot}); i.Guild == 0 {
		to.User = user
	} else {
		to.Member = &discordgo.Member{User: user, Permissions: int64(i.Permissions)}
		for _, role := range i.Roles {
			to.Member.Roles = append(to.Member.Roles, role.String())
		}
	}
	if i.Message != 0 {
		to.Message = &discordgo.Message{ID: i.Message.String()}
	}

	// The fields that matter have been read once already. Any other that discordgo
	// cannot read, such as permissions of more than 64 bits, is left empty.
	_ = json.Unmarshal(i.rawOwners, &to.AuthorizingIntegrationOwners)
	if i.Type == discordgo.InteractionMessageComponent {
		data := discordgo.MessageComponentInteractionData{CustomID: i.CustomID, Values: i.Values}
		_ = json.Unmarshal(i.rawData, &data)
		to.Data = data
		return to
	}
	var data struct {
		discordgo.ApplicationCommandInteractionData
		Resolved json.RawMessage `json:"resolved"` // Read apart, so that a fault in it cannot hide the options.
	}
	_ = json.Unmarshal(i.rawData, &data)
	_ = json.Unmarshal(data.Resolved, &data.ApplicationCommandInteractionData.Resolved)
	to.Data = data.ApplicationCommandInteractionData
	return to
}
