package screen

import "fyne.io/fyne/v2"

// Follow draws the event again after each change that the desk tells of, until stop is called.
// An Inline hub starts nothing: its tests call Refresh themselves.
func (h *Hub) Follow() (stop func()) {
	if h.Inline {
		return func() {}
	}
	d := h.Desk
	changes, stop := d.Watch()
	go func() {
		for range changes {
			// Reading a large event takes a while, and is best done here. Refresh meets any failure again, and says it.
			_, _ = d.Snapshot()
			fyne.Do(func() {
				if h.Desk == d {
					h.Refresh()
				}
			})
		}
	}()
	return stop
}
