package gui

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
)

// open opens an event or a league in place of any that is open, which stays if the new one cannot be read.
func (s *shell) open(path string, viewOnly bool) {
	if isLeague(path) && !viewOnly {
		s.openLeague(path)
		return
	}
	var d *desk.Desk
	var now *screen.Snapshot
	s.hub.Background("Opening "+filepath.Base(path), func() (err error) {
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
		s.hub.Desk, s.hub.Shown = d, now
		s.hub.Window.SetTitle(now.Settings.Name + " – Muster")
		unfollow, unwatch := s.hub.Follow(), s.hub.Every(2*time.Second, func() func() { return s.watch(d) })
		s.stopWatch = func() {
			unfollow()
			unwatch()
		}
		if viewOnly {
			s.showPlayersView()
		} else {
			s.remember(path)
			s.frame = newFrame(s)
			s.show(s.frame)
			s.frame.phones.Resume()
		}
		s.hub.Try(closing)
	})
}

// watch looks at the backups off the UI thread, and gives what must then be drawn.
func (s *shell) watch(d *desk.Desk) func() {
	now, err := d.Snapshot()
	if err != nil {
		return func() { s.unreadable(err) }
	}
	backups := d.BackupStatus(now)
	return func() {
		s.refused = false
		if s.frame != nil {
			s.frame.status.tick(backups, s.muster.Now())
		}
	}
}

// unreadable says that the open event can no longer be read and, once, offers a backup if the file is at fault.
func (s *shell) unreadable(err error) {
	s.say(err.Error(), kit.Bad)
	if desk.Unusable(err) && !s.refused && s.view == nil && !kit.HasDialog(s.hub.Canvas()) {
		s.refused = true
		s.refuseFile(s.hub.Desk.Path, err, false)
	}
}

func (s *shell) remember(path string) {
	const most = 8
	recent := slices.Clone(s.prefs.StringList(recentKey))
	recent = slices.DeleteFunc(recent, func(other string) bool { return other == path })
	s.prefs.SetStringList(recentKey, append([]string{path}, recent[:min(len(recent), most-1)]...))
}

// closeEvent closes the event, or the league that is open in its place.
func (s *shell) closeEvent() error {
	if s.hub.Desk == nil {
		return s.closeLeague()
	}
	// A field that saves when it loses the focus must do so while the event is still open.
	s.hub.Canvas().Unfocus()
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
	err := s.closeFile()
	s.frame, s.view, s.projector, s.hub.Desk, s.hub.Shown = nil, nil, nil, nil, nil
	return err
}

// closeFile stops serving phones, so that the last of them is answered, and then closes the event's file.
func (s *shell) closeFile() error {
	var err error
	if s.frame != nil {
		err = s.frame.phones.Close()
	}
	return errors.Join(err, s.hub.Desk.Close())
}
