package view_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

// harmless are the only types of other packages that a Hall may lead to: rules, and what happened on a table.
var harmless = strings.Fields(`time.Time time.Duration json.RawMessage jsontext.Value
	scoring.PlayerID scoring.TP scoring.Outcome scoring.Shape scoring.ShapeKind scoring.Slip scoring.Facts
	scoring.Rules scoring.Game scoring.Unplayed scoring.Scenario scoring.Rounding scoring.HouseRule
	scoring.Part scoring.PartKind scoring.Worth scoring.Halves scoring.Scale scoring.ScaleStep scoring.Zone
	scoring.System scoring.Tiebreak scoring.Bonus scoring.BonusKind scoring.Bands scoring.Decider scoring.FixedTP
	bracket.Chart bracket.Column bracket.Match bracket.Line
	briefing.Block briefing.Table dossier.Dossier dossier.Figure dossier.Member dossier.List`)

// leaks lists what is not known to be public among all that a type leads to, by fields, functions and methods.
func leaks(t reflect.Type, seen map[reflect.Type]bool) (found []string) {
	if seen[t] || t == reflect.TypeFor[time.Time]() {
		return nil
	}
	seen[t] = true
	ours := t.PkgPath() == reflect.TypeFor[view.Hall]().PkgPath()
	open := t.PkgPath() != "" || t.Kind() == reflect.Interface
	if open && !ours && !slices.Contains(harmless, t.String()) {
		return []string{t.String()}
	}
	next := inside(t)
	if ours {
		for method := range reflect.PointerTo(t).Methods() {
			next = append(next, method.Type)
		}
	}
	for _, inner := range next {
		found = append(found, leaks(inner, seen)...)
	}
	return found
}

func inside(t reflect.Type) (types []reflect.Type) {
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			types = append(types, field.Type)
		}
	case reflect.Func:
		types = slices.AppendSeq(slices.Collect(t.Ins()), t.Outs())
	case reflect.Map:
		types = append(types, t.Key(), t.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Chan:
		types = append(types, t.Elem())
	}
	return types
}

func TestNoPrivateTypeCanBeReached(t *testing.T) {
	if found := leaks(reflect.TypeFor[view.Hall](), map[reflect.Type]bool{}); len(found) > 0 {
		t.Errorf("a Hall leads to %v", found)
	}
	type leaky struct {
		Lazy  func() map[int][]*scoring.Player
		Loose any
	}
	if found := leaks(reflect.TypeFor[leaky]().Field(0).Type, map[reflect.Type]bool{}); len(found) != 1 {
		t.Errorf("a player behind a function gave %v", found)
	}
	if found := leaks(reflect.TypeFor[leaky]().Field(1).Type, map[reflect.Type]bool{}); len(found) != 1 {
		t.Errorf("a field that could hold anything gave %v", found)
	}
}

