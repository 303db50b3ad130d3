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

// mostColumns is how many results fit across the table.
const mostColumns = 8

// people is a ranked list that can be searched, whose rows lead to players' pages.
type people struct {
	search *kit.Entry
	grid   *kit.Grid
	all    []*league.Person
	// shown are indexes of all.
	shown []int
}

func (p *Page) newPeople(row func(i int, person *league.Person) []kit.Item, cols ...kit.Col) *people {
	l := &people{search: kit.NewEntry("Find a player or a club")}
	l.grid = kit.NewGrid(func(i int) []kit.Item { return row(l.shown[i], l.all[l.shown[i]]) }, cols...)
	l.grid.OnOpen = func(i int) {
		p.openPerson(l.all[l.shown[i]].Name)
		// Text left in the search would hide the rest of the table, and keep Ctrl+Z from the league.
		l.search.SetText("")
	}
	l.grid.OnTap = l.grid.OnOpen
	l.search.OnChanged = func(string) { l.fill(l.all) }
	l.search.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn && l.grid.Chosen >= 0 {
			l.grid.OnOpen(l.grid.Chosen)
			return true
		}
		if key == fyne.KeyEscape {
			l.search.SetText("")
		}
		return l.grid.Steer(key)
	}
	return l
}

// fill lists those who match the search. Whoever was chosen stays so, and a lone match is chosen.
func (l *people) fill(all []*league.Person) {
	var was string
	if l.grid.Chosen >= 0 {
		was = l.all[l.shown[l.grid.Chosen]].Name
	}
	typed := say.Plain(l.search.Text)
	l.all, l.shown = all, nil
	for i, person := range all {
		if typed == "" || strings.Contains(say.Plain(person.Name+" "+person.Club), typed) {
			l.shown = append(l.shown, i)
		}
	}
	chosen := slices.IndexFunc(l.shown, func(i int) bool { return all[i].Name == was })
	if len(l.shown) == 1 {
		chosen = 0
	}
	l.grid.Blank = "Nobody by that name"
	l.grid.Fill(len(l.shown), chosen)
}

// pointsItem is bold for a result that counts, and in brackets for one that does not.
func pointsItem(r league.Result) kit.Item {
	if r.Counts {
		return kit.Item{Text: r.Points.String(), Tone: kit.Good, Bold: true}
	}
	return muted("(" + r.Points.String() + ")")
}

// standingCols have a column for each event or, with too many for that, for each of a player's best results.
func standingCols(events []*league.Event) []kit.Col {
	const figureWidth = 60
	cols := []kit.Col{
		kit.Figures("#", 40), {Title: "Player", Width: 86, Share: 1}, {Title: "Club", Width: 110, Spare: true},
		kit.Figures("Points", 64), {Title: "All points", Width: 70, Align: fyne.TextAlignTrailing, Spare: true},
	}
	for i, e := range events[:min(len(events), mostColumns)] {
		title := e.Name
		if len(events) > mostColumns {
			title = say.Ordinal(i+1) + " best"
		}
		// A figure always has its room. A longer title has some of what the player's name can spare.
		col := kit.Figures(title, figureWidth)
		col.Share = min((kit.Fitting(title, figureWidth)-figureWidth)/80, 0.7)
		cols = append(cols, col)
	}
	return cols
}

func standingRow(events []*league.Event, person *league.Person) []kit.Item {
	row := []kit.Item{
		figure(person.Rank), {Text: person.Name, Bold: true}, muted(person.Club),
		{Text: person.Points.String(), Bold: true}, muted(person.AllPoints.String()),
	}
	if len(events) > mostColumns {
		best := slices.Clone(person.Results)
		slices.SortStableFunc(best, func(a, b league.Result) int { return b.Points.Compare(a.Points) })
		for _, r := range best {
			row = append(row, pointsItem(r))
		}
		return row
	}
	for _, e := range events {
		item := muted("–")
		if i := slices.IndexFunc(person.Results, func(r league.Result) bool { return r.Event == e }); i >= 0 {
			item = pointsItem(person.Results[i])
		}
		row = append(row, item)
	}
	return row
}

func (p *Page) newStandings() *people {
	return p.newPeople(func(_ int, person *league.Person) []kit.Item { return standingRow(p.Shown.Season.Events, person) })
}

func (p *Page) tableSection() *Section {
	list, about, caution := p.newStandings(), kit.Paragraph("", kit.Muted), kit.Note("", kit.Warn)
	list.grid.LeastShare = 45
	return &Section{
		Title: "Table", Icon: theme.ListIcon(),
		content: kit.Column(heading(kit.Title("The season's table"), about, kit.Sized(240, 0, list.search)),
			kit.Grow(kit.Card(list.grid)), caution),
		render: func() {
			about.Set(counting(p.Shown.Settings.Best) + " Click a name for more.")
			caution.Set(p.caution(p.Shown.Season.Events))
			list.grid.Cols = standingCols(p.Shown.Season.Events)
			list.fill(p.Shown.Season.Table)
		},
	}
}

