package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"

	"tttbot/internal/discord"
)

// spareLogins are never spent, since other processes may be drawing on the same budget.
const spareLogins = 5

// logins keeps IDENTIFY inside Discord's two limits: one per 5 seconds in each
// of max_concurrency lanes, and a daily budget whose breach resets the token.
type logins struct {
	client *discord.Client
	timing timing
	log    *slog.Logger
	// Each lane holds the time from which it is free, or nothing while a shard logs in.
	lanes []chan time.Time

	// lock guards the fields below. It is held through long waits, so it must give way to a context.
	lock    *semaphore.Weighted
	info    discordgo.GatewayBotResponse
	fetched time.Time
}

func newLogins(client *discord.Client, info discordgo.GatewayBotResponse, t timing, log *slog.Logger) *logins {
	l := &logins{client: client, timing: t, lock: semaphore.NewWeighted(1), log: log, info: info, fetched: time.Now()}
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
	if err = discord.Sleep(ctx, time.Until(free)); err == nil {
		url, err = l.spend(ctx)
	}
	if err != nil {
		lane <- free
		return "", nil, err
	}
	return url, sync.OnceFunc(func() { lane <- time.Now().Add(l.timing.loginGap) }), nil
}

// spend takes one login from the budget. It goes by Discord's count, which
// includes earlier runs and other processes.
func (l *logins) spend(ctx context.Context) (url string, err error) {
	if err := l.lock.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer l.lock.Release(1)
	for {
		if time.Since(l.fetched) >= l.timing.loginGap {
			if err := l.refresh(ctx); err != nil {
				return "", err
			}
		}
		limit := &l.info.SessionStartLimit
		if wait := budgetWait(*limit); wait > 0 {
			l.log.Warn("few of today's logins are left, so waiting; look for a crash loop, or another program with this token",
				"left", limit.Remaining, "wait", wait.Round(time.Second).String())
			if err := discord.Sleep(ctx, wait); err != nil {
				return "", err
			}
		}
		if limit.Remaining > spareLogins {
			limit.Remaining--
			return l.info.URL, nil
		}
		if err := discord.Sleep(ctx, l.timing.loginGap); err != nil { // Then ask whether the budget is renewed.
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
	if err := l.lock.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	defer l.lock.Release(1)
	err := l.refresh(ctx)
	return l.info.Shards, err
}

func (l *logins) refresh(ctx context.Context) error {
	var info discordgo.GatewayBotResponse
	if err := l.client.Get(ctx, "/gateway/bot", &info); errors.Is(err, discord.ErrTokenRejected) {
		return errTokenRejected
	} else if err != nil {
		return fmt.Errorf("ask for the gateway: %w", err)
	}
	l.info, l.fetched = info, time.Now()
	return nil
}
