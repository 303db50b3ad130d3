package setup

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/sketch"
	"muster/scoring"
)

// draft is a system or a scenario as far as it has been edited.
type draft interface {
	// fields makes the controls, which call changed after every edit.
	fields(changed func()) fyne.CanvasObject
	// read gives what is typed, or its first fault.
	read(*scoring.Event) (definition, error)
	// titles head the editor and its main button.
	titles() (heading, save string)
}

// previewed is a draft with more to show than a sample game, and with fields that are not all in view.
type previewed interface {
	// Over sets the fields over the draft in words.
	Over(words fyne.CanvasObject) fyne.CanvasObject
	// Beside sets the sample game among the draft's other previews.
	Beside(trial fyne.CanvasObject) fyne.CanvasObject
	Preview(*scoring.Event, scoring.Rules)
	// GoTo shows the field that an error blames.
	GoTo(error)
}

// definition is a sound draft.
type definition struct {
	name string
	// reach says where it will apply, if that is not everywhere.
	reach string
	// rules are those to try a game by. There is at least one set.
	rules    []scoring.Rules
	words    []string
	cautions []string
	encode   func() (string, error)
	action   desk.Action
}

// editor sets a draft's fields beside a sample game that is scored by them.
type editor struct {
	hub    *screen.Hub
	draft  draft
	sample *slip.Sample
	// closed gets the rules that were saved, or nil.
	closed func(*scoring.Rules)
	// triedOn is the event that the sample was last made for.
	triedOn *screen.Snapshot
	edited  bool
	// fault is what was wrong when the draft was last read.
	fault error

	fields        fyne.CanvasObject
	words, status *kit.Text
	cautions      *cautions
	sampleNote    *kit.Text
	inWords       *fyne.Container
	content       *fyne.Container
}

func newEditor(hub *screen.Hub, aides slip.Aides, d draft, closed func(*scoring.Rules)) *editor {
	e := &editor{hub: hub, draft: d, sample: slip.NewSample(aides), closed: closed, cautions: newCautions(),
		words: kit.Paragraph("", kit.Ink), status: kit.Paragraph("", kit.Muted),
		sampleNote: kit.NewText("", kit.Style{Tone: kit.Warn, Align: fyne.TextAlignTrailing})}
	e.fields = d.fields(func() {
		e.edited = true
		e.check()
	})
	heading, save := d.titles()
	share := kit.NewButton("Save to a file…", func() {
		if sound, ok := e.read(); ok {
			saveAs(hub, sound.name, sound.encode)
		}
	})
	editing, trying := e.sides()
	cancel := kit.NewButton("Cancel", e.leave)
	e.content = kit.Column(
		kit.Grow(kit.Row(kit.Share(2, card(heading, kit.Grow(editing))), kit.Share(3, kit.Card(trying)))),
		kit.Row(kit.Grow(e.status), centred(share), centred(cancel), centred(kit.Primary(save, e.save))))
	e.check()
	return e
}

// sides gives what is typed in, and what shows its outcome.
func (e *editor) sides() (editing, trying fyne.CanvasObject) {
	e.inWords = kit.Column(subheading("In words"), e.words, e.cautions.band)
	words, trial := e.inWords, kit.Grow(e.sample.Content())
	if p, ok := e.draft.(previewed); ok {
		e.sampleNote.Align, e.sampleNote.Style.Size = fyne.TextAlignLeading, kit.Small
		return p.Over(words), kit.Spaced(2, kit.Grow(p.Beside(kit.Column(trial))), e.sampleNote)
	}
	try := kit.Caption("Try a game")
	try.Whole = true
	return kit.Scroll(kit.Column(e.fields, words)), kit.Column(kit.Row(try, kit.Grow(e.sampleNote)), trial)
}

// read shows the draft's fault, if it has one.
func (e *editor) read() (definition, bool) {
	sound, err := e.draft.read(e.hub.Shown.Event)
	for _, rules := range sound.rules {
		if err == nil {
			err = rules.Suits()
		}
	}
	e.fault = err
	e.status.Say(sound.reach+"Nothing changes in the event until you save.", kit.Muted)
	if err != nil {
		e.status.SetError(err)
	}
	kit.Settle(e.content)
	return sound, err == nil
}

// follow checks the draft against an event that has changed. A sample that is being typed in is left as it is.
func (e *editor) follow(s *screen.Snapshot) {
	if e.triedOn != s && !kit.HasFocus(e.sample.Content()) {
		e.check()
	}
}

func (e *editor) check() {
	defer kit.Settle(e.content)
	e.triedOn = e.hub.Shown
	sound, ok := e.read()
	// A file that does not suit the game has never given the sample any rules.
	kit.Reveal(ok || e.sample.Form != nil, e.sample.Content(), e.inWords)
	if errors.Is(e.fault, sketch.ErrNoScore) {
		// That is how every new scenario starts, so it is advice until saving is tried.
		e.status.Say(e.fault.Error(), kit.Muted)
		e.sampleNote.Set("The slip follows once a part scores")
		return
	}
	if !ok {
		e.sampleNote.Set("Waiting for the fault to be mended")
		return
	}
	e.sampleNote.Set("")
	e.words.Set(strings.Join(sound.words, "\n"))
	e.cautions.set(sound.cautions)
	if p, ok := e.draft.(previewed); ok {
		p.Preview(e.hub.Shown.Event, sound.rules[0])
	}
	chosen := 0
	if form := e.sample.Form; form != nil {
		tried := func(r scoring.Rules) bool { return r.Scenario.ID == form.Rules.Scenario.ID }
		chosen = max(slices.IndexFunc(sound.rules, tried), 0)
	}
	e.sample.Offer(sound.rules, chosen)
}

func (e *editor) save() {
	sound, ok := e.read()
	if p, has := e.draft.(previewed); has {
		p.GoTo(e.fault)
	}
	if err := kit.RefuseMiss(e.content); err != nil {
		e.status.SetError(err)
		return
	}
	if !ok {
		return
	}
	done := func() { e.closed(&sound.rules[0]) }
	if err := commit(e.hub, "Score by "+sound.name+"?", true, sound.action, done); err != nil {
		e.status.SetError(err)
		kit.Settle(e.content)
	}
}

func (e *editor) leave() {
	if !e.edited {
		e.closed(nil)
		return
	}
	discard := false
	body := kit.Paragraph("They have not been saved in the event.", kit.Ink)
	(&kit.Dialog{Title: "Discard your edits?", Body: body, OK: "Discard", Danger: true, Deliberate: true,
		OnOK: func() error {
			discard = true
			return nil
		}, OnClose: func() {
			if discard {
				e.closed(nil)
			}
		}}).Show(e.hub.Canvas())
}

// key lets Enter save only from the fields: in the sample it is the habit of ending a slip.
func (e *editor) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		e.leave()
	case key == fyne.KeyReturn && kit.HasFocus(e.fields):
		e.save()
	}
}

// group sets related fields apart from their neighbours.
func group(objects ...fyne.CanvasObject) *fyne.Container {
	return kit.Band(kit.Wash, kit.Pad(0, 4, kit.Column(objects...)))
}

// asCaution is for a definition's Unconfirmed.
var asCaution = notation[string]{
	format: asText.format, parse: asText.parse, line: above, rows: 2, hint: "Blank once all is checked",
}

const cautionLabel = "Still to check against the event pack"
