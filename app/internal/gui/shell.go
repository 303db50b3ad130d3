package gui

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/projector"
	"muster/app/internal/gui/public"
	"muster/scoring"
)

// The keys of the preferences.
const (
	recentKey = "recent"
	shadeKey  = "shade"
	zoomKey   = "zoom"
)

const backupTime = "Mon 2 Jan at 15:04"

// shell owns the window. It shows one page at a time: the start screen, an event's frame, or the players' view.
type shell struct {
	muster desk.Muster
	host   *kit.Host
	prefs  fyne.Preferences
	page   kit.Page

	// These are set while an event is open.
	frame     *frame
	view      *public.View
	projector *projector.Window
	stopWatch func()
}

func newShell(m desk.Muster, window fyne.Window, inline bool) *shell {
	s := &shell{muster: m, prefs: fyne.CurrentApp().Preferences()}
	s.host = &kit.Host{Window: window, Inline: inline, OnChange: s.render, OnSay: s.say}
	s.host.OnOpenSlip = func(round, table int) { s.frame.openSlip(round, table) }
	window.SetPadded(false)
	window.SetCloseIntercept(s.quit)
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if page, ok := s.page.(kit.Keyed); ok {
			page.Key(key.Name)
		}
	})
	window.Canvas().AddShortcut(&fyne.ShortcutUndo{}, func(fyne.Shortcut) { s.inFrame(s.undo)() })
	window.Canvas().AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { s.inFrame(s.redo)() })
	s.applyTheme()
	s.showStart()
	return s
}

func (s *shell) applyTheme() {
	fyne.CurrentApp().Settings().SetTheme(kit.Theme{Shade: kit.Shade(s.prefs.String(shadeKey)), Zoom: float32(s.prefs.Float(zoomKey))})
}

// show fills the window with a page. The players' view has no menu, and so no shortcuts.
func (s *shell) show(page kit.Page) {
	window := s.host.Window
	kit.CloseDialogs(window.Canvas())
	if s.page = page; s.host.Now != nil {
		page.Render(s.host.Now)
	}
	if s.view != nil {
		window.SetMainMenu(nil)
	} else {
		window.SetMainMenu(s.menu())
	}
	window.SetContent(kit.Whole(page.Content()))
	kit.Settle(page.Content())
	kit.FocusPage(page)
}

func (s *shell) showStart() {
	s.host.Window.SetTitle("Muster")
	s.show(newStart(s))
}

func (s *shell) render(now *kit.Snapshot) {
	s.host.Window.SetTitle(now.Settings.Name + " – Muster")
	if s.page.Render(now); s.projector != nil {
		s.projector.Render(now)
	}
	kit.Settle(s.page.Content())
}

func (s *shell) say(message string, tone kit.Tone) {
	if s.frame != nil {
		s.frame.status.say(message, tone)
	}
}

// open opens an event in place of any that is open, which stays if the new one cannot be read.
func (s *shell) open(path string, viewOnly bool) {
	var d *desk.Desk
	var now *kit.Snapshot
	s.host.Background("Opening "+filepath.Base(path), func() (err error) {
		if path, err = filepath.Abs(path); err != nil {
			return err
		}
		opener := s.muster.Open
		if viewOnly {
			opener = s.muster.View
		}
		if d, err = opener(path); err != nil {
			return err
		}
		if now, err = d.Snapshot(); err != nil {
			_ = d.Close() // Why the file could not be read says more than a failure to close it would.
		}
		return err
	}, func(err error) {
		if err != nil {
			s.refuseFile(path, err, viewOnly)
			return
		}
		closing := s.closeEvent()
		s.host.Desk, s.host.Now = d, now
		s.host.Window.SetTitle(now.Settings.Name + " – Muster")
		s.stopWatch = s.host.Every(time.Second, func() func() { return s.watch(d) })
		if viewOnly {
			s.showPlayersView()
		} else {
			s.remember(path)
			s.frame = newFrame(s)
			s.show(s.frame)
		}
		s.host.Try(closing)
	})
}

// watch looks at the file and its backups off the UI thread, and gives what must then be drawn.
func (s *shell) watch(d *desk.Desk) func() {
	now, err := d.Snapshot()
	if err != nil {
		return func() { s.say(err.Error(), kit.Bad) }
	}
	backups := d.BackupStatus(now)
	return func() {
		// The snapshot is asked for again, as a change made since it was read must not be drawn over.
		if now != s.host.Now {
			s.host.Refresh()
		}
		if s.frame != nil {
			s.frame.status.tick(backups, s.muster.Now())
		}
	}
}

