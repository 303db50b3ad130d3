package gui

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/library"
	"muster/scoring"
)

// eventForm is the one short form that makes an event. Its defaults already work.
type eventForm struct {
	shell              *shell
	name, rounds, army *kit.Entry
	folder             *kit.Entry
	game, system       *kit.Select
	checkIn            *kit.Check
	armyRow, roundsRow *fyne.Container
	format             *formatFields
	other              *gameFields
	copied             *kit.Text
	about, cautions    *kit.Text
	dialog             *kit.Dialog
	systems            []*scoring.System
	like               *scoring.Event
	made               string

	// kept is all of the library, and offered what suits the chosen game.
	kept, offered library.Pack
	scenario      *kit.Select
	scenarioRow   *fyne.Container
}

func (s *shell) newEvent() {
	f := &eventForm{
		shell: s, name: kit.NewEntry("Such as Winter Clash 2027"),
		rounds: kit.Filled("5"), army: kit.Filled(usualSize), folder: kit.Filled(s.hub.Folder()),
	}
	f.about, f.cautions = kit.Paragraph("", kit.Muted), kit.Paragraph("", kit.Warn)
	f.copied = kit.Paragraph("", kit.Good)
	f.kept, f.scenario = s.muster.InLibrary(), kit.NewSelect(nil, func(int) { f.describe() })
	f.scenarioRow = kit.Field("Scenarios", f.scenario)
	f.game = kit.NewSelect(f.gameChoices(), func(int) { f.startFrom(nil) })
	f.system = kit.NewSelect(nil, func(int) { f.describe() })
	f.checkIn = kit.NewCheck("Players check in on the day", nil)
	f.armyRow = kit.Field("Army size, in points", f.army)
	f.rounds.OnChanged = func(string) { f.describe() }
	f.army.OnChanged = f.rounds.OnChanged
	f.other, f.format = newGameFields(f.rounds.OnChanged), newFormatFields(f.describe)
	f.roundsRow = kit.Field("Rounds", f.rounds)
	f.dialog = &kit.Dialog{
		Title: "New event", OK: "Create", OnOK: f.create, Width: 620,
		Body: kit.Column(f.copied, kit.Field("Name", f.name), kit.Field("Game", f.game), f.other.content,
			f.format.row, f.format.sizeRow, f.roundsRow, f.armyRow, kit.Field("Scoring", f.system), f.scenarioRow,
			kit.Field("", kit.Spaced(4, f.about, f.cautions)),
			kit.Field("", f.checkIn), kit.Field("Keep it in", s.hub.FolderField(f.folder))),
		Extra: []fyne.CanvasObject{kit.NewButton("Start from an earlier event…", f.copySettings)},
		OnClose: func() {
			if f.made != "" {
				s.open(f.made, false)
			}
		},
	}
	f.dialog.Show(s.hub.Canvas())
	f.startFrom(nil)
}

// startFrom offers the systems of the chosen game, or the settings of an earlier event.
func (f *eventForm) startFrom(like *scoring.Event) {
	m := f.shell.muster
	f.like = like
	f.copied.Set("")
	if like != nil {
		f.copied.Set("The settings and rules are copied from " + like.Settings.Name + ". Its players are not.")
		id := like.Game.Profile().ID
		f.game.Offer(f.gameChoices(), slices.IndexFunc(m.Games, func(g scoring.Game) bool { return g.Profile().ID == id }))
	}
	profile, kept := f.chosenGame()
	f.systems = profile.Systems
	if like != nil {
		others := slices.DeleteFunc(slices.Clone(f.systems), func(s *scoring.System) bool { return s.ID == like.System.ID })
		f.systems = append([]*scoring.System{like.System}, others...)
	}
	f.offerKept(profile.ID)
	f.system.Offer(kit.Labels(f.systems, func(s *scoring.System) string { return s.Name }), 0)
	f.offerSize(profile)
	if kept != nil {
		f.other.show(kept)
		f.army.SetText(sizeText(kept.ArmySize))
	}
	if like != nil {
		f.rounds.SetText(fmt.Sprint(len(like.Settings.Schedule)))
		f.army.SetText(sizeText(like.Settings.ArmySize))
		if d := like.GameDefinition(); d != nil {
			f.other.show(d)
		}
		f.checkIn.Set(like.Settings.CheckIn)
		f.format.show(like.Settings)
	}
	f.describe()
}

