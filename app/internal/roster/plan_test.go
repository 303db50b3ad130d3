package roster

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

const heading = "Name,Club,Faction,Email\n"

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// apply carries out a plan, checking the event's rules for names at each step.
func apply(t failer, known []Known, plan Plan) []Known {
	t.Helper()
	key := func(name string) string {
		return cases.Fold().String(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
	}
	known = slices.Clone(known)
	for _, s := range plan.Steps {
		if s.Fate == Skip {
			if s.Note == "" {
				t.Fatalf("line %d is skipped without a reason", s.Line)
			}
			continue
		}
		name := s.Entry.Name
		if name == "" || name != strings.Join(strings.Fields(name), " ") || utf8.RuneCountInString(name) > MaxNameLength ||
			!utf8.ValidString(name) || !norm.NFC.IsNormalString(name) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Fatalf("line %d has the unfit name %q", s.Line, name)
		}
		if slices.ContainsFunc(known, func(k Known) bool { return k.ID != s.Player && key(k.Now.Name) == key(name) }) {
			t.Fatalf("line %d takes the name %q, which is in use", s.Line, name)
		}
		if s.Fate == Add {
			known = append(known, Known{ID: int64(len(known) + 1), Now: s.Entry, Imported: s.Imported})
		} else {
			known[s.Player-1] = Known{ID: s.Player, Now: s.Entry, Imported: s.Imported}
		}
	}
	return known
}

