package public

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"muster/scoring/mordheim"
)

func TestAPlayerSeesTheirWarbandAndTheGapAtTheirTable(t *testing.T) {
	l := newLaptop(t, mordheim.Game())
	me, table := l.seated()
	all := mordheim.Warbands(l.hub.Shown.Event)
	mine := all[me.ID]
	least, most := mine.Rating(), mine.Rating()
	for _, id := range table.Players {
		least, most = min(least, all[id].Rating()), max(most, all[id].Rating())
	}
	l.Type("%s\n", me.Name)
	l.Sees(fmt.Sprintf("Your rating is %d · gap at the table %d", mine.Rating(), most-least))
	l.Press(fyne.KeyRight)
	l.Sees(mine.Name, fmt.Sprintf("%d XP · rating %d", mine.Roster[0].XP, mine.Roster[0].Rating()))
	l.view.Turn(1)
	l.Sees("Rating")
}
