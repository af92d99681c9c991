package bot

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// startHTTP runs the bot as an endpoint, to which the rig's user then sends.
func (r *rig) startHTTP() (url string) {
	r.Helper()
	url = "http://bot.test/interactions"
	serving := make(chan http.Handler, 1)
	r.launch(func(ctx context.Context) error {
		return r.bot.RunHTTP(ctx, func(ctx context.Context, h http.Handler) error {
			r.discord.ServeEndpoint(url, h)
			defer r.discord.ServeEndpoint(url, nil)
			serving <- h
			<-ctx.Done()
			return nil
		})
	})
	r.endpoint = await(r, serving)
	r.user = r.user.Via(url)
	r.awaitReady()
	return url
}

func (r *rig) post(url string, header http.Header, body io.Reader) int {
	r.Helper()
	request, answer := httptest.NewRequestWithContext(r.Context(), http.MethodPost, url, body), httptest.NewRecorder()
	request.Header = header
	r.endpoint.ServeHTTP(answer, request)
	return answer.Code
}

func TestHTTPServesPlayersAndSweepsWithNoGateway(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.handle = clickable
		url := r.startHTTP()
		require.NoError(t, r.discord.Ping(t.Context(), url))
		assert.Equal(t, "clicked", r.response(r.user.Click(r.ping(), "Go")).Message.Text())
		r.until("it sweeps", func() bool { return r.count("sweep 0/1") > 1 })
		assert.Zero(t, r.discord.Dials())
		assert.Contains(t, r.logs(), "no Interactions Endpoint URL")

		r.cancel()
		require.NoError(t, r.exit())
		assert.False(t, r.bot.Ready())
	})
}

func TestHTTPAcceptsAfterTheResponseWithoutWaitingForWhatFollows(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		release := make(chan struct{})
		defer close(release)
		r.answerWith(reply.Reply{Kind: reply.Defer, Then: func(context.Context, reply.Delivery) []reply.Reply {
			<-release
			return nil
		}})
		url := r.startHTTP()
		status, err := r.user.Via("").Slash("/ping").Post(t.Context(), url)
		require.NoError(t, err)
		assert.Equal(t, http.StatusAccepted, status)
		assert.Equal(t, 1, r.count("answered"))
	})
}

func TestHTTPRefusesWhatDiscordDidNotJustSign(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		url := r.startHTTP()
		const command = `{"id": "1", "token": "t", "type": 2, "data": {"name": "ping"}}`
		signed := func(age time.Duration, body string) http.Header {
			return r.discord.Sign(time.Now().Add(-age), []byte(body))
		}
		redated := signed(time.Hour, command)
		redated.Set("X-Signature-Timestamp", signed(0, "").Get("X-Signature-Timestamp"))

		for name, header := range map[string]http.Header{
			"unsigned":     {},
			"another body": signed(0, "{}"),
			"redated":      redated,
			"stale":        signed(6*time.Minute, command),
			"premature":    signed(-6*time.Minute, command),
		} {
			assert.Equal(t, http.StatusUnauthorized, r.post(url, header, strings.NewReader(command)), name)
		}
		assert.Equal(t, http.StatusUnauthorized, r.post(url, http.Header{}, strings.NewReader(`{"type": 1}`)), "an unsigned PING")
		assert.Equal(t, http.StatusOK, r.post(url, signed(4*time.Minute, `{"type": 1}`), strings.NewReader(`{"type": 1}`)), "a slow clock")
		for _, body := range []string{"not JSON", "null", `{"type": 99}`, `{"type": 1, "x": ` + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + "}"} {
			assert.Equal(t, http.StatusBadRequest, r.post(url, signed(0, body), strings.NewReader(body)), body)
		}
		assert.Zero(t, r.count("handled")+r.count("claim 1"))
		assert.Contains(t, r.logs(), "clock")
	})
}

func TestHTTPRefusesAnOversizedBodyThoughItIsSigned(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		url := r.startHTTP()
		body := append([]byte(`{"type": 1}`), bytes.Repeat([]byte(" "), maxInteractionBytes)...)
		header := r.discord.Sign(time.Now(), body)
		assert.Equal(t, http.StatusRequestEntityTooLarge, r.post(url, header, io.MultiReader(bytes.NewReader(body))), "of unstated length")
		assert.Equal(t, http.StatusRequestEntityTooLarge, r.post(url, header, bytes.NewReader(body)))
	})
}

func TestHTTPIgnoresAReplay(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		url := r.startHTTP()
		i := r.user.Slash("/ping")
		r.response(i)
		status, err := i.Post(t.Context(), url)
		require.NoError(t, err)
		assert.Equal(t, http.StatusAccepted, status)
		assert.Equal(t, 1, r.count("handled"))
	})
}

func TestHTTPAnswersWhenClaimIsStuck(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.claim = func(ctx context.Context, _ string) (bool, error) {
			<-ctx.Done()
			return false, ctx.Err()
		}
		r.startHTTP()
		assert.Equal(t, "pong", r.ping().Text())
	})
}

func TestHTTPStopsWhenTheTokenIsReset(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.startHTTP()
		m := r.ping()
		r.discord.RevokeToken()
		require.NotErrorIs(t, await(r, r.byTask(edit(m))).Err, reply.ErrUnreachable)
		require.ErrorIs(t, r.exit(), ErrSetup)
	})
}

func TestHTTPNeedsAUsablePublicKey(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.discord.Configure(func(s *fakediscord.Settings) { s.VerifyKey = "abcd" })
		r.launch(func(ctx context.Context) error {
			return r.bot.RunHTTP(ctx, func(context.Context, http.Handler) error { return nil })
		})
		require.ErrorContains(t, r.exit(), "public key")
	})
}
