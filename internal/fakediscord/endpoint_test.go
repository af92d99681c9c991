package fakediscord_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

// endpoint verifies each request with the published key, passes on its signature and answers inline.
func (s stage) endpoint(response string) (url string, signatures <-chan string) {
	var key []byte
	s.Configure(func(s *fake.Settings) { key, _ = hex.DecodeString(s.VerifyKey) })
	seen := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		signature, _ := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
		assert.True(s.t, ed25519.Verify(key, append([]byte(r.Header.Get("X-Signature-Timestamp")), body...), signature))
		seen <- string(signature)
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, response)
	}))
	s.t.Cleanup(server.Close)
	return server.URL, seen
}

func TestAnEndpointGetsSignedRequestsThatCanBeReplayed(t *testing.T) {
	s := newStage(t)
	url, signatures := s.endpoint(`{"type":4,"data":` + hello + `}`)
	i := s.ann.Via(url).Slash("/poll start")
	m, err := i.Final(s.ctx)
	require.NoError(t, err)
	assert.Equal(t, "hello", m.Text())

	status, err := i.Post(s.ctx, url)
	require.NoError(t, err)
	assert.Equal(t, http.StatusOK, status)
	first, replayed := <-signatures, <-signatures
	assert.Equal(t, first, replayed)
	assert.Len(t, s.ann.Messages(), 1)
}

func TestAPingNeedsAPong(t *testing.T) {
	s := newStage(t)
	right, _ := s.endpoint(`{"type":1}`)
	wrong, _ := s.endpoint(`{}`)
	require.NoError(t, s.Ping(s.ctx, right))
	require.ErrorContains(t, s.Ping(s.ctx, wrong), "PING")
}

func TestAnEndpointInThePortalLeavesTheGatewayDeaf(t *testing.T) {
	s := newStage(t)
	bot, _ := s.connect(0, 1)
	url, signatures := s.endpoint(`{"type":5}`)
	s.Configure(func(s *fake.Settings) { s.EndpointURL = url })
	s.ann.Slash("/poll start")
	<-signatures
	bot.say(`{"op":1}`)
	assert.Equal(t, 11, bot.next().Op)
}
