package publish

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/scoring"
)

const (
	demoSeed   = 2026
	demoPeople = 26
)

var demoEvents = []struct {
	name, date      string
	players, rounds int
}{
	{"Frost Moot", "2026-01-17", 14, 3}, {"Thaw Skirmish", "2026-02-21", 12, 3}, {"Spring Levy", "2026-04-11", 18, 4},
	{"May Melee", "2026-05-16", 16, 3}, {"Midsummer Clash", "2026-06-20", 22, 4}, {"Harvest War", "2026-09-05", 14, 3},
	{"Bonfire Brawl", "2026-10-31", 16, 3}, {"Last Stand", "2026-12-05", 20, 4},
}

// Demo writes a season of simulated events, whose invented players overlap. One near spelling is left to settle.
func Demo(m desk.Muster, path string) error {
	folder, err := os.MkdirTemp("", "muster-league-")
	if err != nil {
		return fmt.Errorf("The demo league could not be made: %w.", err)
	}
	l, err := demoLeague(m, folder)
	if err := errors.Join(err, os.RemoveAll(folder)); err != nil {
		return err
	}
	return season.Create(path, l, m.Now())
}

func demoLeague(m desk.Muster, folder string) (*league.League, error) {
	simulate := func(n int, s desk.Simulation) (*scoring.Event, error) {
		s.Seed = new(int64(demoSeed + n))
		return m.Simulate(filepath.Join(folder, fmt.Sprint(n, desk.Extension)), s)
	}
	everyone, err := simulate(0, desk.Simulation{Players: demoPeople})
	if err != nil {
		return nil, err
	}
	l := &league.League{Settings: league.Usual("Demo league", league.KowMasters)}
	random := rand.New(rand.NewPCG(demoSeed, 0))
	for i, day := range demoEvents {
		setup := desk.Setup{Name: day.name, Rounds: new(day.rounds)}
		played, err := simulate(i+1, desk.Simulation{Setup: setup, Players: day.players, Played: day.rounds})
		if err != nil {
			return nil, err
		}
		recast(played, everyone.Players, random)
		e, err := season.FromEvent(played, fmt.Sprint("demo-", i+1), season.Options{Date: day.date})
		if err != nil {
			return nil, err
		}
		if i == len(demoEvents)-1 {
			misspell(&e.Places[len(e.Places)/2])
		}
		if _, err := l.Add(e); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// recast gives an event's places to some of the league's people. Those early in the list tend to do better.
func recast(e *scoring.Event, people []scoring.Player, random *rand.Rand) {
	came, form := random.Perm(len(people))[:len(e.Players)], make([]int, len(people))
	for i := range form {
		form[i] = i + random.IntN(len(people))
	}
	slices.SortStableFunc(came, func(a, b int) int { return cmp.Compare(form[a], form[b]) })
	for place, s := range e.PairingOrder(len(e.Rounds)) {
		p, person := e.Player(s.Player.ID), people[came[place]]
		p.Name, p.Club = person.Name, person.Club
		// Most keep to one army.
		if random.IntN(6) > 0 {
			p.Faction = person.Faction
		}
	}
}

// misspell types the last letter of a name twice.
func misspell(p *league.Place) {
	letters := []rune(p.Name)
	p.Name += string(letters[len(letters)-1])
}
