package games_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

// fillIn enters "key=value" pairs in order, each in a box that the form asks for by then.
func fillIn(t *testing.T, game scoring.Game, entries string) form.State {
	t.Helper()
	p := game.Profile()
	rules := scoring.Rules{Game: game, Scenario: p.Scenarios[0], System: p.Systems[0]}
	f := games.Form(form.Table{Rules: rules, Names: []string{"Ana", "Ben"}[:p.MinSeats]})
	v, err := f.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	for entry := range strings.FieldsSeq(entries) {
		key, value, _ := strings.Cut(entry, "=")
		if !slices.ContainsFunc(f.Evaluate(v).Fields(), func(box form.Field) bool { return box.Key == form.Key(key) }) {
			t.Fatalf("the form has no box %s", key)
		}
		v.Set(form.Key(key), value)
	}
	return f.Evaluate(v)
}

const (
	anaStands = "standing.1=s standing.2=r "
	greta     = anaStands + "warriors.1.1.name=Greta warriors.1.1.kind=h warriors.leader.1=Greta "
	anaLoots  = greta + "chests.2.roll=5 chests.2.fate=seat-1 chests.2.fate.bearer.1=Greta "
	raided    = "treasure.stored.1=d3d2s treasure.stored.2=0 treasure.carried.1=0 treasure.carried.2=s "
	team      = "heroes=3 heroes_alive=2 priestess_alive=y last_turn=7 "
	chanted   = team + "incantations.1.turn=2 incantations.1.relics=5 incantations.1.successes=4 " +
		"incantations.2.turn=7 incantations.2.relics=4 incantations.2.successes=6 "
)

func TestAWholeSlipIsEnteredThroughItsBoxes(t *testing.T) {
	for _, c := range []struct {
		game                 scoring.Game
		entries, field, want string
	}{
		{mordheim.Game(), anaLoots, "chests", `[{"roll":5,"carried_off":{"seat":1,"warrior":"Greta"}}]`},
		{
			mordheim.Game(), greta + "warriors.1.1.fate=o warriors.1.1.enemies=2", "warriors",
			`[[{"name":"Greta","kind":"hero","leader":true,"survived":true,"out_of_action":true,"enemies_out":2}],[]]`,
		},
		{
			mordheim.Game(), anaStands + "chests.late=yes chests.1.late=yes chests.1.roll=3 chests.1.fate=left",
			"chests", `[{"roll":3,"after_rout":true,"killed":true}]`,
		},
		{mordheim.Game(), anaLoots + "chests.2.roll=3", "chests", `[{"roll":3}]`},
		{catacombs.Game(), raided + "sunset=9", "sunset", "9"},
		{ritual.Game(), chanted + "relics_left=1", "relics_left", "1"},
	} {
		s := fillIn(t, c.game, c.entries)
		if got := string(s.Slip.Facts[c.field]); s.Verdict.Standing != form.Ready || got != c.want {
			t.Errorf("%s gives %s, with %v %v", c.entries, got, s.Verdict, s.Faults)
		}
	}
}

