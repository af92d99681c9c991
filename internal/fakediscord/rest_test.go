package fakediscord_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func TestTheApplicationsRecordFollowsTheSettings(t *testing.T) {
	s := newStage(t)
	s.Configure(func(s *fake.Settings) { s.UserInstall, s.RequireCodeGrant, s.EndpointURL = true, true, "left over" })
	record := s.ok("GET", "/applications/@me", "").body
	assert.Contains(t, record, `"integration_types_config":{"0":{},"1":{}}`)
	assert.Contains(t, record, `"bot_require_code_grant":true`)
	assert.Contains(t, record, `"interactions_endpoint_url":"left over"`)

	s.RevokeToken()
	assert.Equal(t, http.StatusUnauthorized, s.call("GET", "/applications/@me", "").status)
}

func TestGuildsArePagedAndHaveCommandsOfTheirOwn(t *testing.T) {
	s := newStage(t)
	absent, third := s.AddGuild(fake.Guild{BotAbsent: true}), s.AddGuild(fake.Guild{})
	assert.NotContains(t, s.ok("GET", "/users/@me/guilds?limit=1", "").body, third.ID)
	page := s.ok("GET", "/users/@me/guilds?limit=1&after="+s.guild.ID, "").body
	assert.Contains(t, page, third.ID)
	assert.NotContains(t, page, absent.ID)

	in := func(g fake.Guild) string { return "/applications/" + fake.AppID + "/guilds/" + g.ID + "/commands" }
	assert.Equal(t, "[]", s.ok("GET", in(s.guild), "").body)
	s.ok("PUT", in(s.guild), pollCommands)
	assert.Len(t, s.ann.Commands(), 4, "guild and global commands show twice")
	assert.Equal(t, 50001, s.call("GET", in(absent), "").Code)
}

func TestScriptsApplyInOrderToMatchingRequests(t *testing.T) {
	s := newStage(t)
	s.Script(fake.Script{Method: "GET", Path: "/users", Times: 2, Status: 429, RetryAfter: 1500 * time.Millisecond})
	s.Script(fake.Script{Path: "/users", Times: fake.Always, Status: 502, NotJSON: true})

	s.ok("GET", "/gateway", "")
	for range 2 {
		assert.Contains(t, s.call("GET", "/users/@me", "").body, `"retry_after":1.5`)
	}
	assert.Contains(t, s.call("GET", "/users/@me", "").body, "<html>")
	s.Heal()
	s.ok("GET", "/users/@me", "")

	var statuses []int
	for _, r := range s.Requests()[1:] {
		statuses = append(statuses, r.Status)
	}
	assert.Equal(t, []int{200, 429, 429, 502, 200}, statuses)
}

func TestALostAnswerTakesEffectAndAHungRequestDoesNot(t *testing.T) {
	s := newStage(t)
	messages := "/channels/" + s.channel.ID + "/messages"
	s.Script(fake.Script{Path: messages, LoseAnswer: true})
	s.Script(fake.Script{Path: messages, Hang: true})
	_, err := s.try(s.ctx, "POST", messages, "application/json", hello)
	require.Error(t, err)

	before := s.RequestCount()
	ctx, giveUp := context.WithCancel(s.ctx)
	go func() {
		defer giveUp()
		assert.NoError(t, s.Wait(ctx, func() bool { return s.RequestCount() > before }))
	}()
	_, err = s.try(ctx, "POST", messages, "application/json", hello)
	require.ErrorIs(t, err, context.Canceled)
	assert.Len(t, s.ann.Messages(), 1)
}
