package slip

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
	"muster/internal/say"
)

// halt holds the keyboard when Enter could not save. The typist may be looking at the next paper slip already,
// and its figures must not mend this one by chance.
type halt struct {
	view *View
	// failure is why a sound slip was not saved, or nil.
	failure error

	stop          *kit.Stop
	title, advice *kit.Text
	yes           *kit.Button
	content       *fyne.Container
}

func newHalt(v *View) *halt {
	h := &halt{view: v, stop: kit.NewStop(), title: kit.Paragraph("", kit.Bad), advice: kit.Paragraph("", kit.Ink)}
	h.title.Bold = true
	h.stop.OnKey, h.stop.OnLeave = h.key, h.left
	h.stop.OnRune = func(r rune) {
		if unicode.ToLower(r) == 'y' && h.asking() {
			h.save()
		}
	}
	h.yes = kit.NewButton("Yes, save it", h.save)
	words := kit.Spaced(0, h.title, h.advice)
	h.content = kit.Band(kit.Amber, kit.Row(kit.Grow(words), h.stop, kit.Column(kit.Space(), h.yes, kit.Space())))
	h.content.Hide()
	return h
}

func (h *halt) asking() bool {
	return h.failure == nil && h.view.State.Verdict.Standing == form.Doubtful
}

func (h *halt) start(failure error) {
	h.failure = failure
	kit.Reveal(true, h.content, h.stop)
	h.follow()
	if key, found := h.view.State.Trouble(); found && failure == nil {
		h.view.boxes.focus(key)
	}
	kit.Settle(h.view.content)
	kit.Focus(h.stop)
}

// follow keeps the words in step with the slip, and takes them away once they no longer hold.
func (h *halt) follow() {
	s := h.view.State
	switch {
	case h.content.Hidden:
		return
	case h.failure != nil && !h.stop.Hidden:
		h.title.Say("Not saved. "+h.failure.Error(), kit.Bad)
		h.advice.Set("Enter tries again. Escape goes back to the slip.")
	case h.asking():
		h.title.Say("Not saved yet. "+strings.Join(say.Texts(s.AllDoubts()), " "), kit.Warn)
		h.advice.Set("If that is right, press Y. If not, press Backspace and type it again.")
	case s.Verdict.Standing == form.Faulty && !h.stop.Hidden:
		h.title.Say("Not saved. "+s.AllFaults()[0].Text, kit.Bad)
		h.advice.Set("Press Backspace and type it again. Other keys do nothing until then.")
	default:
		h.hide()
		return
	}
	kit.Reveal(h.asking(), h.yes)
	kit.Reveal(!h.stop.Hidden, h.advice)
}

func (h *halt) hide() {
	h.failure = nil
	if kit.HasFocus(h.content) {
		h.view.Focus()
	}
	kit.Reveal(false, h.content)
}

// left runs when the cursor has gone elsewhere. A question stays, for its button.
func (h *halt) left() {
	h.failure = nil
	h.stop.Hide()
	h.follow()
	kit.Settle(h.view.content)
}

func (h *halt) save() {
	if result := h.view.State.Result; result != nil && h.view.missed() == nil {
		h.hide()
		h.view.OnSave(result.Slip)
	}
}

func (h *halt) key(key fyne.KeyName) {
	if key == fyne.KeyReturn {
		if h.failure != nil {
			h.save()
		}
		return
	}
	at, found := h.view.State.Trouble()
	if !found || h.failure != nil {
		h.view.Focus()
		return
	}
	h.view.boxes.focus(at)
	if key == fyne.KeyBackspace || key == fyne.KeyDelete {
		h.view.set(at, "")
	}
}
