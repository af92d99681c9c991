package doctor_test

import (
	"context"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/internal/discord"
	"tttbot/internal/doctor"
	"tttbot/internal/fakediscord"
)

// server is a fake Discord with one text channel.
type server struct {
	*fakediscord.Server
	t       *testing.T
	channel fakediscord.Channel
}

func newServer(t *testing.T) server {
	t.Helper()
	fake, err := fakediscord.Start()
	require.NoError(t, err)
	t.Cleanup(fake.Close)
	return server{fake, t, fake.AddChannel(fakediscord.Channel{Name: "games", Guild: fake.AddGuild(fakediscord.Guild{})})}
}

// selfTest returns the whole report, and its lines that say FAIL.
func (s server) selfTest(ctx context.Context, channel string) (output string, failures []string) {
	s.t.Helper()
	account, err := bot.Lookup(ctx, bot.Access{Token: fakediscord.Token, API: s.URL() + "/api"})
	require.NoError(s.t, err)
	var out strings.Builder
	doctor.SelfTest(ctx, doctor.NewReport(&out), account, discord.ParseID(channel), "v1.2.3")
	return out.String(), regexp.MustCompile(`(?m)^FAIL.*`).FindAllString(out.String(), -1)
}

func (s server) assertNoMessageIsLeft() {
	s.t.Helper()
	for _, m := range s.AllMessages() {
		assert.True(s.t, m.Deleted, "%s", m)
	}
}

func TestTheSelfTestSendsEachKindOfMessageAndLeavesOnlyAnEmptyThread(t *testing.T) {
	s := newServer(t)
	cat := s.AddEmoji(s.channel.Guild, "cat")
	output, failures := s.selfTest(t.Context(), s.channel.ID)
	require.Empty(t, failures)
	assert.Equal(t, 11, strings.Count("\n"+output, "\nok "), output)
	assert.Regexp(t, "clean-up .*empty thread.*stays.*Manage Threads", output)

	messages := s.AllMessages()
	require.Len(t, messages, 4, "the card's repeat adds none")
	versions := s.Versions(messages[0].ID)
	assert.True(t, versions[0].Rows()[0][0].IsMenu())
	assert.GreaterOrEqual(t, versions[0].Components[0].ID, 1<<30)
	assert.Len(t, versions[1].Rows()[4], 5)
	assert.Contains(t, versions[1].Rows()[2][3].Label, "X")
	assert.Equal(t, cat.ID, versions[2].Rows()[2][3].Emoji.ID)
	assert.Contains(t, messages[1].Content, "<@"+fakediscord.AppID+">")
	assert.Equal(t, "image/png", http.DetectContentType(messages[2].Attachments[0].Data))
	assert.Equal(t, []fakediscord.Channel{messages[3].Channel}, s.Threads(s.channel))

	s.assertNoMessageIsLeft()
	assert.Empty(t, s.Violations())
	assert.Len(t, s.Notifications(), 1, "only the bot itself is pinged")
	assert.Zero(t, s.Dials())
}

func TestWithManageThreadsTheSelfTestLeavesNothing(t *testing.T) {
	s := newServer(t)
	s.Grant(s.channel, fakediscord.ManageThreads)
	output, failures := s.selfTest(t.Context(), s.channel.ID)
	assert.Empty(t, failures)
	assert.Contains(t, output, "deleted the messages and the thread")
	assert.Empty(t, s.Threads(s.channel))
	s.assertNoMessageIsLeft()
}

func TestTheSelfTestNamesExactlyThePermissionThatIsWithheld(t *testing.T) {
	for name, permission := range map[string]fakediscord.Permissions{
		"View Channel": fakediscord.ViewChannel, "Send Messages": fakediscord.SendMessages,
		"Attach Files": fakediscord.AttachFiles, "Read Message History": fakediscord.ReadHistory,
		"Create Public Threads": fakediscord.CreatePublicThreads, "Send Messages in Threads": fakediscord.SendMessagesInThreads,
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			s.Withhold(s.channel, permission)
			output, failures := s.selfTest(t.Context(), s.channel.ID)
			require.Len(t, failures, 1, output)
			assert.Contains(t, failures[0], "the permission "+name+" in this channel")
			s.assertNoMessageIsLeft()
		})
	}
}

