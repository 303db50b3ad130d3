package say_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"muster/internal/say"
)

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{say.Count(0, "bye", "byes"), "0 byes"},
		{say.Count(1, "bye", "byes"), "1 bye"},
		{say.Count(21, "bye", "byes"), "21 byes"},
		{say.List(nil), ""},
		{say.List([]string{"Ana"}), "Ana"},
		{say.List([]string{"Ana", "Ben"}), "Ana and Ben"},
		{say.List(say.Numbers([]int{1, 2, 30})), "1, 2 and 30"},
		{say.Capital(""), ""},
		{say.Capital("élan of VP"), "Élan of VP"},
		{say.Excerpt(strings.Repeat("é", 40)), strings.Repeat("é", 40)},
		{say.Excerpt(strings.Repeat("é", 41)), strings.Repeat("é", 40) + "…"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	for n, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 12: "12th", 13: "13th", 21: "21st", 111: "111th", 102: "102nd",
	} {
		if got := say.Ordinal(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesAreFolded(t *testing.T) {
	for _, c := range []struct{ name, tidy, key, plain string }{
		{" Ada\t\x00Alder\u00a0", "Ada Alder", "ada alder", "ada alder"},
		{"Zoe\u0308 O’Neil", "Zoë O’Neil", "zoë o’neil", "zoe oneil"},
		{"Søren Weiß-Łuk", "Søren Weiß-Łuk", "søren weiss-łuk", "soren weiss luk"},
		{"Sam Reed (Oak)", "Sam Reed (Oak)", "sam reed (oak)", "sam reed  oak "},
		{"İpek Işık", "İpek Işık", "i\u0307pek işık", "ipek isik"},
		{"A\xffb", "A\ufffdb", "a\ufffdb", "a\ufffdb"},
	} {
		got := [3]string{say.Tidy(c.name), say.Key(c.name), say.Plain(c.name)}
		if want := [3]string{c.tidy, c.key, c.plain}; got != want {
			t.Errorf("%q: got %q, want %q", c.name, got, want)
		}
	}
}

func within(letters int) func(string) bool {
	return func(line string) bool { return utf8.RuneCountInString(line) <= letters }
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":                       nil,
		"hold the line now":      {"hold the", "line now"},
		"one\r\n\ntwo":           {"one", "", "two"},
		"smoke-and-mirrors":      {"smoke-", "and-", "mirrors"},
		"a Nightstalkers b":      {"a", "Nightsta", "lkers b"},
		"abcdefge\u0301x":        {"abcdefg", "e\u0301x"},
		"一二三四五六七八九十":             {"一二三四五六七八", "九十"},
		"loot          counters": {"loot", "counters"},
	} {
		if got := say.Wrap(text, within(8)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if got := say.Wrap("ab c", within(0)); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("with no room: got %q, want a letter to a line", got)
	}
}

func TestWrapLosesNothingAndEveryLineFits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "loot", " ", " ", "-", "é", "王", "\n", ".", strings.Repeat("x", 50)}
	bare := strings.NewReplacer(" ", "", "\n", "").Replace
	for range 500 {
		var text strings.Builder
		for range random.IntN(30) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		fits := within(1 + random.IntN(60))
		lines := say.Wrap(text.String(), fits)
		tooLong := slices.ContainsFunc(lines, func(line string) bool { return !fits(line) })
		if tooLong || bare(strings.Join(lines, "")) != bare(text.String()) {
			t.Fatalf("%q became %q", text.String(), lines)
		}
	}
}

func TestAKindSurvivesWrapping(t *testing.T) {
	refusal := say.New("taken", say.Subject{Table: 4}, "Table %d is taken.", 4)
	if err := fmt.Errorf("Nothing was saved. %w", refusal); say.KindOf(err) != "taken" {
		t.Errorf("%v has the kind %q", err, say.KindOf(err))
	}
	if say.KindOf(nil) != "" || say.KindOf(errors.New("Table 4 is taken.")) != "" {
		t.Error("a plain error has a kind")
	}
	if got := say.Texts([]say.Message{refusal}); !slices.Equal(got, []string{"Table 4 is taken."}) {
		t.Errorf("got %q", got)
	}
}
