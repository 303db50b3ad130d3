package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Run is some words in one style.
type Run struct {
	Text  string
	Style Style
}

// Runs is one line of words in several styles. It never widens the window: the longest runs are shortened first.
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

// widths gives each run what it needs, up to the greatest limit with which all fit.
func (r *Runs) widths(room float32) []float32 {
	widths := make([]float32, len(r.runs))
	for limit := room; limit > 0; limit -= Gap {
		total := float32(-Gap)
		for i, run := range r.runs {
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
		for i, width := range r.widths(size.Width) {
			pen.Write(r.runs[i].Text, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height), r.runs[i].Style)
			x += width + Gap
		}
	})
}
