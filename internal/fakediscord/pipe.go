package fakediscord

import (
	"bytes"
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"time"
)

// pipeEnd is one end of a connection in memory. As with TCP and unlike net.Pipe, a
// write never waits for the reader. That matters under testing/synctest: a writer that
// waited while it held a mutex would stop the fake clock.
type pipeEnd struct{ in, out *stream }

func newPipe() (client, server net.Conn) {
	up, down := newStream(), newStream()
	return pipeEnd{in: down, out: up}, pipeEnd{in: up, out: down}
}

// stream is one direction of a pipe.
type stream struct {
	mu           sync.Mutex
	changed      sync.Cond
	unread       bytes.Buffer
	readerClosed bool
	writerClosed bool
	deadline     time.Time   // For reads. Zero means none.
	timer        *time.Timer // Wakes the reader at the deadline.
}

func newStream() *stream {
	s := &stream{}
	s.changed.L = &s.mu
	return s
}

// update makes a change under the stream's lock, and wakes the reader.
func (s *stream) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Broadcast()
}

func (p pipeEnd) Read(buffer []byte) (int, error) {
	s := p.in
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		switch {
		case s.readerClosed:
			return 0, net.ErrClosed
		case !s.deadline.IsZero() && !time.Now().Before(s.deadline):
			return 0, os.ErrDeadlineExceeded
		case s.unread.Len() > 0:
			return s.unread.Read(buffer)
		case s.writerClosed:
			return 0, io.EOF
		}
		s.changed.Wait()
	}
}

func (p pipeEnd) Write(data []byte) (n int, err error) {
	s := p.out
	s.update(func() {
		switch {
		case s.writerClosed:
			err = net.ErrClosed
		case s.readerClosed:
			err = &net.OpError{Op: "write", Net: "memory", Err: syscall.EPIPE}
		default:
			n, err = s.unread.Write(data)
		}
	})
	return n, err
}

// Close lets the other end read what was written before it.
func (p pipeEnd) Close() error {
	p.in.update(func() { p.in.readerClosed = true })
	p.out.update(func() { p.out.writerClosed = true })
	return p.SetReadDeadline(time.Time{})
}

func (p pipeEnd) SetReadDeadline(deadline time.Time) error {
	s := p.in
	s.update(func() {
		if s.timer != nil {
			s.timer.Stop()
		}
		s.deadline, s.timer = deadline, nil
		if wait := time.Until(deadline); wait > 0 && !s.readerClosed {
			s.timer = time.AfterFunc(wait, func() { s.update(func() {}) })
		}
	})
	return nil
}

func (p pipeEnd) SetDeadline(deadline time.Time) error { return p.SetReadDeadline(deadline) }
func (pipeEnd) SetWriteDeadline(time.Time) error       { return nil } // Writes never wait.
func (pipeEnd) LocalAddr() net.Addr                    { return pipeAddress() }
func (pipeEnd) RemoteAddr() net.Addr                   { return pipeAddress() }

// pipeAddress has port 0, so that a caller who dials it on the real network reaches nothing.
func pipeAddress() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }

// pipeListener accepts connections in memory.
type pipeListener struct {
	arrivals chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func newPipeListener() *pipeListener {
	return &pipeListener{arrivals: make(chan net.Conn), closed: make(chan struct{})}
}

func (l *pipeListener) dial() (net.Conn, error) {
	client, server := newPipe()
	select {
	case l.arrivals <- server:
		return client, nil
	case <-l.closed:
		return nil, connectionRefused()
	}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.arrivals:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (*pipeListener) Addr() net.Addr { return pipeAddress() }

func connectionRefused() error {
	return &net.OpError{Op: "dial", Net: "memory", Err: syscall.ECONNREFUSED}
}
