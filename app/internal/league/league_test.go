package league

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/internal/say"
	"muster/scoring"
)

// event has its people in order, each as "name" or "name/faction/club".
func event(key, date string, people ...string) Event {
	e := Event{Key: key, Name: key, Date: date, Players: len(people)}
	for i, person := range people {
		parts := strings.Split(person+"//", "/")
		e.Places = append(e.Places, Place{Name: parts[0], Faction: parts[1], Club: parts[2], Place: i + 1})
	}
	return e
}

func leagueOf(t *testing.T, points Formula, best int, events ...Event) *League {
	l := &League{Settings: Usual("Season", points)}
	l.Settings.Best = best
	for _, e := range events {
		if _, err := l.Add(e); err != nil {
			t.Fatal(err)
		}
	}
	return l
}

func lines(people []*Person) string {
	var all []string
	for _, p := range people {
		all = append(all, fmt.Sprint(p.Rank, " ", p.Name, " ", p.Points, "/", p.AllPoints))
	}
	return strings.Join(all, ", ")
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatAPlaceIsWorth(t *testing.T) {
	for _, c := range []struct {
		formula        Formula
		players, place int
		twoDay         bool
		want           string
	}{
		{KowMasters, 10, 1, false, "70"}, {KowMasters, 10, 10, false, "7"}, {KowMasters, 7, 2, false, "57.43"},
		{KowMasters, 40, 3, false, "85.50"}, {KowMasters, 40, 1, true, "100"},
		{ByPlace(31), 40, 1, false, "30"}, {ByPlace(31), 40, 35, false, "0"}, {ByTP, 4, 1, false, "12.50"},
	} {
		place := Place{Place: c.place, Sixtieths: 750}
		same(t, c.formula.Of(&Event{Players: c.players, TwoDay: c.twoDay}, place).String(), c.want)
	}
	for _, bad := range []Formula{"", "place:", "place:1", "place:x", "elo"} {
		same(t, say.KindOf(Usual("Season", bad).Validate()), BadSettings)
	}
}

func TestTheBestEventsCountThenAllAndLevelPeopleShareARank(t *testing.T) {
	s := leagueOf(t, ByPlace(5), 1,
		event("a", "2027-01-01", "Ana/Elves/Anvil", "Ben/Orcs/Anvil", "Cy/Elves"),
		event("b", "2027-02-01", "Di/Elves/Harbour", "ana/Orcs"),
		event("c", "2027-03-01", "Ed//Harbour", "B  EN")).Season()
	same(t, lines(s.Table), "1 Ana 4/7, 2 Di 4/4, 2 Ed 4/4, 4 Ben 3/6, 5 Cy 2/2")
	ana := s.Person("ANA").Results
	same(t, [2]bool{ana[0].Counts, ana[1].Counts}, [2]bool{true, false})
	same(t, lines(s.Factions()[0].Table), "1 Ana 4/4, 1 Di 4/4, 3 Cy 2/2")
	same(t, fmt.Sprint(s.Clubs()), "[{1 Harbour 8 2} {2 Anvil 7 2}]")
}

func TestNearSpellingsAreOfferedAndNeverMergedUnasked(t *testing.T) {
	l := leagueOf(t, ByPlace(5), 0,
		event("a", "2027-01-01", "Zoë Marsh", "Jon Harrow", "Jan Harrow", "Mina Holt"),
		event("b", "2027-02-01", "Zoe Marsh", "Holt Mina", "Odile Varga"))
	offers := func() (names []string) {
		for _, pair := range l.Season().NearSpellings() {
			names = append(names, pair[0].Name+"="+pair[1].Name)
		}
		return slices.Sorted(slices.Values(names))
	}
	same(t, fmt.Sprint(offers()), "[Mina Holt=Holt Mina Zoë Marsh=Zoe Marsh]")
	same(t, say.KindOf(l.Clone().Merge("Jan Harrow", "Jon Harrow")), TwoPeople)
	l.KeepApart("Holt Mina", "Mina Holt")
	same(t, l.Merge("Zoe Marsh", "Zoë Marsh"), nil)
	same(t, len(offers()), 0)

	_, err := l.Add(event("c", "2027-03-01", "zoe marsh", "Z Marsh-Lowe"))
	same(t, err, nil)
	same(t, lines(l.Season().Table[:1]), "1 Zoë Marsh 12/12")
	same(t, l.Split("b", "Zoë Marsh", "Zoe Marsh (Leeds)"), nil)
	same(t, lines(l.Season().Table[:1]), "1 Zoë Marsh 8/8")
	same(t, l.Unmerge("Zoe Marsh"), nil)
	same(t, len(l.Season().Person("Zoë Marsh").Results), 1)
}

func TestAnImpossibleEventIsRefusedAndTheSameOneReplaces(t *testing.T) {
	l := leagueOf(t, ByPlace(5), 0, event("a", "2027-01-01", "Ana", "Ben"))
	beyond := event("b", "2027-01-02", "Ana", "Ben")
	beyond.Players = 1
	for kind, e := range map[say.Kind]Event{BadPlace: beyond, TwoPeople: event("b", "2027-01-02", "Ana", "ANA")} {
		_, err := l.Add(e)
		same(t, say.KindOf(err), kind)
	}
	replaced, err := l.Add(event("a", "2027-01-01", "Ben", "Ana"))
	same(t, replaced && err == nil, true)
	same(t, lines(l.Season().Table), "1 Ben 4/4, 2 Ana 3/3")
}

func TestRatingsGoByDateAndRound(t *testing.T) {
	early, late := event("early", "2027-01-01", "Ana/Elves", "Ben"), event("late", "2027-02-01", "Ben", "Ana/Orcs")
	early.Games = []Game{{2, [2]int{0, 1}, scoring.Draw}, {1, [2]int{0, 1}, scoring.Win}}
	late.Games = []Game{{1, [2]int{1, 0}, scoring.Loss}}
	l := leagueOf(t, ByTP, 0, late, early)
	ana := l.Season().Person("Ana")
	// 1500 + 32 × ½, then a draw when 54.6% was expected, then a loss when 54.2% was.
	same(t, fmt.Sprintf("%.1f %.1f %.1f", ana.Games[0].After, ana.Games[1].After, ana.Rating), "1516.0 1514.5 1497.2")
	same(t, fmt.Sprint(ana.Opponents(), ana.Factions()), "[{Ben 1 1 1}] [{Elves 1 1 0} {Orcs 0 0 1}]")
	l.Settings.Elo = NAFElo
	same(t, fmt.Sprintf("%.2f", l.Season().Person("Ana").Games[0].After), "151.41")
}

func TestTheBestEventsAreTheBestChoiceOfThem(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		l, best := leagueOf(t, KowMasters, 0), 1+random.IntN(4)
		l.Settings.Best = best
		for n := range 7 {
			var people []string
			for _, i := range random.Perm(9)[:2+random.IntN(7)] {
				people = append(people, fmt.Sprint("P", i))
			}
			_, err := l.Add(event(fmt.Sprint(n), "2027-01-01", people...))
			same(t, err, nil)
		}
		for _, p := range l.Season().Table {
			if most := bestChoice(p.Results, best); math.Abs(p.Points.Float()-most) > 0.0051 {
				t.Fatalf("%s has %s from the best %d, and could have %.2f", p.Name, p.Points, best, most)
			}
		}
	}
}

func bestChoice(results []Result, n int) float64 {
	if len(results) == 0 || n == 0 {
		return 0
	}
	field := float64(results[0].Event.Players)
	points := 60 + field - float64(results[0].Place.Place-1)*(60+field)/field
	return max(points+bestChoice(results[1:], n-1), bestChoice(results[1:], n))
}
