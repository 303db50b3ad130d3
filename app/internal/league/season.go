package league

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Season is all that follows from a league. Nothing changes it.
type Season struct {
	// Events are in order of date.
	Events []*Event
	// Table has everyone, best first. Ratings has those with a rated game, best first.
	Table, Ratings []*Person

	league *League
	people map[string]*Person
}

// Person is one line of the table, and their page.
type Person struct {
	// Club is that of their latest event that gives one.
	Name, Club string
	Rank       int
	// Points are those of the events that count.
	Points, AllPoints Points
	// Results and Games are in order of date.
	Results []Result
	Games   []Rated
	Rating  float64
}

// Result is a person's place in one event.
type Result struct {
	Event *Event
	Place
	Points Points
	Counts bool
}

// Season works out the table and the ratings.
func (l *League) Season() *Season {
	s, d := &Season{league: l, people: map[string]*Person{}}, l.directory()
	for i := range l.Events {
		s.Events = append(s.Events, &l.Events[i])
	}
	slices.SortStableFunc(s.Events, func(a, b *Event) int { return strings.Compare(a.Date, b.Date) })
	fields := make(map[*Event][]*Person, len(s.Events))
	for _, e := range s.Events {
		for _, place := range e.Places {
			name, key := d.who(e.Key, place.Name)
			if s.people[key] == nil {
				s.people[key] = &Person{Name: name, Rating: float64(l.Settings.Elo.Start)}
				s.Table = append(s.Table, s.people[key])
			}
			p := s.people[key]
			p.Club = cmp.Or(place.Club, p.Club)
			p.Results = append(p.Results, Result{Event: e, Place: place, Points: l.Settings.Points.Of(e, place)})
			fields[e] = append(fields[e], p)
		}
	}
	rank(s.Table, l.Settings.Best)
	s.rate(fields)
	return s
}

// Person finds someone by any spelling that is theirs, or gives nil.
func (s *Season) Person(name string) *Person {
	_, key := s.league.directory().who("", name)
	return s.people[key]
}

// rank totals each person's best results, and puts them in order. Level people share a rank.
func rank(people []*Person, best int) {
	for _, p := range people {
		p.total(best)
	}
	level := func(a, b *Person) int { return cmp.Or(b.Points.Compare(a.Points), b.AllPoints.Compare(a.AllPoints)) }
	slices.SortFunc(people, func(a, b *Person) int { return cmp.Or(level(a, b), strings.Compare(a.Name, b.Name)) })
	for i, p := range people {
		p.Rank = i + 1
		if i > 0 && level(people[i-1], p) == 0 {
			p.Rank = people[i-1].Rank
		}
	}
}

func (p *Person) total(best int) {
	order := make([]*Result, len(p.Results))
	for i := range p.Results {
		order[i] = &p.Results[i]
	}
	slices.SortStableFunc(order, func(a, b *Result) int { return b.Points.Compare(a.Points) })
	for i, r := range order {
		p.AllPoints, r.Counts = p.AllPoints.plus(r.Points), best == 0 || i < best
		if r.Counts {
			p.Points = p.AllPoints
		}
	}
}

// FactionTable ranks the players of one faction by their events with it.
type FactionTable struct {
	Faction string
	Table   []*Person
}

// Factions gives a table for each faction, by name. The KoW Masters count one event fewer in these.
func (s *Season) Factions() (tables []FactionTable) {
	best := s.league.Settings.Best
	if s.league.Settings.Points == KowMasters && best > 1 {
		best--
	}
	byKey := map[string]*FactionTable{}
	for _, p := range s.Table {
		rows := map[string]*Person{}
		for _, r := range p.Results {
			key := keyOf(r.Faction)
			if byKey[key] == nil {
				byKey[key] = &FactionTable{Faction: r.Faction}
			}
			if rows[key] == nil {
				rows[key] = &Person{Name: p.Name, Club: p.Club}
				byKey[key].Table = append(byKey[key].Table, rows[key])
			}
			rows[key].Results = append(rows[key].Results, r)
		}
	}
	delete(byKey, "")
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		rank(byKey[key].Table, best)
		tables = append(tables, *byKey[key])
	}
	return tables
}

// Club is one line of the table of clubs. Its points are those of its members in the season's table.
type Club struct {
	Rank    int
	Name    string
	Points  Points
	Members int
}

// Clubs gives the table of clubs, best first.
func (s *Season) Clubs() (clubs []Club) {
	at := map[string]int{}
	for _, p := range s.Table {
		key := keyOf(p.Club)
		if key == "" {
			continue
		}
		if _, known := at[key]; !known {
			at[key], clubs = len(clubs), append(clubs, Club{Name: p.Club})
		}
		club := &clubs[at[key]]
		club.Points, club.Members = club.Points.plus(p.Points), club.Members+1
	}
	slices.SortStableFunc(clubs, func(a, b Club) int { return b.Points.Compare(a.Points) })
	for i := range clubs {
		clubs[i].Rank = i + 1
		if i > 0 && clubs[i].Points.Compare(clubs[i-1].Points) == 0 {
			clubs[i].Rank = clubs[i-1].Rank
		}
	}
	return clubs
}
