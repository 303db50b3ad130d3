// Package setup is the Event page: the settings, the rules and their editors, the backups and the history.
package setup

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
)

// New makes the Event page. restore asks the shell to close the event, restore that backup and reopen it.
func New(host *kit.Host, sheets slip.Sheets, restore func(desk.Backup)) *kit.Book {
	return kit.NewBook(
		kit.Tab{Title: "Set-up", Page: newGeneral(host)},
		kit.Tab{Title: "Rules", Page: newRules(host, sheets)},
		kit.Tab{Title: "Scoring", Page: newScoring(host)},
		kit.Tab{Title: "Backups", Page: newBackups(host, restore)},
		kit.Tab{Title: "History", Page: newHistory(host)},
	)
}
