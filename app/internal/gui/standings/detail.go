package standings

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/doubles"
	"muster/scoring"
)

// detail is one player's event: their rank by round, what decides it, and each game's sum.
type detail struct {
	hub     *screen.Hub
	body    *fyne.Container
	scroll  *container.Scroll
	content *fyne.Container
	// slips has a button for each round, which outlives a redraw so as to keep the keyboard.
	slips map[int]*kit.Button
}

func newDetail(hub *screen.Hub) *detail {
	d := &detail{hub: hub, body: kit.Column(), slips: map[int]*kit.Button{}}
	d.scroll = kit.Scroll(d.body)
	d.content = kit.Grow(d.scroll)
	return d
}

func (d *detail) show(
	s *screen.Snapshot, all []scoring.Standing, own scoring.Standing, after int, ranks []map[scoring.PlayerID]int,
) {
	p := own.Player
	about := view.Dotted(doubles.Lineup(s.Event, p), p.Club)
	parts := []fyne.CanvasObject{kit.Spaced(0, kit.Caption(p.Name), kit.Note(about, kit.Muted))}
	var why []string
	for _, i := range []int{own.Rank - 2, own.Rank - 1} {
		if i >= 0 && i+1 < len(all) && len(ranks) > 0 {
			why = append(why, s.WhyAhead(all[i], all[i+1]))
		}
	}
	if len(ranks) > 0 {
		chart := newRankChart(p.ID, ranks, len(s.Settings.Schedule))
		parts = append(parts, chart, kit.Note(strings.Join(why, "\n"), kit.Ink))
	}
	for _, game := range desk.GamesOf(s.Event, p.ID) {
		if game.Round <= after {
			parts = append(parts, d.game(s, game))
		}
	}
	for _, a := range s.AllAdjustments() {
		if a.Player == p.ID && (a.Round <= after || after == len(s.Rounds)) {
			parts = append(parts, kit.Band(kit.Amber, kit.Note(fmt.Sprintf("%+d TP: %s", a.Points, a.Reason), kit.Ink)))
		}
	}
	kit.Put(d.body, parts...)
	kit.Settle(d.content)
}

func (d *detail) game(s *screen.Snapshot, g desk.Played) fyne.CanvasObject {
	names := s.Names(g.Table.Players)
	verdict, sum, flags := "Still to come: "+strings.Join(names, " v "), "", ""
	if r := g.Table.Result; r != nil {
		verdict, sum = r.Verdict(names), strings.Join(g.Rules.Explain(r, g.Seat), "\n")
		flags = strings.Join(r.Flags(), " · ")
	}
	heading := fmt.Sprintf("Round %d · %s", g.Round, g.Rules.Scenario.Name)
	if others := slices.Delete(slices.Clone(names), g.Seat, g.Seat+1); len(others) > 0 && g.Table.Result != nil {
		heading += " · against " + scoring.List(others)
	}
	headline := kit.Note(verdict, kit.Ink)
	headline.Bold = true
	words := kit.Spaced(1, kit.Note(heading, kit.Muted), headline, kit.Note(sum, kit.Ink), kit.Note(flags, kit.Warn))
	if d.slips[g.Round] == nil {
		d.slips[g.Round] = kit.NewButton("Slip", nil)
	}
	open := d.slips[g.Round]
	open.OnTapped = func() { d.hub.OnOpenSlip(g.Round, g.Table.Number) }
	kit.Reveal(!g.Table.IsBye(), open)
	return kit.Band(kit.Wash, kit.Row(kit.Grow(words), kit.Column(open)))
}

// rankChart draws one player's rank after each round, over the others' in a small field.
type rankChart struct {
	widget.BaseWidget
	player scoring.PlayerID
	ranks  []map[scoring.PlayerID]int
	rounds int
}

func newRankChart(player scoring.PlayerID, ranks []map[scoring.PlayerID]int, rounds int) *rankChart {
	c := &rankChart{player: player, ranks: ranks, rounds: rounds}
	c.ExtendBaseWidget(c)
	return c
}

func (c *rankChart) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(c, func() fyne.Size { return fyne.NewSize(120, kit.Scaled(128)) }, c.draw)
}

func (c *rankChart) draw(pen *kit.Pen, size fyne.Size) {
	const crowd = 32
	field, label := c.ranks[len(c.ranks)-1], kit.Scaled(18)
	step := size.Width / float32(c.rounds)
	at := func(round, rank int) fyne.Position {
		down := float32(rank-1) / float32(max(len(field)-1, 1))
		return fyne.NewPos(step*(float32(round)+0.5), label+4+(size.Height-2*label-10)*down)
	}
	trace := func(id scoring.PlayerID, tone kit.Tone, opacity uint8, width float32) {
		for round := 1; round < len(c.ranks); round++ {
			if from, to := c.ranks[round-1][id], c.ranks[round][id]; from > 0 && to > 0 {
				pen.Line(at(round-1, from), at(round, to), kit.Tint(tone, opacity), width)
			}
		}
	}
	text := kit.Style{Tone: kit.Muted, Size: kit.Small, Align: fyne.TextAlignCenter}
	for round := range c.rounds {
		pen.Box(at(round, 1), fyne.NewSize(1, size.Height-2*label-10), 0, kit.Colour(kit.Rule), nil, 0)
		foot := fyne.NewPos(step*float32(round), size.Height-label)
		pen.Write(fmt.Sprint("R", round+1), foot, fyne.NewSize(step, label), text)
	}
	if len(field) <= crowd {
		for id := range field {
			trace(id, kit.Muted, 40, 1)
		}
	}
	trace(c.player, kit.Accent, 255, 2.5)
	text.Tone, text.Bold = kit.Ink, true
	for round, ranks := range c.ranks {
		if rank := ranks[c.player]; rank > 0 {
			pen.Disc(at(round, rank).SubtractXY(4.5, 4.5), 9, kit.Colour(kit.Accent), nil, 0)
			pen.Write(scoring.Ordinal(rank), at(round, rank).SubtractXY(30, label+4), fyne.NewSize(60, label), text)
		}
	}
}
