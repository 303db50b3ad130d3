package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"muster/app/internal/desk"
	"muster/internal/say"
)

// largestBody is the most that a phone may send at once.
const largestBody = 16 << 10

// An address may try this many wrong codes, and then one more after each pause.
const (
	freeGuesses = 10
	guessPause  = 6 * time.Second
)

// tooManyGuesses refuses every code from an address that has tried too many wrong ones.
const tooManyGuesses say.Kind = "too many guesses"

const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard is what every request passes first.
func (s *Server) guard(otherHosts []string, next http.Handler) http.Handler {
	hosts := s.hosts(otherHosts)
	ownPages := http.NewCrossOriginProtection()
	ownPages.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "Not sent, as it did not come from one of Muster's pages. Scan your card, and send it from there.",
			http.StatusForbidden)
	}))
	next = http.MaxBytesHandler(ownPages.Handler(next), largestBody)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		if !hosts[strings.ToLower(r.Host)] {
			http.Error(w, "Open Muster by the address on the poster or on your card.", http.StatusMisdirectedRequest)
			return
		}
		if phone := phoneOf(r); phone != s.address.Addr() || phone.IsLoopback() {
			s.seen.hear(phone)
		}
		next.ServeHTTP(w, r)
	})
}

// hosts gives what a request may have as its Host. Any other is a web page that has pointed its own name at us.
func (s *Server) hosts(others []string) map[string]bool {
	hosts := map[string]bool{s.Address(): true, strings.TrimSuffix(s.Address(), ":80"): true}
	hosts[net.JoinHostPort("localhost", s.port())] = s.address.Addr().IsLoopback()
	for _, name := range others {
		name = strings.ToLower(name)
		hosts[name], hosts[net.JoinHostPort(name, s.port())] = true, true
	}
	return hosts
}

// phoneOf gives the zero address for a request that did not come over TCP.
func phoneOf(r *http.Request) netip.Addr {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	return from.Addr().Unmap()
}

// guesses limits wrong codes by the address that they come from, so that no card is ever locked.
type guesses struct {
	mu   sync.Mutex
	left map[netip.Addr]*rate.Limiter
}

// try looks a code up, unless the address has used up its guesses.
func (g *guesses) try(phone netip.Addr, now time.Time, find func() (desk.Holder, bool)) (desk.Holder, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	left := g.left[phone]
	if left != nil && left.TokensAt(now) < 1 {
		return desk.Holder{}, say.New(tooManyGuesses, say.Subject{},
			"Too many wrong codes have come from this phone. Wait a few seconds, and try again.")
	}
	if holder, known := find(); known {
		return holder, nil
	}
	if left == nil {
		if g.left == nil {
			g.left = map[netip.Addr]*rate.Limiter{}
		}
		left = rate.NewLimiter(rate.Every(guessPause), freeGuesses)
		g.left[phone] = left
	}
	left.AllowN(now, 1)
	return desk.Holder{}, say.New(desk.NoSuchCode, say.Subject{},
		"That code is not one of this event's. Check it, or ask at the desk for a new card.")
}
