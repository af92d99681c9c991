package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// spareLogins are never spent, since other processes may be drawing on the same budget.
const spareLogins = 5

// logins keeps IDENTIFY inside Discord's two limits: one per 5 seconds in each
// of max_concurrency lanes, and a daily budget whose breach resets the token.
type logins struct {
	rest *rest
	log  *slog.Logger
	// Each lane holds the time from which it is free, or nothing while a shard logs in.
	lanes []chan time.Time

	mu      sync.Mutex
	info    discordgo.GatewayBotResponse
	fetched time.Time
}

func newLogins(r *rest, info discordgo.GatewayBotResponse, log *slog.Logger) *logins {
	l := &logins{rest: r, log: log, info: info, fetched: time.Now()}
	for range max(1, info.SessionStartLimit.MaxConcurrency) {
		lane := make(chan time.Time, 1)
		lane <- time.Time{}
		l.lanes = append(l.lanes, lane)
	}
	return l
}

// await blocks until the shard may log in, and returns the gateway's address.
// Unless it fails, the caller must call done when the handshake has ended either way.
func (l *logins) await(ctx context.Context, shard int) (url string, done func(), err error) {
	lane := l.lanes[shard%len(l.lanes)]
	var free time.Time
	select {
	case free = <-lane:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	if err = sleep(ctx, time.Until(free)); err == nil {
		url, err = l.spend(ctx)
	}
	if err != nil {
		lane <- free
		return "", nil, err
	}
	return url, sync.OnceFunc(func() { lane <- time.Now().Add(l.rest.timing.loginGap) }), nil
}

// spend takes one login from the budget. It goes by Discord's count, which
// includes earlier runs and other processes.
func (l *logins) spend(ctx context.Context) (url string, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for {
		if time.Since(l.fetched) >= l.rest.timing.loginGap {
			if err := l.refresh(ctx); err != nil {
				return "", err
			}
		}
		limit := &l.info.SessionStartLimit
		if wait := budgetWait(*limit); wait > 0 {
			l.log.Warn("few of today's logins are left, so waiting; look for a crash loop, or another program with this token",
				"left", limit.Remaining, "wait", wait.Round(time.Second).String())
			if err := sleep(ctx, wait); err != nil {
				return "", err
			}
		}
		if limit.Remaining > spareLogins {
			limit.Remaining--
			return l.info.URL, nil
		}
		if err := sleep(ctx, l.rest.timing.loginGap); err != nil { // Then ask whether the budget is renewed.
			return "", err
		}
	}
}

// budgetWait is how long to put off a login. It is nothing while half the budget is
// left, and then grows until what remains is spread over the rest of the day.
func budgetWait(limit discordgo.SessionInformation) time.Duration {
	untilReset := time.Duration(limit.ResetAfter) * time.Millisecond
	usable := limit.Remaining - spareLogins
	if usable <= 0 {
		return untilReset
	}
	scarcity := max(0, 1-2*float64(limit.Remaining)/float64(limit.Total))
	return time.Duration(scarcity * float64(untilReset) / float64(usable))
}

func (l *logins) recommendedShards(ctx context.Context) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.refresh(ctx)
	return l.info.Shards, err
}

func (l *logins) refresh(ctx context.Context) error {
	var info discordgo.GatewayBotResponse
	if err := l.rest.get(ctx, "/gateway/bot", &info); unauthorized(err) {
		return errTokenRejected
	} else if err != nil {
		return fmt.Errorf("ask for the gateway: %w", err)
	}
	l.info, l.fetched = info, time.Now()
	return nil
}
