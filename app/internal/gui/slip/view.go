// Package slip draws a form: its boxes, the picture of the board, and the sum that follows what is typed.
// It decides nothing. What is blank, at fault or odd, and where Enter goes, all come from the form.
package slip

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

// View is a form on the screen, with what has been typed into it.
type View struct {
	*form.Form
	// Values are what is in the boxes, and State what the form makes of them. Each is replaced, never changed.
	Values form.Values
	State  form.State
	// Actions is a bar beside the verdict for the owner's buttons, and Status a line under it.
	Actions *fyne.Container
	Status  *kit.Text
	// OnChanged runs after every edit. OnSave gets a slip that is whole, sound and agreed to, and is nil for a sample.
	OnChanged func()
	OnSave    func(scoring.Slip)

	loaded            form.Values
	past, future      []form.Values
	aide              Aide
	boxes             *boxes
	choices           *choices
	picture           *Picture
	scores            *scores
	halt              *halt
	verdict           *kit.Text
	notes             *kit.Text
	refusal           error
	pictured, content *fyne.Container
}

// sideWidth is the least for the column with the board and the sums.
const sideWidth = 250

// New makes the blank slip of a table. newAide may be nil.
func New(t form.Table, newAide NewAide) *View {
	v := &View{
		Form:    games.Form(t),
		Actions: kit.Row(),
		Status:  kit.Note("", kit.Muted),
		notes:   kit.Paragraph("", kit.Warn),
	}
	v.verdict = kit.Paragraph("", kit.Muted)
	v.verdict.Style.Size, v.verdict.Bold = kit.Large, true
	v.boxes, v.choices, v.halt, v.scores = newBoxes(v), newChoices(v), newHalt(v), newScores(len(t.Names))
	v.picture = NewPicture(t.ShortNames(), nil)
	v.picture.Most = 150
	v.picture.OnTap = func(shape scoring.Shape) { v.Edit(v.Click(v.Values, shape)) }
	under := kit.Spaced(10, v.scores.sums)
	if newAide != nil {
		v.aide = newAide(t, v.aided)
		under.Objects = []fyne.CanvasObject{v.aide.Content(), v.scores.sums}
	}
	v.pictured = kit.Share(1.25, v.picture)
	side := kit.Side(sideWidth, kit.Spaced(6, v.pictured, v.scores.board, kit.Grow(kit.Scroll(under))))
	words := kit.Spaced(0, kit.Space(), v.verdict, v.Status, kit.Space())
	verdict := kit.Band(kit.Wash, kit.Row(kit.Grow(words), kit.Spaced(0, kit.Space(), v.Actions, kit.Space())))
	foot := kit.Spaced(6, v.choices.content, v.notes, v.halt.content, verdict)
	share := float32(0.71)
	if v.aide == nil && !t.Rules.Game.Profile().Can().Boards {
		// The sums alone need little room.
		share = 0.3
	}
	v.content = kit.Footed(kit.Scroll(v.boxes.content), foot, side, share)
	v.Load(nil)
	return v
}

// Content is the slip, to be given room to grow.
func (v *View) Content() fyne.CanvasObject { return v.content }

// Load shows a saved slip, or a blank one for nil, in place of all that was typed.
func (v *View) Load(saved *scoring.Slip) {
	values, err := v.Form.Load(saved)
	v.loaded, v.past, v.future = values, nil, nil
	if aide, ok := v.aide.(Loader); ok {
		aide.Load(values)
	}
	v.halt.hide()
	v.show(values, err)
}

// Edited reports whether the boxes differ from the slip that was loaded.
func (v *View) Edited() bool { return !maps.Equal(v.Values, v.loaded) || v.following() }

// Edit puts other values into the boxes, as if they had been typed.
func (v *View) Edit(values form.Values) {
	if !maps.Equal(values, v.Values) {
		v.past, v.future = append(v.past, v.Values), nil
	}
	v.changed(values)
}

// Start puts values into a blank slip that are a matter of habit, and no edit.
func (v *View) Start(key form.Key, value string) {
	v.loaded = v.loaded.Clone()
	v.loaded.Set(key, value)
	v.show(v.loaded, nil)
}

func (v *View) changed(values form.Values) {
	v.show(values, nil)
	if v.OnChanged != nil {
		v.OnChanged()
	}
}

// set edits one box.
func (v *View) set(key form.Key, value string) {
	values := v.Values.Clone()
	values.Set(key, value)
	v.Edit(values)
}

