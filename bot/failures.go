package bot

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"tttbot/internal/discord"
)

// In an outage, the log gets failureLogBurst lines about failed deliveries, and then one for each failureLogInterval.
const (
	failureLogBurst    = 20
	failureLogInterval = 10 * time.Second
)

// failureLog writes a line for each failed delivery, unless there are too many.
type failureLog struct {
	log     *slog.Logger
	lines   *rate.Limiter
	skipped atomic.Int64
}

func newFailureLog(log *slog.Logger) *failureLog {
	return &failureLog{log: log, lines: rate.NewLimiter(rate.Every(failureLogInterval), failureLogBurst)}
}

func (l *failureLog) write(f discord.Failure) {
	if !l.lines.Allow() {
		l.skipped.Add(1)
		return
	}
	log := l.log
	if f.Channel != 0 {
		log = log.With("channel", f.Channel.String())
	}
	if skipped := l.skipped.Swap(0); skipped > 0 {
		log = log.With("not_logged", skipped)
	}
	log.Warn("a message was not delivered", "error", f.Request+": "+f.Err.Error())
}

// deliveryFailed is told of every failed request about a message, whether the bot or its App made it.
func (b *Bot) deliveryFailed(f discord.Failure) {
	b.meter.DeliveryFailed()
	b.failures.write(f)
	if errors.Is(f.Err, discord.ErrTokenRejected) {
		b.stop(errTokenRejected)
	}
}
