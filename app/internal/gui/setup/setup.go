// Package setup is the Event page: the settings, the rules and their editors, the backups and the history.
package setup

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/internal/format/teams"
)

// New makes the Event page. restore asks the shell to close the event, restore that backup and reopen it.
func New(host *screen.Host, sheets slip.Sheets, restore func(desk.Backup)) *screen.Book {
	tabs := []screen.Tab{
		{Title: "Set-up", Page: newGeneral(host)},
		{Title: "Rules", Page: newRules(host, sheets)},
		{Title: "Scoring", Page: newScoring(host)},
	}
	if teams.On(host.Now.Event) {
		tabs = append(tabs, screen.Tab{Title: "Teams", Page: newTeams(host)})
	}
	return screen.NewBook(append(tabs,
		screen.Tab{Title: "Library", Page: newLibrary(host)},
		screen.Tab{Title: "Backups", Page: newBackups(host, restore)},
		screen.Tab{ID: screen.HistoryTab, Title: "History", Page: newHistory(host)},
	)...)
}