// Retable follows a change to the event, such as a name or the scoring system. All that was typed stays where it is.
func (v *View) Retable(t form.Table) {
	v.Form, v.picture.names = games.Form(t), t.ShortNames()
	v.show(v.Values, v.refusal)
}

// Release lets go of the event, for a view that will not be shown again.
func (v *View) Release() {
	v.Form = games.Form(form.Table{Rules: v.Rules, Names: v.Names, Use: v.Use, Round: v.Round, Players: v.Players})
}

// Retype puts another slip into the boxes, as if it had been typed.
func (v *View) Retype(slip scoring.Slip) error {
	values, err := v.Form.Load(&slip)
	if err == nil {
		v.Edit(values)
	}
	return err
}

// ToggleTotals switches between the whole slip and its totals alone.
func (v *View) ToggleTotals() {
	if values, offered := v.State.ToggleTotals(v.Values); offered {
		v.Edit(values)
		v.Focus()
	}
}

// Undo takes back the last move of a game that is being followed or, with the cursor in the slip, the last key.
// It reports whether that was the slip's business.
func (v *View) Undo() bool {
	tracker, tracks := v.aide.(Tracker)
	return tracks && tracker.Undo() || v.retrace(&v.past, &v.future)
}

// Redo is the reverse of Undo.
func (v *View) Redo() bool {
	tracker, tracks := v.aide.(Tracker)
	return tracks && tracker.Redo() || v.retrace(&v.future, &v.past)
}

func (v *View) retrace(from, to *[]form.Values) bool {
	if !kit.HasFocus(v.content) {
		return false
	}
	last := len(*from) - 1
	if last < 0 {
		return v.Edited()
	}
	before, values := v.Values, (*from)[last]
	*from, *to = (*from)[:last], append(*to, before)
	v.changed(values)
	for _, field := range v.State.Fields() {
		if field.Value != before[field.Key] {
			v.boxes.focus(field.Key)
			break
		}
	}
	return true
}

// show draws the slip for some values, and why it was not saved if there is a reason.
func (v *View) show(values form.Values, refusal error) {
	v.Values, v.State, v.refusal = values, v.Evaluate(values), refusal
	s := v.State
	v.boxes.show(s)
	v.choices.show(s)
	v.picture.Set(s.Shapes)
	kit.Reveal(len(s.Shapes) > 0, v.pictured)
	v.scores.show(v.Table, s.Sums)
	if v.aide != nil {
		v.aide.Show(values, s)
	}
	v.verdict.Say(s.Verdict.Text, verdictTone(s.Verdict))
	notes := say.Texts(s.LooseFaults())
	if refusal != nil {
		notes = append(notes, refusal.Error())
	}
	v.notes.Say(strings.Join(notes, "\n"), kit.Bad)
	v.halt.follow()
	kit.Settle(v.content)
}

func verdictTone(verdict form.Verdict) kit.Tone {
	switch {
	case verdict.Standing == form.Unfinished:
		return kit.Muted
	case verdict.Standing == form.Faulty:
		return kit.Bad
	case verdict.Standing == form.Doubtful:
		return kit.Warn
	case verdict.Winner > 0:
		return screen.SeatTone(verdict.Winner)
	}
	return kit.Ink
}

// Warn says that something went wrong, until the next edit. All that was typed stays.
func (v *View) Warn(err error) { v.show(v.Values, err) }

// Focus puts the cursor in the first box.
func (v *View) Focus() {
	if fields := v.State.Fields(); len(fields) > 0 {
		v.boxes.focus(fields[0].Key)
	} else {
		kit.FocusFirst(v.choices.content)
	}
}

// Enter goes to the next blank box, and saves when none is left.
func (v *View) Enter() {
	if next, blank := v.State.Next(v.boxes.focused()); blank {
		v.boxes.focus(next)
		return
	}
	v.Save()
}

// Save saves a slip that is ready. Otherwise it goes to what is in the way.
func (v *View) Save() {
	switch standing := v.State.Verdict.Standing; {
	case standing == form.Unfinished && len(v.State.Blanks()) > 0:
		v.boxes.focus(v.State.Blanks()[0])
	case v.OnSave == nil:
	case standing == form.Unfinished:
		v.Refuse(errors.New("A game that is still being played has no result to save."))
	case v.missed() != nil:
		v.halt.start(fmt.Errorf("“%s” is not in its list. Choose there again.", v.missed().Missed()))
	case standing == form.Ready:
		v.OnSave(v.State.Result.Slip)
	default:
		v.halt.start(nil)
	}
}

// Refuse stops the typist, because the slip could not be saved. All that was typed stays, and Enter tries again.
func (v *View) Refuse(err error) { v.halt.start(err) }