// wantSettled checks that importing the sheet again would change nothing.
func wantSettled(t failer, sheet Sheet, known []Known) {
	t.Helper()
	plan, err := MakePlan(sheet, known, factions, Choices{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, s := range plan.Steps {
		if s.Fate == Add || s.Fate == Update {
			t.Fatalf("importing again gives %+v\nwith %+v", s, known)
		}
	}
}

// fates gives each row's fate, followed by "?" where the preview asks.
func fates(plan Plan) string {
	var list []string
	for _, s := range plan.Steps {
		if s.Ask {
			list = append(list, s.Fate.String()+"?")
		} else {
			list = append(list, s.Fate.String())
		}
	}
	return strings.Join(list, " ")
}

func TestRepeatsAndNamesakes(t *testing.T) {
	for name, c := range map[string]struct {
		rows, fates, players string
		answers              map[int]bool
	}{
		"sent twice":   {"Sam,Oak,,s@x.org\nSAM,,Orcs,S@x.org", "Add Skip", "Sam|Oak|Orcs", nil},
		"changed army": {"Sam,Oak,Elves,s@x.org\nSam,Oak,Orcs,s@x.org", "Add Skip?", "Sam|Oak|Orcs", nil},
		"parent, child": {
			"Sam,Oak,Elves,s@x.org\nSam,Oak,Orcs,s@x.org", "Add Add?",
			"Sam|Oak|Elves\nSam (Orcs)|Oak|Orcs", map[int]bool{3: false},
		},
		"shared email":    {"Sam,,,s@x.org\nPam,,,s@x.org", "Add Add", "Sam\nPam", nil},
		"clear namesakes": {"Sam,Ash,,a@x.org\nSam,Oak,,b@x.org", "Add Add", "Sam|Ash\nSam (Oak)|Oak", nil},
		"two emails":      {"Sam,,,a@x.org\nSam,,,b@x.org", "Add Add?", "Sam\nSam (2)", nil},
		"identical":       {"Sam,Oak\nSam,Oak", "Add Skip?", "Sam|Oak", nil},
		"identical twins": {"Sam,Oak\nSam,Oak", "Add Add?", "Sam|Oak\nSam (2)|Oak", map[int]bool{3: false}},
		"two clubs":       {"Sam,Ash\nSam,Oak", "Add Add?", "Sam|Ash\nSam (Oak)|Oak", nil},
		"moved club":      {"Sam,Ash\nSam,Oak", "Add Skip?", "Sam|Oak", map[int]bool{3: true}},
		"suffix in use": {
			"Sam,Ash\nSam,Oak\nSam (Oak)", "Add Add? Add", "Sam|Ash\nSam (2)|Oak\nSam (Oak)", nil,
		},
		"details added, then repeated": {"Sam\nSam,Oak\nSam,Oak", "Add Skip? Skip?", "Sam|Oak", nil},
		"four rows, two people": {
			"Sam,,,a@x.org\nSam,Oak,Orcs\nSam,,Elves,a@x.org\nSam,Oak,Orcs",
			"Add Skip? Skip? Add?", "Sam|Oak|Elves\nSam (Orcs)|Oak|Orcs", nil,
		},
		"name too long": {"Sam\n" + strings.Repeat("é", 121), "Add Skip", "Sam", nil},
		"long namesakes": {
			strings.Repeat("é", 120) + ",Ash\n" + strings.Repeat("é", 120) + ",Oak", "Add Add?",
			strings.Repeat("é", 120) + "|Ash\n" + strings.Repeat("é", 114) + " (Oak)|Oak", nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			plan := planOf(t, heading+c.rows, nil, Choices{SamePerson: c.answers})
			if got := fates(plan); got != c.fates {
				t.Errorf("fates %q, want %q", got, c.fates)
			}
			wantPlayers(t, plan, c.players)
			wantSettled(t, bestSheet(t, heading+c.rows), apply(t, nil, plan))
		})
	}
}

func TestImportingAChangedSheet(t *testing.T) {
	for name, c := range map[string]struct {
		first                           string
		edit                            func(*Known)
		second, fates, players, missing string
	}{
		"differences": {first: "Ana,Oak,Elves\nBen\nCy", second: heading + "Di\nCy\nAna,,Orcs",
			fates: "Add Unchanged Update", players: "Di\nCy\nAna||Orcs", missing: "Ben"},
		"hand edits": {first: "Ana,Oak,Elves", edit: func(k *Known) { k.Now.Name, k.Now.Club = "Anna B", "Yew" },
			second: heading + "Ana,Oak,Orcs", fates: "Update", players: "Anna B|Yew|Orcs"},
		"both changed": {first: "Ana,,Elves", edit: func(k *Known) { k.Now.Faction = "Undead" },
			second: heading + "Ana,,Orcs", fates: "Unchanged", players: "Ana||Undead"},
		"merged, then changed": {first: "Ana,,Basileans", edit: func(k *Known) { k.Now.Faction = "Basilea" },
			second: heading + "Ana,,Orcs", fates: "Update", players: "Ana||Orcs"},
		"added by hand": {first: "Ana,Oak", edit: func(k *Known) { k.Imported = Entry{} },
			second: heading + "ana,,Orcs", fates: "Update", players: "Ana|Oak|Orcs"},
		"walk-in is not missing": {first: "Ana", edit: func(k *Known) { k.Imported = Entry{} },
			second: heading + "Ben", fates: "Add", players: "Ben"},
		"fewer columns": {first: "Ana,Oak,Elves", second: "Ana", fates: "Unchanged", players: "Ana|Oak|Elves"},
		"refunded": {first: "Ana\nBen", second: "Name,Status\nAna,Refunded\nBen,Paid",
			fates: "Skip Unchanged", players: "Ben", missing: "Ana"},
		"namesake above": {first: "Sam,Oak", second: heading + "Sam,Ash\nSam,Oak",
			fates: "Add Unchanged?", players: "Sam (Ash)|Ash\nSam|Oak"},
		"namesakes sorted": {first: "Sam,Oak,,a@x.org\nSam,Ash,,b@x.org",
			second: heading + "Sam,Ash,Orcs,b@x.org\nSam,Oak,,a@x.org",
			fates:  "Update Unchanged", players: "Sam (Ash)|Ash|Orcs\nSam|Oak"},
		"namesake instead": {first: "Sam,Oak,,a@x.org", second: heading + "Sam,Ash,,b@x.org",
			fates: "Add?", players: "Sam (Ash)|Ash", missing: "Sam"},
		"name corrected": {
			first: "Tom Ashbey,,,t@x.org", second: heading + "Tom Ashby,,,t@x.org", fates: "Update?", players: "Tom Ashby",
		},
		"first name in full": {
			first: "Jo Bell,,,j@x.org", second: heading + "Joanna Bell,,,j@x.org", fates: "Update?", players: "Joanna Bell",
		},
		"middle name dropped": {
			first: "Jo Ann Bell,,,j@x.org", second: heading + "Jo Bell,,,j@x.org", fates: "Update?", players: "Jo Bell",
		},
		"accent added": {first: "Zoe", second: heading + "Zoë", fates: "Update?", players: "Zoë"},
		"family email": {first: "Ana Bell,,,f@x.org", second: heading + "Robert Bell,,,f@x.org",
			fates: "Add?", players: "Robert Bell", missing: "Ana Bell"},
	} {
		t.Run(name, func(t *testing.T) {
			known := apply(t, nil, planOf(t, heading+c.first, nil, Choices{}))
			if c.edit != nil {
				c.edit(&known[0])
			}
			plan := planOf(t, c.second, known, Choices{})
			if got, missing := fates(plan), strings.Join(plan.Missing, ","); got != c.fates || missing != c.missing {
				t.Errorf("fates %q and missing %q, want %q and %q", got, missing, c.fates, c.missing)
			}
			wantPlayers(t, plan, c.players)
			wantSettled(t, bestSheet(t, c.second), apply(t, known, plan))
		})
	}
}

func TestNearSpellingsAreOnlyOffered(t *testing.T) {
	file := heading + "A,Iron Gate,Basileans\nB,Iron Gate,Night-stalkers\n" +
		"C,Iron Gtae,Herd\nD,Oak A,The Trident Realm of Neritica\n" +
		"E,Oak B,Dwarves\nF,,Herd\nG,,Trident Realm\nH,,Ratkin Slaves\nI,,Dark Elves"
	want := []Merge{
		{Club, "Iron Gtae", "Iron Gate", 1},
		{Faction, "Herd", "The Herd", 2},
		{Faction, "Basileans", "Basilea", 1},
		{Faction, "Night-stalkers", "Nightstalkers", 1},
		{Faction, "The Trident Realm of Neritica", "Trident Realm of Neritica", 1},
		{Faction, "Dwarves", "Dwarfs", 1},
		{Faction, "Trident Realm", "Trident Realm of Neritica", 1},
	}
	plan := planOf(t, file, nil, Choices{Merges: map[string]string{"Herd": "The Herd", "Iron Gtae": "Iron Gate"}})
	if diff := cmp.Diff(want, plan.Merges); diff != "" {
		t.Error(diff)
	}
	plan.Steps = plan.Steps[:3]
	wantPlayers(t, plan, "A|Iron Gate|Basileans\nB|Iron Gate|Night-stalkers\nC|Iron Gate|The Herd")
}

func TestTheOrganiserChangesColumnsAndLeavesRowsOut(t *testing.T) {
	sheet := bestSheet(t, "Name,Notes,Allies,List\nAna,Oak,Orcs,https://example.org/?a=1&copy=2\nTest,,,")
	sheet.Roles[1] = Club
	plan, err := MakePlan(sheet, nil, factions, Choices{LeaveOut: map[int]bool{3: true}})
	must(t, err)
	want := Entry{Name: "Ana", Club: "Oak", Allies: "Orcs", ListLink: "https://example.org/?a=1&copy=2"}
	if fates(plan) != "Add Skip" || plan.Steps[0].Entry != want {
		t.Errorf("got %+v", plan.Steps)
	}
}

func TestAnySheetImportedTwiceChangesNothing(t *testing.T) {
	row := rapid.Custom(func(t *rapid.T) string {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "cell") }
		return pick("Sam", "sam", "Pam", "Sam (Oak)") + "," + pick("", "Oak", "oak", "Ash") + "," +
			pick("", "Herd", "Orcs") + "," + pick("", "a@x.org", "b@x.org")
	})
	rapid.Check(t, func(rt *rapid.T) {
		var known []Known
		for range 2 {
			sheet := bestSheet(t, heading+strings.Join(rapid.SliceOfN(row, 1, 6).Draw(rt, "rows"), "\n"))
			plan, err := MakePlan(sheet, known, factions, Choices{Merges: map[string]string{"Herd": "The Herd"}})
			if err != nil {
				rt.Fatal(err)
			}
			known = apply(rt, known, plan)
			wantSettled(rt, sheet, known)
		}
	})
}

