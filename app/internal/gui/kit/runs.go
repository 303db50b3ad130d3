package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Run is some words in one style.
type Run struct {
	Text  string
	Style Style
}

// Runs is one line of words in several styles. It never widens the window:
// its type gets smaller, down to the usual size, and then the longest runs are shortened first.
type Runs struct {
	widget.BaseWidget
	runs []Run
}

// NewRuns makes a line of words.
func NewRuns(runs ...Run) *Runs {
	r := &Runs{runs: runs}
	r.ExtendBaseWidget(r)
	return r
}

// shrunk gives the runs in the largest type in which they fit.
func (r *Runs) shrunk(room float32) []Run {
	runs := slices.Clone(r.runs)
	for _, most := range []fyne.ThemeSizeName{Large, theme.SizeNameText} {
		need := float32(-Gap)
		for _, run := range runs {
			need += run.Style.Measure(run.Text).Width + Gap
		}
		if need <= room {
			break
		}
		for i := range runs {
			runs[i].Style.Points = min(runs[i].Style.points(), theme.Size(most))
		}
	}
	return runs
}

// runWidths gives each run what it needs, up to the greatest limit with which all fit.
func runWidths(runs []Run, room float32) []float32 {
	widths := make([]float32, len(runs))
	for limit := room; limit > 0; limit -= Gap {
		total := float32(-Gap)
		for i, run := range runs {
			widths[i] = min(run.Style.Measure(run.Text).Width, limit)
			total += widths[i] + Gap
		}
		if total <= room {
			break
		}
	}
	return widths
}

// CreateRenderer implements fyne.Widget.
func (r *Runs) CreateRenderer() fyne.WidgetRenderer {
	least := func() (size fyne.Size) {
		for _, run := range r.runs {
			size = size.Max(run.Style.Measure("M"))
		}
		return size
	}
	return Drawn(r, least, func(pen *Pen, size fyne.Size) {
		var x float32
		runs := r.shrunk(size.Width)
		for i, width := range runWidths(runs, size.Width) {
			pen.Write(runs[i].Text, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height), runs[i].Style)
			x += width + Gap
		}
	})
}
