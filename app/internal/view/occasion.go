package view

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/internal/paperwork"
	"muster/scoring"
)

// Occasion is when and where an event is held.
type Occasion struct {
	// When reads like "6 March 2027 · Corn Hall".
	When      string
	Timetable []string
	// Logo is for logo.Picture, and is empty when there is none.
	Logo string
}

func occasionOf(e *scoring.Event) Occasion {
	o := Occasion{When: Dotted(e.Settings.Date.Words(), e.Settings.Venue), Timetable: e.Settings.Timetable}
	if len(e.Logos) > 0 {
		o.Logo = e.Logos[0].PNG
	}
	return o
}

// ArmyList is a list that anyone may read.
type ArmyList struct {
	Player     PlayerID
	Name, Text string
}

// revealedLists gives a player's own list and then their latest opponents', once the organiser has revealed them.
func revealedLists(e *scoring.Event, id PlayerID) (lists []ArmyList) {
	if !e.Settings.Lists.Revealed {
		return nil
	}
	ids := []PlayerID{id}
	if len(e.Rounds) > 0 {
		if table, seat := e.Rounds[len(e.Rounds)-1].TableOf(id); table != nil {
			ids = append(ids, besides(table.Players, seat)...)
		}
	}
	for _, id := range ids {
		if text := paperwork.Of(e, id).List; text != "" {
			lists = append(lists, ArmyList{id, e.Player(id).Name, text})
		}
	}
	return lists
}

// OwnList is a player's army list as they alone see it.
type OwnList struct {
	Text string
	// State says how far it has got, Terms when it is due, and Closed why no other can be sent.
	State, Terms, Closed string
	Sent, Revealed       bool
}

// OwnListOf gives the list of a card's holder, or nil in an event that collects none.
func OwnListOf(s *desk.Snapshot, id PlayerID) *OwnList {
	if !paperwork.UsesLists(s.Event) {
		return nil
	}
	p, rules := paperwork.Of(s.Event, id), s.Settings.Lists
	own := &OwnList{Text: p.List, State: "Not sent yet", Sent: p.HasList(), Revealed: rules.Revealed}
	switch sent, waits := s.WaitingList(id); {
	case waits:
		own.Text, own.State, own.Sent = sent.Responses, "Sent, and waiting for the desk", true
	case p.Checked:
		own.State = "Checked by the organiser"
	case p.HasList():
		own.State = "Received on " + p.Received.Words()
	}
	if rules.Due != "" {
		own.Terms = "Due by " + rules.Due.Words() + ". A changed list counts from the day that it is sent. "
	}
	if rules.Bonus > 0 {
		own.Terms += fmt.Sprintf("A list on time earns %d TP.", rules.Bonus)
	}
	if err := s.MaySendList(id); err != nil {
		own.Closed = err.Error()
	}
	return own
}
