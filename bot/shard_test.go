package bot

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
)

// awaitConnections waits until the bot has been connected n times, and is now.
func (r *rig) awaitConnections(n int) {
	r.Helper()
	r.until("the bot has connected again", func() bool { return strings.Count(r.logs(), "msg=connected") >= n })
	r.awaitReady()
}

func TestAStartCostsOneLoginWithNoIntents(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		assert.Equal(t, "pong", r.ping().Text())
		require.Len(t, r.discord.Identifies(), 1)
		assert.Zero(t, r.discord.Identifies()[0].Intents)
		assert.Equal(t, 5, r.discord.RequestCount(), "three checks, the commands and the response")
	})
}

func TestALostConnectionIsResumedWithNoInteractionLost(t *testing.T) {
	for name, fault := range map[string]fakediscord.GatewayFault{
		"dropped":           fakediscord.Drop,
		"reconnect request": fakediscord.Reconnect,
		"resumable op 9":    fakediscord.InvalidSession(true),
		"close code 4000":   fakediscord.CloseWith(4000),
		"close code 1001":   fakediscord.CloseWith(1001),
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.start()
				r.discord.Disrupt(fault)
				assert.Equal(t, "pong", r.ping().Text())
				assert.Len(t, r.discord.Identifies(), 1)
				assert.NotEmpty(t, r.discord.Resumes())
				assert.Positive(t, r.count("reconnect"))
			})
		})
	}
}

func TestAnEndedSessionIsReplacedWithoutTryingToResume(t *testing.T) {
	for name, fault := range map[string]fakediscord.GatewayFault{
		"op 9": fakediscord.InvalidSession(false),
		"4007": fakediscord.CloseWith(4007),
		"4009": fakediscord.CloseWith(4009),
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.start()
				r.discord.Disrupt(fault)
				r.awaitConnections(2)
				assert.Equal(t, "pong", r.ping().Text())
				assert.Len(t, r.discord.Identifies(), 2)
				assert.Empty(t, r.discord.Resumes())
			})
		})
	}
}

func TestAFaultInTheHandshakeIsSurvived(t *testing.T) {
	type trouble struct {
		stage fakediscord.Stage
		fault fakediscord.GatewayFault
	}
	for name, trouble := range map[string]trouble{
		"reconnect request before hello": {fakediscord.BeforeHello, fakediscord.Reconnect},
		"reconnect request before ready": {fakediscord.BeforeReady, fakediscord.Reconnect},
		"ack before hello":               {fakediscord.BeforeHello, fakediscord.StrayAck},
		"ack before ready":               {fakediscord.BeforeReady, fakediscord.StrayAck},
		"drop before ready":              {fakediscord.BeforeReady, fakediscord.Drop},
		"silence before hello":           {fakediscord.BeforeHello, fakediscord.Silence},
		"silence before ready":           {fakediscord.BeforeReady, fakediscord.Silence},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.discord.DisruptHandshakes(trouble.stage, trouble.fault, 1)
				r.start()
				logins := len(r.discord.Identifies())

				r.discord.DisruptHandshakes(trouble.stage, trouble.fault, 1)
				r.discord.Disrupt(fakediscord.Drop)
				r.awaitConnections(2)
				assert.Equal(t, "pong", r.ping().Text())
				assert.Len(t, r.discord.Identifies(), logins, "the second time, it can still resume")
			})
		})
	}
}

func TestASessionThatWillNotResumeIsGivenUp(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.discord.DisruptHandshakes(fakediscord.BeforeReady, fakediscord.Drop, maxResumes)
		r.discord.Disrupt(fakediscord.Drop)
		r.awaitConnections(2)
		assert.Len(t, r.discord.Resumes(), maxResumes)
		assert.Len(t, r.discord.Identifies(), 2)
	})
}

func TestOneMissedAckEndsTheConnectionButNotTheSession(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.WithholdAcks = true })
		r.start()
		r.until("the ack is missed", func() bool { return strings.Contains(r.logs(), errNoAck.Error()) })
		r.discord.Heal()
		r.awaitConnections(2)
		assert.Equal(t, "pong", r.ping().Text())
		assert.Len(t, r.discord.Identifies(), 1)
	})
}

