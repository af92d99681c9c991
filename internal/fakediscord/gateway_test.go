package fakediscord_test

import (
	"fmt"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

func (s stage) resume(session string, sequence int) link {
	s.t.Helper()
	l := s.dial()
	l.login(6, fmt.Sprintf(`"session_id":%q,"seq":%d`, session, sequence))
	return l
}

func TestAResumeReplaysWhatWasMissed(t *testing.T) {
	s := newStage(t)
	bot, session := s.connect(0, 1)
	require.NoError(t, s.WaitReady(s.ctx))
	s.Disrupt(fake.Drop)
	bot.expectClose(websocket.CloseAbnormalClosure)
	assert.False(t, s.Connected())

	missed := s.ann.Slash("/poll start")
	bot = s.resume(session, 1)
	assert.Equal(t, `"`+missed.ID+`"`, bot.received()("id"))
	bot.expect("RESUMED")
	missed.Redeliver()
	assert.Equal(t, `"`+missed.ID+`"`, bot.received()("id"))
	assert.Len(t, s.Identifies(), 1)
	assert.Len(t, s.Resumes(), 1)
	assert.Contains(t, s.ok("GET", "/gateway/bot", "").body, `"remaining":999`)
}

func TestASessionOutlivesOnlySomeEndings(t *testing.T) {
	for name, test := range map[string]struct {
		fault     fake.GatewayFault
		resumable bool
	}{
		"4000":       {fake.CloseWith(4000), true},
		"4009":       {fake.CloseWith(4009), false},
		"op 7":       {fake.Reconnect, true},
		"op 9 true":  {fake.InvalidSession(true), true},
		"op 9 false": {fake.InvalidSession(false), false},
		"silence":    {fake.Silence, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			_, session := s.connect(0, 1)
			s.Disrupt(test.fault)
			assert.False(t, s.Connected())
			assert.Equal(t, test.resumable, s.resume(session, 1).next().Name == "RESUMED")
		})
	}
}

func TestClosingNormallyEndsTheSession(t *testing.T) {
	s := newStage(t)
	bot, session := s.connect(0, 1)
	require.NoError(t, bot.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	require.NoError(t, s.Wait(s.ctx, func() bool { return !s.Connected() }))
	assert.Equal(t, 9, s.resume(session, 1).next().Op)
}

func TestInteractionsGoToTheirGuildsShard(t *testing.T) {
	s := newStage(t)
	zero, _ := s.connect(0, 2)
	assert.False(t, s.Connected())
	one, _ := s.connect(1, 2)
	assert.True(t, s.Connected())

	second := s.Client(s.ann.User, s.AddChannel(fake.Channel{Guild: s.AddGuild(fake.Guild{})})).Slash("/poll start")
	direct := s.Client(s.ann.User, s.AddChannel(fake.Channel{Kind: fake.BotDM})).Slash("/poll start")
	assert.Equal(t, `"`+second.ID+`"`, one.received()("id"))
	assert.Equal(t, `"`+direct.ID+`"`, zero.received()("id"))

	s.DisruptShard(0, fake.Drop)
	assert.Equal(t, []int{1}, s.ConnectedShards())
}

func TestTheGuildsIntentTellsAnOutageFromARemoval(t *testing.T) {
	s := newStage(t)
	bot := s.dial()
	bot.login(2, `"intents":1`)
	bot.expect("READY")
	bot.expect("GUILD_CREATE")
	s.Outage(s.guild)
	s.Leave(s.guild)
	assert.Contains(t, string(bot.expect("GUILD_DELETE")), "unavailable")
	assert.NotContains(t, string(bot.expect("GUILD_DELETE")), "unavailable")
}

func TestABadLoginIsClosedWithItsCode(t *testing.T) {
	asIs := func(*fake.Settings) {}
	for name, test := range map[string]struct {
		settings func(*fake.Settings)
		fields   string
		code     int
	}{
		"another token":     {func(s *fake.Settings) { s.Token = "new" }, `"intents":0`, 4004},
		"over the budget":   {func(s *fake.Settings) { s.IdentifiesLeft = 0 }, `"intents":0`, 4004},
		"too few shards":    {func(s *fake.Settings) { s.MinShards = 2 }, `"intents":0`, 4011},
		"no such shard":     {asIs, `"shard":[2,2]`, 4010},
		"privileged intent": {asIs, `"intents":32768`, 4014},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.Configure(test.settings)
			bot := s.dial()
			bot.login(2, test.fields)
			bot.expectClose(test.code)
		})
	}
}

func TestHandshakeFaultsTakeTheirTurns(t *testing.T) {
	s := newStage(t)
	s.Configure(func(s *fake.Settings) { s.RefuseConnections = true })
	_, err := s.tryDial()
	require.ErrorIs(t, err, websocket.ErrBadHandshake)
	s.Heal()

	s.DisruptHandshakes(fake.BeforeHello, fake.Reconnect, 1)
	s.DisruptHandshakes(fake.BeforeReady, fake.InvalidSession(false), 1)
	s.DisruptHandshakes(fake.BeforeReady, fake.StrayAck, 1)
	bot, err := s.tryDial()
	require.NoError(t, err)
	assert.Equal(t, 7, bot.next().Op)

	bot = s.dial()
	bot.login(2, `"intents":0`)
	assert.Equal(t, 9, bot.next().Op)
	bot.login(2, `"intents":0`)
	assert.Equal(t, 11, bot.next().Op)
	bot.expect("READY")
	assert.Equal(t, 3, s.Dials())
}

func TestHeartbeatAcksCanBeWithheld(t *testing.T) {
	s := newStage(t)
	bot := s.dial()
	bot.say(`{"op":1}`)
	assert.Equal(t, 11, bot.next().Op)

	s.Configure(func(s *fake.Settings) { s.WithholdAcks = true })
	bot.say(`{"op":1}`)
	bot.login(2, `"intents":0`)
	bot.expect("READY")
}
