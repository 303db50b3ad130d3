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
	aide slip.NewAide
	// page, when set, is a further place on the rail, after Rounds.
	page  func(*screen.Hub) screen.Page
	title string
	icon  fyne.Resource
}

// gameScreens is the one place where the window knows the games by name.
func gameScreens(game scoring.Game) screens {
	return map[string]screens{
		"mordheim":     {page: mordheim.NewPage, title: "Warbands", icon: theme.StorageIcon()},
		"catacombs":    {aide: catacombs.NewHelper},
		"final-ritual": {aide: ritual.NewTracker},
	}[game.Profile().ID]
}

func aideOf(game scoring.Game) slip.NewAide { return gameScreens(game).aide }
