// Package setup is the Event page: the settings, the rules and their editors, the backups and the history.
package setup

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
)

// New makes the Event page. restore asks the shell to close the event, restore that backup and reopen it.
func New(host *screen.Host, aides slip.Aides, restore func(desk.Backup)) *screen.Book {
	return screen.NewBook([]screen.Tab{
		{Title: "Set-up", Page: newGeneral(host)},
		{Title: "Rules", Page: newRules(host, aides)},
		{Title: "Scoring", Page: newScoring(host)},
		{Title: "Teams", Page: newTeams(host), When: screen.ForTeams},
		{Title: "Library", Page: newLibrary(host)},
		{Title: "Backups", Page: newBackups(host, restore)},
		{ID: screen.HistoryTab, Title: "History", Page: newHistory(host)},
	}...)
}
