// Bare is one Fyne entry in a window of Muster's size: the least that a key can cost.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window, entry := app.New().NewWindow("Bare"), widget.NewEntry()
	window.SetContent(container.NewVBox(entry))
	window.Resize(fyne.NewSize(1240, 620))
	window.Canvas().Focus(entry)
	window.ShowAndRun()
}