// largestSheets are the two shapes of sheet that would show work growing with the square of the rows.
func largestSheets() map[string]string {
	sheets := map[string]string{}
	for name, player := range map[string]func(int) string{
		"all different": func(i int) string { return fmt.Sprint("Zoë ", i) },
		"one name":      func(int) string { return "Sam Reed" },
	} {
		var file strings.Builder
		file.WriteString(heading)
		for i := range MaxRows {
			club := strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(i*7919))
			fmt.Fprintf(&file, "%s,Club %s,Elves,p%d@example.org\n", player(i), club, i)
		}
		sheets[name] = file.String()
	}
	return sheets
}

func TestTheLargestSheetImportedTwiceChangesNothing(t *testing.T) {
	for name, file := range largestSheets() {
		var known []Known
		for i, s := range planOf(t, file, nil, Choices{}).Steps {
			known = append(known, Known{ID: int64(i + 1), Now: s.Entry, Imported: s.Imported})
		}
		if again := fates(planOf(t, file, known, Choices{})); strings.Count(again, "Unchanged") != MaxRows {
			t.Errorf("%s: the fates are %.60s", name, again)
		}
	}
}

func BenchmarkTheLargestSheet(b *testing.B) {
	for name, file := range largestSheets() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				planOf(b, file, nil, Choices{})
			}
		})
	}
}
