package fakediscord

import (
	"cmp"
	"slices"
	"strconv"
)

func (s *Server) gatewayURL() string { return "ws://" + s.listener.Addr().String() + "/ws" }

func (s *Server) getGateway(call) (any, *refusal) { return object{"url": s.gatewayURL()}, nil }

func (s *Server) getGatewayBot(call) (any, *refusal) {
	return object{
		"url":    s.gatewayURL(),
		"shards": max(s.settings.Shards, s.settings.MinShards),
		"session_start_limit": object{
			"total":           dailyIdentifies,
			"remaining":       s.settings.IdentifiesLeft,
			"reset_after":     s.settings.IdentifiesReset.Milliseconds(),
			"max_concurrency": s.settings.MaxConcurrency,
		},
	}, nil
}

func (s *Server) getSelf(call) (any, *refusal) { return s.world.users[0].wire(), nil }

func (s *Server) getApplication(call) (any, *refusal) {
	bot := s.world.users[0]
	installs := object{"0": object{}}
	if s.settings.UserInstall {
		installs["1"] = object{}
	}
	app := object{
		"id": AppID, "name": bot.Name, "verify_key": s.settings.VerifyKey,
		"bot_public": s.settings.Public, "bot_require_code_grant": s.settings.RequireCodeGrant,
		"integration_types_config": installs, "interactions_endpoint_url": nil,
		"approximate_guild_count": len(s.world.joined),
	}
	if s.settings.InstallScopes != nil {
		params := object{"scopes": s.settings.InstallScopes, "permissions": s.settings.InstallPermissions.String()}
		installs["0"], app["install_params"] = object{"oauth2_install_params": params}, params
	}
	if s.settings.CustomInstallURL != "" {
		app["custom_install_url"] = s.settings.CustomInstallURL
		delete(app, "install_params")
	}
	if s.settings.EndpointURL != "" {
		app["interactions_endpoint_url"] = s.settings.EndpointURL
	}
	if !s.settings.NoBot {
		app["bot"] = bot.wire()
	}
	return app, nil
}

// getGuilds pages through the bot's guilds in order of id.
func (s *Server) getGuilds(c call) (any, *refusal) {
	limit, refused := c.pageSize(200, 200)
	if refused != nil {
		return nil, refused
	}
	after := snowflake(c.URL.Query().Get("after"))
	byID := func(a, b Guild) int { return cmp.Compare(snowflake(a.ID), snowflake(b.ID)) }
	page := []object{}
	for _, g := range slices.SortedFunc(slices.Values(s.world.guilds), byID) {
		if s.world.joined[g.ID] && snowflake(g.ID) > after && len(page) < limit {
			page = append(page, g.wire())
		}
	}
	return page, nil
}

// snowflake is an id's number, or 0 for no id.
func snowflake(id string) uint64 {
	n, _ := strconv.ParseUint(id, 10, 64)
	return n
}