func counting(best int) string {
	switch best {
	case 0:
		return "Every event counts."
	case 1:
		return "Each player's best event counts, and the rest are in brackets."
	}
	return fmt.Sprintf("Each player's best %d events count, and the rest are in brackets.", best)
}

// caution gives the formula's caution with the events that it is about, or nothing.
func (p *Page) caution(events []*league.Event) string {
	const mostNamed = 4
	var words string
	var names []string
	for _, e := range events {
		if caution := p.Shown.Settings.Points.Caution(*e); caution != "" {
			words, names = caution, append(names, e.Name)
		}
	}
	if len(names) > mostNamed {
		names = []string{say.Count(len(names), "event", "events")}
	}
	if words == "" {
		return ""
	}
	return words + " That applies to " + say.List(names) + "."
}

func (p *Page) ratingsSection() *Section {
	list := p.newPeople(func(i int, person *league.Person) []kit.Item {
		r := person.Record()
		return []kit.Item{
			figure(i + 1), {Text: person.Name, Bold: true}, muted(person.Club),
			{Text: fmt.Sprint(rounded(person.Rating)), Bold: true},
			figure(r.Played()), figure(r.Wins), figure(r.Draws), figure(r.Losses),
		}
	}, kit.Figures("#", 44), kit.Col{Title: "Player", Share: 1}, kit.Col{Title: "Club", Share: 1},
		kit.Figures("Rating", 90), kit.Figures("Games", 90), kit.Figures("Won", 70), kit.Figures("Drawn", 70),
		kit.Figures("Lost", 70))
	about := kit.Paragraph("", kit.Muted)
	return &Section{
		Title: "Ratings", Icon: theme.MoveUpIcon(),
		content: kit.Column(heading(kit.Title("Ratings"), about, kit.Sized(240, 0, list.search)),
			kit.Grow(kit.Card(list.grid))),
		render: func() {
			about.Set(fmt.Sprintf("Elo, from a start of %d, over the games that two people really played.",
				p.Shown.Settings.Elo.Start))
			list.fill(p.Shown.Season.Ratings)
			if len(list.all) == 0 {
				list.grid.Blank = "No games yet: a sheet of places moves no rating"
				list.grid.Refresh()
			}
		},
	}
}

func (p *Page) factionsSection() *Section {
	var tables []league.FactionTable
	list := p.newPeople(func(_ int, person *league.Person) []kit.Item {
		return []kit.Item{
			figure(person.Rank), {Text: person.Name, Bold: true}, muted(person.Club), figure(len(person.Results)),
			{Text: person.Points.String(), Bold: true}, muted(person.AllPoints.String()),
		}
	}, kit.Figures("#", 44), kit.Col{Title: "Player", Share: 1}, kit.Col{Title: "Club", Width: 130, Spare: true},
		kit.Figures("Events", 64), kit.Figures("Points", 76), kit.Figures("All points", 80))
	factions := kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: tables[i].Faction, Bold: true}, muted(tables[i].Table[0].Name), figure(len(tables[i].Table))}
	}, kit.Col{Title: "Faction", Share: 1.2}, kit.Col{Title: "Leader", Share: 1}, kit.Figures("Players", 64))
	factions.Blank = "No event names a faction"
	factions.OnChoose = func(i int) { list.fill(tables[i].Table) }
	card := kit.Share(3, kit.Card(list.grid))
	about := kit.Paragraph("Each faction's players, ranked by their events with it.", kit.Muted)
	return &Section{
		Title: "Factions", Icon: theme.ColorPaletteIcon(),
		content: kit.Column(heading(kit.Title("Factions"), about),
			kit.Grow(kit.Row(kit.Share(2.2, kit.Card(factions)), card))),
		render: func() {
			tables = p.Shown.Season.Factions()
			factions.Fill(len(tables), max(factions.Chosen, 0))
			kit.Reveal(len(tables) > 0, card)
			if len(tables) > 0 {
				factions.OnChoose(factions.Chosen)
			}
		},
	}
}

func (p *Page) clubsSection() *Section {
	var clubs []league.Club
	grid := kit.NewGrid(func(i int) []kit.Item {
		c := clubs[i]
		return []kit.Item{
			figure(c.Rank), {Text: c.Name, Bold: true}, figure(c.Members), {Text: c.Points.String(), Bold: true},
		}
	}, kit.Figures("#", 44), kit.Col{Title: "Club", Share: 1}, kit.Figures("Members", 90), kit.Figures("Points", 110))
	grid.Blank = "No event names a club"
	about := kit.Paragraph("A club has the sum of its members' points in the season's table.", kit.Muted)
	return &Section{
		Title: "Clubs", Icon: theme.HomeIcon(),
		content: kit.Column(heading(kit.Title("Clubs"), about), kit.Grow(kit.Card(grid))),
		render: func() {
			clubs = p.Shown.Season.Clubs()
			grid.Fill(len(clubs), grid.Chosen)
		},
	}
}
