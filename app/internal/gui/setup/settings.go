package setup

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

type settings = scoring.Settings

// settingsTab is a tab of settings that are applied together, as one step of undo.
type settingsTab struct {
	hub  *screen.Hub
	form form[settings]
	// subject names the settings in the history.
	subject string
	// build gives the two columns of cards. It runs at the first Render, when the game is known.
	build func(*scoring.Profile) (left, right *fyne.Container)
	// rescores reports whether a change can move anyone in the standings.
	rescores func(e *scoring.Event, after *settings) bool
	// follow, when set, redraws what depends on more of the event than its settings.
	follow func()

	// terms, when set, gives the words of the game that the cards use. They are built again when those change.
	terms     func(*scoring.Profile) string
	builtWith string

	body          *fyne.Container
	status        *kit.Text
	apply, revert *kit.Button
	content       *fyne.Container
}

func newSettingsTab(hub *screen.Hub, subject string) *settingsTab {
	t := &settingsTab{hub: hub, subject: subject, body: kit.Row(), status: kit.Paragraph("", kit.Muted)}
	t.form.changed, t.form.vet = t.check, t.vet
	t.apply = kit.Primary("Apply", t.save)
	t.revert = kit.NewButton("Revert", func() {
		t.form.load(&hub.Shown.Settings, true)
		t.check()
	})
	foot := kit.Row(kit.Grow(t.status), centred(t.revert), kit.Sized(90, 0, centred(t.apply)))
	t.content = kit.Column(kit.Grow(kit.Scroll(t.body)), foot)
	return t
}

// vet tries a change on a copy of the event, which is quick enough to do at every key.
func (t *settingsTab) vet(change func(*settings)) error {
	e := t.hub.Shown.Clone()
	change(&e.Settings)
	if err := e.SetSchedule(e.Settings.Schedule, len(e.Settings.Schedule)); err != nil {
		return err
	}
	return e.Validate()
}

func (t *settingsTab) check() {
	_, err := t.form.read()
	edited := t.form.edited()
	switch {
	case err != nil:
		t.status.SetError(err)
	case edited:
		t.status.Say("Your changes are not applied yet. Enter applies them.", kit.Warn)
	case t.hub.Shown.Locked:
		t.status.Say("The event is locked, so these settings cannot change until it is unlocked.", kit.Warn)
	default:
		t.status.Say("These settings are in force.", kit.Muted)
	}
	if !edited && (kit.HasFocus(t.apply) || kit.HasFocus(t.revert)) {
		kit.FocusFirst(t.body)
	}
	kit.Allow(edited, t.apply, t.revert)
	kit.Settle(t.content)
}

func (t *settingsTab) save() {
	if err := kit.RefuseMiss(t.body); err != nil {
		t.refuse(err)
		return
	}
	change, err := t.form.read()
	if err != nil || !t.form.edited() {
		t.form.focusFault()
		return
	}
	after := t.hub.Shown.Settings.Clone()
	change(&after)
	action := desk.Configure("Changed the "+t.subject+". "+t.form.words(), change)
	// What was typed is replaced by what was saved, which may be spelt more tidily.
	err = commit(t.hub, "Change the "+t.subject+"?", t.rescores(t.hub.Shown.Event, &after), action, t.revert.OnTapped)
	if err != nil {
		t.refuse(err)
	}
}

func (t *settingsTab) refuse(err error) {
	t.status.SetError(err)
	kit.Settle(t.content)
}

func (t *settingsTab) Unapplied() bool { return t.form.edited() }

func (t *settingsTab) Content() fyne.CanvasObject { return t.content }

func (t *settingsTab) Render(s *screen.Snapshot) {
	if t.terms != nil && !t.form.edited() && t.terms(s.Game.Profile()) != t.builtWith {
		t.builtWith, t.form.fields = t.terms(s.Game.Profile()), nil
		kit.Put(t.body)
	}
	if len(t.body.Objects) == 0 {
		left, right := t.build(s.Game.Profile())
		kit.Put(t.body, kit.Grow(left), kit.Grow(right))
	}
	t.form.load(&s.Settings, false)
	if t.follow != nil {
		t.follow()
	}
	t.check()
}

func (t *settingsTab) Key(key fyne.KeyName) {
	if key == fyne.KeyReturn {
		t.save()
	}
}

// commit saves an action, first showing who would move if it rescores an event that has results.
// done runs once it is saved.
func commit(hub *screen.Hub, question string, rescores bool, action desk.Action, done func()) error {
	if rescores && slices.ContainsFunc(hub.Shown.Rounds, hasResult) {
		return hub.Preview(question, "Make the change", nil, func() desk.Action { return action }, done)
	}
	err := hub.Do(action)
	if err == nil {
		done()
	}
	return err
}

func hasResult(round scoring.Round) bool {
	return slices.ContainsFunc(round.Tables, func(table scoring.Table) bool { return table.Result != nil })
}

// only shows a field to the games that have a use for it.
func only(shown bool, line *fyne.Container) *fyne.Container {
	line.Hidden = !shown
	return line
}
