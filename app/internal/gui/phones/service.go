package phones

import (
	"errors"
	"reflect"
	"strconv"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/web"
)

// lookEvery is how often the serving is looked at, while phones are on.
const lookEvery = 2 * time.Second

// Server is what the window needs of a web.Server.
type Server interface {
	Address() string
	Status() web.Status
	Close() error
}

// Service serves the open event for as long as phones are on, whichever screen shows. While off it does nothing.
type Service struct {
	// Listen and Networks are the web package's, but for tests.
	Listen   func(address string) (Server, error)
	Networks func() ([]web.Network, error)

	hub     *screen.Hub
	changed func()
	// address is empty while phones are off. While they are on, there is a server or else a fault.
	address string
	server  Server
	fault   error
	status  web.Status
	stop    func()
}

// NewService makes a service that is off. changed runs when there is something new to show.
func NewService(hub *screen.Hub, changed func()) *Service {
	d := hub.Desk
	return &Service{
		hub: hub, changed: changed, Networks: web.Networks,
		Listen: func(address string) (Server, error) { return web.Listen(d, web.Options{Address: address}) },
	}
}

func (s *Service) on() bool { return s.address != "" }

func (s *Service) url() string { return desk.PhoneSettings{Address: s.address}.URL() }

// cutOff reports whether phones are on and none can reach the event.
func (s *Service) cutOff() bool { return s.fault != nil || s.status.Lost }

// Resume serves an event that was closed with phones on. If it cannot yet, it says so and keeps trying.
func (s *Service) Resume() {
	if settings := s.hub.Shown.Phones; settings.On && settings.Address != "" {
		s.begin(settings.Address, nil)
		s.retry()
	}
}

// serve turns phones on, or moves them to another address. If that cannot be had, all stays as it was.
func (s *Service) serve(address string) error {
	if address == s.address && s.server != nil {
		return nil
	}
	server, err := s.Listen(address)
	if err != nil {
		return err
	}
	if err := s.hub.Desk.SetPhones(func(p *desk.PhoneSettings) { p.On = true }); err != nil {
		return errors.Join(err, server.Close())
	}
	s.retire()
	s.begin(server.Address(), server)
	s.hub.Refresh()
	s.hub.Say("Phones are on, at " + s.address)
	s.note(server.Status(), nil)
	s.changed()
	return nil
}

func (s *Service) begin(address string, server Server) {
	s.address, s.server = address, server
	s.stop = s.hub.Every(lookEvery, func() func() { return s.ask(server) })
}

// ask asks a server how it is going, which can be slow, and gives what must then be done on the UI thread.
func (s *Service) ask(server Server) func() {
	if server == nil {
		return s.retry
	}
	status := server.Status()
	return func() { s.note(status, nil) }
}

// Look does at once what happens every few seconds while phones are on.
func (s *Service) Look() {
	if s.on() {
		s.ask(s.server)()
	}
}

func (s *Service) retry() {
	if err := s.serve(s.address); err != nil {
		s.note(web.Status{}, err)
	}
}

// note takes in how the serving is going, and tells the organiser once when something goes wrong.
func (s *Service) note(status web.Status, fault error) {
	if reflect.DeepEqual(status, s.status) && reflect.DeepEqual(fault, s.fault) {
		return
	}
	wasCutOff, wasTroubled := s.cutOff(), s.status.Trouble != nil
	s.status, s.fault = status, fault
	s.hub.CutOff = s.cutOff()
	switch {
	case s.cutOff() && !wasCutOff:
		s.hub.OnSay("Phones cannot connect: see Phones.", kit.Bad)
	case status.Trouble != nil && !wasTroubled:
		s.hub.OnSay("A phone met a fault on this laptop: see Phones.", kit.Bad)
	}
	s.changed()
}

func (s *Service) turnOff() error {
	if err := s.hub.Desk.SetPhones(func(p *desk.PhoneSettings) { p.On = false }); err != nil {
		return err
	}
	s.retire()
	s.hub.Refresh()
	s.hub.Say("Phones are off")
	s.changed()
	return nil
}

// release forgets the server, if there is one, and gives it to be closed.
func (s *Service) release() Server {
	if s.on() {
		s.stop()
	}
	server := s.server
	s.address, s.server, s.fault, s.status = "", nil, nil, web.Status{}
	s.hub.CutOff = false
	return server
}

// retire closes the server behind a progress bar, as a slow phone can hold that up.
func (s *Service) retire() {
	if server := s.release(); server != nil {
		s.hub.Background("Finishing with the phones", server.Close, func(err error) { s.hub.Try(err) })
	}
}

// Close stops serving, before the event is closed. The event remembers that phones were on.
func (s *Service) Close() error {
	if server := s.release(); server != nil {
		return server.Close()
	}
	return nil
}

// Tally is the word beside Phones on the rail.
func (s *Service) Tally() string {
	switch {
	case !s.on():
		return ""
	case s.cutOff():
		return "cut off"
	case s.status.Trouble != nil:
		return "fault"
	case s.status.Phones > 0:
		return strconv.Itoa(s.status.Phones) + " on"
	}
	return "on"
}
