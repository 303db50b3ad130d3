package league

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"muster/scoring"
)

// Elo are the rules of a rating.
type Elo struct {
	Start int `json:"start"`
	Scale int `json:"scale"`
	// K is the most that a game moves a rating. With 0 it is 2√min(players, 32).
	K int `json:"k"`
}

// The presets.
var (
	UsualElo = Elo{Start: 1500, Scale: 400, K: 32}
	NAFElo   = Elo{Start: 150, Scale: 150}
)

func (r Elo) k(e *Event) float64 {
	return cmp.Or(float64(r.K), 2*math.Sqrt(float64(min(e.Players, 32))))
}

// Rated is one of a person's games.
type Rated struct {
	Event    *Event
	Round    int
	Opponent *Person
	// Faction is the person's own, and After their rating once the game was played.
	Faction string
	Outcome scoring.Outcome
	After   float64
}

var (
	worth    = map[scoring.Outcome]float64{scoring.Win: 1, scoring.Draw: 0.5}
	reversed = map[scoring.Outcome]scoring.Outcome{
		scoring.Win: scoring.Loss, scoring.Draw: scoring.Draw, scoring.Loss: scoring.Win,
	}
)

// rate goes through the games by date and round. Events of one day are taken in the order that they were added.
func (s *Season) rate(fields map[*Event][]*Person) {
	rules := s.league.Settings.Elo
	for _, e := range s.Events {
		byRound := func(a, b Game) int { return cmp.Compare(a.Round, b.Round) }
		for _, g := range slices.SortedStableFunc(slices.Values(e.Games), byRound) {
			a, b := fields[e][g.Seats[0]], fields[e][g.Seats[1]]
			expected := 1 / (1 + math.Pow(10, (b.Rating-a.Rating)/float64(rules.Scale)))
			change := rules.k(e) * (worth[g.Outcome] - expected)
			a.Rating, b.Rating = a.Rating+change, b.Rating-change
			a.Games = append(a.Games, Rated{e, g.Round, b, e.Places[g.Seats[0]].Faction, g.Outcome, a.Rating})
			b.Games = append(b.Games, Rated{e, g.Round, a, e.Places[g.Seats[1]].Faction, reversed[g.Outcome], b.Rating})
		}
	}
	s.Ratings = slices.DeleteFunc(slices.Clone(s.Table), func(p *Person) bool { return len(p.Games) == 0 })
	slices.SortStableFunc(s.Ratings, func(a, b *Person) int { return cmp.Compare(b.Rating, a.Rating) })
}

// Record is how some of a person's games went.
type Record struct {
	Name                string
	Wins, Draws, Losses int
}

// Played counts the games.
func (r Record) Played() int { return r.Wins + r.Draws + r.Losses }

// Opponents gives the person's record against each, the most played first.
func (p *Person) Opponents() []Record {
	return p.records(func(g Rated) string { return g.Opponent.Name })
}

// Factions gives their record with each, the most played first.
func (p *Person) Factions() []Record { return p.records(func(g Rated) string { return g.Faction }) }

func (p *Person) records(nameOf func(Rated) string) (records []Record) {
	at := map[string]int{}
	for _, g := range p.Games {
		key := keyOf(nameOf(g))
		if key == "" {
			continue
		}
		if _, known := at[key]; !known {
			at[key], records = len(records), append(records, Record{Name: nameOf(g)})
		}
		r := &records[at[key]]
		switch g.Outcome {
		case scoring.Win:
			r.Wins++
		case scoring.Draw:
			r.Draws++
		case scoring.Loss:
			r.Losses++
		}
	}
	slices.SortFunc(records, func(a, b Record) int {
		return cmp.Or(b.Played()-a.Played(), strings.Compare(a.Name, b.Name))
	})
	return records
}
