package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"golang.org/x/sync/errgroup"

	"tttbot/bot"
	"tttbot/internal/config"
	"tttbot/internal/monitor"
	"tttbot/storage"
)

// runServers runs the bot on its transport. Beside it run the watch on the database and, if they
// are on, the daily backups and the health and metrics routes. A failure of one stops them all.
func runServers(ctx context.Context, cfg config.Config, log *slog.Logger, b *bot.Bot, store *storage.Store, metrics *monitor.Metrics) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	overHTTP := cfg.Transport == config.HTTP
	public := http.NewServeMux()

	var beside errgroup.Group
	if address := monitoringAddress(cfg); address != "" {
		routes := monitor.Routes(readiness(b, store), metrics)
		if overHTTP && cfg.MetricsListen == "" {
			public = routes
		} else {
			listener, err := listenFor(ctx, log, "health and metrics", address)
			if err != nil {
				return err
			}
			beside.Go(func() error {
				defer stop()
				return monitor.Serve(ctx, listener, routes, log)
			})
		}
	}

	beside.Go(func() error {
		defer stop()
		return store.Watch(ctx)
	})
	if cfg.DailyBackups > 0 {
		beside.Go(func() error {
			dailyBackups(cfg, store.Location()).Run(ctx, log)
			return nil
		})
	}

	var err error
	if overHTTP {
		err = runEndpoint(ctx, log, b, cfg.Listen, public)
	} else {
		err = b.RunGateway(ctx, bot.Shards{Count: cfg.Shards, IDs: cfg.ShardIDs})
	}
	stop()
	return errors.Join(err, beside.Wait())
}

func runEndpoint(ctx context.Context, log *slog.Logger, b *bot.Bot, address string, routes *http.ServeMux) error {
	listener, err := listenFor(ctx, log, "interactions", address)
	if err != nil {
		return err
	}
	defer listener.Close()
	return b.RunHTTP(ctx, func(ctx context.Context, interactions http.Handler) error {
		routes.Handle("POST /interactions", interactions)
		return monitor.Serve(ctx, listener, routes, log)
	})
}

// monitoringAddress is where health and metrics are served, or "" for nowhere.
func monitoringAddress(cfg config.Config) string { return cmp.Or(cfg.MetricsListen, cfg.Listen) }

func listenFor(ctx context.Context, log *slog.Logger, purpose, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, setupError{fmt.Errorf("cannot serve %s (%w): stop the program that holds the port, "+
			"or change TTT_LISTEN or TTT_METRICS_LISTEN", purpose, err)}
	}
	log.Info("listening", "for", purpose, "address", listener.Addr().String())
	return listener, nil
}

// readiness does not pass the database's error on, because it names files and anyone may be asking.
func readiness(b *bot.Bot, store *storage.Store) func(context.Context) error {
	return func(ctx context.Context) error {
		if !b.Ready() {
			return errors.New("not connected to Discord")
		}
		if store.Ping(ctx) != nil {
			return errors.New("the database cannot be read or written: tttbot doctor says why")
		}
		return nil
	}
}