// event is a demo: three rounds played, and the fourth published.
type event struct {
	testing.TB
	*desk.Desk
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func demo(t testing.TB, game scoring.Game) event {
	m, path := desk.Muster{Games: []scoring.Game{game}, Now: time.Now}, filepath.Join(t.TempDir(), "demo.muster")
	must(m.Demo(path, ""))
	e := event{t, must(m.Open(path))}
	t.Cleanup(func() { must(0, e.Close()) })
	must(e.Do(desk.PairNext()))
	return e
}

func (e event) now() *desk.Snapshot { return must(e.Snapshot()) }

// everything writes out all that a Hall gives.
func everything(h view.Hall) string {
	all := []any{h.Name, h.Progress, h.Briefing(), h.Seatings(), h.Standings()}
	for _, rules := range h.Trials().Choices {
		all = append(all, rules.Scenario.Name)
	}
	for number := -1; number <= scoring.MaxRounds; number++ {
		round, _ := h.Round(number)
		all = append(all, round)
	}
	for _, entrant := range h.Find("") {
		p, _ := h.Player(entrant.ID)
		all = append(all, p.Entrant, p.Next, p.Rank)
		for _, g := range p.Games {
			all = append(all, g.Scenario, g.Table, g.Recap, g.Slip)
		}
	}
	var text strings.Builder
	for _, part := range all {
		fmt.Fprintf(&text, "%+v\n", part)
	}
	return text.String()
}

func TestNoPrivateWordsAreCopiedIn(t *testing.T) {
	e := demo(t, scoring.KingsOfWar())
	p := e.now().Players[0]
	p.Email, p.Allies, p.ListLink = "secret@example.org", "secret allies", "https://example.org/secret"
	must(e.Do(desk.EditPlayer(p.ID, p.Details, 0, false)))
	finale := e.now().Rules(5).Scenario.Clone()
	finale.ID, finale.Name = "finale", "The secret finale"
	must(e.Do(desk.SaveScenario(finale, 5)))
	must(0, e.Flag(p.Name, 1, 1, "a secret doubt"))
	text := everything(view.Public(e.now()))
	if strings.Contains(text, "secret") || !strings.Contains(text, p.Name) {
		t.Errorf("the hall says: %s", text)
	}
}

func TestHiddenStandingsLeaveNoRankAnywhere(t *testing.T) {
	e := demo(t, scoring.KingsOfWar())
	shown := view.Public(e.now())
	must(e.Do(desk.Configure("Hid them", func(s *scoring.Settings) {
		s.HideLastRound, s.Schedule = true, s.Schedule[:4]
	})))
	hidden := view.Public(e.now())
	if hidden.Ranking != view.Hidden || len(hidden.Standings().Rows) > 0 {
		t.Errorf("the standings are %v", hidden.Standings())
	}
	for _, phrase := range []string{"is ahead of", "of 25 ·"} {
		if strings.Contains(everything(hidden), phrase) || !strings.Contains(everything(shown), phrase) {
			t.Errorf("%q must be in the earlier hall alone", phrase)
		}
	}
}

func TestEveryPlayersGamesAddUpToTheirStanding(t *testing.T) {
	for _, game := range []scoring.Game{scoring.KingsOfWar(), mordheim.Game(), catacombs.Game(), ritual.Game()} {
		h := view.Public(demo(t, game).now())
		if len(h.Standings().Rows) == 0 {
			t.Fatalf("%s has no standings", game.Profile().Name)
		}
		for _, row := range h.Standings().Rows {
			p, _ := h.Player(row.ID)
			total := row.Adjusted
			for _, g := range p.Games {
				if g.Recap != nil && g.Round <= h.Standings().Round {
					total += g.Recap.Seats[g.Seat].TP
				}
			}
			if total != row.TP {
				t.Errorf("%s: %s has %s TP, and games worth %s", game.Profile().Name, row.Name, row.TP, total)
			}
		}
	}
}

func TestRaceManyGoroutinesReadOneHall(t *testing.T) {
	s := demo(t, scoring.KingsOfWar()).now()
	want, h := everything(view.Public(s)), view.Public(s)
	var readers sync.WaitGroup
	for range 8 {
		readers.Go(func() {
			if everything(h) != want {
				t.Error("a reader saw another hall")
			}
		})
	}
	readers.Wait()
}

func TestTheClockReads(t *testing.T) {
	now := time.Now()
	for left, want := range map[time.Duration]string{
		time.Hour:               "Time left 1:00:00 false",
		10 * time.Minute:        "Time left 10:00 true",
		time.Millisecond:        "Time left 0:01 true",
		-999 * time.Millisecond: "Time is up 0:00 true",
		-61 * time.Second:       "Time is up +1:01 true",
	} {
		r := view.Clock{Ends: now.Add(left)}.Read(now)
		if got := fmt.Sprintf("%s %s %t", r.State, r.Digits, r.Urgent); got != want {
			t.Errorf("with %s left the clock reads %q, want %q", left, got, want)
		}
	}
}

// BenchmarkPlayer is one player's page from a new Hall of 2,000 players, with the standings already worked out.
func BenchmarkPlayer(b *testing.B) {
	m := desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: time.Now}
	path := filepath.Join(b.TempDir(), "large.muster")
	must(m.Simulate(path, desk.Simulation{Setup: desk.Setup{Name: "Large"}, Players: 2000, Played: 3}))
	d := must(m.Open(path))
	b.Cleanup(func() { must(0, d.Close()) })
	s := must(d.Snapshot())
	s.Latest()
	for b.Loop() {
		view.Public(s).Player(1000)
	}
}

func TestStandingsAfterARoundLeaveOutTheNextRoundsBye(t *testing.T) {
	e := demo(t, scoring.KingsOfWar())
	must(e.Undo())
	must(e.Do(desk.AskBye(scoring.AskedBye{Player: e.now().Players[0].ID, Round: 4, Worth: scoring.WorthWin})))
	before := view.Public(e.now()).Standings()
	must(e.Do(desk.PairNext()))
	if !slices.ContainsFunc(e.now().Rounds[3].Tables, scoring.Table.IsBye) {
		t.Fatal("round 4 has no bye")
	}
	if after := view.Public(e.now()).Standings(); !reflect.DeepEqual(after, before) {
		t.Errorf("publishing round 4 changed the standings from\n%+v\nto\n%+v", before, after)
	}
	p, _ := view.Public(e.now()).Player(e.now().Players[0].ID)
	if !slices.Contains(p.Rank.Lines, "Your bye counts once round 4 has its first result.") {
		t.Errorf("the player with the bye is told %q", p.Rank.Lines)
	}
}
