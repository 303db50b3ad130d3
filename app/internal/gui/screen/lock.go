package screen

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

// ToggleLock unlocks the event or locks it, and asks before locking it with something open.
func (h *Hub) ToggleLock() {
	open := desk.StillOpen(h.Shown)
	if h.Shown.Locked || open == "" {
		h.Try(h.After("", h.Desk.Lock(!h.Shown.Locked)))
		return
	}
	(&kit.Dialog{
		Title: "Lock the event with these still open?", Body: kit.Paragraph(open, kit.Warn), OK: "Lock anyway",
		Deliberate: true, OnOK: func() error { return h.After("", h.Desk.Lock(true)) },
	}).Show(h.Canvas())
}
