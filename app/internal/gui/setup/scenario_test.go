package setup_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/workshop"
	"muster/scoring"
)

var screenshots = flag.String("screenshots", "", "a folder to write the manual's picture of the editor to")

func (o *organiser) addPart(kind, name string) {
	o.Helper()
	o.Tap("Add a part…")
	o.Tap(kind)
	o.Type("%s", name)
}

// drag moves the mouse between two places on the board, in two steps.
func (o *organiser) drag(x, y, toX, toY float32) {
	board := guitest.Find[*workshop.Board](o.User)[0]
	at, to := board.Point(x, y), board.Point(toX, toY)
	step := fyne.NewDelta((to.X-at.X)/2, (to.Y-at.Y)/2)
	for range 2 {
		at = at.Add(step)
		board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}, Dragged: step})
	}
	board.DragEnd()
}

func TestHillAndHarvestIsBuiltFromNothing(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	page, err := os.ReadFile("../../../../docs/writing-scenarios.md")
	o.Must(err)
	manual, err := scoring.ParseScenario(string(regexp.MustCompile("(?s)```toml\n(.*?)```").FindSubmatch(page)[1]))
	o.Must(err)

	o.Tap("New scenario…")
	o.Type("Hill and Harvest")
	o.addPart("Counters", "Sheaves held")
	o.fill("VP for each", "1.5")
	o.fill("How many there are", "4")
	o.fill("One is a", "sheaf")
	o.fill("Several are", "sheaves")
	o.fill("Number of piles", "2")
	o.drag(18, 24, 12, 24)
	o.Type(" ")
	o.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	o.addPart("Area", "The hill")
	o.fill("VP for holding it", "3")
	o.Tap("Up")
	o.Sees("A sample game: Player", "× 1½")
	if *screenshots != "" {
		o.Shoot(filepath.Join(*screenshots, "scenario-editor.png"))
	}
	o.Tap("Printed slip")
	o.Tap("Slip")
	o.Sees("Sheaves held")
	o.Tap("Rounds and details")
	o.Tap("Round 5")
	o.fill("Briefing", manual.Briefing[0])
	o.Tap("Save in the event")
	o.Tap("Make the change")

	built, written := o.hub.Shown.Rules(5), o.hub.Shown.RulesFor(manual)
	same(t, "the id", built.Scenario.ID, manual.ID)
	same(t, "the words", fmt.Sprint(built.Scenario.Scoring(), built.Scenario.Briefing),
		fmt.Sprint(manual.Scoring(), manual.Briefing))
	same(t, "the places", fmt.Sprint(built.Scenario.Parts[0].Area, built.Scenario.Parts[1].At),
		fmt.Sprint(manual.Parts[0].Area, manual.Parts[1].At))
	explain := func(r scoring.Rules, hill, first, second int) any {
		slips, err := scoring.ReadSlips(fmt.Appendf(nil, `{%q: [%d, 1], %q: [%d, %d], "kills": [900, 400]}`,
			r.Scenario.Parts[0].Field, hill, r.Scenario.Parts[1].Field, first, second))
		o.Must(err)
		result, err := r.Score(slips[0].Slip, 2)
		same(t, "refused", err != nil, first+second > 4)
		if err != nil {
			return nil
		}
		return [][]string{r.Explain(result, 0), r.Explain(result, 1)}
	}
	for n := range 3 * 5 * 5 {
		got, want := explain(built, n/25, n/5%5, n%5), explain(written, n/25, n/5%5, n%5)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("the editor's scenario gives %v, and the manual's %v", got, want)
		}
	}
}

func TestRenamingAPartKeepsItsSlipsAndRemovingItIsRefused(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	before := o.hub.Shown.Standings(3)
	o.Tap("Copy and edit a scenario…")
	o.fill("Called", "Something else")
	o.Tap("Save in the event")
	o.Tap("Make the change")
	own := o.hub.Shown.Rules(3).Scenario
	same(t, "the label", own.Parts[0].Label, "Something else")
	same(t, "the credit", own.Credit, "")
	same(t, "the standings are as they were", reflect.DeepEqual(o.hub.Shown.Standings(3), before), true)

	o.Tap("Edit…")
	o.Tap("Remove")
	o.addPart("Markers", "A flag")
	o.Tap("Save in the event")
	o.SeesNo("Make the change")
	o.Sees("The slips of round 3 record “Something else”.")
	o.Tap("Put back")
	o.SeesNo("The slips of round 3")
	o.Sees("Something else")
}

func TestAFaultStaysInPlaceAndSavingGoesToIt(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("New scenario…")
	o.Type("Faulty")
	o.addPart("Counters", "Loot")
	o.fill("How many there are", "9o")
	o.addPart("Tally", "Banners")
	o.Sees("Has a fault")
	o.Tap("Save in the event")
	o.Sees("Type a whole number from 1 to 30.")
	box, ok := o.Window.Canvas().Focused().(*kit.Entry)
	same(t, "the cursor is in what was typed", ok && box.Text == "9o", true)
}

func TestAnotherGamesScenarioHasPartsOrPlainTotalsInItsOwnWords(t *testing.T) {
	o := start(t, scoring.Other(), "Rules")
	o.Tap("New scenario…")
	o.Sees("Nothing changes in the event until you save.")
	o.Tap("Add a part…")
	o.SeesNo("kills")
	o.Tap("Area")
	o.Sees("A sample game: Player")
	for _, tab := range []string{"Board", "Slip", "Printed slip"} {
		o.Tap(tab)
		o.SeesNo("Unit Strength", "kills", "Kills")
	}
	o.Tap("Rounds and details")
	o.Tap("Scale the whole score")
	o.fill("Totals stand when their sum is at most", "5")
	o.Tap("Save in the event")
	o.Tap("Make the change")
	same(t, "the scale", o.hub.Shown.Scenarios["new-scenario"].Scale.UpTo, 5)
}
