package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// naming is the top of a card, which says who the entry is: one player, or the two of a pair.
type naming struct {
	content *fyne.Container
	// single and pair are its rows in each kind of event.
	single, pair []fyne.CanvasObject
}

func newNaming(factionWord string, field func(box int, label, hint string) *fyne.Container) *naming {
	name, faction := field(nameBox, "Name", ""), field(factionBox, factionWord, "")
	n := &naming{pair: []fyne.CanvasObject{
		field(partnerBox, "Partner", ""), field(partnerFactionBox, factionWord, "The partner's"),
		field(pairNameBox, "Pair name", "Optional"),
	}}
	club := field(clubBox, "Club", "")
	n.single = []fyne.CanvasObject{name, club, faction}
	n.pair = slices.Concat([]fyne.CanvasObject{name, faction}, n.pair, []fyne.CanvasObject{club})
	n.content = kit.Spaced(6, n.single...)
	return n
}

func (n *naming) follow(e *scoring.Event) {
	rows := n.single
	if e.Settings.Doubles {
		rows = n.pair
	}
	if !slices.Equal(rows, n.content.Objects) {
		kit.Put(n.content, rows...)
	}
}

// entryWord is what the event's entries are called.
func entryWord(e *scoring.Event) string {
	if e.Settings.Doubles {
		return "pair"
	}
	return "player"
}

// factionsOf gives the game's factions and those in use, to complete what is typed.
func factionsOf(e *scoring.Event) []string {
	factions := slices.Clone(e.Game.Profile().Factions)
	for i := range e.Players {
		for _, person := range e.Fielded(&e.Players[i]) {
			factions = append(factions, person.Faction)
		}
	}
	return factions
}

// nameShare is the part of a list that the names take.
func nameShare(e *scoring.Event) float32 {
	if e.Settings.Doubles {
		return 7
	}
	return 4
}
