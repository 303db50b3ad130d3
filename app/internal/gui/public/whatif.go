package public

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
	"muster/scoring"
)

// whatIf tries any scenario of any game, with no event open.
type whatIf struct {
	muster desk.Muster
	back   func()

	game, system *kit.Select
	size         *kit.Entry
	sizeField    *fyne.Container
	fault        *kit.Text
	systems      []*scoring.System
	trial        *trial
	content      *fyne.Container
}

// WhatIf makes the page for trying any scenario of any game, with a choice of system and army size.
// It needs no event.
func WhatIf(m desk.Muster, aides slip.Aides, back func()) screen.Page {
	w := &whatIf{muster: m, back: back, trial: newTrial(aides)}
	w.size, w.fault = kit.NewEntry("Points"), kit.Paragraph("", kit.Bad)
	games := kit.Labels(m.Games, func(g scoring.Game) string { return g.Profile().Name })
	w.game = kit.NewSelect(games, func(int) { w.chooseGame() })
	w.system = kit.NewSelect(nil, func(int) { w.offer() })
	w.size.OnChanged = func(string) { w.offer() }
	w.sizeField = kit.Row(kit.Label("Army size"), kit.Sized(80, 0, w.size))
	choices := kit.Row(kit.Label("Game"), kit.Share(2, w.game), kit.Label("Scoring"), kit.Share(3, w.system), w.sizeField)
	under := kit.NewText("Try any scenario. Nothing here is saved.", kit.Style{Tone: kit.RailInk})
	body := kit.Column(kit.Card(kit.Column(choices, w.fault)), kit.Grow(w.trial.content))
	w.content = frame(kit.NewText("What if", bannerStyle), under, kit.NewButton("Back", back), body)
	w.chooseGame()
	return w
}

func (w *whatIf) profile() *scoring.Profile { return w.muster.Games[w.game.SelectedIndex()].Profile() }

func (w *whatIf) chooseGame() {
	profile := w.profile()
	// A system that waits for an event pack's bands can score nothing here.
	unready := func(s *scoring.System) bool { return s.Ready() != nil }
	w.systems = slices.DeleteFunc(slices.Clone(profile.Systems), unready)
	w.system.Offer(kit.Labels(w.systems, func(s *scoring.System) string { return s.Name }), 0)
	kit.Allow(len(w.systems) > 1, w.system)
	kit.Reveal(profile.Can().ArmySize, w.sizeField)
	e, err := w.muster.Plan(desk.Setup{Name: profile.Name, Game: profile.ID})
	if err != nil {
		w.fault.SetError(err)
		return
	}
	w.size.Text = strconv.Itoa(e.Settings.ArmySize)
	w.size.Refresh()
	w.offer()
}

func (w *whatIf) plan() (*scoring.Event, error) {
	profile := w.profile()
	setup := desk.Setup{Name: profile.Name, Game: profile.ID, System: w.systems[w.system.SelectedIndex()].ID}
	if profile.Can().ArmySize {
		size, err := w.size.Whole("The army size")
		if err != nil {
			return nil, err
		}
		setup.ArmySize = &size
	}
	return w.muster.Plan(setup)
}

// offer keeps the last sound rules on the slip while the army size is half typed.
func (w *whatIf) offer() {
	defer kit.Settle(w.content)
	e, err := w.plan()
	if err != nil {
		w.fault.SetError(err)
		return
	}
	w.fault.Say(strings.Join(e.System.Cautions(e.Settings.ArmySize), " "), kit.Warn)
	w.trial.offer(view.TrialsOf(e))
}

func (w *whatIf) Content() fyne.CanvasObject { return w.content }

// Render has nothing to draw, since the page belongs to no event.
func (w *whatIf) Render(*screen.Snapshot) {}

func (w *whatIf) Focus() { kit.Focus(w.game) }

func (w *whatIf) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		w.back()
	}
}
