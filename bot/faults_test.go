package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
)

func (r *rig) failedDeliveries() int { return strings.Count(r.logs(), "not delivered") }

func TestAPassingFaultIsRetried(t *testing.T) {
	for name, fault := range map[string]fakediscord.Script{
		"429":         {Status: 429, RetryAfter: 200 * time.Millisecond},
		"429 in HTML": {Status: 429, RetryAfter: time.Second, NotJSON: true},
		"500":         {Status: 500},
		"502 in HTML": {Status: 502, NotJSON: true},
		"503":         {Status: 503},
		"timeout":     {Hang: true},
		"answer lost": {LoseAnswer: true},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				answer, delivered := watched(reply.Reply{Kind: reply.Answer, Message: text("pong")})
				r.answerWith(answer)
				r.start()

				r.discord.Script(fault)
				m := r.ping()
				assert.Equal(t, reply.Delivery{Message: m.ID}, await(r, delivered))
				r.discord.Script(fault)
				require.NoError(t, await(r, r.byTask(edit(m))).Err)
				assert.Equal(t, "edited", r.user.Messages()[0].Text())

				for _, path := range []string{"/callback", "/channels/"} {
					tries := r.requests(path)
					require.Len(t, tries, 2)
					assert.GreaterOrEqual(t, tries[1].At.Sub(tries[0].At), fault.RetryAfter)
				}
				assert.Zero(t, r.failedDeliveries())
			})
		})
	}
}

func TestALastingFaultIsGivenUpAfterAFewGrowingPauses(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		m := r.ping()
		r.discord.Script(fakediscord.Script{Status: 500, Times: fakediscord.Always})
		err := await(r, r.byTask(edit(m))).Err
		require.Error(t, err)
		require.NotErrorIs(t, err, reply.ErrUnreachable)

		tries := r.requests("/channels/")
		require.Len(t, tries, 4)
		for i := range 3 {
			assert.GreaterOrEqual(t, tries[i+1].At.Sub(tries[i].At), 750*time.Millisecond<<i)
		}
		assert.Equal(t, 1, r.failedDeliveries())
		assert.Equal(t, 1, r.count("delivery failed"))
	})
}

func TestAResponseIsNotRetriedPastItsWindow(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.discord.Script(fakediscord.Script{Status: 429, RetryAfter: 4 * time.Second})
		r.user.Slash("/ping")
		r.until("it gives up", func() bool { return r.count("undelivered") == 1 })
		assert.Len(t, r.requests("/callback"), 1)
	})
}

func TestARefusalIsFinalAndLoggedOnce(t *testing.T) {
	access := func(a fakediscord.Access) func(*rig, fakediscord.Message) {
		return func(r *rig, m fakediscord.Message) { r.discord.SetAccess(m.Channel, a) }
	}
	for code, cause := range map[string]func(*rig, fakediscord.Message){
		"10008":  func(r *rig, m fakediscord.Message) { r.discord.DeleteMessage(m.ID) },
		"10003":  access(fakediscord.Deleted),
		"50001":  access(fakediscord.Hidden),
		"50013":  access(fakediscord.Denied),
		"50083":  access(fakediscord.Archived),
		"160005": access(fakediscord.Locked),
	} {
		t.Run(code, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.start()
				m := r.ping()
				cause(r, m)
				require.ErrorIs(t, await(r, r.byTask(edit(m))).Err, reply.ErrUnreachable)
				assert.Len(t, r.requests("/channels/"), 1)
				assert.Equal(t, 1, r.failedDeliveries())
				assert.Contains(t, r.logs(), "code "+code)
			})
		})
	}
}

func TestAResponseThatIsTooLateOrSecondIsFinal(t *testing.T) {
	for name, refusal := range map[string]fakediscord.Script{"late": {Status: 404, Code: 10062}, "second": {Status: 400, Code: 40060}} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.start()
				r.discord.Script(refusal)
				r.user.Slash("/ping")
				r.until("it gives up", func() bool { return r.count("undelivered") == 1 })
				assert.Len(t, r.requests("/callback"), 1)
			})
		})
	}
}

func TestAnExpiredInteractionTokenIsNotABadBotToken(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		revise, delivered := watched(reply.Reply{Kind: reply.Revise, Message: text("late")})
		r.answerWith(reply.Reply{Kind: reply.Defer, Then: then(revise)})
		r.discord.Configure(func(s *fakediscord.Settings) { s.TokenLifetime = -time.Second })
		r.start()
		for range 2 {
			r.ping()
			require.ErrorIs(t, await(r, delivered).Err, reply.ErrUnreachable)
		}
		assert.Len(t, r.requests("/webhooks/"), 2)
		assert.Contains(t, r.logs(), "code 50027")
	})
}

func TestARefusalByAProxyIsDefiniteToo(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		m := r.ping()
		r.discord.Script(fakediscord.Script{Status: http.StatusForbidden, NotJSON: true})
		err := await(r, r.byTask(edit(m))).Err
		require.ErrorContains(t, err, "HTTP 403")
		require.ErrorIs(t, err, reply.ErrUnreachable)
	})
}

func TestANetworkErrorQuotesNoToken(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		answer, delivered := watched(reply.Reply{Kind: reply.Answer, Message: text("pong")})
		r.answerWith(answer)
		r.start()
		r.discord.Script(fakediscord.Script{Path: "/callback", Hang: true, Times: fakediscord.Always})
		i := r.user.Slash("/ping")
		err := await(r, delivered).Err
		require.Error(t, err)
		assert.NotContains(t, err.Error()+r.logs(), i.Token)
		assert.Equal(t, 1, r.failedDeliveries())
	})
}

func TestOneStuckRequestDelaysNoOther(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.answerWith(reply.Reply{Kind: reply.Defer, Then: then(reply.Reply{Kind: reply.Revise, Message: text("done")})})
		r.start()
		for _, path := range []string{"/callback", "@original"} {
			r.discord.Script(fakediscord.Script{Path: path, Hang: true})
			r.user.Slash("/ping")
			r.until("it is stuck", func() bool { return len(r.requests(path)) > 0 })
		}
		id := r.ping().ID
		r.until("the next is served", func() bool {
			m, _ := r.discord.Message(id)
			return m.Text() == "done"
		})
	})
}

func TestTheBotTokenStaysUnderFiftyRequestsASecond(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.RateLimits.Edit = fakediscord.Limit{} })
		r.start()
		m := r.ping()
		var deliveries []<-chan reply.Delivery
		for range 51 {
			deliveries = append(deliveries, r.byTask(edit(m)))
		}
		for _, delivered := range deliveries {
			require.NoError(t, await(r, delivered).Err)
		}
		edits := r.requests("/channels/")
		assert.Greater(t, edits[50].At.Sub(edits[0].At), time.Second)
		assert.Zero(t, r.discord.RateLimited())
	})
}

func TestAGlobalLimitPausesEditsButNotResponses(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		m := r.ping()
		r.discord.Script(fakediscord.Script{Status: 429, Global: true, RetryAfter: time.Hour})
		require.ErrorAs(t, await(r, r.byTask(edit(m))).Err, new(discord.RateLimitError))
		require.ErrorAs(t, await(r, r.byTask(edit(m))).Err, new(discord.RateLimitError))
		assert.Len(t, r.requests("/channels/"), 1)
		assert.Equal(t, "pong", r.ping().Text())
	})
}
