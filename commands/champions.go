package commands

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/season"
)

// champions responds in public, unless the asker may not post here.
func (h *Handler) champions(ctx context.Context, r request) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	if !settings.Allows(r.Place) || settings.Blocks(r.ID) {
		return h.openChampions(ctx, click{request: r})
	}
	first, err := h.championsPage(ctx, click{r, view.Button{Verb: view.ChampionsPage}})
	return reply.Reply{Kind: reply.Answer, Message: first.Message}, err
}

// openChampions responds in private, so that the post that was clicked stays as it is.
func (h *Handler) openChampions(ctx context.Context, c click) (reply.Reply, error) {
	first, err := h.championsPage(ctx, click{c.request, view.Button{Verb: view.ChampionsPage}.InPrivate()})
	return private(first.Message), err
}

func (h *Handler) championsPage(ctx context.Context, c click) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, c.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	voice := view.In(cmp.Or(settings.Language, c.PlaceLocale))
	if c.button.IsPrivate() {
		voice = c.voice()
	}
	page, err := h.store.Titles(ctx, c.Place.Guild, settings.Blocked, c.button.Arg)
	return update(voice.Champions(page, c.button)), err
}

// titlesOf returns a user's titles in a server. Someone who is blocked has none.
func (h *Handler) titlesOf(ctx context.Context, guild game.GuildID, user game.UserID) ([]season.Title, error) {
	settings, err := h.store.Settings(ctx, guild)
	if err != nil || settings.Blocks(user) {
		return nil, err
	}
	return h.store.TitlesOf(ctx, guild, user)
}

// checkChampionRole returns why the asker may not have the bot give a role to champions, or nil.
func (h *Handler) checkChampionRole(ctx context.Context, r request, role game.RoleID) error {
	roles, err := h.guildRoles(ctx, r.Place.Guild)
	var own []discord.ID
	if err == nil {
		own, err = h.discord.OwnRoles(ctx, discord.ID(r.Place.Guild))
	}
	if discord.Refused(err) { // The server has added the commands without the bot.
		return season.RoleError{Fault: season.RoleAboveBot}
	}
	if err != nil {
		return err
	}
	bot := game.Member{Person: h.self}
	for _, id := range own {
		bot.Roles = append(bot.Roles, game.RoleID(id))
	}
	if fault := roles.CheckChoice(role, r.Member, bot); fault != season.NoRoleFault {
		return season.RoleError{Fault: fault}
	}
	return nil
}

func (h *Handler) guildRoles(ctx context.Context, guild game.GuildID) (season.Roles, error) {
	found, err := h.discord.GuildRoles(ctx, discord.ID(guild))
	roles := season.Roles{Everyone: game.RoleID(guild), Owner: game.UserID(found.Owner), ByID: map[game.RoleID]season.Role{}}
	for _, role := range found.Roles {
		roles.ByID[game.RoleID(role.ID)] = season.Role{
			Position: role.Position, Managed: role.Managed,
			Permissions: season.Permissions(role.Permissions), InChannels: season.Permissions(found.InChannels[role.ID]),
		}
	}
	return roles, err
}

// moveChampionRole is the job that takes the role from former champions and gives it to the present ones.
func (h *Handler) moveChampionRole(ctx context.Context, guild game.GuildID) error {
	move, err := h.play.BeginRoleMove(ctx, guild)
	if err != nil {
		return err
	}
	var taken []season.Holder
	var fault season.RoleFault
	for _, holder := range move.Take {
		switch err := h.discord.TakeRole(ctx, discord.ID(guild), discord.ID(holder.User), discord.ID(holder.Role)); {
		case nothingToMove(err):
			taken = append(taken, holder)
		case discord.Refused(err):
			fault = season.RoleAboveBot
		default:
			return err
		}
	}
	giving, err := h.giveChampionRole(ctx, guild, move.Give)
	if discord.Refused(err) {
		giving = season.RoleAboveBot
	} else if err != nil {
		return err
	}
	return h.play.FinishRoleMove(ctx, guild, taken, cmp.Or(giving, fault))
}

// giveChampionRole checks the role again, since it may have gained powers after it was chosen.
func (h *Handler) giveChampionRole(ctx context.Context, guild game.GuildID, champions []season.Holder) (season.RoleFault, error) {
	if len(champions) == 0 {
		return season.NoRoleFault, nil
	}
	roles, err := h.guildRoles(ctx, guild)
	if err != nil {
		return season.NoRoleFault, err
	}
	for _, champion := range champions {
		if fault := roles.CheckPrize(champion.Role); fault != season.NoRoleFault {
			return fault, nil
		}
		if err := h.discord.GiveRole(ctx, discord.ID(guild), discord.ID(champion.User), discord.ID(champion.Role)); !nothingToMove(err) {
			return season.NoRoleFault, err
		}
	}
	return season.NoRoleFault, nil
}

// nothingToMove reports whether a request about a member's role succeeded, or found the member or the role gone.
func nothingToMove(err error) bool {
	return err == nil || discord.Code(err) == discordgo.ErrCodeUnknownMember || discord.Code(err) == discordgo.ErrCodeUnknownRole
}
