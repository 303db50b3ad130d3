package public

import (
	"errors"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
)

// Enter asks for a new PIN if the event has none, and then calls start. A read-only event needs none.
func Enter(hub *screen.Hub, start func()) {
	hub.Refresh()
	if hub.Shown.HasPIN || hub.Desk.ReadOnly {
		start()
		return
	}
	ChoosePIN(hub, "Open the players' view", start)
}

// ChoosePIN asks for a new PIN twice, and calls then once it is saved. ok labels the main button.
func ChoosePIN(hub *screen.Hub, ok string, then func()) {
	pin, again, saved := kit.NewSecret(""), kit.NewSecret(""), false
	pin.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			kit.Focus(again)
		}
		return key == fyne.KeyReturn
	}
	(&kit.Dialog{
		Title: "Choose the organiser's PIN", OK: ok,
		Body: kit.Column(
			kit.Paragraph("Players can look but change nothing, and leaving their view takes this PIN. "+
				"Use at least four characters.", kit.Muted),
			kit.Field("PIN", pin), kit.Field("The same again", again)),
		OnOK: func() error {
			err := errors.New("The two PINs differ. Type them again.")
			if pin.Text == again.Text {
				err = hub.After("Set the PIN", hub.Desk.SetPIN(pin.Text))
			}
			if saved = err == nil; !saved {
				pin.SetText("")
				again.SetText("")
				kit.Focus(pin)
			}
			return err
		},
		OnClose: func() {
			if saved {
				then()
			}
		},
	}).Show(hub.Canvas())
}

// AskToLeave asks for the PIN, and then leaves. A read-only event, or one with no PIN, is left at once.
func (v *View) AskToLeave() {
	v.hub.Refresh()
	if v.hub.Desk.ReadOnly || !v.hub.Shown.HasPIN {
		v.leave()
		return
	}
	// The window's close button works through a dialog, so this may be asked while one is open.
	v.clearOverlays()
	pin, right := kit.NewSecret(""), false
	(&kit.Dialog{
		Title: "Leave the players' view", OK: "Leave", Width: 420,
		Body: kit.Field("Organiser's PIN", pin),
		OnOK: func() error {
			err := v.hub.Desk.CheckPIN(pin.Text)
			right = err == nil
			pin.SetText("")
			kit.Focus(pin)
			return err
		},
		OnClose: func() {
			if right {
				v.leave()
			} else {
				v.Focus()
			}
		},
	}).Show(v.hub.Canvas())
}
