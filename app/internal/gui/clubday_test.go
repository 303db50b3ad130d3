package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

func TestAClubDayReachesRoundOneInSixClicksAndMeetsNoExtras(t *testing.T) {
	o := newOrganiser(t)
	fyne.CurrentApp().Clipboard().SetContent("Name\nAda Alder\nBo Birch\nCy Cedar\nDi Damson\n")
	o.Tap("New event")
	o.Type("Club day")
	for _, click := range []string{"Create", "Paste", "Import", "Pair round 1", "Publish round 1"} {
		o.Tap(click)
	}
	same(t, "the tables of round 1", len(o.round().Tables), 2)

	o.everyScreen(func(name string) {
		text := strings.ToLower(strings.ReplaceAll(o.Text(), o.home, ""))
		for _, extra := range []string{"team", "phone", "rubric", "league", "top cut", "fees and lists"} {
			if strings.Contains(text, extra) {
				t.Errorf("%s speaks of %q: %s", name, extra, text)
			}
		}
	})
	for item, says := range map[string]string{"Phones": "Turn phones on", "Fees and lists": "Everyone Check-in Fees"} {
		o.Menu(item)
		o.Sees(says)
	}
	o.Sees("Reports Phones")
}

func TestNamesTypedIntoANewEventBecomeItsPlayers(t *testing.T) {
	o := newOrganiser(t)
	o.Tap("New event")
	o.Type("Club day\nAda Alder\nBo Birch\n")
	same(t, "the players", o.now().Names([]scoring.PlayerID{1, 2}), []string{"Ada Alder", "Bo Birch"})
}

func TestALongMessageTakesTwoLinesAndMovesNothing(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	status := o.shell.frame.status
	before := status.content.MinSize().Height
	o.shell.say(strings.Repeat("A long message. ", 30), kit.Good)
	same(t, "the lines of the message", len(test.WidgetRenderer(status.notice).Objects()), 2)
	same(t, "the height of the status line", status.content.MinSize().Height, before)
}