func TestAcknowledgedHeartbeatsKeepTheConnection(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		time.Sleep(time.Hour)
		assert.Zero(t, r.count("reconnect"))
		assert.Equal(t, "pong", r.ping().Text())
	})
}

func TestAFatalCloseCodeStopsTheBotAndSaysWhatToDo(t *testing.T) {
	for code, advice := range map[int]string{4004: "Reset Token", 4010: "TTT_SHARD_IDS", 4012: "upgrade", 4013: "intents", 4014: "intents"} {
		for _, inHandshake := range []bool{true, false} {
			t.Run(fmt.Sprint(code, " in the handshake: ", inHandshake), func(t *testing.T) {
				withRig(t, func(t *testing.T, r *rig) {
					if inHandshake {
						r.discord.DisruptHandshakes(fakediscord.BeforeReady, fakediscord.CloseWith(code), fakediscord.Always)
						r.launchGateway(Shards{})
					} else {
						r.start()
						r.discord.Disrupt(fakediscord.CloseWith(code))
					}
					err := r.exit()
					require.ErrorIs(t, err, ErrSetup)
					require.ErrorContains(t, err, strconv.Itoa(code))
					require.ErrorContains(t, err, advice)
					assert.Equal(t, 1, r.discord.Dials())
				})
			})
		}
	}
}

func TestATokenResetDuringAnOutageStopsTheBotWithoutALogin(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.discord.Configure(func(s *fakediscord.Settings) { s.Token = "another" })
		r.discord.Disrupt(fakediscord.InvalidSession(false))
		require.ErrorIs(t, r.exit(), errTokenRejected)
		assert.Len(t, r.discord.Identifies(), 1)
	})
}

func TestReconnectsBackOff(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.DisruptHandshakes(fakediscord.BeforeReady, fakediscord.InvalidSession(false), 5)
		r.start()
		logins := r.discord.Identifies()
		require.Len(t, logins, 6)
		for i := range 5 {
			assert.GreaterOrEqual(t, logins[i+1].At.Sub(logins[i].At), 750*time.Millisecond<<i)
		}
	})
}

func TestOnlyAConnectionThatLastedResetsTheBackoff(t *testing.T) {
	for lasted, immediate := range map[time.Duration]bool{20 * time.Second: true, 10 * time.Second: false} {
		t.Run(lasted.String(), func(t *testing.T) {
			withRig(t, func(t *testing.T, r *rig) {
				r.start()
				time.Sleep(lasted)
				r.discord.Disrupt(fakediscord.CloseWith(4009))
				r.awaitConnections(2)
				assert.Equal(t, immediate, strings.Contains(r.logs(), "wait=0s"))
			})
		})
	}
}

func TestNoClockRunsWhileDisconnected(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.until("it sweeps", func() bool { return r.count("sweep 0/1") > 2 })

		r.discord.Configure(func(s *fakediscord.Settings) { s.RefuseConnections = true })
		r.discord.Disrupt(fakediscord.Drop)
		r.until("it is not ready", func() bool { return !r.bot.Ready() })
		sweeps, dials := r.count("sweep 0/1"), r.discord.Dials()
		r.until("it keeps dialling", func() bool { return r.discord.Dials() > dials+3 })
		assert.Equal(t, sweeps, r.count("sweep 0/1"))

		r.discord.Heal()
		r.until("it sweeps again", func() bool { return r.count("sweep 0/1") > sweeps })
	})
}

func TestARedeliveredInteractionIsHandledOnce(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		first := r.user.Slash("/ping")
		first.Redeliver()
		r.ping()
		r.cancel()
		require.NoError(t, r.exit())
		assert.Equal(t, 2, r.count("handled"))
	})
}

func TestTheMemoryOfInteractionsHasAFixedSize(t *testing.T) {
	var ids recentIDs
	for n := range 3 * len(ids.order) {
		require.True(t, ids.add(discord.ID(1+n)))
		require.False(t, ids.add(discord.ID(1+max(0, n-100))))
	}
	assert.Len(t, ids.known, len(ids.order))
}

func TestAnInteractionThatCannotBeDecodedIsDropped(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.start()
		r.user.Raw(2, `{"name": 5}`)
		r.user.Raw(99, `{}`)
		r.ping()
		assert.Equal(t, 2, r.count("dropped"))
		assert.Equal(t, 1, r.count("handled"))
	})
}
