package gui

import (
	"fmt"
	"path/filepath"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

const backupTime = "Mon 2 Jan at 15:04"

// refuseFile says why an event did not open, and offers its latest backup if it has one.
func (s *shell) refuseFile(path string, cause error, viewOnly bool) {
	message := cause.Error()
	dialog := &kit.Dialog{Title: filepath.Base(path) + " could not be opened", Width: 560}
	latest, _, err := s.muster.BestBackup(path)
	if err != nil {
		message += "\n\n" + err.Error()
	}
	if latest.Path != "" && !viewOnly {
		message += fmt.Sprintf("\n\nThe latest backup is from %s (%s). Restoring it keeps the file that it replaces.",
			latest.At.Format(backupTime), desk.Age(latest.At, s.muster.Now()))
		dialog.OK, dialog.OnOK = "Restore the backup", func() error { return s.restoreNow(path, latest) }
	}
	// Someone who is typing slips must not answer this by chance.
	dialog.Deliberate = s.hub.Desk != nil && dialog.OK != ""
	dialog.Body = kit.Paragraph(message, kit.Ink)
	dialog.Show(s.hub.Canvas())
}

// restore asks before it puts a backup in the place of the open event.
func (s *shell) restore(backup desk.Backup) {
	path := s.hub.Desk.Path
	const kept = " The file as it is now is kept among the backups."
	dialog := &kit.Dialog{
		Title: "Restore this backup?", OK: "Restore", Danger: true, Deliberate: true,
		Body: kit.Paragraph("The event goes back to how it was on "+backup.At.Format(backupTime)+
			" ("+backup.Occasion+")."+kept, kit.Ink),
		OnOK: func() error { return s.restoreNow(path, backup) },
	}
	if warning := s.muster.Stranger(path, backup.Path); warning != "" {
		dialog.Title, dialog.OK = "Replace this event with another?", "Replace this event"
		dialog.Body = kit.Column(kit.Paragraph(warning, kit.Bad), kit.Paragraph("Its players and results would take the "+
			"place of those of "+s.hub.Shown.Settings.Name+". To look at it instead, use File, Open."+kept, kit.Ink))
	}
	dialog.Show(s.hub.Canvas())
}

func (s *shell) restoreNow(path string, backup desk.Backup) error {
	wasOpen := s.hub.Desk != nil && s.hub.Desk.Path == path
	if wasOpen {
		err := s.closeEvent()
		s.showStart()
		if !s.hub.Try(err) {
			return nil
		}
	}
	kept, err := s.muster.Restore(path, backup.Path)
	if err != nil && !wasOpen {
		return err
	}
	kit.CloseDialogs(s.hub.Canvas())
	s.open(path, false)
	if s.hub.Try(err) && kept != "" {
		s.hub.Say("Restored. The replaced file is kept as " + filepath.Base(kept))
	}
	return nil
}
