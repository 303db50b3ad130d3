// Package setup is the Event page: the settings, the rules and their editors, the backups and the history.
package setup

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
)

// New makes the Event page. restore asks the shell to close the event, restore that backup and reopen it.
func New(hub *screen.Hub, aides slip.Aides, restore func(desk.Backup)) *screen.Book {
	return screen.NewBook([]screen.Tab{
		{Title: "Set-up", Page: newGeneral(hub)},
		{Title: "Rules", Page: newRules(hub, aides)},
		{Title: "Scoring", Page: newScoring(hub)},
		{Title: "Teams", Page: newTeams(hub), When: screen.ForTeams},
		{Title: "Library", Page: newLibrary(hub)},
		{Title: "Backups", Page: newBackups(hub, restore)},
		{ID: screen.HistoryTab, Title: "History", Page: newHistory(hub)},
	}...)
}
