package gui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// gameFields are the lines of the New event form that describe another game. They show for that alone.
type gameFields struct {
	name, figure, second, factions *kit.Entry
	content                        *fyne.Container
}

func newGameFields(changed func(string)) *gameFields {
	g := &gameFields{
		name: kit.NewEntry("Such as Harbour Raid"), figure: kit.NewEntry("Decides the game: VP"),
		second: kit.NewEntry("A second, if any"), factions: kit.NewEntry("If any, with commas between them"),
	}
	for _, box := range []*kit.Entry{g.name, g.figure, g.second, g.factions} {
		box.OnChanged = changed
	}
	g.content = kit.Column(kit.Field("Name of the game", g.name),
		kit.Field("Figures on a slip", kit.Row(kit.Grow(g.figure), kit.Grow(g.second))),
		kit.Field("Factions", g.factions))
	return g
}

func (g *gameFields) show(d *scoring.GameDefinition) {
	g.name.SetText(d.Name)
	g.figure.SetText(d.VPLabel)
	g.second.SetText(d.KillsLabel)
	g.factions.SetText(desk.FactionsText(d.Factions))
}

// read gives the game as typed, with the army size that the form has in a box for every game.
func (g *gameFields) read(army *kit.Entry) (d *scoring.GameDefinition, err error) {
	d = &scoring.GameDefinition{
		ID: scoring.OtherID, Name: cmp.Or(scoring.Tidy(g.name.Text), scoring.Other().Profile().Name),
		VPLabel: g.figure.Text, KillsLabel: g.second.Text, Factions: desk.ParseFactions(g.factions.Text),
	}
	if strings.TrimSpace(army.Text) != "" {
		d.ArmySize, err = army.Whole("The army size")
	}
	return d, err
}
