// Package players is the screen for who is in the event: adding, importing, editing, checking in and dropping.
package players

import (
	"slices"

	"muster/app/internal/gui/screen"
	"muster/internal/paperwork"
	"muster/scoring"
)

const (
	everyoneTab = iota
	checkInTab
)

// Page is the list of everyone, and check-in.
type Page struct {
	*screen.Book
	hub      *screen.Hub
	everyone *everyone
}

// New makes the Players screen.
func New(hub *screen.Hub) *Page {
	p := &Page{hub: hub, everyone: newEveryone(hub)}
	p.Book = screen.NewBook(
		screen.Tab{Title: "Everyone", Page: p.everyone},
		screen.Tab{Title: "Check-in", Page: newCheckIn(hub, p.StartAdding)},
		screen.Tab{Title: "Teams", Page: newTeamList(hub), When: screen.ForTeams},
		screen.Tab{ID: screen.FeesTab, Title: "Fees and lists", Page: newPaperwork(hub), When: hasPaperwork})
	return p
}

func hasPaperwork(s *screen.Snapshot) bool {
	return paperwork.UsesFees(s.Event) || paperwork.UsesLists(s.Event)
}

// Arrive turns to check-in while anyone is absent, and otherwise to the list.
func (p *Page) Arrive() {
	if slices.ContainsFunc(p.hub.Shown.Players, func(player scoring.Player) bool { return absent(&player) }) {
		p.Tabs.Choose(checkInTab)
	} else {
		p.Tabs.Choose(everyoneTab)
	}
}

// StartAdding shows the card for a new player, and puts the keyboard in it.
func (p *Page) StartAdding() {
	p.Tabs.Choose(everyoneTab)
	p.everyone.startAdding()
}

// FromLeague asks for a league, and lists its people to tick those who are coming.
func (p *Page) FromLeague() {
	p.Tabs.Choose(everyoneTab)
	p.everyone.chooseLeague()
}

// UnsavedCards names the players whose cards have edits that are not saved.
func (p *Page) UnsavedCards() (names []string) {
	c := p.everyone.card
	edited := func(id scoring.PlayerID) bool {
		_, kept := c.kept[id]
		return kept || id == c.was.ID && c.unsaved()
	}
	for _, player := range p.hub.Shown.Players {
		if edited(player.ID) {
			names = append(names, player.Name)
		}
	}
	if edited(0) {
		names = append(names, "a new player")
	}
	return names
}

func absent(p *scoring.Player) bool { return p.Status == scoring.Absent }

func who(p *scoring.Player) (scoring.PlayerID, string) { return p.ID, p.Name }

func byStatus(s *screen.Snapshot) map[scoring.Status]int {
	count := map[scoring.Status]int{}
	for _, p := range s.Players {
		count[p.Status]++
	}
	return count
}
