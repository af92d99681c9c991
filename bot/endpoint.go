package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

const (
	maxInteractionBytes = 1 << 20
	// maxClockSkew bounds a request's age either way, so that a replay outside
	// [App.Claim]'s memory is refused as stale.
	maxClockSkew = 5 * time.Minute
)

// endpoint receives the interactions that Discord posts.
type endpoint struct {
	*Bot
	key   ed25519.PublicKey
	stale rate.Sometimes
}

// RunHTTP serves the App without a gateway. It hands the handler for Discord's posts to
// serve, which must return once its context has ended and its requests are answered.
// RunHTTP then finishes the work under way.
func (b *Bot) RunHTTP(ctx context.Context, serve func(context.Context, http.Handler) error) error {
	key, err := hex.DecodeString(b.account.application.PublicKey)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("the application's record at Discord holds no usable public key")
	}
	if err := b.account.CheckEndpoint(); err != nil {
		b.log.Warn(err.Error()) // Discord accepts the URL only from a bot that already runs.
	}
	return b.run(ctx, func(ctx context.Context) error {
		var sweeper sync.WaitGroup
		defer sweeper.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		b.ready.Store(true)
		sweeper.Go(func() {
			b.sweep(ctx, 0, 1)
			b.ready.Store(false)
		})
		return serve(ctx, &endpoint{Bot: b, key: key, stale: rate.Sometimes{Interval: time.Minute}})
	})
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	arrived := time.Now()
	if r.ContentLength > maxInteractionBytes {
		http.Error(w, "the body is over 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxInteractionBytes)
	if !discordgo.VerifyInteraction(r, e.key) || !e.fresh(r) {
		http.Error(w, "the signature is wrong or too old", http.StatusUnauthorized)
		return
	}

	var i discordgo.Interaction
	switch err := json.NewDecoder(r.Body).Decode(&i); {
	case err == nil && i.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", jsonType)
		_, _ = io.WriteString(w, `{"type":1}`)
	case err != nil || i.Data == nil:
		e.dropUnreadable()
		http.Error(w, "not an interaction", http.StatusBadRequest)
	case e.replayed(r.Context(), i.ID):
		w.WriteHeader(http.StatusAccepted)
	default:
		// The response goes to the callback, as on the gateway: only that reports
		// a refusal and the new message's id.
		settled := e.receive(&i, arrived)
		if settled == nil {
			http.Error(w, "overloaded", http.StatusServiceUnavailable)
			return
		}
		<-settled
		w.WriteHeader(http.StatusAccepted)
	}
}

// fresh checks the age of a request whose signature is good.
func (e *endpoint) fresh(r *http.Request) bool {
	seconds, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	age := time.Since(time.Unix(seconds, 0))
	if err == nil && age.Abs() <= maxClockSkew {
		return true
	}
	e.stale.Do(func() {
		e.log.Warn("refused a signed request for its age; if players are affected, set this machine's clock", "age", age.Round(time.Second).String())
	})
	return false
}

// replayed is false when in doubt: without its database the App changes nothing, and apologises.
func (e *endpoint) replayed(ctx context.Context, id string) bool {
	ctx, cancel := context.WithTimeout(ctx, e.timing.claim)
	defer cancel()
	first, err := e.app.Claim(ctx, id)
	return err == nil && !first
}
