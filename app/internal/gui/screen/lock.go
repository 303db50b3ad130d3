package screen

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

// ToggleLock unlocks the event or locks it, and asks before locking it with something open.
func (h *Host) ToggleLock() {
	open := desk.StillOpen(h.Now)
	if h.Now.Locked || open == "" {
		h.Try(h.After("", h.Desk.Lock(!h.Now.Locked)))
		return
	}
	(&kit.Dialog{
		Title: "Lock the event with these still open?", Body: kit.Paragraph(open, kit.Warn), OK: "Lock anyway",
		Deliberate: true, OnOK: func() error { return h.After("", h.Desk.Lock(true)) },
	}).Show(h.Canvas())
}
