package leagues

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/league"
	"muster/internal/say"
)

func (p *Page) eventsSection() *Section {
	var events []*league.Event
	grid := kit.NewGrid(func(i int) []kit.Item { return p.eventRow(events[i]) },
		kit.Col{Title: "Date", Width: 116}, kit.Col{Title: "Event", Share: 1.3}, kit.Col{Title: "Won by", Share: 1},
		kit.Figures("Players", 70), kit.Figures("Games", 70), kit.Col{Width: 16}, kit.Col{Title: "Notes", Share: 1.3})
	remove := kit.NewButton("Remove…", func() { p.askToRemove(events[grid.Chosen]) }).With(theme.DeleteIcon())
	about := kit.Paragraph("To correct an event, add its file again: it takes the old one's place.", kit.Muted)
	caution := kit.Note("", kit.Warn)
	return &Section{
		Title: "Events", Icon: theme.CalendarIcon(),
		content: kit.Column(heading(kit.Title("Events"), about), kit.Grow(kit.Card(grid)),
			kit.Row(kit.Grow(caution), remove)),
		render: func() {
			events = p.Shown.Season.Events
			grid.Fill(len(events), max(grid.Chosen, 0))
			caution.Set(p.caution(events))
		},
	}
}

func (p *Page) eventRow(e *league.Event) []kit.Item {
	var winners, notes []string
	for _, place := range e.Places {
		if place.Place == 1 {
			winners = append(winners, place.Name)
		}
	}
	if e.TwoDay {
		notes = append(notes, "two days")
	}
	if len(e.Places) < e.Players {
		notes = append(notes, fmt.Sprint(len(e.Places), " listed"))
	}
	if len(e.Games) == 0 {
		notes = append(notes, "places only")
	}
	note := muted("")
	if len(notes) > 0 {
		note.Text = say.Capital(say.List(notes))
	}
	if p.Shown.Settings.Points.Caution(*e) != "" {
		note.Tone = kit.Warn
	}
	return []kit.Item{
		muted(day(e.Date)), {Text: e.Name, Bold: true}, {Text: say.List(winners)}, figure(e.Players),
		figure(len(e.Games)), {}, note,
	}
}

func (p *Page) askToRemove(e *league.Event) {
	(&kit.Dialog{
		Title: "Remove " + e.Name + "?", OK: "Remove", Danger: true, Deliberate: true,
		Body: kit.Paragraph("The table and the ratings are worked out again without it. "+
			"Its own file is not touched, and Undo brings it back.", kit.Ink),
		OnOK: func() error {
			return p.change("Removed "+e.Name, func(l *league.League) error { return l.Remove(e.Key) })
		},
	}).Show(p.hub.Canvas())
}
