package loopback_test

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"tttbot/internal/plumbing/loopback"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// serve runs page until the test ends or stop is called, which returns Serve's result.
func serve(t *testing.T, page http.HandlerFunc) (url string, stop func() error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	server, err := loopback.Listen(ctx, 0)
	require.NoError(t, err)
	result := make(chan error)
	go func() { result <- server.Serve(ctx, page) }()
	stop = sync.OnceValue(func() error {
		cancel()
		return <-result
	})
	t.Cleanup(func() { assert.NoError(t, stop()) })
	return server.URL(), stop
}

func readBody(w http.ResponseWriter, r *http.Request) {
	if _, err := io.ReadAll(r.Body); err != nil {
		w.WriteHeader(http.StatusRequestEntityTooLarge)
	}
}

type headers = map[string]string

func TestOnlyThePageItselfIsAnswered(t *testing.T) {
	url, _ := serve(t, readBody)
	own := strings.TrimSuffix(url, "/")
	for name, test := range map[string]struct {
		method  string
		headers headers
		size    int
		want    int
	}{
		"a plain read":            {"GET", nil, 0, 200},
		"its own write":           {"POST", headers{"Origin": own, "Sec-Fetch-Site": "same-origin"}, 0, 200},
		"a tunnel to localhost":   {"GET", headers{"Host": "localhost:8080"}, 0, 200},
		"a link from elsewhere":   {"GET", headers{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 0, 200},
		"another host":            {"GET", headers{"Host": "other.example"}, 0, 403},
		"a look-alike host":       {"GET", headers{"Host": "localhost.other.example:80"}, 0, 403},
		"another origin's write":  {"POST", headers{"Origin": "http://other.example"}, 0, 403},
		"another origin's read":   {"GET", headers{"Origin": "http://other.example"}, 0, 403},
		"another site's form":     {"POST", headers{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 0, 403},
		"a page on another port":  {"POST", headers{"Sec-Fetch-Site": "same-site"}, 0, 403},
		"a body at the limit":     {"POST", nil, 65536, 200},
		"a body beyond the limit": {"POST", nil, 65537, 413},
	} {
		t.Run(name, func(t *testing.T) {
			request, err := http.NewRequestWithContext(t.Context(), test.method, url, strings.NewReader(strings.Repeat("a", test.size)))
			require.NoError(t, err)
			for key, value := range test.headers {
				request.Header.Set(key, value)
			}
			request.Host = test.headers["Host"]
			response, err := http.DefaultClient.Do(request)
			require.NoError(t, err)
			defer response.Body.Close()
			assert.Equal(t, test.want, response.StatusCode)
			assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'self';")
		})
	}
}

func TestAStreamEndsCleanlyWithTheServer(t *testing.T) {
	url, stop := serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.NoError(t, http.NewResponseController(w).Flush())
		<-r.Context().Done()
		_, _ = io.WriteString(w, "goodbye")
	})
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, http.NoBody)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()

	require.NoError(t, stop())
	rest, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, "goodbye", string(rest))
}

func TestAPortIsOnLoopbackAndRefusedWhileInUse(t *testing.T) {
	first, err := loopback.Listen(t.Context(), 0)
	require.NoError(t, err)
	address := netip.MustParseAddrPort(strings.Trim(strings.TrimPrefix(first.URL(), "http:"), "/"))
	assert.True(t, address.Addr().IsLoopback())

	_, err = loopback.Listen(t.Context(), address.Port())
	require.ErrorContains(t, err, "choose another port")
	assert.NoError(t, first.Close())
}
