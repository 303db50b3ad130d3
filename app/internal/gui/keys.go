package gui

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
)

// listen takes the keys that neither a control nor the menu does.
func (s *shell) listen() {
	c := s.hub.Canvas()
	kit.Listen(c, s.key)
	c.SetOnTypedRune(func(rune) {
		if !kit.HasDialog(c) {
			s.say("The cursor is in no box, so that typing went nowhere. Click a box, or press Ctrl+F.", kit.Bad)
		}
	})
	kit.OnShortcut(c, &fyne.ShortcutUndo{}, s.undo)
	kit.OnShortcut(c, &fyne.ShortcutRedo{}, s.redo)
	// The menu has the main Enter key, and this is the number pad's.
	kit.OnShortcut(c, kit.Ctrl(fyne.KeyEnter), func() {
		if s.frame != nil {
			once(s.guarded(s.frame.next))()
		}
	})
	// The organiser has these in the menu, which the players' view is without.
	for key, by := range map[fyne.KeyName]int{fyne.KeyPageDown: 1, fyne.KeyPageUp: -1} {
		kit.OnShortcut(c, kit.Ctrl(key), func() {
			if s.view != nil && !kit.HasDialog(c) {
				s.view.Turn(by)
			}
		})
	}
}

func (s *shell) key(key fyne.KeyName) {
	if key == fyne.KeyF1 {
		s.guarded(s.showShortcuts)()
	} else if page, ok := s.page.(screen.Keyed); ok {
		page.Key(key)
	}
}

func (s *shell) undo() { s.retrace(screen.Undoer.Undo, (*desk.Desk).Undo, "Undone: ") }
func (s *shell) redo() { s.retrace(screen.Undoer.Redo, (*desk.Desk).Redo, "Redone: ") }

// retrace takes one step back or forward for each press: the page's own if it has one, or else the event's.
func (s *shell) retrace(inPage func(screen.Undoer) bool, inEvent func(*desk.Desk) (string, error), done string) {
	if kit.Repeated() || kit.HasDialog(s.hub.Canvas()) {
		return
	}
	if page, ok := s.page.(screen.Undoer); ok && inPage(page) {
		return
	}
	if s.frame == nil || s.view != nil {
		return
	}
	words, err := inEvent(s.hub.Desk)
	if s.hub.After(done+words, err) != nil {
		s.say(err.Error(), kit.Bad)
	}
}
