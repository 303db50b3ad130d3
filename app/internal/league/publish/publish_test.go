package publish_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"muster/app/internal/desk"
	"muster/app/internal/league"
	"muster/app/internal/league/publish"
	"muster/app/internal/league/season"
	"muster/internal/games"
	"muster/internal/say"
)

var now = time.Date(2027, 1, 2, 10, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const formula, markup = "=1+1", "<script>x</script>"

// small has two people who take turns to win, and counts one event.
func small(events int) *league.League {
	l := &league.League{Settings: league.Usual(markup, league.ByPlace(10))}
	l.Settings.Best = 1
	for i := range events {
		l.Events = append(l.Events, league.Event{
			Key: fmt.Sprint(i), Name: "Day", Date: fmt.Sprintf("2026-01-%02d", i+1), Players: 3,
			Places: []league.Place{{Name: formula, Place: 1 + i%2}, {Name: markup, Place: 3 - i%2*2}},
		})
	}
	return l
}

func exported(t *testing.T, l *league.League, extension string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out"+extension)
	_, err := publish.Export(path, l, now)
	must(t, err)
	file, err := os.ReadFile(path)
	must(t, err)
	return string(file)
}

func TestTheTableMarksWhatCountsAndTextStaysText(t *testing.T) {
	for events, want := range map[int]string{2: "1,'=1+1,,9,17,2,9,[8]\r\n", 51: ",9,434,51,9 · [8] · [9] ·"} {
		if got := exported(t, small(events), ".CSV"); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
	page := exported(t, small(2), ".html")
	if strings.Contains(page, "<script") || strings.Count(page, "<details") != 2 || strings.Contains(page, "#rules") {
		t.Errorf("the page is %s", page)
	}
	book, err := excelize.OpenReader(strings.NewReader(exported(t, small(2), ".xlsx")))
	must(t, err)
	name, err := book.GetCellValue("Table", "B3")
	must(t, err)
	run, err := book.GetCellFormula("Table", "B3")
	must(t, err)
	if name != formula || run != "" {
		t.Errorf("the name is %q, with the formula %q", name, run)
	}
}

func TestAnEmptyLeagueIsWrittenAndAnUnknownFormatIsNot(t *testing.T) {
	for _, extension := range []string{".xlsx", ".pdf", ".html", ".csv"} {
		if exported(t, small(0), extension) == "" {
			t.Errorf("the %s is empty", extension)
		}
	}
	path := filepath.Join(t.TempDir(), "club.league")
	_, err := publish.Export(path, small(1), now)
	if _, missing := os.Stat(path); say.KindOf(err) != desk.WrongFile || missing == nil {
		t.Errorf("got %v", err)
	}
}

func TestTheDemoHasOneNearSpellingAndEveryTable(t *testing.T) {
	path, clock := filepath.Join(t.TempDir(), "demo.league"), func() time.Time { return now }
	must(t, publish.Demo(desk.Muster{Games: games.All(), Now: clock}, path))
	file, err := season.Open(path, clock)
	must(t, err)
	state, err := file.Read()
	must(t, err)
	must(t, file.Close())
	if s := state.Season; len(s.Events) != 8 || len(s.Table) != 26 || len(s.NearSpellings()) != 1 {
		t.Errorf("%d events, %d people, %d near spellings", len(s.Events), len(s.Table), len(s.NearSpellings()))
	}
	book, err := excelize.OpenReader(strings.NewReader(exported(t, state.League, ".xlsx")))
	must(t, err)
	if got := strings.Join(book.GetSheetList(), " "); got != "Table Ratings Factions Clubs Events Results" {
		t.Errorf("the sheets are %s", got)
	}
}
