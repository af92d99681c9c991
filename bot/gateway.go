package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"tttbot/internal/discord"
)

// Shards says which part of the gateway a process serves. The zero value is all of it.
type Shards struct {
	// Count is the number of shards over all processes, or 0 for as many as Discord recommends.
	Count int
	// IDs are this process's shards in ascending order, or empty for all. They need a Count.
	IDs []int
}

// gateway is what the shards of one process share.
type gateway struct {
	*Bot
	logins *logins
	// closing counts the connections that discordgo has not finished closing.
	closing sync.WaitGroup

	mu      sync.Mutex
	offline int // How many shards are not connected.
	recent  recentIDs
}

// RunGateway serves the App over Discord's gateway. It returns nil once ctx has ended
// and the work under way is done, or an [ErrSetup] for a fault that no reconnect can fix.
func (b *Bot) RunGateway(ctx context.Context, shards Shards) error {
	if err := b.account.CheckGateway(); err != nil {
		return err
	}
	g := &gateway{Bot: b, logins: newLogins(b.client, b.account.gateway, b.log)}
	defer g.closing.Wait()
	return b.run(ctx, func(ctx context.Context) error {
		count := cmp.Or(shards.Count, b.account.gateway.Shards, 1)
		for {
			err := g.serve(ctx, shards.IDs, count)
			if !errors.Is(err, errShardingRequired) {
				return err
			}
			recommended, err := g.logins.recommendedShards(ctx)
			if err != nil {
				return err
			}
			if shards.Count != 0 || recommended <= count {
				return setupError(fmt.Sprintf("Discord requires more shards than %d (close code 4011): set TTT_SHARDS to %d or more in every process",
					count, max(recommended, count+1)))
			}
			b.log.Warn("Discord requires more shards; reconnecting", "before", count, "now", recommended)
			count = recommended
		}
	})
}

// serve runs the given shards of count until ctx ends or one of them fails for good.
func (g *gateway) serve(ctx context.Context, ids []int, count int) error {
	if len(ids) == 0 {
		for id := range count {
			ids = append(ids, id)
		}
	}
	g.offline = len(ids)
	group, ctx := errgroup.WithContext(ctx)
	for _, id := range ids {
		s := &shard{gateway: g, id: id, count: count, log: g.log.With("shard", id)}
		loginBegun := make(chan struct{})
		group.Go(func() error { return s.supervise(ctx, sync.OnceFunc(func() { close(loginBegun) })) })
		<-loginBegun // Discord wants the shards to start in order.
	}
	return group.Wait()
}

// countOffline keeps [Bot.Ready] true exactly while every shard is connected.
func (g *gateway) countOffline(change int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.offline += change
	g.ready.Store(g.offline == 0)
}

// onInteraction takes what [discord.DecodeEvent] found. It runs on a shard's reader, so it must not block.
func (g *gateway) onInteraction(i *discord.Interaction, err error) {
	switch {
	case err != nil:
		g.dropUnreadable(err)
	case i.Type != discordgo.InteractionPing && g.recent.add(i.ID):
		g.receive(i, time.Now())
	}
}