const usualSize = "2300"

// offerSize shows the lines that a game has. The army size starts afresh on the way to or from another game.
func (f *eventForm) offerSize(p *scoring.Profile) {
	switched := f.other.content.Hidden == p.Described()
	kit.Reveal(p.Described(), f.other.content)
	kit.Reveal(p.Can().ArmySize || p.Described(), f.armyRow)
	switch {
	case switched && p.Described():
		f.army.SetPlaceHolder("None")
		f.army.SetText("")
	case switched:
		f.army.SetPlaceHolder("")
		f.army.SetText(usualSize)
	}
}

func sizeText(size int) string {
	if size == 0 {
		return ""
	}
	return fmt.Sprint(size)
}

func (f *eventForm) copySettings() {
	f.shell.hub.ChooseFile("Copy the settings of", []string{desk.Extension}, func(path string) {
		d, err := f.shell.muster.View(path)
		if err != nil {
			f.dialog.Refuse(err)
			return
		}
		like, err := d.Summary()
		if err = errors.Join(err, d.Close()); err != nil {
			f.dialog.Refuse(err)
			return
		}
		f.startFrom(like)
		kit.Focus(f.name)
	})
}

func (f *eventForm) setup(name string) (desk.Setup, error) {
	rounds, errRounds := f.rounds.Whole("The number of rounds")
	profile, _ := f.chosenGame()
	army, errArmy := f.army.Whole("The army size")
	var described *scoring.GameDefinition
	if profile.Described() {
		described, errArmy = f.other.read(f.army)
		army = described.ArmySize
	}
	setup := f.withKept(desk.Setup{
		Name: name, Game: profile.ID, Described: described,
		System: f.systems[f.system.SelectedIndex()].ID,
		Rounds: &rounds, ArmySize: &army, CheckIn: f.checkIn.Checked, Like: f.like,
	})
	errFormat := f.format.read(profile, &setup)
	kit.Reveal(setup.Format != scoring.RoundRobin, f.roundsRow)
	if f.roundsRow.Hidden {
		setup.Rounds, errRounds = nil, nil
	}
	return setup, errors.Join(errFormat, errRounds, errArmy)
}

// describe says what the choices so far come to, or what is wrong with them.
func (f *eventForm) describe() {
	setup, err := f.setup("Event")
	var e *scoring.Event
	if err == nil {
		e, err = f.shell.muster.Plan(setup)
	}
	if err == nil {
		first := e.Settings.Schedule[:min(len(e.Settings.Schedule), 6)]
		scenarios := kit.Labels(first, func(id string) string { return e.Scenarios[id].Name })
		f.about.Set(e.Game.Profile().Say(strings.Join(e.System.Describe(e.Settings.ArmySize), " ")) +
			"\nScenarios: " + strings.Join(slices.Compact(scenarios), ", ") +
			". " + formatWords(e.Settings) + "The scoring and the scenarios can be changed later, under Event.")
		f.cautions.Set(strings.Join(desk.Cautions(e), " "))
	}
	f.dialog.Refuse(err)
}

func (f *eventForm) create() error {
	if scoring.Tidy(f.name.Text) == "" {
		kit.Focus(f.name)
		return errors.New("Give the event a name.")
	}
	setup, err := f.setup(f.name.Text)
	if err != nil {
		return err
	}
	path := filepath.Join(f.folder.Text, desk.FileName(f.name.Text)+desk.Extension)
	if _, err = f.shell.muster.Create(path, setup); err == nil {
		f.made = path
	}
	return err
}