func TestTheSelfTestExplainsOtherKindsOfChannel(t *testing.T) {
	s := newServer(t)
	add := func(kind fakediscord.ChannelKind, parent string) fakediscord.Channel {
		return s.AddChannel(fakediscord.Channel{Kind: kind, Guild: s.channel.Guild, ParentID: parent})
	}
	locked := add(fakediscord.Thread, s.channel.ID)
	s.SetAccess(locked, fakediscord.Locked)
	for channel, want := range map[string]string{
		s.channel.Guild.ID:                       "FAIL +channel .*no such channel",
		add(fakediscord.Forum, "").ID:            "FAIL +channel .*choose a text channel",
		locked.ID:                                "FAIL +card .*160005.*reopen the thread",
		add(fakediscord.Thread, s.channel.ID).ID: `ok +emoji .*\nwarn +thread +not tried.*\nok +clean-up`,
	} {
		output, _ := s.selfTest(t.Context(), channel)
		assert.Regexp(t, want, output)
	}
	s.assertNoMessageIsLeft()
}

func TestTheSelfTestPassesOnDiscordsErrors(t *testing.T) {
	for want, script := range map[string]fakediscord.Script{
		"FAIL +card .*50035.*a bug in tttbot":     {Method: http.MethodPost, Status: http.StatusBadRequest, Code: 50035},
		"FAIL +board .*HTTP 502.*run the test":    {Method: http.MethodPatch, Status: http.StatusBadGateway},
		"FAIL +thread .*160006.*close some":       {Path: "/threads", Status: http.StatusBadRequest, Code: 160006},
		`FAIL +clean-up +delete message \d+ by h`: {Method: http.MethodDelete, Status: http.StatusBadGateway},
	} {
		s := newServer(t)
		s.Script(script)
		output, failures := s.selfTest(t.Context(), s.channel.ID)
		assert.Len(t, failures, 1, output)
		assert.Regexp(t, want, output)
	}
}

func TestTheSummaryHasDiscordsRefusalsAndNothingOfTheHost(t *testing.T) {
	s := newServer(t)
	s.AddEmoji(s.channel.Guild, "cat")
	s.Withhold(s.channel, fakediscord.AttachFiles)
	s.Script(fakediscord.Script{Method: http.MethodDelete, Status: http.StatusBadGateway})
	output, _ := s.selfTest(t.Context(), s.channel.ID)
	_, summary, _ := strings.Cut(output, "```")
	assert.Regexp(t, `tttbot v1.2.3 .*\npassed: channel, card, nonce, board, history, ping, emoji, thread, in thread\n`+
		`failed picture: HTTP 403, code 50013.*\nfailed clean-up`, summary)
	assert.NotRegexp(t, `\d{9}|games|cat|127\.0|`+regexp.QuoteMeta(fakediscord.Token), summary)
}

func TestAnInterruptedSelfTestFailsAndCleansUp(t *testing.T) {
	s := newServer(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	s.SetFaults(func(r fakediscord.Request) fakediscord.Script {
		if r.Method == http.MethodPost {
			interrupt()
		}
		return fakediscord.Script{}
	})
	_, failures := s.selfTest(ctx, s.channel.ID)
	assert.NotEmpty(t, failures)
	assert.Len(t, s.AllMessages(), 1)
	s.assertNoMessageIsLeft()
}

func TestAChannelIsGivenAsPeopleCopyIt(t *testing.T) {
	for _, text := range []string{"42", " 42\n", "<#42>", "https://discord.com/channels/7/42", "https://ptb.discord.com/channels/@me/42/99"} {
		id, err := doctor.ParseChannel(text)
		require.NoError(t, err, text)
		assert.EqualValues(t, 42, id, text)
	}
	for _, text := range []string{"", "#games", "0", "<@42>", "https://discord.com/channels/7", "99999999999999999999"} {
		_, err := doctor.ParseChannel(text)
		assert.ErrorContains(t, err, "Copy Link", text)
	}
}
