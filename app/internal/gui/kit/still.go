package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// KeepStill turns off Fyne's animations. Every change redraws the whole window, so without a graphics card
// a blinking cursor alone would take a seventh of a core.
func KeepStill(app fyne.App) {
	// Every Mac has a graphics card, and there Fyne expects the settings to be of its own type.
	if runtime.GOOS != "darwin" {
		fyne.SetCurrentApp(stillApp{app, stillSettings{app.Settings()}})
	}
}

type stillApp struct {
	fyne.App
	settings fyne.Settings
}

func (a stillApp) Settings() fyne.Settings { return a.settings }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
