package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

func TestEveryScreenHasOnePrimaryButtonAndAnswersF1(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("kings-of-war", 8, 1)
	o.everyScreen(func(name string) {
		var primary []string
		for _, button := range guitest.Find[*kit.Button](o.User) {
			if button.Importance == widget.HighImportance {
				primary = append(primary, button.Text)
			}
		}
		if len(primary) != 1 {
			t.Errorf("the primary buttons of %s are %q", name, primary)
		}
		o.Press(fyne.KeyF1)
		o.Sees("Shortcuts", "Next blank box")
		o.Press(fyne.KeyEscape)
	})
}

func TestTheMenuAndTheNextStepOpenTheirTabs(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("kings-of-war", 8, 5)
	for item, tab := range map[string]string{"History": "History", "Next step": "Last look"} {
		o.Menu(item)
		tabs := guitest.Find[*kit.Tabs](o.User)[0]
		same(t, "the tab after "+item, tabs.Titles[tabs.Chosen], tab)
	}
}

func TestThePickerOffersANearNameButNeverTakesIt(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("kings-of-war", 12, 0)
	name, picked := o.now().Players[0].Name, ""
	misspelt := name[:1] + name[2:3] + name[1:2] + name[3:]
	o.shell.hub.PickPlayer("Who?", nil, func(p *scoring.Player) { picked = p.Name })
	o.Type("%s\n", misspelt)
	o.Sees("No match", name)
	same(t, "who a failed search picks", picked, "")
	o.Type("%s", misspelt) // The failed search was selected, so this replaces it.
	o.Press(fyne.KeyDown, fyne.KeyReturn)
	same(t, "who Down and Enter pick", picked, name)
}
