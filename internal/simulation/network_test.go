package simulation_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
	"tttbot/internal/outbox/message"
)

// latestLanding is how late a request may take effect. The bot's limit includes a second's wait for a rate limit.
const latestLanding = message.RequestLife - time.Second

// usualLatency is the longest that a request, or its answer, travels when nothing is wrong.
const usualLatency = 60 * time.Millisecond

// network decides what becomes of each request about a message.
type network struct {
	mu         sync.Mutex
	dice       dice
	faultShare float64
	outage     period
	refuseNext bool
	requests   []request
}

type request struct {
	fakediscord.Request
	fate
}

// fate is what the network does to one request.
type fate struct {
	fault  string // Empty for the usual short delays.
	script fakediscord.Script
}

// arrivesSoon reports whether the request takes effect in good time, whatever becomes of its answer.
func (f fate) arrivesSoon() bool {
	s := f.script
	return !s.Hang && !s.LoseRequest && s.Status == 0 && s.Delay+s.LandAfter < time.Second
}

// over is when the request has landed, if it does, and the bot has had its answer or given up.
func (r request) over() time.Time {
	s := r.script
	waited := min(s.Delay+s.LandAfter+s.AnswerDelay+s.RetryAfter, discord.RequestTimeout)
	if s.Hang {
		waited = discord.RequestTimeout
	}
	return r.At.Add(max(waited, s.LandAfter))
}

func (n *network) treat(r fakediscord.Request) fakediscord.Script {
	if !slices.Contains([]string{"channels", "interactions", "webhooks"}, strings.Split(r.Path, "/")[1]) {
		return fakediscord.Script{}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	f := fate{script: fakediscord.Script{LandAfter: n.latency(), AnswerDelay: n.latency()}}
	switch {
	case n.refuseNext:
		f, n.refuseNext = n.tooLate(), false
	case n.outage.holds(r.At):
		f = pick(n.dice,
			fate{"outage: 503", fakediscord.Script{Delay: n.latency(), Status: http.StatusServiceUnavailable, NotJSON: true}},
			fate{"outage: no answer", fakediscord.Script{Hang: true}})
	case n.dice.chance(n.faultShare):
		f = n.fault()
		if strings.HasPrefix(r.Path, "/interactions/") && n.dice.chance(0.2) {
			f = n.tooLate()
		}
	}
	n.requests = append(n.requests, request{r, f})
	return f.script
}

func (n *network) fault() fate {
	d := n.dice
	slow, late := d.between(100*time.Millisecond, 900*time.Millisecond), d.between(time.Second, latestLanding)
	return pick(d,
		fate{"slow", fakediscord.Script{Delay: slow}},
		fate{"slow answer", fakediscord.Script{AnswerDelay: slow}},
		fate{"lands late", fakediscord.Script{LandAfter: late}},
		fate{"lands late", fakediscord.Script{LandAfter: d.between(time.Second, discord.ResponseWindow)}},
		fate{"lands late, answer lost", fakediscord.Script{LandAfter: late / 3, LoseAnswer: true}},
		fate{"late answer", fakediscord.Script{AnswerDelay: late}},
		fate{"lost", fakediscord.Script{Delay: n.latency(), LoseRequest: true}},
		fate{"answer lost", fakediscord.Script{LandAfter: n.latency(), LoseAnswer: true}},
		fate{"no answer", fakediscord.Script{Hang: true}},
		fate{"500", fakediscord.Script{Delay: n.latency(), Status: http.StatusInternalServerError}},
		fate{"429", fakediscord.Script{Delay: n.latency(), Status: http.StatusTooManyRequests, RetryAfter: late / 3}},
	)
}

// tooLate refuses a response, as if its interaction had been slow to reach the bot.
func (n *network) tooLate() fate {
	return fate{"too late", fakediscord.Script{Delay: n.latency(), Status: http.StatusNotFound, Code: discordgo.ErrCodeUnknownInteraction}}
}

func (n *network) refuseNextResponse() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.refuseNext = true
}

func (n *network) latency() time.Duration {
	return n.dice.between(5*time.Millisecond, usualLatency)
}

// searchTime is how long the computer thinks, which otherwise would take no fake time at all.
func (n *network) searchTime() time.Duration {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.dice.between(0, 300*time.Millisecond)
}

func (n *network) heal() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.faultShare = 0
}

func (n *network) isBusy() bool {
	return slices.ContainsFunc(n.seen(), func(r request) bool { return r.over().After(time.Now()) })
}

func (n *network) seen() []request {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.requests)
}
