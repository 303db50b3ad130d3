package settings

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"muster/internal/say"
	"muster/scoring"
)

var update = flag.Bool("update", false, "rewrite the manual's table of settings")

func usual(t *testing.T) (Values, []Setting) {
	t.Helper()
	e, err := scoring.NewEvent(scoring.KingsOfWar(), "Oak & Ash", 1<<60+1)
	if err != nil {
		t.Fatal(err)
	}
	all, err := Of(e).List()
	if err != nil {
		t.Fatal(err)
	}
	return Of(e), all
}

func TestEverySettingHasAMeaning(t *testing.T) {
	keys := Keys()
	for i, key := range keys {
		if meanings[key] == "" {
			t.Errorf("say in meanings.go what %q means, and run make settings", key)
		}
		if slices.Contains(keys[:i], key) {
			t.Errorf("two fields have the key %q", key)
		}
	}
	for key := range meanings {
		if !slices.Contains(keys, key) {
			t.Errorf("%q has a meaning, but is no setting", key)
		}
	}
}

func TestEverySettingIsInTheManual(t *testing.T) {
	const path, head = "../../../docs/settings.md", "| Key | Takes | Meaning |\n|---|---|---|\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), head)
	want := prose + head
	_, all := usual(t)
	for _, s := range all {
		want += fmt.Sprintf("| `%s` | %s | %s |\n", s.Key, say.Capital(s.Takes), s.Meaning)
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if strings.ReplaceAll(string(page), "\r\n", "\n") != want {
		t.Error("the table that ends docs/settings.md is out of date: run make settings")
	}
}

func TestWhatIsListedCanBeSet(t *testing.T) {
	_, all := usual(t)
	var blank Values
	for _, s := range all {
		changes, err := Parse(s.Key + "=" + string(s.Value))
		if err != nil {
			t.Fatal(err)
		}
		changes.Apply(&blank)
	}
	if again, err := blank.List(); err != nil || !reflect.DeepEqual(again, all) {
		t.Errorf("got %s and %v, want %s", again, err, all)
	}
}

func TestBareWords(t *testing.T) {
	v, _ := usual(t)
	changes, err := Parse("name=[A=B] 2027", "rankings_id=417", "tiebreaks=sos, vp", "hall=1,3", `seed="9"`,
		"unplayed.conceder_tp=0", "unplayed.walkover_tp=3", "unplayed.walkover_tp=null", "schedule=")
	if err != nil {
		t.Fatal(err)
	}
	changes.Apply(&v)
	got := fmt.Sprintln(v.Name, v.RankingsID, v.Tiebreaks, v.Hall, v.Seed, v.Unplayed.ConcederTP.Set,
		v.Unplayed.WalkoverTP.Set, len(v.Schedule))
	if want := "[A=B] 2027 417 [sos vp] [1 3] 9 true false 0\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRefusals(t *testing.T) {
	for pair, want := range map[string]string{
		"army-size=1":            `Did you mean "army_size"?`,
		"bye_vp=1":               `Did you mean "unplayed.bye_vp"`,
		"judging={}":             `Did you mean "judging.`,
		"zzzzzz=1":               "lists them",
		"army_size":              "needs a value",
		"army_size=":             `takes a whole number, not ""`,
		"army_size=1.5":          `takes a whole number, not "1.5"`,
		"army_size=null":         `takes a whole number, not "null"`,
		"army_size=1 2":          `takes a whole number, not "1 2"`,
		"check_in=yes":           `takes true or false, not "yes"`,
		"hall=1,x":               "each item is a whole number",
		"hall=[1,\n2,]":          "Line 2: there is a comma too many",
		"unplayed.conceder_tp=x": "takes a whole number, or null",
	} {
		if _, err := Parse(pair); say.KindOf(err) == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", pair, err, want)
		}
	}
}
