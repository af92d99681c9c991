package fakediscord_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func TestAnInteractionTakesOneValidResponse(t *testing.T) {
	s := newStage(t)
	i := s.ann.Slash("/poll start")
	assert.Equal(t, 10015, s.call("POST", webhook(i), hello).Code, "a follow-up cannot come first")
	assert.Equal(t, 50035, s.respond(i, fake.Updated, hello).Code, "a command has no message to update")

	first := s.ok("POST", callback(i)+"?with_response=true", `{"type":4,"data":`+hello+`}`)
	assert.Equal(t, 40060, s.respond(i, fake.Replied, hello).Code)
	require.Len(t, s.bob.Messages(), 1)
	assert.Contains(t, first.body, `"response_message_id":"`+s.bob.Messages()[0].ID+`"`)
}

func TestALateResponseFails(t *testing.T) {
	s := newStage(t)
	s.Configure(func(s *fake.Settings) { s.ResponseWindow = 1 })
	i := s.ann.Slash("/poll start")
	_, err := i.Response(s.ctx)
	require.ErrorIs(t, err, fake.ErrNoResponse)
	assert.Equal(t, 10062, s.respond(i, fake.Replied, hello).Code)
	assert.Empty(t, s.ann.Messages())
}

func TestADeferralFixesWhoSeesTheMessage(t *testing.T) {
	s := newStage(t)
	private, public := s.ann.Slash("/poll start"), s.ann.Slash("/poll start")
	s.respond(private, fake.Deferred, `{"flags":64}`)
	s.respond(public, fake.Deferred, `{}`)
	assert.True(t, s.ann.Messages()[0].Thinking())

	s.ok("PATCH", original(private), hello)
	s.ok("POST", webhook(public), secret)
	m, err := private.Final(s.ctx)
	require.NoError(t, err)
	assert.Equal(t, "hello", m.Text())
	assert.False(t, m.Thinking())
	require.Len(t, s.bob.Messages(), 1)
	assert.Equal(t, "secret", s.bob.Messages()[0].Text())
	assert.Equal(t, 10008, s.call("PATCH", pathOf(m), hello).Code, "the bot's token cannot see it")
}

func TestAClickUpdatesItsMessageButNotOldSnapshots(t *testing.T) {
	s := newStage(t)
	_, old := s.reply(s.ann, v2(text("Vote"), row(labelled("yes"))))
	s.respond(s.bob.Click(old, "yes"), fake.Updated, v2(text("Done"), row(button("yes", `"label":"yes","disabled":true`))))
	now, _ := s.Message(old.ID)
	assert.Equal(t, "Vote\n[yes]", old.String())
	assert.Equal(t, "Done\n(yes)", now.String())

	_, err := s.bob.Click(now, "yes").Response(s.ctx)
	require.ErrorContains(t, err, "disabled")

	stale := s.bob.Click(old, "yes")
	s.respond(stale, fake.Acknowledged, `null`)
	assert.Contains(t, s.call("PATCH", original(stale), hello).body, "must keep the Components V2 flag")
	s.ok("PATCH", original(stale), v2(text("Late")))
	final, err := stale.Final(s.ctx)
	require.NoError(t, err)
	assert.Equal(t, "Late", final.String())
}

func TestAutocompleteNeedsAListOfAtMost25(t *testing.T) {
	s := newStage(t)
	i := s.ann.Autocomplete("/poll start days:")
	choices := func(n int) string { return `{"choices":[` + list(n, `{"name":"n","value":#}`) + `]}` }
	assert.Equal(t, 50035, s.respond(i, fake.Deferred, `{}`).Code)
	assert.Equal(t, 50035, s.respond(i, fake.Suggested, `{}`).Code)
	assert.Equal(t, 50035, s.respond(i, fake.Suggested, choices(26)).Code)
	s.respond(i, fake.Suggested, choices(25))
	response, err := i.Response(s.ctx)
	require.NoError(t, err)
	assert.Equal(t, "24", response.Choices[24].Text())
}

