package monitor_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"tttbot/internal/monitor"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func games(n int, err error) *monitor.Metrics {
	return monitor.NewMetrics(func(context.Context) (int, error) { return n, err })
}

func readiness(err error) func(context.Context) error {
	return func(context.Context) error { return err }
}

func get(t *testing.T, h http.Handler, path string) (int, string) {
	t.Helper()
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	return w.Code, w.Body.String()
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	return listener
}

func TestABotThatIsNotReadyIsStillHealthy(t *testing.T) {
	routes := monitor.Routes(readiness(errors.New("not connected")), games(0, nil))
	status, _ := get(t, routes, "/healthz")
	assert.Equal(t, http.StatusOK, status)
	status, body := get(t, routes, "/readyz")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Equal(t, "not connected\n", body)
}

func TestMetricsShowWhatWasCounted(t *testing.T) {
	m := games(7, nil)
	m.Interaction("done")
	m.Interaction("done")
	m.Answered(50 * time.Millisecond)
	m.Searched(time.Second / 2)
	m.DeliveryFailed()
	m.GameFinished("resigned")
	for range 3 {
		m.Reconnected()
	}
	_, body := get(t, monitor.Routes(readiness(nil), m), "/metrics")
	assert.Subset(t, strings.Split(body, "\n"), []string{
		`tttbot_interactions_total{outcome="done"} 2`, `tttbot_interactions_total{outcome="failed"} 0`,
		`tttbot_answer_seconds_bucket{le="0.025"} 0`, `tttbot_answer_seconds_bucket{le="0.1"} 1`,
		"tttbot_search_seconds_sum 0.5", "tttbot_failed_deliveries_total 1", "tttbot_reconnects_total 3", "tttbot_running_games 7",
		`tttbot_finished_games_total{ending="resigned"} 1`,
	})
	assert.Contains(t, body, "go_goroutines")
}

func TestMetricsOutliveTheDatabase(t *testing.T) {
	status, body := get(t, monitor.Routes(readiness(nil), games(0, errors.New("down"))), "/metrics")
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, body, "tttbot_running_games NaN")
}

func TestAskReadyRepeatsTheBotsAnswer(t *testing.T) {
	ready := httptest.NewServer(monitor.Routes(readiness(nil), games(0, nil)))
	defer ready.Close()
	_, port, _ := net.SplitHostPort(ready.Listener.Addr().String())
	for _, host := range []string{"127.0.0.1", "", "0.0.0.0", "[::]"} {
		assert.NoError(t, monitor.AskReady(t.Context(), host+":"+port), host)
	}

	unready := httptest.NewServer(monitor.Routes(readiness(errors.New("not connected")), games(0, nil)))
	address := unready.Listener.Addr().String()
	require.EqualError(t, monitor.AskReady(t.Context(), address), "not ready: not connected")
	unready.Close()
	require.ErrorContains(t, monitor.AskReady(t.Context(), address), "no bot answers on "+address)
}

// watchedListener tells when it is closed.
type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l *watchedListener) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}

func TestServeFinishesAnOpenRequestWhenStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	listener := &watchedListener{Listener: listen(t), closed: make(chan struct{})}
	served := make(chan error)
	go func() {
		served <- monitor.Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			stop()
			<-listener.closed // The shutdown has begun.
			_, _ = io.WriteString(w, "ready")
		}), slog.New(slog.DiscardHandler))
	}()
	require.NoError(t, monitor.AskReady(t.Context(), listener.Addr().String()))
	require.NoError(t, <-served)
}

func TestServeReportsABrokenListener(t *testing.T) {
	listener := listen(t)
	require.NoError(t, listener.Close())
	require.ErrorIs(t, monitor.Serve(t.Context(), listener, http.NotFoundHandler(), slog.New(slog.DiscardHandler)), net.ErrClosed)
}
