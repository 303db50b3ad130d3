package gui

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

var screenshots = flag.String("screenshots", "", "the folder to write the manual's pictures to")

// everyScreen visits each place on the rail, and each of its tabs.
func (o *organiser) everyScreen(look func(name string)) {
	for _, stop := range o.shell.frame.stops {
		if stop.item.Hidden {
			continue
		}
		o.Menu(stop.title)
		book, tabbed := stop.page.(*screen.Book)
		if !tabbed {
			look(stop.title)
			continue
		}
		for _, title := range book.Tabs.Titles {
			o.Tap(title)
			look(stop.title + ", " + title)
		}
	}
}

// missedByTab goes once round the window with Tab, and names the types of the controls that it passes by.
func (o *organiser) missedByTab() (missed []string) {
	canvas, reached := o.Window.Canvas(), map[fyne.Focusable]bool{}
	for !reached[canvas.Focused()] {
		reached[canvas.Focused()] = true
		o.Press(fyne.KeyTab)
	}
	for _, control := range guitest.Find[kit.Control](o.User) {
		if off, ok := control.(fyne.Disableable); !reached[control] && (!ok || !off.Disabled()) {
			missed = append(missed, fmt.Sprintf("%T", control))
		}
	}
	return missed
}

func TestEveryScreenFitsASmallWindowAndWorksByKeyboard(t *testing.T) {
	for _, game := range muster.Games {
		t.Run(game.Profile().ID, func(t *testing.T) {
			o := newOrganiser(t)
			o.simulated(game.Profile().ID, 8, 1)
			long := strings.Repeat("Wolfeschlegelsteinhausen-", 4)
			for _, p := range o.now().Players {
				details := scoring.Details{Name: long + p.Name, Club: long, Faction: p.Faction}
				o.Must(o.shell.hub.Do(desk.EditPlayer(p.ID, details, 0, false)))
			}
			o.Must(o.shell.hub.Do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name = long })))
			// The real window also has a menu bar.
			room := fyne.NewSize(1024, 640-32)
			o.Window.Resize(room)
			fits := func(name string) {
				o.Visible()
				if need := o.shell.page.Content().MinSize(); need.Width > room.Width || need.Height > room.Height {
					t.Errorf("%s needs %v, and has %v", name, need, room)
				}
				for _, text := range guitest.Find[*kit.Text](o.User) {
					if size := text.Size(); size.Width < 50 && size.Height > 4*text.Measure("M").Height && len(text.Text) > 10 {
						t.Errorf("on %s %q is squeezed into %v", name, text.Text, size)
					}
				}
				if o.Window.Canvas().Focused() == nil {
					t.Errorf("on %s the keyboard is nowhere", name)
				}
				if missed := o.missedByTab(); len(missed) > 0 {
					t.Errorf("on %s Tab never reaches %v", name, missed)
				}
			}
			o.Menu("Phones")
			o.Menu("Fees and lists")
			o.everyScreen(fits)
			o.Menu("Next step")
			fits("the draft")
			o.Menu("Next step")
			fits("a blank slip")

			room = fyne.NewSize(1300, 680-32)
			o.Window.Resize(room)
			o.Menu("Largest text")
			o.everyScreen(func(name string) { fits(name + " in the largest text") })
		})
	}
}

// TestScreenshots plays through the pictures of the manual. It writes them only when asked to.
func TestScreenshots(t *testing.T) {
	o := newOrganiser(t)
	shoot := func(name string, says ...string) {
		o.Sees(says...)
		if *screenshots != "" {
			o.Shoot(filepath.Join(*screenshots, name+".png"))
		}
	}
	shoot("start", "New event", "Try the demo")
	o.simulated("", 25, 1)
	o.Menu("Event")
	shoot("event", "Number of rounds")
	o.Menu("Players")
	o.Type("%s\n", o.now().Players[0].Name)
	o.Type("\x1b")
	fyne.CurrentApp().
		Clipboard().
		SetContent("Name\tClub\tArmy\tStatus\nZoë Marchetti\tIron Gate\tElves\tPaid\nTom Ashby\t\tDwarfs\tPaid\n" +
			"Hal Gone\t\tOrcs\tRefunded\nRenée Lefèvre\tNorrsken\tHerd\tPaid\nTom Ashby\t\tDwarfs\tPaid\n")
	o.Tap("Paste")
	shoot("import", "3 new", "2 skipped")
	o.Type("\x1b")
	o.Menu("Next step")
	shoot("draft", "Draft of round 2")
	o.Menu("Next step")
	for table := 1; table <= 12; table++ {
		if table == 6 {
			o.Type("6\n")
			o.Type("21221%d\t%d\t\t\t02101002", 1180, 805)
			shoot("slip", "wins 4–3")
			o.Type("\n")
			continue
		}
		o.Type("%d\n%s\t%d\t%d\n", table, fiveRounds[1][table%6].keys, 405+85*table, 1700-95*table)
	}
	o.Type("2\n22222\n\n")
	shoot("correction", "Who moves")
	o.Type("\x1b")
	o.Tap("Discard")
	o.Menu("Dark")
	o.Menu("Standings")
	o.Press(fyne.KeyDown, fyne.KeyDown)
	shoot("standings", "Ahead on")
	o.Menu("Light")
	wifi := o.onHallWifi()
	o.Focus("Wifi name")
	o.Type("Winter Clash\tsnake-eyes\n\x1b")
	o.connect(wifi, 21)
	o.Press(fyne.KeyDown, fyne.KeyDown)
	shoot("phones", "21 phones connected")
	o.Menu("Players' view")
	o.Type("2468\n2468\n%s\n", o.names(2, 6)[0])
	shoot("players-view", fmt.Sprint("of ", 25))
}
