package monitor

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics holds the bot's Prometheus metrics, in a registry of its own.
type Metrics struct {
	registry             *prometheus.Registry
	interactions, games  *prometheus.CounterVec
	answers, searches    prometheus.Histogram
	failures, reconnects prometheus.Counter
}

// NewMetrics returns metrics that all start at zero. Each scrape calls runningGames.
func NewMetrics(runningGames func(context.Context) (int, error)) *Metrics {
	registry := prometheus.NewRegistry()
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "tttbot_running_games", Help: "Games in progress in the database; NaN if it cannot be read.",
	}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
		defer cancel()
		n, err := runningGames(ctx)
		if err != nil {
			return math.NaN()
		}
		return float64(n)
	})
	m := &Metrics{
		registry: registry,
		interactions: add.NewCounterVec(prometheus.CounterOpts{
			Name: "tttbot_interactions_total", Help: "Commands, clicks and autocomplete requests, by outcome.",
		}, []string{"outcome"}),
		games: add.NewCounterVec(prometheus.CounterOpts{
			Name: "tttbot_finished_games_total", Help: "Games that this process ended, by how they ended.",
		}, []string{"ending"}),
		answers: add.NewHistogram(prometheus.HistogramOpts{
			Name: "tttbot_answer_seconds", Help: "Time from an interaction's arrival until Discord had its response.",
			Buckets: []float64{.005, .025, .1, .25, .5, 1, 2, 3},
		}),
		searches: add.NewHistogram(prometheus.HistogramOpts{
			Name: "tttbot_search_seconds", Help: "Time of one search by the solver.",
			Buckets: []float64{.0001, .001, .01, .05, .2, 1, 5},
		}),
		failures: add.NewCounter(prometheus.CounterOpts{
			Name: "tttbot_failed_deliveries_total", Help: "Responses, messages and edits that were given up on.",
		}),
		reconnects: add.NewCounter(prometheus.CounterOpts{
			Name: "tttbot_reconnects_total", Help: "Attempts to reconnect to the gateway, over all shards.",
		}),
	}
	// Create each series at zero, because Prometheus's rate() misses the event that creates one.
	for _, outcome := range []string{"done", "refused", "limited", "failed", "undelivered", "dropped"} {
		m.interactions.WithLabelValues(outcome)
	}
	return m
}

// Interaction counts one interaction.
func (m *Metrics) Interaction(outcome string) { m.interactions.WithLabelValues(outcome).Inc() }

// GameFinished counts one finished game. ending is a short, fixed word for how it ended.
func (m *Metrics) GameFinished(ending string) { m.games.WithLabelValues(ending).Inc() }

// Answered records how long a first response took.
func (m *Metrics) Answered(took time.Duration) { m.answers.Observe(took.Seconds()) }

// Searched records how long a search took.
func (m *Metrics) Searched(took time.Duration) { m.searches.Observe(took.Seconds()) }

// DeliveryFailed counts one request to Discord that failed for good.
func (m *Metrics) DeliveryFailed() { m.failures.Inc() }

// Reconnected counts one attempt to reconnect.
func (m *Metrics) Reconnected() { m.reconnects.Inc() }

// handler serves the metrics together with the Go runtime's. Those are set up here,
// so that a bot that serves no metrics does not pay for them.
func (m *Metrics) handler() http.Handler {
	runtime := prometheus.NewRegistry()
	runtime.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(prometheus.Gatherers{m.registry, runtime},
		promhttp.HandlerOpts{MaxRequestsInFlight: 4, DisableCompression: true})
}
