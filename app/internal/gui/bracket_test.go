package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/cuttest"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/projector"
	"muster/app/internal/gui/tree"
	"muster/scoring"
)

// bracketTabs finds the tabs in view that have one for the bracket, or gives nil.
func (o *organiser) bracketTabs() *kit.Tabs {
	for _, tabs := range guitest.Find[*kit.Tabs](o.User) {
		if slices.Contains(tabs.Titles, "Bracket") {
			return tabs
		}
	}
	return nil
}

func (o *organiser) openBracket() {
	o.Helper()
	tabs := o.bracketTabs()
	if tabs == nil {
		o.Fatal("there is no Bracket tab")
	}
	tabs.Choose(slices.Index(tabs.Titles, "Bracket"))
}

func TestScreenshotsOfTheBracket(t *testing.T) {
	o := newOrganiser(t)
	o.shell.open(cuttest.File(t, scoring.Cut{Top: 7, ThirdPlace: true}, 3), false)
	o.Menu("Standings")
	o.openBracket()
	o.Sees("Top 7", "Quarter-finals", "Third place", "WINNER")
	if *screenshots != "" {
		o.Shoot(filepath.Join(*screenshots, "bracket.png"))
	}
}

func TestAClickOnAMatchGoesToItsTable(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	o.Menu("Standings")
	if o.bracketTabs() != nil {
		t.Error("an event with no cut has a Bracket tab")
	}
	o.shell.open(cuttest.File(t, scoring.Cut{Top: 8}, 1), false)
	o.Menu("Standings")
	o.openBracket()
	drawing := guitest.Find[*tree.Drawing](o.User)[0]
	click := func(match int) {
		spot := drawing.Picture.Spots[match]
		drawing.Tapped(&fyne.PointEvent{Position: drawing.Corner.AddXY(float32(spot.X+5), float32(spot.Y+5))})
	}
	click(6)
	o.Sees("Winner of table 1")
	semi := drawing.Picture.Spots[5].Match
	click(5)
	o.SeesNo("Winner of table 1")
	o.Sees("Semi-finals · "+o.now().Rules(5).Scenario.Name, fmt.Sprint("Table ", semi.Table), semi.Lines[0].Name)
}

func TestPlayersSeeTheBracketOnTheLaptopAndTheProjector(t *testing.T) {
	for top, played := range map[int]int{4: 2, 6: 1, 32: 1} {
		t.Run(fmt.Sprint(top), func(t *testing.T) {
			o := newOrganiser(t)
			shoot := func(u *guitest.User, name string) {
				if folder := os.Getenv("MUSTER_SHOTS"); folder != "" {
					u.Shoot(filepath.Join(folder, fmt.Sprint(name, top, ".png")))
				}
			}
			o.shell.open(cuttest.File(t, scoring.Cut{Top: top, ThirdPlace: true}, played), false)
			beamer := projector.Open(o.shell.hub, func() {})
			defer beamer.Close()
			windows := fyne.CurrentApp().Driver().AllWindows()
			hall := &guitest.User{TB: t, Window: windows[len(windows)-1]}
			hall.Sees(fmt.Sprintf("Round %d pairings · ", len(o.now().Rounds)))
			hall.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.Key6})
			hall.Sees(fmt.Sprint("Top ", top), "Table 1")
			shoot(hall, "projector")
			o.Menu("Dark")
			o.shell.showPlayersView()
			o.openBracket()
			o.Sees(fmt.Sprint("Top ", top), "Semi-finals")
			o.SeesNo("Click a match")
			o.Press(fyne.KeyDown, fyne.KeyDown)
			if moved := guitest.Find[*tree.Drawing](o.User)[0].Position().Y < 0; moved != (top == 32) {
				t.Errorf("the arrows scrolled the picture: %t", moved)
			}
			shoot(o.User, "laptop")
		})
	}
}
