package rounds

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

func (h *hall) clickName(row, seat int) {
	grid := h.page.draft.grid
	x := kit.Scaled(70) + float32(seat)*(grid.Size().Width-kit.Scaled(370))/2
	grid.Tapped(&fyne.PointEvent{Position: fyne.NewPos(x, kit.Scaled(28+47*float32(row)+12))})
}

func TestADraftHasItsByeFirstASearchAndSwapsByClicks(t *testing.T) {
	h := newHall(t, desk.Setup{}, 2)
	h.Must(h.hub.Do(desk.Drop(h.hub.Shown.Players[0].ID)))
	h.phone(h.hub.Desk.Flag(h.hub.Shown.Players[1].Name, 2, 1, "It was 4–3"))
	h.page.Pair()
	v := h.page.draft
	h.Sees("has an open query", "Click two names")
	h.SeesNo("No warnings")
	if !v.tables[0].IsBye() || v.grid.Chosen != 1 {
		t.Fatalf("the first row is %v, and row %d is chosen", v.tables[0], v.grid.Chosen)
	}
	a, b := v.tables[1].Players[0], v.tables[4].Players[1]
	h.clickName(1, 0)
	h.Sees("Click who changes places with " + v.event.Player(a).Name)
	h.clickName(4, 1)
	if v.tables[1].Players[0] != b || v.tables[4].Players[1] != a {
		t.Fatalf("after the swap the tables are %v", v.tables)
	}
	kit.Focus(v.search)
	h.Type("%s", v.event.Player(b).Name)
	if v.grid.Chosen != 1 {
		t.Errorf("the search chose row %d", v.grid.Chosen)
	}
	h.Type("zzz")
	h.Sees("Nobody by that name")
}

func TestByHandTellsAWrongNameFromAFullRound(t *testing.T) {
	h := newHall(t, desk.Setup{}, 0)
	h.Tap("Make it by hand…")
	h.Type("zzzzzz")
	h.Sees("Nobody by that name")
	h.SeesNo("Nobody left to seat")
}

func TestADraftReopensOnTheTableThatItDescribes(t *testing.T) {
	h := newHall(t, desk.Setup{}, 1)
	h.Window.Resize(fyne.NewSize(1100, 380))
	h.page.Pair()
	v := h.page.draft
	first := v.event.Player(v.tables[0].Players[0]).Name
	v.grid.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -600)})
	h.Tap("Discard the draft")
	h.page.Pair()
	h.clickName(0, 0)
	h.Sees("Click who changes places with " + first)
}
