package fakediscord_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func mentioning(u fake.User) string {
	return `{"content":"` + u.Mention() + `","allowed_mentions":{"parse":["users"]}}`
}

func TestAnEnforcedNoncePostsOnceForThreeMinutes(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		once := `{"nonce":"n","enforce_nonce":true,` + mentioning(s.bob.User)[1:]
		first := s.post(s.channel, once)
		time.Sleep(3*time.Minute - time.Second)
		assert.Equal(t, first.ID, s.post(s.channel, once).ID)
		assert.Equal(t, 1, s.Pings(s.bob.User))

		time.Sleep(time.Second)
		second := s.post(s.channel, once)
		assert.NotEqual(t, first.ID, second.ID)
		assert.NotEqual(t, second.ID, s.post(s.channel, `{"nonce":"n",`+hello[1:]).ID, "it is not enforced")
		assert.Equal(t, 50035, s.call("POST", messagesOf(s.channel), `{"nonce":"`+runes(26)+`",`+hello[1:]).Code)
	})
}

// page lists the ids that a request for the channel's messages returns.
func (s stage) page(query string) []string {
	s.t.Helper()
	var messages []answer
	require.NoError(s.t, json.Unmarshal([]byte(s.ok("GET", messagesOf(s.channel)+query, "").body), &messages))
	var ids []string
	for _, m := range messages {
		ids = append(ids, m.ID)
	}
	return ids
}

func TestAChannelIsReadInPagesNewestFirst(t *testing.T) {
	s := newStage(t)
	a, b := s.post(s.channel, hello), s.bob.Say("hi")
	s.reply(s.ann, secret)
	c, d := s.post(s.channel, hello), s.post(s.channel, hello)

	assert.Equal(t, []string{d.ID, c.ID, b.ID, a.ID}, s.page(""))
	assert.Equal(t, []string{d.ID, c.ID}, s.page("?limit=2"))
	assert.Equal(t, []string{c.ID, b.ID}, s.page("?limit=2&after="+a.ID))
	assert.Equal(t, []string{b.ID}, s.page("?limit=1&before="+c.ID))
	assert.Equal(t, 50035, s.call("GET", messagesOf(s.channel)+"?limit=101", "").Code)
	assert.Equal(t, 50005, s.call("PATCH", pathOf(b), hello).Code)
	assert.Equal(t, 50013, s.call("DELETE", pathOf(b), "").Code)

	s.Withhold(s.channel, fake.ReadHistory)
	assert.Empty(t, s.page(""))
	assert.Equal(t, 50013, s.call("GET", pathOf(a), "").Code)
}

func TestWithheldPermissionsAreReportedAndEnforced(t *testing.T) {
	s := newStage(t)
	bot, _ := s.connect(0, 1)
	thread := s.AddChannel(fake.Channel{Kind: fake.Thread, Guild: s.guild, ParentID: s.channel.ID})
	has := func(p fake.Permissions) bool {
		s.Client(s.ann.User, thread).Slash("/poll start")
		var reported struct {
			Permissions fake.Permissions `json:"app_permissions,string"`
		}
		require.NoError(t, json.Unmarshal(bot.expect("INTERACTION_CREATE"), &reported))
		return reported.Permissions&p != 0
	}
	assert.False(t, has(fake.ManageThreads))

	for withheld, wantCodes := range map[fake.Permissions][2]int{ // In the channel, and in its thread.
		fake.ViewChannel:           {50001, 50001},
		fake.SendMessages:          {50013, 0},
		fake.SendMessagesInThreads: {0, 50013},
	} {
		s.Withhold(s.channel, 0)
		assert.True(t, has(withheld))
		s.Withhold(s.channel, withheld)
		assert.False(t, has(withheld))
		got := [2]int{s.call("POST", messagesOf(s.channel), hello).Code, s.call("POST", messagesOf(thread), hello).Code}
		assert.Equal(t, wantCodes, got)
	}
}

func TestAnInteractionsUploadNeedsAttachFiles(t *testing.T) {
	s := newStage(t)
	i, _ := s.reply(s.ann, hello)
	upload := func() int {
		const form = "--b\r\nContent-Disposition: form-data; name=\"payload_json\"\r\n\r\n" + hello +
			"\r\n--b\r\nContent-Disposition: form-data; name=\"files[0]\"; filename=\"a.png\"\r\n\r\npicture\r\n--b--\r\n"
		a, err := s.try(s.ctx, "PATCH", original(i), "multipart/form-data; boundary=b", form)
		require.NoError(t, err)
		return a.Code
	}
	assert.Zero(t, upload())
	s.Withhold(s.channel, fake.AttachFiles)
	assert.Equal(t, 50013, upload())
	s.ok("PATCH", original(i), hello)
}

func TestNobodyPostsInAForumOrACategory(t *testing.T) {
	s := newStage(t)
	for _, kind := range []fake.ChannelKind{fake.Forum, fake.Category} {
		c := s.AddChannel(fake.Channel{Kind: kind, Guild: s.guild})
		assert.Equal(t, 50008, s.call("POST", messagesOf(c), hello).Code)
		_, err := s.Client(s.ann.User, c).Slash("/poll start").Response(s.ctx)
		assert.ErrorContains(t, err, "nobody can type")
	}
}

func TestAGuildListsItsOwnEmoji(t *testing.T) {
	s := newStage(t)
	own, foreign := s.AddEmoji(s.guild, "own"), s.AddEmoji(s.AddGuild(fake.Guild{}), "foreign")
	list := s.ok("GET", "/guilds/"+s.guild.ID+"/emojis", "").body
	assert.Contains(t, list, own.ID)
	assert.NotContains(t, list, foreign.ID)
}

func TestVersionsAndPingsOutliveTheirMessage(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		start, m := time.Now(), s.post(s.channel, mentioning(s.bob.User))
		time.Sleep(time.Second)
		s.ok("PATCH", pathOf(m), hello)
		time.Sleep(time.Second)
		s.ok("DELETE", pathOf(m), "")

		versions := s.Versions(m.ID)
		require.Len(t, versions, 3)
		for n, text := range []string{s.bob.User.Mention(), "hello", "hello"} {
			assert.Equal(t, text, versions[n].Text())
			assert.Equal(t, time.Duration(n)*time.Second, versions[n].At.Sub(start))
			assert.Equal(t, n == 2, versions[n].Deleted)
		}
		assert.Equal(t, versions[2:], s.AllMessages())
		assert.Equal(t, []fake.Notification{{Target: s.bob.User.ID, Message: m, At: start}}, s.Notifications())
	})
}

func TestAnEntryPointCommandMustBeKept(t *testing.T) {
	s := newStage(t)
	s.SetCommands("", fake.Command{Naming: fake.Naming{Name: "launch"}, Type: fake.EntryPointCommand, Handler: 2})
	assert.False(t, s.Registered())
	assert.Equal(t, 50240, s.call("PUT", commands, pollCommands).Code)
	s.ok("PUT", commands, `[{"name":"launch","type":4,"handler":2},`+pollCommands[1:])
	assert.True(t, s.Registered())
}