func TestUploadsKeepTheirAltTextAndAreAppendedUnlessListed(t *testing.T) {
	s := newStage(t)
	i, m := s.reply(s.ann, hello)
	upload := func(i *fake.Interaction, payload string) answer {
		a, err := s.try(s.ctx, "PATCH", original(i), "multipart/form-data; boundary=b", strings.Join([]string{
			"--b", `Content-Disposition: form-data; name="payload_json"`, "", payload,
			"--b", `Content-Disposition: form-data; name="files[0]"; filename="a.png"`, "", "pixels", "--b--",
		}, "\r\n"))
		require.NoError(t, err)
		return a
	}
	upload(i, hello)
	upload(i, hello)
	m, _ = s.Message(m.ID)
	assert.Len(t, m.Attachments, 2)

	upload(i, `{`+nobody+`,"attachments":[{"id":0,"description":"A chart"}]}`)
	m, _ = s.Message(m.ID)
	assert.Equal(t, "hello\na.png: A chart", m.String())
	assert.Equal(t, "pixels", string(m.Attachments[0].Data))

	assert.Equal(t, 50035, upload(i, `{`+nobody+`,"attachments":[{"id":0,"description":"`+runes(1025)+`"}]}`).Code)
	i, _ = s.reply(s.ann, v2(text("a")))
	assert.Contains(t, upload(i, v2(text("a"))).body, "is hidden")
}

func TestEachTokenEditsOnlyWhatItCanReach(t *testing.T) {
	access := func(a fake.Access) func(stage, fake.Message) {
		return func(s stage, _ fake.Message) { s.SetAccess(s.channel, a) }
	}
	for name, test := range map[string]struct {
		befall       func(stage, fake.Message)
		bot, webhook int // Error codes.
	}{
		"open":            {access(fake.Open), 0, 0},
		"hidden":          {access(fake.Hidden), 50001, 0},
		"denied":          {access(fake.Denied), 50013, 0},
		"archived":        {access(fake.Archived), 50083, 50083},
		"locked":          {access(fake.Locked), 160005, 160005},
		"deleted channel": {access(fake.Deleted), 10003, 10003},
		"deleted message": {func(s stage, m fake.Message) { s.DeleteMessage(m.ID) }, 10008, 10008},
		"left the guild":  {func(s stage, _ fake.Message) { s.Leave(s.guild) }, 50001, 0},
		"expired":         {func(s stage, _ fake.Message) { s.ExpireTokens() }, 0, 50027},
		"outlived":        {func(s stage, _ fake.Message) { s.Configure(func(s *fake.Settings) { s.TokenLifetime = 0 }) }, 0, 50027},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			i, m := s.reply(s.ann, hello)
			test.befall(s, m)
			assert.Equal(t, test.bot, s.call("PATCH", pathOf(m), hello).Code)
			assert.Equal(t, test.webhook, s.call("PATCH", original(i), hello).Code)
			assert.Equal(t, test.bot, s.call("DELETE", pathOf(m), "").Code)
			assert.Empty(t, s.Violations())
		})
	}
}

func TestAUserInstallAllowsFiveFollowUpsAndNoBotToken(t *testing.T) {
	s := newStage(t)
	group := s.Client(s.ann.User, s.AddChannel(fake.Channel{Kind: fake.GroupDM}))
	assert.Empty(t, group.Commands())
	s.Configure(func(s *fake.Settings) { s.UserInstall = true })

	i, m := s.reply(group, hello)
	for range 5 {
		s.ok("POST", webhook(i), hello)
	}
	assert.Equal(t, 40094, s.call("POST", webhook(i), hello).Code)
	assert.Len(t, i.FollowUps(), 5)
	assert.Equal(t, http.StatusForbidden, s.call("PATCH", pathOf(m), hello).status)
}
