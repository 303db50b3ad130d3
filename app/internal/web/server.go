// Package web serves an event to the phones in a hall. It draws view and form, calls the desk, and decides nothing.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/internal/say"
)

// DefaultPort is the port that is tried first.
const DefaultPort = 8080

// Why an event cannot be served.
const (
	PortBusy  say.Kind = "port busy"
	NoAddress say.Kind = "no address"
)

// limits keep one phone from holding up the rest.
type limits struct {
	header, whole, idle time.Duration
	connections         int
}

var hallLimits = limits{header: 5 * time.Second, whole: 15 * time.Second, idle: 30 * time.Second, connections: 4096}

// closingGrace is how long a request in flight may hold up closing.
const closingGrace = 3 * time.Second

// Options say where to serve.
type Options struct {
	// Address is one of this computer's, with a port. Port 0 picks one.
	Address string
	// Hosts are other names by which phones may reach it.
	Hosts []string
}

// Server is an event being served.
type Server struct {
	desk    *desk.Desk
	http    *http.Server
	address netip.AddrPort
	guesses guesses
	seen    *presence
	// networks is Networks, but for tests.
	networks func() ([]Network, error)
	// stopped is closed once nothing listens.
	stopped chan struct{}

	mu     sync.Mutex
	latest *moment
}

// moment is the event between two changes.
type moment struct {
	snapshot *desk.Snapshot
	hall     view.Hall
	// tag is that of no other moment, in this run or another.
	tag string
}

// Listen serves an event until Close, and remembers the address in it.
func Listen(d *desk.Desk, o Options) (*Server, error) { return listen(d, o, hallLimits) }

func listen(d *desk.Desk, o Options, l limits) (*Server, error) {
	seen, err := newPresence(d)
	if err != nil {
		return nil, err
	}
	listener, err := bind(o.Address)
	if err != nil {
		return nil, err
	}
	s := &Server{
		desk: d, address: plain(listener.Addr().(*net.TCPAddr).AddrPort()), seen: seen,
		networks: Networks, stopped: make(chan struct{}),
	}
	if err := d.SetPhones(func(p *desk.PhoneSettings) { p.Address = s.Address() }); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s.http = &http.Server{
		Handler:           s.guard(o.Hosts, s.routes()),
		ReadHeaderTimeout: l.header, ReadTimeout: l.whole, WriteTimeout: l.whole, IdleTimeout: l.idle,
		MaxHeaderBytes: largestBody,
		// What net/http logs is a phone's own broken connection, and may quote a path with a code in it.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	dropSpareConnections(s.http)
	go func() {
		defer close(s.stopped)
		// Serve ends only when the listener does, which Status reports.
		_ = s.http.Serve(netutil.LimitListener(listener, l.connections))
	}()
	return s, nil
}

// dropSpareConnections closes, with the server, those that browsers open ahead of need. net/http would wait for them.
func dropSpareConnections(server *http.Server) {
	var spare sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			spare.Store(conn, true)
		} else {
			spare.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range spare.Range {
			_ = conn.(net.Conn).Close() // It may have closed by itself.
		}
	})
}

func plain(a netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(a.Addr().Unmap(), a.Port()) }

func bind(address string) (*net.TCPListener, error) {
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil || at.IP == nil || at.IP.IsUnspecified() {
		return nil, say.New(NoAddress, say.Subject{},
			"“%s” is not one address of this computer with a port, such as 192.168.1.5:%d.",
			say.Excerpt(address), DefaultPort)
	}
	listener, err := net.ListenTCP("tcp", at)
	if err == nil {
		return listener, nil
	}
	// Systems differ in their errors, so any free port tells which half of the address is at fault.
	probe, probeErr := net.ListenTCP("tcp", &net.TCPAddr{IP: at.IP, Zone: at.Zone})
	if probeErr != nil {
		return nil, say.New(NoAddress, say.Subject{},
			"This computer does not have the address %s now. Join the hall's network, or choose another.", at.IP)
	}
	return nil, errors.Join(say.New(PortBusy, say.Subject{},
		"Port %d is taken by another program, or is not allowed. Close that program, or choose another port.", at.Port),
		probe.Close())
}

// Address is the host and port that are served on.
func (s *Server) Address() string { return s.address.String() }

// URL is where phones find the event.
func (s *Server) URL() string { return desk.PhoneSettings{Address: s.Address()}.URL() }

func (s *Server) port() string { return strconv.Itoa(int(s.address.Port())) }

// Close stops serving. A request in flight is answered first, if it is quick.
func (s *Server) Close() error {
	grace, cancel := context.WithTimeout(context.Background(), closingGrace)
	defer cancel()
	err := s.http.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		err = s.http.Close()
	}
	<-s.stopped
	return err
}

// now gives the event as it is. All requests between two changes share what has been worked out.
func (s *Server) now() (*moment, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	snapshot, err := s.desk.Snapshot()
	if err != nil {
		return nil, err
	}
	if s.latest == nil || s.latest.snapshot != snapshot {
		s.latest = &moment{snapshot: snapshot, hall: view.Public(snapshot), tag: rand.Text()[:12]}
	}
	return s.latest, nil
}
