package discord

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// DialGateway opens a WebSocket to the gateway at address, through the same proxy and with
// the same trusted certificates as REST requests. It sends nothing, so it spends no login.
func (c *Client) DialGateway(ctx context.Context, address string) (*websocket.Conn, error) {
	rest := c.http.Transport.(*http.Transport)
	proxy, err := proxyFor(rest, address)
	if err != nil {
		return nil, err
	}
	dial := rest.DialContext
	if dial == nil {
		// Heartbeats are 41 seconds apart. Keep-alives notice a dead socket sooner, which stops the players' clocks sooner.
		keepAlive := net.KeepAliveConfig{Enable: true, Idle: 4 * time.Second, Interval: 2 * time.Second, Count: 3}
		dial = (&net.Dialer{KeepAliveConfig: keepAlive}).DialContext
	}
	stopWatching := func() bool { return false }
	defer func() { stopWatching() }()
	connect := func(network, host string) (net.Conn, error) {
		conn, err := dial(ctx, network, host)
		if err == nil { // gorilla does not watch ctx while it waits for an answer.
			stopWatching = context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}

	dialer := websocket.Dialer{NetDial: connect, TLSClientConfig: http1Only(rest.TLSClientConfig)}
	switch {
	case proxy == nil:
	case proxy.Scheme == "socks5" || proxy.Scheme == "socks5h": // Both leave it to the proxy to look the name up.
		dialer.Proxy = http.ProxyURL(&url.URL{Scheme: "socks5", User: proxy.User, Host: hostAndPort(proxy)})
	default:
		dialer.NetDial = func(network, target string) (net.Conn, error) {
			conn, err := connect(network, hostAndPort(proxy))
			if err != nil {
				return nil, fmt.Errorf("reach the proxy: %w", err)
			}
			if proxy.Scheme == "https" {
				config := http1Only(rest.TLSClientConfig)
				config.ServerName = proxy.Hostname()
				conn = tls.Client(conn, config)
			}
			if err := openTunnel(conn, proxy.User, target); err != nil {
				_ = conn.Close()
				return nil, fmt.Errorf("ask the proxy for a tunnel to %s: %w", target, err)
			}
			return conn, nil
		}
	}
	conn, _, err := dialer.DialContext(ctx, strings.TrimSuffix(address, "/")+"/?v="+discordgo.APIVersion+"&encoding=json", nil) //nolint:bodyclose // gorilla's needs no closing.
	return conn, err
}

// proxyFor returns the proxy that transport would use for a WebSocket's address, or nil for none.
func proxyFor(transport *http.Transport, address string) (*url.URL, error) {
	target, err := url.Parse(address)
	if err != nil || transport.Proxy == nil {
		return nil, err
	}
	target.Scheme = strings.Replace(target.Scheme, "ws", "http", 1)
	return transport.Proxy(&http.Request{URL: target})
}

func hostAndPort(proxy *url.URL) string {
	usualPorts := map[string]string{"http": "80", "https": "443", "socks5": "1080", "socks5h": "1080"}
	return net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), usualPorts[proxy.Scheme]))
}

// http1Only returns a copy of config that does not offer HTTP/2, over which a WebSocket cannot open.
func http1Only(config *tls.Config) *tls.Config {
	config = cmp.Or(config.Clone(), new(tls.Config))
	config.NextProtos = nil
	return config
}

// openTunnel asks an HTTP proxy to connect conn to target. gorilla's own way cannot speak TLS to the
// proxy, leaves out a user who has no password, and panics on a refusal that gives no reason.
func openTunnel(conn net.Conn, user *url.Userinfo, target string) error {
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: target}, Host: target, Header: http.Header{}}
	if user != nil {
		password, _ := user.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	if err := request.Write(conn); err != nil {
		return err
	}
	// The buffer can be dropped, because the gateway sends nothing before it is asked.
	response, err := http.ReadResponse(bufio.NewReader(conn), request) //nolint:bodyclose // Its body is the tunnel.
	if err == nil && response.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	return err
}
