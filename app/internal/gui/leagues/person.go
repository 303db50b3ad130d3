package leagues

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/league"
	"muster/internal/say"
)

// personPage is one player's season.
type personPage struct {
	page                *Page
	person              *league.Person
	name, about, rating *kit.Text
	caution             *kit.Text
	events              *kit.Grid
	chart               *chart
	opponents, factions *records
	content             fyne.CanvasObject
}

func newPersonPage(p *Page) *personPage {
	v := &personPage{
		page: p, name: kit.Title(""), about: kit.Paragraph("", kit.Muted), rating: kit.Caption(""), chart: newChart(),
		caution: kit.Note("", kit.Warn), opponents: newRecords("Opponent"), factions: newRecords("Faction"),
	}
	v.events = kit.NewGrid(func(i int) []kit.Item {
		r := v.person.Results[i]
		return []kit.Item{
			muted(day(r.Event.Date)), {Text: r.Event.Name}, muted(r.Faction),
			{Text: fmt.Sprintf("%s of %d", say.Ordinal(r.Place.Place), r.Event.Players)}, pointsItem(r),
		}
	}, kit.Col{Title: "Date", Width: 104}, kit.Col{Title: "Event", Share: 1.2}, kit.Col{Title: "Faction", Share: 1},
		kit.Figures("Place", 92), kit.Figures("Points", 70))
	v.opponents.grid.OnOpen = func(i int) { p.openPerson(v.opponents.rows[i].Name) }
	v.opponents.grid.OnTap = v.opponents.grid.OnOpen
	back := kit.NewButton("Back", func() { p.Visit(p.Current) })
	back.Icon = theme.NavigateBackIcon()
	card := func(title *kit.Text, body fyne.CanvasObject) fyne.CanvasObject {
		return kit.Card(kit.Spaced(4, title, kit.Grow(body)))
	}
	v.content = kit.Column(
		heading(v.name, v.about, back, kit.NewButton("Same person as…", func() { p.askToMerge(v.person) }),
			kit.NewButton("A namesake…", func() { p.askToSplit(v.person) })),
		kit.Grow(kit.Row(
			kit.Share(3, kit.Column(kit.Grow(card(v.rating, v.chart)), kit.Grow(card(kit.Caption("Events"), v.events)))),
			kit.Share(2, kit.Column(kit.Share(2, card(kit.Caption("Against each opponent"), v.opponents.grid)),
				kit.Grow(card(kit.Caption("With each faction"), v.factions.grid)))))),
		v.caution)
	return v
}

func (v *personPage) render(person *league.Person) {
	v.person = person
	v.name.Set(person.Name)
	var games string
	v.rating.Set("Rating")
	if r := person.Record(); r.Played() > 0 {
		games = fmt.Sprintf("won %d, drew %d, lost %d", r.Wins, r.Draws, r.Losses)
		v.rating.Set(fmt.Sprint("Rating ", rounded(person.Rating)))
	}
	v.about.Set(dotted(person.Club, say.Ordinal(person.Rank)+" in the table", person.Points.String()+" points", games))
	var events []*league.Event
	for _, r := range person.Results {
		events = append(events, r.Event)
	}
	v.caution.Set(v.page.caution(events))
	v.events.Fill(len(person.Results), -1)
	v.chart.show(float64(v.page.Shown.Settings.Elo.Start), person.Games)
	v.opponents.fill(person.Opponents())
	v.factions.fill(person.Factions())
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// records is a table of wins, draws and losses.
type records struct {
	grid *kit.Grid
	rows []league.Record
}

func newRecords(title string) *records {
	t := &records{}
	t.grid = kit.NewGrid(func(i int) []kit.Item {
		r := t.rows[i]
		return []kit.Item{{Text: r.Name}, tally(r.Wins, kit.Good), tally(r.Draws, kit.Ink), tally(r.Losses, kit.Bad)}
	}, kit.Col{Title: title, Share: 1}, kit.Figures("Won", 52), kit.Figures("Drawn", 58), kit.Figures("Lost", 52))
	t.grid.Blank = "No games"
	return t
}

func tally(n int, tone kit.Tone) kit.Item {
	if n == 0 {
		return muted("–")
	}
	return kit.Item{Text: fmt.Sprint(n), Tone: tone, Bold: true}
}

func (t *records) fill(rows []league.Record) {
	t.rows = rows
	t.grid.Fill(len(rows), -1)
}
