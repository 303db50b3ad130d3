package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Fitting gives the width of a column whose heading the organiser chose: the least given, or enough for the heading.
func Fitting(heading string, least float32) float32 {
	const margins = 14
	return max(least, fyne.MeasureText(heading, theme.Size(Small), fyne.TextStyle{Bold: true}).Width+margins)
}