func TestEachTroubleStandsAtItsBox(t *testing.T) {
	const row2 = "incantations.2.relics incantations.2.successes incantations.2.turn"
	for _, c := range []struct {
		game     scoring.Game
		entries  string
		standing form.Standing
		boxes    string
	}{
		{mordheim.Game(), anaStands + "chests.3.roll=6", form.Unfinished, "chests.3.fate"},
		{mordheim.Game(), greta + "chests.3.roll=6 chests.3.fate=seat-1", form.Unfinished, "chests.3.fate.bearer.1"},
		{mordheim.Game(), anaStands + "warriors.2.1.name=Rats", form.Unfinished, "warriors.2.1.kind"},
		{mordheim.Game(), "standing.1=r standing.2=r", form.Faulty, "standing.1 standing.2"},
		{mordheim.Game(), anaStands + "chests.1.roll=0", form.Faulty, "chests.1.roll"},
		{mordheim.Game(), greta + "warriors.1.2.name=greta", form.Faulty, "warriors.1.2.name"},
		{mordheim.Game(), greta + "warriors.1.2.name=" + strings.Repeat("x", 61), form.Faulty, "warriors.1.2.name"},
		{mordheim.Game(), anaLoots + "warriors.1.2.name=Otto warriors.1.1.fate=a", form.Faulty, "chests.2.fate.bearer.1"},
		{
			mordheim.Game(), anaStands + "chests.late=yes chests.4.late=yes chests.4.roll=6 chests.4.fate=seat-2",
			form.Faulty, "chests.4.fate",
		},
		{
			mordheim.Game(), anaStands + "chests.late=yes chests.4.late=yes chests.4.roll=4 standing.2=s",
			form.Faulty, "chests.4.late",
		},
		{mordheim.Game(), "standing.1=s standing.2=s", form.Doubtful, "standing.1 standing.2"},
		{mordheim.Game(), greta + "warriors.1.1.enemies=22", form.Doubtful, "warriors.1.1.enemies"},
		{catacombs.Game(), raided + "treasure.carried.2=", form.Unfinished, "treasure.carried.2"},
		{catacombs.Game(), raided + "treasure.carried.1=03", form.Faulty, "treasure.carried.1"},
		{catacombs.Game(), raided + "sunset=0", form.Faulty, "sunset"},
		{catacombs.Game(), raided + "treasure.stored.2=sssssssssssss", form.Doubtful, "treasure.stored.2"},
		{ritual.Game(), chanted + "incantations.2.successes=", form.Unfinished, "incantations.2.successes"},
		{ritual.Game(), team, form.Unfinished, ""},
		{ritual.Game(), chanted + "heroes_alive=4", form.Faulty, "heroes_alive"},
		{ritual.Game(), chanted + "incantations.2.relics=6", form.Faulty, row2},
		{ritual.Game(), chanted + "incantations.2.successes=66", form.Doubtful, "incantations.2.successes"},
	} {
		s := fillIn(t, c.game, c.entries)
		at := map[form.Standing][]form.Key{
			form.Unfinished: s.Blanks(),
			form.Faulty:     slices.Sorted(maps.Keys(s.Faults)),
			form.Doubtful:   slices.Sorted(maps.Keys(s.Doubts)),
		}[s.Verdict.Standing]
		same := slices.EqualFunc(at, strings.Fields(c.boxes), func(a form.Key, b string) bool { return a == form.Key(b) })
		if s.Verdict.Standing != c.standing || !same {
			t.Errorf("%s gives %v at %v", c.entries, s.Verdict, at)
		}
	}
}

func TestWhatNoBoxAsksIsKept(t *testing.T) {
	for game, saved := range map[scoring.Game]scoring.Facts{
		mordheim.Game(): {"standing": []byte(`[true,false]`), "chests": []byte(`[]`), "warriors": []byte(
			`[[{"name":"Rats","kind":"henchmen","out_of_action":true,"enemies_out":3}],[]]`)},
		catacombs.Game(): {
			"treasure": []byte(`[[],[]]`), "rolls": []byte(`[{"turn":4,"seat":2,"action":"search","dice":[2]}]`),
		},
		ritual.Game(): {
			"heroes": []byte(`3`), "heroes_alive": []byte(`0`), "priestess_alive": []byte(`true`),
			"last_turn": []byte(`5`), "incantations": []byte(`[]`), "barricades": []byte(`[12,0]`),
		},
	} {
		p := game.Profile()
		rules := scoring.Rules{Game: game, Scenario: p.Scenarios[0], System: p.Systems[0]}
		f := games.Form(form.Table{Rules: rules, Names: []string{"Ana", "Ben"}[:p.MinSeats]})
		v, err := f.Load(&scoring.Slip{Facts: saved})
		if s := f.Evaluate(v); err != nil || s.Result == nil || !s.Result.Slip.Facts.Equal(saved) {
			t.Errorf("%s came back as %s: %v %v", saved, s.Slip.Facts, err, s.Faults)
		}
	}
}
