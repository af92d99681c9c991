package fakediscord_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

const lunch = `{"name":"lunch","auto_archive_duration":60}`

func (s stage) startThread() fake.Channel {
	s.t.Helper()
	s.ok("POST", pathOf(s.post(s.channel, hello))+"/threads", lunch)
	threads := s.Threads(s.channel)
	require.NotEmpty(s.t, threads)
	return threads[len(threads)-1]
}

func TestAThreadSharesItsMessagesIDAndStartsOnce(t *testing.T) {
	s := newStage(t)
	thread := s.startThread()
	m, ok := s.Message(thread.ID)
	require.True(t, ok)
	assert.Equal(t, fake.Channel{ID: m.ID, Name: "lunch", Kind: fake.Thread, Guild: s.guild, ParentID: s.channel.ID}, thread)
	assert.Contains(t, s.ok("GET", "/channels/"+thread.ID, "").body, `"parent_id":"`+s.channel.ID)
	assert.Contains(t, s.ok("GET", pathOf(m), "").body, `"thread":{`)
	assert.Equal(t, 160004, s.call("POST", pathOf(m)+"/threads", lunch).Code)
}

func TestWhereAThreadCannotStart(t *testing.T) {
	s := newStage(t)
	start := func(c fake.Channel, body string) int {
		return s.call("POST", pathOf(s.post(c, hello))+"/threads", body).Code
	}
	for _, body := range []string{`{}`, `{"name":" "}`, `{"name":"` + runes(101) + `"}`, `{"name":"a","auto_archive_duration":30}`} {
		assert.Equal(t, 50035, start(s.channel, body), body)
	}
	assert.Zero(t, start(s.AddChannel(fake.Channel{Kind: fake.Announcement, Guild: s.guild}), lunch))
	assert.Equal(t, 50024, start(s.startThread(), lunch))
	assert.Equal(t, 50024, start(s.AddChannel(fake.Channel{Kind: fake.Voice, Guild: s.guild}), lunch))
	assert.Equal(t, 50003, start(s.AddChannel(fake.Channel{Kind: fake.BotDM}), lunch))

	s.Configure(func(s *fake.Settings) { s.MaxActiveThreads = 2 })
	assert.Equal(t, 160006, start(s.channel, lunch))
	s.Withhold(s.channel, fake.CreatePublicThreads)
	assert.Equal(t, 50013, start(s.channel, lunch))
}

func TestOnlyAMentionThatPingsBringsSomeoneIntoAThread(t *testing.T) {
	s := newStage(t)
	thread := s.startThread()
	s.post(thread, `{"content":"`+s.ann.User.Mention()+`",`+nobody+`}`)
	s.post(thread, mentioning(s.bob.User))
	s.post(thread, mentioning(s.bob.User))
	assert.Equal(t, []fake.User{s.bob.User}, s.ThreadMembers(thread))
}

func TestTheBotNeedsManageThreadsToDeleteEvenItsOwnThread(t *testing.T) {
	s := newStage(t)
	path := "/channels/" + s.startThread().ID
	foreign := s.AddChannel(fake.Channel{Kind: fake.Thread, Guild: s.guild, ParentID: s.channel.ID})
	assert.Equal(t, 50013, s.call("DELETE", path, "").Code)

	s.Grant(s.channel, fake.ManageThreads)
	s.ok("DELETE", path, "")
	assert.Equal(t, []fake.Channel{foreign}, s.Threads(s.channel))
	assert.Equal(t, 10003, s.call("GET", path, "").Code)
}
