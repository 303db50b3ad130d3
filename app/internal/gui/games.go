package gui

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// screens is what one game adds to the window.
type screens struct {
	sheet slip.NewSheet
	// page, when set, is a further place on the rail, after Rounds.
	page  func(*kit.Host) kit.Page
	title string
	icon  fyne.Resource
}

// gameScreens is the one place where the window knows the games by name.
func gameScreens(game scoring.Game) screens {
	return map[string]screens{
		"kings-of-war": {sheet: slip.Board},
	}[game.Profile().ID]
}

func sheetOf(game scoring.Game) slip.NewSheet { return gameScreens(game).sheet }
