package discord

import (
	"context"
	"net/http"
)

// The methods in this file make one attempt at each request, as those for messages do.

// GuildRoles are a server's roles, and who stands above them all.
type GuildRoles struct {
	Owner ID     `json:"owner_id"`
	Roles []Role `json:"roles"`
	// InChannels holds, for each role, all that the server's channels allow it beyond its own permissions.
	InChannels map[ID]Permissions `json:"-"`
}

// GuildRoles returns a server's roles as they are now.
func (c *Client) GuildRoles(ctx context.Context, guild ID) (GuildRoles, error) {
	all := GuildRoles{InChannels: map[ID]Permissions{}}
	if err := c.attempt(ctx, guildRequest(http.MethodGet, guild, "").into(&all)); err != nil {
		return GuildRoles{}, err
	}
	var channels []struct {
		Overwrites []struct {
			ID    ID          `json:"id"`
			Allow Permissions `json:"allow"`
		} `json:"permission_overwrites"`
	}
	if err := c.attempt(ctx, guildRequest(http.MethodGet, guild, "/channels").into(&channels)); err != nil {
		return GuildRoles{}, err
	}
	for _, channel := range channels {
		for _, overwrite := range channel.Overwrites {
			all.InChannels[overwrite.ID] |= overwrite.Allow
		}
	}
	return all, nil
}

// OwnRoles returns the roles that the bot has in a server, without @everyone.
func (c *Client) OwnRoles(ctx context.Context, guild ID) ([]ID, error) {
	var member struct {
		Roles []ID `json:"roles"`
	}
	err := c.attempt(ctx, memberRequest(http.MethodGet, guild, c.user).into(&member))
	return member.Roles, err
}

// GiveRole gives a member a role. It succeeds if they have it already.
func (c *Client) GiveRole(ctx context.Context, guild, user, role ID) error {
	return c.attempt(ctx, memberRoleRequest(http.MethodPut, guild, user, role))
}

// TakeRole takes a role from a member. It succeeds if they do not have it.
func (c *Client) TakeRole(ctx context.Context, guild, user, role ID) error {
	return c.attempt(ctx, memberRoleRequest(http.MethodDelete, guild, user, role))
}

// guildRequest puts the server in the place of a channel, since Discord limits these routes for each server.
func guildRequest(method string, guild ID, suffix string) request {
	return request{method: method, path: "/guilds/" + guild.String() + suffix, route: "/guilds/{guild}" + suffix, channel: guild}
}

func memberRequest(method string, guild, user ID) request {
	req := guildRequest(method, guild, "/members/")
	req.path += user.String()
	req.route += "{user}"
	return req
}

func memberRoleRequest(method string, guild, user, role ID) request {
	req := memberRequest(method, guild, user)
	req.path += "/roles/" + role.String()
	req.route += "/roles/{role}"
	return req
}
