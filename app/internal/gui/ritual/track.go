package ritual

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring/ritual"
)

// track is the picture of a game: the Invocation token on its spaces, the turn and the Relics.
type track struct {
	widget.BaseWidget
	game ritual.Siege
}

func newTrack() *track {
	t := &track{}
	t.ExtendBaseWidget(t)
	return t
}

func (t *track) set(game ritual.Siege) {
	t.game = game
	t.Refresh()
}

// strip is one row of numbered spaces. Those before at are passed, and at -1 the game has not reached any.
type strip struct {
	title       string
	first, last int
	at          int
	tone, ink   kit.Tone
}

const (
	titleHeight = 18
	spaceHeight = 26
	trackMargin = 8
)

// CreateRenderer implements fyne.Widget.
func (t *track) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(t, func() fyne.Size {
		return fyne.NewSize(kit.Scaled(220), kit.Scaled(3*spaceHeight+2*titleHeight+6)+2*trackMargin)
	}, t.draw)
}

func (t *track) draw(pen *kit.Pen, size fyne.Size) {
	pen.Box(fyne.Position{}, size, 8, kit.Colour(kit.Felt), kit.Tint(kit.Muted, 90), 1)
	at, width := fyne.NewPos(trackMargin+2, trackMargin-2), size.Width-2*trackMargin-4
	title, space := kit.Scaled(titleHeight), kit.Scaled(spaceHeight)
	for _, s := range []strip{
		{"Invocation token", ritual.Spaces, 0, ritual.Spaces - t.game.Token(), kit.Gold, kit.Rail},
		{"Turn", 1, ritual.Turns, t.game.LastTurn - 1, screen.SeatTone(1), kit.Paper},
	} {
		pen.Write(s.title, at, fyne.NewSize(width, title), kit.Style{Tone: kit.Muted, Size: kit.Small})
		s.draw(pen, at.AddXY(0, title), fyne.NewSize(width, space))
		at.Y += title + space + 4
	}
	pen.Write("Relics", at, fyne.NewSize(width, space), kit.Style{Tone: kit.Muted, Size: kit.Small})
	for relic := range t.game.FirstRelics() {
		fill, edge := kit.Tint(kit.Muted, 20), kit.Tint(kit.Muted, 110)
		if relic < t.game.Relics() {
			fill, edge = kit.Colour(kit.Good), kit.Colour(kit.Paper)
		}
		pen.Disc(at.AddXY(kit.Scaled(46+24*float32(relic)), kit.Scaled(4)), kit.Scaled(18), fill, edge, 1)
	}
}

func (s strip) draw(pen *kit.Pen, at fyne.Position, size fyne.Size) {
	step := 1
	if s.last < s.first {
		step = -1
	}
	spaces := (s.last-s.first)*step + 1
	pitch := (size.Width + 2) / float32(spaces)
	for i := range spaces {
		fill, style := kit.Colour(kit.Paper), kit.Style{Tone: kit.Muted, Size: kit.Small, Align: fyne.TextAlignCenter}
		if i < s.at {
			fill = kit.Tint(s.tone, 60)
		} else if i == s.at {
			fill, style.Tone, style.Bold = kit.Colour(s.tone), s.ink, true
		}
		corner, box := at.AddXY(pitch*float32(i), 0), fyne.NewSize(pitch-2, size.Height)
		pen.Box(corner, box, 5, fill, nil, 0)
		pen.Write(strconv.Itoa(s.first+i*step), corner, box, style)
	}
}