func (s *shell) remember(path string) {
	const most = 8
	recent := slices.DeleteFunc(slices.Clone(s.prefs.StringList(recentKey)), func(other string) bool { return other == path })
	s.prefs.SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), most-1)]...))
}

// refuseFile says why an event did not open, and offers its latest backup if it has one.
func (s *shell) refuseFile(path string, cause error, viewOnly bool) {
	message := cause.Error()
	dialog := &kit.Dialog{Title: filepath.Base(path) + " could not be opened", Width: 560}
	backups, err := desk.Backups(path)
	if err != nil {
		message += "\n\n" + err.Error()
	}
	if len(backups) > 0 && !viewOnly {
		latest := backups[0]
		message += fmt.Sprintf("\n\nThe latest backup is from %s (%s). Restoring it keeps the file that it replaces.",
			latest.At.Format(backupTime), desk.Age(latest.At, s.muster.Now()))
		dialog.OK, dialog.OnOK = "Restore the backup", func() error { return s.restoreNow(path, latest) }
	}
	dialog.Body = kit.Paragraph(message, kit.Ink)
	dialog.Show(s.host.Canvas())
}

// restore asks before it puts a backup in the place of the open event.
func (s *shell) restore(backup desk.Backup) {
	path := s.host.Desk.Path
	(&kit.Dialog{
		Title: "Restore this backup?", OK: "Restore", Danger: true,
		Body: kit.Paragraph("The event goes back to how it was on "+backup.At.Format(backupTime)+" ("+backup.Occasion+"). The file as it is now is kept among the backups.", kit.Ink),
		OnOK: func() error { return s.restoreNow(path, backup) },
	}).Show(s.host.Canvas())
}

func (s *shell) restoreNow(path string, backup desk.Backup) error {
	wasOpen := s.host.Desk != nil && s.host.Desk.Path == path
	if wasOpen {
		// Windows cannot replace a file that is open.
		err := s.closeEvent()
		if s.showStart(); !s.host.Try(err) {
			return nil
		}
	}
	kept, err := s.muster.Restore(path, backup.Path)
	if err != nil && !wasOpen {
		return err
	}
	kit.CloseDialogs(s.host.Canvas())
	if s.open(path, false); s.host.Try(err) && kept != "" {
		s.host.Say("Restored. The replaced file is kept as " + filepath.Base(kept))
	}
	return nil
}

func (s *shell) closeEvent() error {
	d := s.host.Desk
	if d == nil {
		return nil
	}
	s.stopWatch()
	if s.frame != nil {
		s.frame.clock.Close()
	}
	if s.view != nil {
		s.view.Close()
	}
	if s.projector != nil {
		s.projector.Close()
	}
	s.frame, s.view, s.projector, s.host.Desk, s.host.Now = nil, nil, nil, nil, nil
	return d.Close()
}

// leaving asks first when half-typed slips would be lost.
func (s *shell) leaving(then func()) {
	if s.frame == nil || s.frame.rounds.HalfTyped() == 0 {
		then()
		return
	}
	(&kit.Dialog{
		Title: "Leave without saving?", OK: "Leave", Danger: true,
		Body: kit.Paragraph(scoring.Count(s.frame.rounds.HalfTyped(), "slip is", "slips are")+" half typed, and will be lost. Everything else is saved.", kit.Ink),
		OnOK: func() error {
			kit.CloseDialogs(s.host.Canvas())
			then()
			return nil
		},
	}).Show(s.host.Canvas())
}

func (s *shell) toStart() {
	s.leaving(func() {
		err := s.closeEvent()
		s.showStart()
		s.host.Try(err)
	})
}

func (s *shell) quit() {
	if s.view != nil && s.frame != nil {
		s.view.AskToLeave()
		return
	}
	s.leaving(s.host.Window.Close)
}

func (s *shell) showPlayersView() {
	s.view = public.New(s.host, sheetOf, func() {
		// A view that was opened alone leads nowhere: the start screen would let a player open the event for editing.
		if s.frame == nil {
			s.host.Window.Close()
			return
		}
		s.view.Close()
		s.view = nil
		s.show(s.frame)
	})
	s.show(s.view)
}

func (s *shell) showProjector() {
	if s.projector != nil {
		s.projector.Raise()
		return
	}
	s.projector = projector.Open(s.host, func() { s.projector = nil })
	s.projector.Render(s.host.Now)
}

func (s *shell) undo() {
	words, err := s.host.Desk.Undo()
	s.passing(s.host.After("Undone: "+words, err))
}

func (s *shell) redo() {
	words, err := s.host.Desk.Redo()
	s.passing(s.host.After("Redone: "+words, err))
}

// passing shows an error that needs no answer.
func (s *shell) passing(err error) {
	if err != nil {
		s.say(err.Error(), kit.Bad)
	}
}
