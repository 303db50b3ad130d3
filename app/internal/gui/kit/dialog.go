package kit

import (
	"cmp"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Dialog is a question over the window. Enter answers it and Escape leaves it.
type Dialog struct {
	Title string
	Body  fyne.CanvasObject
	// OK labels the main button. With none the dialog has only Close.
	OK string
	// OnOK does the work. Its error is shown, and the dialog then stays open with all that was typed.
	OnOK func() error
	// Danger colours the main button as a warning.
	Danger bool
	// Deliberate dialogs ask what a stray Enter must not agree to. They open on Cancel, and Y or the button says yes.
	Deliberate bool
	// Extra are further buttons, at the left.
	Extra []fyne.CanvasObject
	// Width defaults to 480. With a Height the body fills it; without, the dialog fits the body and scrolls if it must.
	Width, Height float32
	// OnClose runs once the dialog has gone, however it went.
	OnClose func()
	// Stubborn dialogs have no button and ignore Escape.
	Stubborn bool

	canvas fyne.Canvas
	popUp  *widget.PopUp
	scroll *container.Scroll
	fault  *Text
	under  func(*fyne.KeyEvent)
}

// showing holds the open dialogs of each canvas, the topmost last. Only the UI thread touches it.
var showing = map[fyne.Canvas][]*Dialog{}

// Show opens the dialog, with the keyboard in its first control.
func (d *Dialog) Show(canvas fyne.Canvas) {
	d.canvas, d.fault = canvas, Paragraph("", Bad)
	buttons, first := d.buttons()
	body := d.Body
	if d.Height == 0 {
		d.scroll = Scroll(body)
		body = d.scroll
	}
	title := Paragraph(d.Title, Ink)
	title.Style.Size, title.Bold = Large, true
	d.popUp = widget.NewModalPopUp(Pad(14, 12, Spaced(12, title, Grow(body), d.fault, buttons)), canvas)
	if len(showing[canvas]) == 0 {
		d.under = canvas.OnTypedKey()
	} else {
		d.under = showing[canvas][0].under
	}
	showing[canvas] = append(showing[canvas], d)
	canvas.SetOnTypedKey(d.key)
	d.popUp.Show()
	d.Fit()
	if d.Deliberate || !FocusFirst(d.Body) {
		Focus(first)
	}
}

// buttons gives the bar of buttons, and the one for the keyboard to start on.
func (d *Dialog) buttons() (*fyne.Container, *Button) {
	if d.OK == "" {
		only := Primary("Close", d.Close)
		bar := Row(Row(d.Extra...), Space(), only)
		bar.Hidden = d.Stubborn
		return bar, only
	}
	cancel, main := NewButton("Cancel", d.Close), Primary(d.OK, d.Submit)
	if d.Danger {
		main.Importance = widget.DangerImportance
	}
	if !d.Deliberate {
		return Row(Row(d.Extra...), Space(), cancel, main), main
	}
	cancel.OnRune = func(r rune) {
		if unicode.ToLower(r) == 'y' && !Repeated() {
			d.Submit()
		}
	}
	main.OnRune = cancel.OnRune
	hint := NewText("Y for yes", Style{Tone: Muted, Size: Small, Align: fyne.TextAlignTrailing})
	return Row(Row(d.Extra...), Grow(hint), cancel, main), cancel
}

// Fit sizes the dialog again, after its body has changed.
func (d *Dialog) Fit() {
	room := d.canvas.Size().SubtractWidthHeight(24, 24)
	size := fyne.NewSize(Scaled(cmp.Or(d.Width, 480)), Scaled(d.Height)).Min(room)
	d.popUp.Resize(size)
	Settle(d.popUp)
	if d.scroll != nil {
		size.Height = min(d.popUp.MinSize().Height-d.scroll.MinSize().Height+d.scroll.Content.MinSize().Height, room.Height)
		d.popUp.Resize(size)
	}
	// Fyne centres it only when it is shown, so one that has grown since would hang off the window.
	spare := d.canvas.Size().Subtract(d.popUp.Size())
	d.popUp.Move(fyne.NewPos(spare.Width/2, spare.Height/2))
	d.popUp.Refresh()
	Settle(d.popUp)
}

func (d *Dialog) key(event *fyne.KeyEvent) {
	switch key := passedKey(d.canvas, event); {
	case d.Stubborn:
	case key == fyne.KeyEscape, key == fyne.KeyReturn && d.OK == "":
		d.Close()
	case key == fyne.KeyReturn && !d.Deliberate:
		d.Submit()
	}
}

// Submit presses the main button.
func (d *Dialog) Submit() {
	if err := RefuseMiss(d.Body); err != nil {
		d.Refuse(err)
		return
	}
	if err := d.OnOK(); err != nil {
		d.Refuse(err)
		// A click on the button took the keyboard away, and what is typed next is meant to put the fault right.
		if d.canvas.Focused() == nil && !d.Deliberate {
			FocusFirst(d.Body)
		}
		return
	}
	d.Close()
}

// Refuse shows an error in the dialog, or clears it for nil.
func (d *Dialog) Refuse(err error) {
	d.fault.SetError(err)
	d.Fit()
}

// Close takes the dialog away. One that was opened over it stays.
func (d *Dialog) Close() {
	var others, above []*Dialog
	for i, other := range showing[d.canvas] {
		if other == d {
			above = showing[d.canvas][i+1:]
		} else {
			others = append(others, other)
		}
	}
	if len(others) == len(showing[d.canvas]) {
		return
	}
	// Fyne takes away every overlay above the one that is hidden.
	d.popUp.Hide()
	for _, other := range above {
		other.popUp.Hide()
		other.popUp.Show()
		if !FocusFirst(other.Body) {
			d.canvas.FocusPrevious()
		}
	}
	showing[d.canvas] = others
	if len(others) == 0 {
		delete(showing, d.canvas)
		d.canvas.SetOnTypedKey(d.under)
	} else {
		d.canvas.SetOnTypedKey(others[len(others)-1].key)
	}
	// What had the keyboard may have been hidden while the dialog was over it.
	if focused, ok := d.canvas.Focused().(fyne.CanvasObject); ok && !HasFocus(focused) {
		d.canvas.Unfocus()
	}
	if d.OnClose != nil {
		d.OnClose()
	}
}

// CloseDialogs takes away every dialog of a canvas.
func CloseDialogs(canvas fyne.Canvas) {
	for open := showing[canvas]; len(open) > 0; open = showing[canvas] {
		open[len(open)-1].Close()
	}
}

// Tell shows a message.
func Tell(canvas fyne.Canvas, title, message string) {
	(&Dialog{Title: title, Body: Paragraph(message, Ink)}).Show(canvas)
}

// HasDialog reports whether a dialog is open on a canvas.
func HasDialog(canvas fyne.Canvas) bool { return len(showing[canvas]) > 0 }
