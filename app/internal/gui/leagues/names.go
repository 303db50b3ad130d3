package leagues

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/league"
	"muster/internal/say"
)

func (p *Page) namesSection() *Section {
	near := kit.NewGrid(func(i int) []kit.Item { return []kit.Item{sketch(p.near[i][0]), sketch(p.near[i][1])} },
		kit.Col{Title: "Is this", Share: 1}, kit.Col{Title: "the same person as", Share: 1})
	near.Lines, near.Blank = 2, "No near spellings are left to settle"
	merge := kit.NewButton("One person…", func() { p.askWhichSpelling(p.near[near.Chosen]) })
	apart := kit.NewButton("Two people", func() {
		a, b := p.near[near.Chosen][0].Name, p.near[near.Chosen][1].Name
		p.hub.Try(p.change("Kept "+a+" and "+b+" as two people", func(l *league.League) error {
			l.KeepApart(a, b)
			return nil
		}))
	})
	merged := kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: p.Shown.Merges[i].Alias}, {Text: p.Shown.Merges[i].Name, Bold: true}}
	}, kit.Col{Title: "Spelling", Share: 1}, kit.Col{Title: "Counts as", Share: 1})
	merged.Blank = "Nothing has been merged"
	unmerge := kit.NewButton("Unmerge", func() {
		alias := p.Shown.Merges[merged.Chosen].Alias
		p.hub.Try(p.change("Unmerged "+alias, func(l *league.League) error { return l.Unmerge(alias) }))
	})
	about := kit.Paragraph("Nothing is merged unasked. For any other spelling, or for two people with one name, "+
		"open the player's page.", kit.Muted)
	return &Section{
		Title: "Names", Icon: theme.AccountIcon(),
		content: kit.Column(heading(kit.Title("Names"), about), kit.Grow(kit.Row(
			kit.Share(3, kit.Card(kit.Column(kit.Caption("Near spellings"), kit.Grow(near), kit.Row(merge, apart)))),
			kit.Share(2, kit.Card(kit.Column(kit.Caption("Merged"), kit.Grow(merged), kit.Row(unmerge))))))),
		render: func() {
			near.Fill(len(p.near), max(near.Chosen, 0))
			merged.Fill(len(p.Shown.Merges), max(merged.Chosen, 0))
			kit.Allow(near.Count > 0, merge, apart)
			kit.Allow(merged.Count > 0, unmerge)
		},
	}
}

// sketch is a name over what helps to tell who it is.
func sketch(person *league.Person) kit.Item {
	last := person.Results[len(person.Results)-1]
	events := say.Count(len(person.Results), "event", "events")
	if len(person.Results) == 1 {
		events = last.Event.Name
	}
	return kit.Item{Text: person.Name, Bold: true, Under: dotted(events, person.Club, last.Faction)}
}

func (p *Page) merge(alias, name string) error {
	return p.change("Merged "+alias+" into "+name, func(l *league.League) error { return l.Merge(alias, name) })
}

func (p *Page) askWhichSpelling(pair [2]*league.Person) {
	names := []string{pair[1].Name, pair[0].Name}
	keep := kit.NewSelect(names, nil)
	(&kit.Dialog{
		Title: "One person", OK: "Merge",
		Body: kit.Column(kit.Field("Spell the name", keep),
			kit.Paragraph("The other spelling counts as this person, in later events too.", kit.Muted)),
		OnOK: func() error { return p.merge(names[1-keep.SelectedIndex()], names[keep.SelectedIndex()]) },
	}).Show(p.hub.Canvas())
}

// askToMerge joins a person to any other, however unlike their names.
func (p *Page) askToMerge(person *league.Person) {
	other := kit.NewEntry("The name to keep")
	other.Suggestions = kit.Labels(p.Shown.Season.Table, func(o *league.Person) string { return o.Name })
	other.Suggestions = slices.DeleteFunc(other.Suggestions, func(name string) bool { return name == person.Name })
	(&kit.Dialog{
		Title: person.Name + " is the same person as", OK: "Merge",
		Body: kit.Column(other, kit.Paragraph("Their events are joined under that name, and so are later ones.", kit.Muted)),
		OnOK: func() error {
			if say.Tidy(other.Text) == "" {
				return errors.New("Type the other name.")
			}
			return p.merge(person.Name, other.Completed())
		},
	}).Show(p.hub.Canvas())
}

// askToSplit gives some of a person's events to a namesake.
func (p *Page) askToSplit(person *league.Person) {
	as, list := kit.NewEntry("Such as "+person.Name+" (Leeds)"), kit.Spaced(0)
	var ticks []*kit.Check
	for _, r := range person.Results {
		ticks = append(ticks, kit.NewCheck(dotted(r.Event.Name, r.Club, r.Faction), nil))
		list.Add(ticks[len(ticks)-1])
	}
	split := func(l *league.League) error {
		if !slices.ContainsFunc(ticks, func(c *kit.Check) bool { return c.Checked }) {
			return errors.New("Tick the events that were the namesake's.")
		}
		for i, r := range person.Results {
			if !ticks[i].Checked {
				continue
			}
			if err := l.Split(r.Event.Key, person.Name, as.Text); err != nil {
				return err
			}
		}
		return nil
	}
	(&kit.Dialog{
		Title: "Another " + person.Name, OK: "Tell them apart", Width: 620,
		Body: kit.Column(kit.Field("Call the other one", as), kit.Field("Their events", list)),
		OnOK: func() error { return p.change("Told "+say.Tidy(as.Text)+" from "+person.Name, split) },
	}).Show(p.hub.Canvas())
}
