package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// callbacks makes the scripts apply, in order, to the tries of first responses.
func (r *rig) callbacks(scripts ...fakediscord.Script) {
	for _, script := range scripts {
		script.Path = "/callback"
		r.discord.Script(script)
	}
}

func TestAResponseThatLandedEndsAsSuccessWithItsMessage(t *testing.T) {
	type scripts = []fakediscord.Script
	for name, c := range map[string]struct {
		tries scripts
		sent  int
	}{
		"the answer takes 1.7 s":            {scripts{{AnswerDelay: 1700 * time.Millisecond}}, 1},
		"the answer takes 4 s":              {scripts{{AnswerDelay: 4 * time.Second}}, 2},
		"no answer ever comes":              {scripts{{AnswerDelay: time.Hour, Times: 2}}, 2},
		"the answer is lost":                {scripts{{LoseAnswer: true}}, 2},
		"every answer is lost":              {scripts{{LoseAnswer: true, Times: fakediscord.Always}}, 0},
		"the request is cut off":            {scripts{{LoseRequest: true}}, 2},
		"the request vanishes":              {scripts{{Hang: true}}, 2},
		"the second try overtakes":          {scripts{{LandAfter: 2500 * time.Millisecond}}, 2},
		"the first try overtakes":           {scripts{{LandAfter: 2200 * time.Millisecond}, {LandAfter: 500 * time.Millisecond}}, 2},
		"it lands at the last moment":       {scripts{{LandAfter: 3 * time.Second, LoseAnswer: true}, {Hang: true}}, 2},
		"the retry is refused as too late":  {scripts{{LoseAnswer: true}, {Status: 404, Code: 10062}}, 2},
		"the retry meets a long rate limit": {scripts{{LoseAnswer: true}, {Status: 429, RetryAfter: time.Minute}}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				answer, delivered := watched(reply.Reply{Kind: reply.Answer, Message: text("pong")})
				r.answerWith(answer)
				r.start()
				r.callbacks(c.tries...)
				began := time.Now()
				r.user.Slash("/ping")
				delivery := await(r, delivered)

				require.Len(t, r.user.Messages(), 1)
				assert.Equal(t, reply.Delivery{Message: r.user.Messages()[0].ID}, delivery)
				assert.Less(t, time.Since(began), 4*time.Second)
				assert.Equal(t, 1, r.count("done"))
				if c.sent > 0 {
					assert.Len(t, r.requests("/callback"), c.sent)
				}
			})
		})
	}
}

func TestWorkThatFollowsADeferralIsDoneHoweverSlowDiscordsAnswersAre(t *testing.T) {
	for _, lag := range []time.Duration{1700 * time.Millisecond, 3500 * time.Millisecond, 8 * time.Second} {
		t.Run(lag.String(), func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				deferral, delivered := watched(reply.Reply{Kind: reply.Defer})
				r.answerWith(deferral)
				r.start()
				r.discord.Script(fakediscord.Script{AnswerDelay: lag, Times: fakediscord.Always})
				r.user.Slash("/ping")
				assert.NoError(t, await(r, delivered).Err)
			})
		})
	}
}

func TestAResponseIsUnreachableOnlyWhenItCertainlyDidNotLand(t *testing.T) {
	always := fakediscord.Always
	for name, c := range map[string]struct {
		fault       fakediscord.Script
		unreachable bool
	}{
		"it arrives too late":            {fakediscord.Script{Path: "/callback", LandAfter: 4 * time.Second, Times: always}, true},
		"every try fails":                {fakediscord.Script{Path: "/callback", Status: 503, Times: always}, true},
		"every try vanishes":             {fakediscord.Script{Path: "/callback", Hang: true, Times: always}, true},
		"a rate limit outlasts the time": {fakediscord.Script{Status: 429, RetryAfter: time.Minute}, true},
		"Discord cannot be asked":        {fakediscord.Script{Status: 503, Times: always}, false},
		"all answers are lost":           {fakediscord.Script{LoseAnswer: true, Times: always}, false},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				answer, delivered := watched(reply.Reply{Kind: reply.Answer, Message: text("pong")})
				r.answerWith(answer)
				r.start()
				r.discord.Script(c.fault)
				r.user.Slash("/ping")
				err := await(r, delivered).Err
				require.Error(t, err)
				require.NotErrorIs(t, err, reply.ErrRejected)
				if !c.unreachable {
					require.NotErrorIs(t, err, reply.ErrUnreachable)
					return
				}
				require.ErrorIs(t, err, reply.ErrUnreachable)
				time.Sleep(time.Minute)
				assert.Empty(t, r.user.Messages())
			})
		})
	}
}

func TestAFollowUpIsRepeatedOnlyAfterARateLimit(t *testing.T) {
	for name, c := range map[string]struct {
		fault fakediscord.Script
		tries int
	}{
		"answer lost": {fakediscord.Script{LoseAnswer: true}, 1},
		"answer slow": {fakediscord.Script{AnswerDelay: time.Minute}, 1},
		"502":         {fakediscord.Script{Status: 502}, 1},
		"429":         {fakediscord.Script{Status: 429, RetryAfter: 3 * time.Second}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				followUp, delivered := watched(reply.Reply{Kind: reply.FollowUp, Message: text("your turn")})
				r.answerWith(reply.Reply{Kind: reply.Answer, Message: text("pong"), Then: then(followUp)})
				r.start()
				c.fault.Path = "/webhooks/"
				r.discord.Script(c.fault)
				r.ping()
				err := await(r, delivered).Err
				assert.Equal(t, c.tries == 2, err == nil)
				assert.NotErrorIs(t, err, reply.ErrUnreachable)
				assert.Len(t, r.requests("/webhooks/"), c.tries)
			})
		})
	}
}

func TestAReviseKeepsTryingForAboutAMinute(t *testing.T) {
	for outage, arrives := range map[time.Duration]bool{50 * time.Second: true, 70 * time.Second: false} {
		t.Run(outage.String(), func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				revise, delivered := watched(reply.Reply{Kind: reply.Revise, Message: text("done")})
				r.answerWith(reply.Reply{Kind: reply.Defer, Then: then(revise)})
				r.start()
				r.discord.Script(fakediscord.Script{Path: "@original", Status: 503, Times: fakediscord.Always})
				r.ping()
				time.Sleep(outage)
				r.discord.Heal()
				assert.Equal(t, arrives, await(r, delivered).Err == nil)
				assert.Equal(t, arrives, r.user.Messages()[0].Text() == "done")
			})
		})
	}
}

func TestARefusalAfterALostAnswerIsNotReportedAsDefinite(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		m := r.ping()
		r.discord.Script(fakediscord.Script{LoseAnswer: true})
		r.discord.Script(fakediscord.Script{Status: 403, Code: 50013})
		err := await(r, r.byTask(edit(m))).Err
		require.ErrorContains(t, err, "50013")
		require.NotErrorIs(t, err, reply.ErrUnreachable)

		r.discord.Script(fakediscord.Script{LoseAnswer: true})
		assert.NoError(t, await(r, r.byTask(reply.Reply{Kind: reply.Delete, Target: edit(m).Target})).Err, "the first try deleted it")
	})
}
