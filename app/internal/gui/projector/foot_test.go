package projector

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestTheLastLineIsForTheHallUntilThePointerMoves(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	h.now = time.Date(2027, 3, 6, 10, 30, 0, 0, time.UTC)
	h.Must(h.hub.After("", h.hub.Desk.SetClock(2*time.Hour, true)))
	h.Sees(h.hub.Shown.Rules(4).Scenario.Name + " · Dice down at 12:30")
	h.SeesNo("Rotate", "Still out")
	for table := 1; table <= 10; table++ {
		h.Must(h.hub.Do(desk.Record([]scoring.Submission{{Round: 4, Table: table, Slip: scoring.Slip{NoShow: 1}}}, "")))
	}
	h.Sees("Still out: tables 11 and 12")
	h.w.stage.MouseMoved(nil)
	h.Sees("Rotate")
	h.wait(controlsDwell)
	h.SeesNo("Rotate")
	h.Press(fyne.Key4)
	h.Sees("Dice down at 12:30", "Still out: tables 11 and 12")
}
