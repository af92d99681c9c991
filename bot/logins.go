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

const (
	// loginInterval is the time that Discord requires between two logins.
	loginInterval = 5 * time.Second
	// spareLogins are never used, since other processes may share the daily budget.
	spareLogins = 5
)

// logins keeps IDENTIFY within Discord's two limits. The shards are divided into max_concurrency
// groups, each of which may log in once every 5 seconds. And there is a daily budget: if the
// bot exceeds that, Discord resets its token.
type logins struct {
	client *discord.Client
	log    *slog.Logger
	// Each group's channel holds the time of its next login, or nothing while a shard logs in.
	groups []chan time.Time

	// lock guards the fields below. It is held through long waits, so it must give way to a context.
	lock    *semaphore.Weighted
	info    discordgo.GatewayBotResponse
	fetched time.Time
}

func newLogins(client *discord.Client, info discordgo.GatewayBotResponse, log *slog.Logger) *logins {
	l := &logins{client: client, lock: semaphore.NewWeighted(1), log: log, info: info, fetched: time.Now()}
	for range max(1, info.SessionStartLimit.MaxConcurrency) {
		group := make(chan time.Time, 1)
		group <- time.Time{}
		l.groups = append(l.groups, group)
	}
	return l
}

// await blocks until the shard may log in, and returns the gateway's address.
// Unless it fails, the caller must call done when the handshake has ended either way.
func (l *logins) await(ctx context.Context, shard int) (url string, done func(), err error) {
	group := l.groups[shard%len(l.groups)]
	var free time.Time
	select {
	case free = <-group:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	if err = discord.Sleep(ctx, time.Until(free)); err == nil {
		url, err = l.spend(ctx)
	}
	if err != nil {
		group <- free
		return "", nil, err
	}
	return url, sync.OnceFunc(func() { group <- time.Now().Add(loginInterval) }), nil
}

// spend takes one login from the budget. It goes by Discord's count, which
// includes earlier runs and other processes.
func (l *logins) spend(ctx context.Context) (url string, err error) {
	if err := l.lock.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer l.lock.Release(1)
	for {
		if time.Since(l.fetched) >= loginInterval {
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
		if err := discord.Sleep(ctx, loginInterval); err != nil { // Then ask whether the budget is renewed.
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
