package bot

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"tttbot/internal/discord"
)

const (
	maxInteractionBytes = 1 << 20
	// claimTimeout limits [App.Claim], so that most of Discord's 3 seconds are left for the response.
	claimTimeout = 500 * time.Millisecond
	// maxClockSkew is how far a request's timestamp may be from now. Refusing older
	// requests means that [App.Claim] need not remember interactions for ever.
	maxClockSkew = 5 * time.Minute
)

// endpoint receives the interactions that Discord posts.
type endpoint struct {
	*Bot
	key      ed25519.PublicKey
	staleLog rate.Sometimes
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
		return serve(ctx, &endpoint{Bot: b, key: key, staleLog: rate.Sometimes{Interval: time.Minute}})
	})
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	arrived := time.Now()
	body, err := readBody(w, r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "the body is over 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err != nil || !discordgo.VerifyInteraction(r, e.key) || !e.fresh(r) {
		http.Error(w, "the signature is wrong or too old", http.StatusUnauthorized)
		return
	}

	switch i, err := discord.DecodeInteraction(body); {
	case err != nil:
		e.dropUnreadable(err)
		http.Error(w, "not an interaction", http.StatusBadRequest)
	case i.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`)
	case e.replayed(r.Context(), i.ID.String()):
		w.WriteHeader(http.StatusAccepted)
	default:
		e.accept(w, i, arrived)
	}
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxInteractionBytes {
		return nil, &http.MaxBytesError{Limit: maxInteractionBytes}
	}
	return io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteractionBytes))
}

// accept has the interaction answered by a request of its own, as on the gateway, because
// only that reports a refusal and the new message's id. Discord's post then gets an empty
// answer, when that request has ended or just before Discord would stop waiting.
func (e *endpoint) accept(w http.ResponseWriter, i *discord.Interaction, arrived time.Time) {
	responded := e.receive(i, arrived)
	if responded == nil {
		http.Error(w, "overloaded", http.StatusServiceUnavailable)
		return
	}
	select {
	case <-responded:
	case <-time.After(time.Until(arrived.Add(discord.ResponseWindow - 300*time.Millisecond))):
	}
	w.WriteHeader(http.StatusAccepted)
}

// fresh checks the age of a request whose signature is good.
func (e *endpoint) fresh(r *http.Request) bool {
	seconds, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	age := time.Since(time.Unix(seconds, 0))
	if err == nil && age.Abs() <= maxClockSkew {
		return true
	}
	e.staleLog.Do(func() {
		e.log.Warn("refused a signed request for its age; if players are affected, set this machine's clock", "age", age.Round(time.Second).String())
	})
	return false
}

// replayed reports whether the interaction was received before. If the App cannot tell, it
// returns false: an App whose database is down can change nothing, but can still apologise.
func (e *endpoint) replayed(ctx context.Context, id string) bool {
	ctx, cancel := context.WithTimeout(ctx, claimTimeout)
	defer cancel()
	first, err := e.app.Claim(ctx, id)
	return err == nil && !first
}
