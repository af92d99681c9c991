package fakediscord_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func permissionsIn(t *testing.T, quoted string) fake.Permissions {
	t.Helper()
	n, err := strconv.ParseUint(strings.Trim(quoted, `"`), 10, 64)
	require.NoError(t, err)
	return fake.Permissions(n)
}

func TestTheBotGivesOnlyUnmanagedRolesBelowItsOwn(t *testing.T) {
	s := newStage(t)
	member := "/guilds/" + s.guild.ID + "/members/" + s.ann.User.ID
	give := func(r fake.Role) int { return s.call("PUT", member+"/roles/"+r.ID, "").Code }
	low := s.AddRole("low")
	s.SetBotRole(2, 0)
	assert.Equal(t, 50013, give(low), "without Manage Roles")

	s.SetBotRole(2, fake.Administrator)
	assert.Equal(t, 50013, give(s.SetRole(fake.Role{Position: 2})))
	assert.Equal(t, 50013, give(s.SetRole(fake.Role{Position: 1, Managed: true})))
	assert.Equal(t, 10011, give(fake.Role{ID: "5"}))
	assert.Zero(t, give(low))
	assert.Contains(t, s.ok("GET", member, "").body, low.ID)
	assert.Contains(t, s.ok("GET", "/guilds/"+s.guild.ID+"/roles", "").body, `"name":"@everyone"`)
	assert.Len(t, s.Holders(low), 1)

	s.ok("DELETE", member+"/roles/"+low.ID, "")
	assert.Empty(t, s.Holders(low))
	s.RemoveMember(s.guild, s.ann.User)
	assert.Equal(t, 10007, give(low))
	s.Leave(s.guild)
	assert.Equal(t, 10004, s.call("GET", "/guilds/"+s.guild.ID, "").Code)
}

func TestARolePingsOnlyIfItIsMentionableOrTheBotMayMentionEveryone(t *testing.T) {
	s := newStage(t)
	ping := func(r fake.Role) []string {
		return s.post(s.channel, `{"content":"`+r.Mention()+`","allowed_mentions":{"parse":[],"roles":["`+r.ID+`"]}}`).Pings
	}
	quiet, loud := s.AddRole("quiet"), s.SetRole(fake.Role{Mentionable: true})
	assert.Empty(t, ping(quiet))
	assert.Equal(t, []string{loud.ID}, ping(loud))
	s.Grant(s.channel, fake.MentionEveryone)
	assert.Equal(t, []string{quiet.ID}, ping(quiet))
}

func TestOverwritesApplyFromEveryoneToRolesToTheBotItself(t *testing.T) {
	s := newStage(t)
	post := func() int { return s.call("POST", messagesOf(s.channel), hello).Code }
	readOnly := fake.Overwrite{RoleID: s.guild.ID, Deny: fake.SendMessages}
	s.SetOverwrites(s.channel, readOnly)
	assert.Equal(t, 50013, post())
	s.SetOverwrites(s.channel, fake.Overwrite{RoleID: s.SetBotRole(1, 0).ID, Allow: fake.SendMessages}, readOnly)
	assert.Zero(t, post())
	s.Withhold(s.channel, fake.SendMessages)
	assert.Equal(t, 50013, post())
	for _, path := range []string{"/channels/" + s.channel.ID, "/guilds/" + s.guild.ID + "/channels"} {
		assert.Contains(t, s.ok("GET", path, "").body, `{"allow":"0","deny":"2048","id":"`+fake.AppID+`","type":1}`)
	}
}
