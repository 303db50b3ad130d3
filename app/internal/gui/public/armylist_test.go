package public

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestAnOpponentsListCanBeReadOnceRevealed(t *testing.T) {
	l := newLaptop(t, scoring.KingsOfWar())
	me, table := l.seated()
	for _, id := range table.Players {
		if id != me.ID {
			l.Must(l.hub.Do(desk.SetList(id, "Planted ogres", "2027-01-01")))
		}
	}
	l.Type("%s\n", me.Name)
	l.Press(fyne.KeyRight)
	l.SeesNo("Planted ogres")
	l.Must(l.hub.Do(desk.RevealLists(true)))
	l.Press(fyne.KeyRight)
	l.Sees("Planted ogres")
	l.Must(l.hub.Do(desk.RevealLists(false)))
	l.SeesNo("Planted ogres")
}
