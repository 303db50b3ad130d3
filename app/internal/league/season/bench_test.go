package season

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"muster/app/internal/league"
	"muster/scoring"
)

// invented gives a league in which each event has 24 to 56 of the people, and five rounds.
func invented(events, people int) *league.League {
	random := rand.New(rand.NewPCG(1, 2))
	l := &league.League{Settings: league.Usual("Invented", league.KowMasters)}
	outcomes, turn := []scoring.Outcome{scoring.Win, scoring.Draw, scoring.Loss}, 0
	for i := range events {
		e := league.Event{Key: fmt.Sprint(i), Name: fmt.Sprint("Event ", i), Players: 24 + 2*random.IntN(17)}
		e.Date = string(scoring.DayOf(noon().AddDate(0, 0, random.IntN(365))))
		for place, n := range random.Perm(e.Players) {
			who := (turn + n) % people
			e.Places = append(e.Places, league.Place{
				Name: fmt.Sprint("Player Number ", who), Club: fmt.Sprint("Club ", who%200),
				Faction: fmt.Sprint("Faction ", who%25), Place: place + 1, Sixtieths: int64(60 * (e.Players - place)),
			})
		}
		turn += e.Players
		for round := range 5 {
			for order := random.Perm(e.Players); len(order) > 0; order = order[2:] {
				e.Games = append(e.Games, league.Game{Round: round + 1, Seats: [2]int(order), Outcome: outcomes[random.IntN(3)]})
			}
		}
		l.Events = append(l.Events, e)
	}
	return l
}

func BenchmarkOpen(b *testing.B) {
	for _, size := range [][2]int{{50, 500}, {500, 5000}, {5000, 5000}} {
		b.Run(fmt.Sprintf("%d events %d people", size[0], size[1]), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "big"+Extension)
			must(Create(path, invented(size[0], size[1]), noon()))
			for b.Loop() {
				f := sure(Open(path, noon))
				if rated := len(sure(f.Read()).Season.Ratings); rated != size[1] {
					b.Fatalf("%d people have a rating", rated)
				}
				must(f.Close())
			}
		})
	}
}
