package web

import (
	"encoding/json"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"muster/app/internal/desk"
)

// stillThere is how long a phone counts as connected after its last request: four polls.
const stillThere = 20 * time.Second

// openedCards is kept beside the event and not in it, since a GET changes nothing there.
const openedCards desk.Unsaved = "opened cards"

// Status is how the serving is going.
type Status struct {
	// Phones counts those heard from lately. Ever is true once any has been. This computer's own browser is no phone.
	Phones int
	Ever   bool
	// Lost is true while the address is no longer this computer's.
	Lost bool
	// Opened has the codes whose cards have been opened, in this run or an earlier one.
	Opened map[string]bool
	// Trouble is the latest failure of this computer's own that a phone met in the last minute, such as a full disk.
	Trouble error
}

// Status says how the serving is going.
func (s *Server) Status() Status {
	status := s.seen.status(s.desk.Now())
	select {
	case <-s.stopped:
		status.Lost = true
	default:
		status.Lost = s.lost()
	}
	return status
}

// lost is false for an address that Networks would never list, as nothing can be told of that.
func (s *Server) lost() bool {
	ip := s.address.Addr()
	networks, err := s.networks()
	listed := slices.ContainsFunc(networks, func(n Network) bool { return n.IP == ip.String() })
	return err == nil && !listed && ip.Is4() && (ip.IsPrivate() || ip.String() == thisComputer.IP)
}

// presence is who has been heard from.
type presence struct {
	desk *desk.Desk

	mu     sync.Mutex
	heard  map[netip.Addr]time.Time
	opened map[string]bool
	// trouble is the latest failure, which came at troubled.
	trouble  error
	troubled time.Time
}

func newPresence(d *desk.Desk) (*presence, error) {
	p := &presence{desk: d, heard: map[netip.Addr]time.Time{}, opened: map[string]bool{}}
	kept, err := d.Kept(openedCards)
	var codes []string
	if json.Unmarshal(kept, &codes) == nil { // Without the list, cards only look unopened until their next use.
		for _, code := range codes {
			p.opened[code] = true
		}
	}
	return p, err
}

func (p *presence) hear(phone netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.heard[phone] = p.desk.Now()
}

func (p *presence) fail(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.trouble, p.troubled = err, p.desk.Now()
}

func (p *presence) open(code string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.opened[code] {
		return nil
	}
	p.opened[code] = true
	codes, err := json.Marshal(slices.Collect(maps.Keys(p.opened)))
	p.desk.Keep(openedCards, codes)
	return err
}

func (p *presence) status(now time.Time) Status {
	p.mu.Lock()
	defer p.mu.Unlock()
	status := Status{Ever: len(p.heard) > 0, Opened: maps.Clone(p.opened)}
	if now.Sub(p.troubled) < time.Minute {
		status.Trouble = p.trouble
	}
	for _, at := range p.heard {
		if now.Sub(at) < stillThere {
			status.Phones++
		}
	}
	return status
}
