package fakediscord_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func TestAppPermissionsDoNotSayWhereTheBotsTokenWorks(t *testing.T) {
	for name, arrange := range map[string]func(stage) (c fake.Channel, letIn func()){
		"private thread": func(s stage) (fake.Channel, func()) {
			c := s.AddChannel(fake.Channel{Kind: fake.PrivateThread, Guild: s.guild, ParentID: s.channel.ID})
			return c, func() { s.AddBotToThread(c) }
		},
		"voice without Connect": func(s stage) (fake.Channel, func()) {
			c := s.AddChannel(fake.Channel{Kind: fake.Voice, Guild: s.guild})
			s.Withhold(c, fake.Connect)
			return c, func() { s.Withhold(c, 0) }
		},
		"Add App without the bot user": func(s stage) (fake.Channel, func()) {
			g := s.AddGuild(fake.Guild{BotAbsent: true})
			s.AddApp(g)
			assert.NotContains(s.t, s.ok("GET", "/users/@me/guilds", "").body, g.ID)
			s.Configure(func(s *fake.Settings) { s.InstallScopes = []string{"applications.commands", "bot"} })
			return s.AddChannel(fake.Channel{Guild: g}), func() { s.AddApp(g) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			bot, _ := s.connect(0, 1)
			c, letIn := arrange(s)
			i, m := s.reply(s.Client(s.ann.User, c), hello)
			at := bot.received()
			assert.Equal(t, `"`+c.Guild.ID+`"`, at("authorizing_integration_owners.0"))
			assert.NotZero(t, permissionsIn(t, at("app_permissions"))&fake.ViewChannel)

			assert.Equal(t, 50001, s.call("PATCH", pathOf(m), hello).Code)
			assert.Equal(t, 50001, s.call("POST", messagesOf(c), hello).Code)
			s.ok("PATCH", original(i), hello)
			letIn()
			s.ok("PATCH", pathOf(m), hello)
		})
	}
}

func TestNobodyActsInALockedOrDeletedThread(t *testing.T) {
	s := newStage(t)
	thread := s.startThread()
	for _, access := range []fake.Access{fake.Locked, fake.Deleted} {
		s.SetAccess(thread, access)
		_, err := s.Client(s.ann.User, thread).Slash("/poll start").Response(s.ctx)
		require.ErrorContains(t, err, thread.Name)
	}
}

func TestOnlyManageThreadsReopensALockedThread(t *testing.T) {
	s := newStage(t)
	thread := s.startThread()
	s.SetAccess(thread, fake.Locked)
	assert.Equal(t, 160005, s.call("POST", messagesOf(thread), hello).Code)
	s.Grant(s.channel, fake.ManageThreads)
	s.post(thread, hello)
	assert.Equal(t, fake.Open, s.Access(thread))
}

func TestAnExternalAppsResponseIsMadePrivateAndTheAnswerSaysSo(t *testing.T) {
	s := newStage(t)
	s.Configure(func(s *fake.Settings) { s.UserInstall = true })
	guest := s.Client(s.ann.User, s.AddChannel(fake.Channel{Guild: s.AddGuild(fake.Guild{BotAbsent: true})}))
	answer := func() string {
		return s.ok("POST", callback(guest.Slash("/poll start"))+"?with_response=true", `{"type":4,"data":`+hello+`}`).body
	}
	assert.Contains(t, answer(), `"response_message_ephemeral":false`)
	guest.User.Lacks = fake.UseExternalApps
	assert.Contains(t, answer(), `"response_message_ephemeral":true`)
	assert.Len(t, s.Client(s.bob.User, guest.Channel).Messages(), 1)
}

func TestALockScreenShowsOnlyContent(t *testing.T) {
	s := newStage(t)
	mention, pinging := s.ann.User.Mention(), `"allowed_mentions":{"parse":["users"]}`
	s.post(s.channel, `{"content":"`+mention+`",`+pinging+`}`)
	s.post(s.channel, `{"flags":32768,"components":[{"type":10,"content":"`+mention+`"}],`+pinging+`}`)
	pings := s.Notifications()
	require.Len(t, pings, 2)
	assert.Equal(t, mention, pings[0].Preview())
	assert.Empty(t, pings[1].Preview())
}
