package discord

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// behindProxy returns a client whose Discord, example.com, speaks TLS and can be reached only through
// the proxy at address. handshake plays the proxy's part, and reports whether to open the tunnel.
func behindProxy(t *testing.T, address string, handshake func(net.Conn) bool) *Client {
	t.Helper()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !websocket.IsWebSocketUpgrade(r) {
			w.WriteHeader(http.StatusNoContent)
		} else if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			_ = conn.WriteMessage(websocket.TextMessage, []byte("hello"))
			_ = conn.Close()
		}
	}))
	server.EnableHTTP2, server.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	t.Cleanup(server.Close)

	proxy, err := url.Parse(address)
	require.NoError(t, err)
	serve := func(conn net.Conn) {
		defer conn.Close()
		if proxy.Scheme == "https" {
			conn = tls.Server(conn, &tls.Config{Certificates: server.TLS.Certificates})
		}
		if !handshake(conn) {
			return
		}
		upstream, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		if assert.NoError(t, err) {
			go func() { _, _ = io.Copy(upstream, conn); _ = upstream.Close() }()
			_, _ = io.Copy(conn, upstream)
		}
	}
	var firstDialed string
	client := NewClient("https://example.com/api", "token", func(_ context.Context, _, dialed string) (net.Conn, error) {
		if firstDialed == "" {
			firstDialed = dialed
		}
		assert.Contains(t, dialed, "127.0.0.1:")
		assert.Equal(t, firstDialed, dialed, "REST and the gateway must agree on the proxy's port")
		ours, theirs := net.Pipe()
		go serve(theirs)
		return ours, nil
	})
	transport := client.http.Transport.(*http.Transport)
	transport.Proxy = http.ProxyURL(proxy)
	transport.TLSClientConfig = &tls.Config{RootCAs: server.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
	t.Cleanup(client.CloseIdleConnections)
	return client
}

// httpProxy lets in a CONNECT to example.com with the login "user:password", or with none if login is empty.
func httpProxy(login string) func(net.Conn) bool {
	if login != "" {
		login = "Basic " + base64.StdEncoding.EncodeToString([]byte(login))
	}
	return func(conn net.Conn) bool {
		r, err := http.ReadRequest(bufio.NewReader(conn))
		if err != nil || r.Method != http.MethodConnect || r.Host != "example.com:443" || r.Header.Get("Proxy-Authorization") != login {
			_, _ = io.WriteString(conn, "HTTP/1.1 407\r\n\r\n")
			return false
		}
		_, err = io.WriteString(conn, "HTTP/1.1 200 OK\r\n\r\n")
		return err == nil
	}
}

// socksProxy expects each even part of a SOCKS5 dialogue, and answers with the odd part after it.
func socksProxy(dialogue ...string) func(net.Conn) bool {
	dialogue = append(dialogue, "\x05\x01\x00\x03\x0bexample.com\x01\xbb", "\x05\x00\x00\x01\x00\x00\x00\x00\x00\x00")
	return func(conn net.Conn) bool {
		for i := 0; i < len(dialogue); i += 2 {
			heard := make([]byte, len(dialogue[i]))
			if _, err := io.ReadFull(conn, heard); err != nil || string(heard) != dialogue[i] {
				return false
			}
			_, _ = io.WriteString(conn, dialogue[i+1])
		}
		return true
	}
}

func TestEveryProxyThatWorksForRESTWorksForTheGateway(t *testing.T) {
	socksWithLogin := socksProxy("\x05\x02\x00\x02", "\x05\x02", "\x01\x03ann\x03p@w", "\x01\x00")
	for address, handshake := range map[string]func(net.Conn) bool{
		"http://127.0.0.1":                   httpProxy(""),
		"http://ann:p%40w@127.0.0.1:3128":    httpProxy("ann:p@w"),
		"http://key@127.0.0.1:3128":          httpProxy("key:"),
		"https://127.0.0.1":                  httpProxy(""),
		"https://ann:p%40w@127.0.0.1:3129":   httpProxy("ann:p@w"),
		"socks5://127.0.0.1":                 socksProxy("\x05\x01\x00", "\x05\x00"),
		"socks5://ann:p%40w@127.0.0.1:9050":  socksWithLogin,
		"socks5h://ann:p%40w@127.0.0.1:9050": socksWithLogin,
	} {
		t.Run(address, func(t *testing.T) {
			client := behindProxy(t, address, handshake)
			require.NoError(t, client.Get(t.Context(), "/gateway", nil))

			conn, err := client.DialGateway(t.Context(), "wss://example.com")
			require.NoError(t, err)
			defer conn.Close()
			_, message, err := conn.ReadMessage()
			require.NoError(t, err)
			assert.Equal(t, "hello", string(message))
			_, _, err = conn.ReadMessage()
			assert.Error(t, err)
		})
	}
}

func TestAProxysRefusalIsExplainedWithoutThePassword(t *testing.T) {
	_, err := behindProxy(t, "http://ann:hunter2@127.0.0.1", httpProxy("ann:other")).DialGateway(t.Context(), "wss://example.com")
	require.EqualError(t, err, "ask the proxy for a tunnel to example.com:443: it answered 407 Proxy Authentication Required")
}

func TestASilentProxyHoldsTheDialOnlyUntilItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := behindProxy(t, "https://127.0.0.1", func(conn net.Conn) bool {
		cancel()
		_, _ = io.Copy(io.Discard, conn)
		return false
	}).DialGateway(ctx, "wss://example.com")
	require.Error(t, err)
}
