package standings

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
)

// statistics charts the results by faction and by scenario.
type statistics struct {
	factions, scenarios, draws                    *barChart
	byFaction, games, drawn, played, mean, meanOf *kit.Text
	content                                       *fyne.Container
}

var meanLegend = []string{"Winner's mean VP", "Last place's mean VP"}

func newStatistics() *statistics {
	s := &statistics{
		byFaction: kit.Caption(""),
		factions:  newBarChart([]string{"Won", "Drawn", "Lost"}, screen.SeatTone(1), kit.Muted, screen.SeatTone(2)),
		scenarios: newBarChart(meanLegend, screen.SeatTone(1), screen.SeatTone(2)),
		draws:     newBarChart([]string{"Decided", "Drawn"}, screen.SeatTone(1), kit.Muted),
	}
	byScenario := kit.Scroll(kit.Spaced(18, s.scenarios, s.draws))
	s.games, s.drawn, s.played, s.mean, s.meanOf = kit.Title(""), kit.Title(""), kit.Title(""), kit.Title(""), about("")
	s.content = kit.Column(
		kit.Row(tile(s.games, about("Games played")), tile(s.drawn, about("Drawn")), tile(s.mean, s.meanOf),
			tile(s.played, about("Scenarios"))),
		kit.Grow(kit.Row(
			kit.Grow(kit.Card(kit.Column(s.byFaction, kit.Grow(kit.Scroll(s.factions))))),
			kit.Grow(kit.Card(kit.Column(kit.Caption("By scenario"), kit.Grow(byScenario)))))))
	return s
}

func about(words string) *kit.Text { return kit.NewText(words, kit.Style{Tone: kit.Muted}) }

// tile sets a headline figure over what it is of.
func tile(figure, of *kit.Text) fyne.CanvasObject {
	return kit.Grow(kit.Band(kit.Wash, kit.Pad(2, 4, kit.Spaced(0, figure, of))))
}

func (s *statistics) renderTiles(scenarios []reports.ScenarioStats) {
	var games, drawn, winnerVP int
	for _, c := range scenarios {
		games, drawn, winnerVP = games+c.Games, drawn+c.Draws, winnerVP+c.WinnerVP
	}
	s.games.Set(fmt.Sprint(games))
	s.drawn.Set(fmt.Sprint(drawn))
	s.played.Set(fmt.Sprint(len(scenarios)))
	s.mean.Set(tenths(float32(winnerVP) / float32(max(games, 1))))
	s.meanOf.Set(s.scenarios.key[0])
}

func tenths(figure float32) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", figure), ".0") }

func (s *statistics) Content() fyne.CanvasObject { return s.content }

func (s *statistics) Render(now *screen.Snapshot) {
	stats := reports.Statistics(now.Event)
	s.scenarios.key = now.Game.Profile().SayAll(meanLegend)
	s.byFaction.Set("By " + strings.ToLower(now.Game.Profile().FactionWord))
	s.renderTiles(stats.Scenarios)
	var factions, scenarios, draws []bar
	for _, f := range stats.Factions {
		record := []float32{float32(f.Wins), float32(f.Draws), float32(f.Losses)}
		factions = append(factions, bar{fmt.Sprintf("%s (%d)", f.Name, f.Players), record})
	}
	for _, c := range stats.Scenarios {
		games := float32(c.Games)
		scenarios = append(scenarios, bar{c.Name, []float32{float32(c.WinnerVP) / games, float32(c.LoserVP) / games}})
		draws = append(draws, bar{c.Name, []float32{float32(c.Games - c.Draws), float32(c.Draws)}})
	}
	s.factions.set(factions)
	s.scenarios.set(scenarios)
	s.draws.set(draws)
	kit.Settle(s.content)
}

const barPitch = 30

type bar struct {
	label string
	parts []float32
}

// barChart draws stacked bars under a key, each part with its figure in it.
type barChart struct {
	widget.BaseWidget
	key   []string
	tones []kit.Tone
	bars  []bar
}

func newBarChart(key []string, tones ...kit.Tone) *barChart {
	c := &barChart{key: key, tones: tones}
	c.ExtendBaseWidget(c)
	return c
}

func (c *barChart) set(bars []bar) {
	const most = 100
	c.bars = bars[:min(len(bars), most)]
	c.Refresh()
}

func (c *barChart) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size { return fyne.NewSize(160, kit.Scaled(barPitch)*float32(max(len(c.bars), 1)+1)) }
	return kit.Drawn(c, least, c.draw)
}

func (c *barChart) draw(pen *kit.Pen, size fyne.Size) {
	line, labels := kit.Scaled(barPitch), size.Width*0.4
	text := kit.Style{Tone: kit.Muted, Size: kit.Small}
	var x, longest float32
	for i, name := range c.key {
		pen.Box(fyne.NewPos(x, line/2-5), fyne.NewSquareSize(10), 2, kit.Colour(c.tones[i]), nil, 0)
		pen.Write(name, fyne.NewPos(x+15, 0), fyne.NewSize(size.Width-x, line), text)
		x += text.Measure(name).Width + 30
	}
	if len(c.bars) == 0 {
		pen.Write("Nothing to show until results are in.", fyne.NewPos(0, line), fyne.NewSize(size.Width, line), text)
	}
	for _, b := range c.bars {
		var total float32
		for _, part := range b.parts {
			total += part
		}
		longest = max(longest, total)
	}
	figure := kit.Style{Tone: kit.Paper, Size: kit.Small, Bold: true, Align: fyne.TextAlignCenter}
	for row, b := range c.bars {
		at := fyne.NewPos(labels, line*float32(row+1)+3)
		pen.Write(b.label, fyne.NewPos(0, at.Y), fyne.NewSize(labels-8, line-6), kit.Style{})
		for i, part := range b.parts {
			if part == 0 {
				continue
			}
			room := fyne.NewSize((size.Width-labels)*part/longest, line-6)
			pen.Box(at, fyne.NewSize(max(room.Width-1.5, 1), room.Height), 3, kit.Colour(c.tones[i]), nil, 0)
			if words := tenths(part); figure.Measure(words).Width < room.Width-2 {
				pen.Write(words, at, room, figure)
			}
			at.X += room.Width
		}
	}
}
