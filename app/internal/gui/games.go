package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/catacombs"
	"muster/app/internal/gui/mordheim"
	"muster/app/internal/gui/ritual"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// screens is what one game adds to the window.
type screens struct {
	sheet slip.NewSheet
	// page, when set, is a further place on the rail, after Rounds.
	page  func(*screen.Host) screen.Page
	title string
	icon  fyne.Resource
}

// gameScreens is the one place where the window knows the games by name.
func gameScreens(game scoring.Game) screens {
	return map[string]screens{
		"kings-of-war": {sheet: slip.Board},
		"mordheim":     {sheet: mordheim.NewSheet, page: mordheim.NewPage, title: "Warbands", icon: theme.StorageIcon()},
		"catacombs":    {sheet: catacombs.NewSheet},
		"final-ritual": {sheet: ritual.NewSheet},
	}[game.Profile().ID]
}

func sheetOf(game scoring.Game) slip.NewSheet { return gameScreens(game).sheet }
