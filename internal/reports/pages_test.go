package reports

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

var (
	pageStream = regexp.MustCompile(`(?s)/Contents \d+ 0 R>>\nendobj.*?stream\n(.*?)\nendstream`)
	shownText  = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescape   = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

// readPDF gives the words of each page in the order they were drawn, with a bar after each line.
func readPDF(t *testing.T, e *scoring.Event, r Request) (pages []string) {
	t.Helper()
	r.Format = PDF
	file, _ := export(t, e, r)
	utf16 := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	for _, stream := range pageStream.FindAllSubmatch(file, -1) {
		var page strings.Builder
		content := must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(stream[1])))))
		for _, shown := range shownText.FindAllSubmatch(content, -1) {
			page.WriteString(must(utf16.String(unescape.Replace(string(shown[1])))) + "|")
		}
		contains(t, page.String(), "Oak & Ash Open", "Sat 14 Mar 2026, 12:05")
		pages = append(pages, page.String())
	}
	if len(pages) == 0 {
		t.Fatal("the PDF has no pages that can be read")
	}
	return pages
}

func TestPrintedStandingsRunOverPages(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 120, 1)
	pages := readPDF(t, e, Request{})
	same(t, len(pages) > 1 && len(e.Standings(1)) == 120, true)
	for i, page := range pages {
		contains(t, page, "After round 1 of 5", "#|Name|", fmt.Sprintf("Page %d of %d", i+1, len(pages)))
	}
	all := strings.Join(pages, "")
	for _, s := range e.Standings(1) {
		if int(s.Player.ID) > len(awkwardNames) {
			contains(t, all, fmt.Sprintf("|%d|%s|", s.Rank, s.Player.Name), fmt.Sprintf("%s|%d|%d|", s.TP, s.VP, s.Kills))
		}
	}
	for _, name := range []string{"|=1+1|", "|<b>Bo</b>|", "|Dee ?|", "|Émile Żółć|", "(Oakham)|"} {
		contains(t, all, name)
	}
}

func TestPrintedSheets(t *testing.T) {
	e := eventful()
	for _, c := range []struct {
		r    Request
		want []string
	}{
		{Request{Report: Pairings}, []string{"Round 3 · Hold the Line", "by table", "|Bye|",
			"by name", "|Elspeth Okafor|", "|Émile Żółć|Bye|", "Femi Lindqvist|"}},
		{Request{Report: Slips, Round: 1, Paper: Letter}, []string{"Table 1|Round 1 · Stockpile",
			"Loot counters held", "Kills", "Total VP", "conceded", "Table 12|"}},
		{Request{Report: Briefing, Round: 5}, []string{"Round 5 of 5", "Push", "Player 1", "rounded down", "A win is 5 TP"}},
		{Request{Report: Awards}, []string{"Wooden spoon", "Best painted|<b>Bo</b>",
			"3rd place", "2nd place", "1st place|" + e.Standings(3)[0].Player.Name}},
		{Request{Report: Fallback}, []string{"Next is Round 4 · Pillage", "not to be paired",
			"Has met", "Tables in play", "9–0, set by hand"}},
		{Request{Report: RulesSummary}, []string{"2300 points", "A bye is a win with 4 VP and kills of 1150.",
			"Round 5: Push"}},
		{Request{Report: Standings}, []string{"11 of 12 results in", "provisional", "Overall standings"}},
	} {
		contains(t, strings.Join(readPDF(t, e, c.r), ""), c.want...)
	}
}

func TestFallbackNamesOpponentsByRank(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 8, 2)
	j, ranks := &job{event: e, profile: e.Game.Profile(), round: 2}, e.Ranks(2)
	rows := j.fallbackTable().rows
	same(t, len(rows), 8)
	for i, row := range rows {
		var want []string
		for _, round := range e.Rounds {
			table, seat := round.TableOf(e.Standings(2)[i].Player.ID)
			want = append(want, fmt.Sprint(ranks[table.Players[1-seat]]))
		}
		same(t, row[6].text, strings.Join(want, ", "))
	}
}

func TestPaperSizes(t *testing.T) {
	for paper, box := range map[Paper]string{"": "595.28 841.89", Letter: "612.00 792.00"} {
		file, _ := export(t, eventful(), Request{Format: PDF, Paper: paper})
		contains(t, string(file), "/MediaBox [0 0 "+box)
	}
}

func TestCoreSlipsShareAPage(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 8, 5)
	for round := 1; round <= 5; round++ {
		if pages := readPDF(t, e, Request{Report: Slips, Round: round, Paper: Letter}); len(pages) > 2 {
			t.Errorf("round %d takes %d pages for 4 slips", round, len(pages))
		}
	}
}

type manyBoxes struct{ scoring.Game }

func (manyBoxes) Boxes(*scoring.Scenario, scoring.Facts, []string) (boxes []scoring.Box) {
	for i := range 50 {
		boxes = append(boxes, scoring.Box{Label: fmt.Sprint("Box ", i+1)})
	}
	return boxes
}

func TestALongSlipGoesOnUnderItsNames(t *testing.T) {
	pages := readPDF(t, invented(manyBoxes{scoring.KingsOfWar()}, 2, 1), Request{Report: Slips})
	same(t, len(pages), 2)
	contains(t, pages[len(pages)-1], "Table 1|", "=1+1", "Box 50|", "Kills|", "Total VP|", "no-show|")
}

// slipOf gives the words of the slip of Ada and Bram, in the first round of an event that starts with a scenario.
func slipOf(t *testing.T, scenario string, noKills bool) string {
	t.Helper()
	e := invented(scoring.KingsOfWar(), 2, 0)
	e.Players[0].Name, e.Players[1].Name = "Ada Alder", "Bram Birch"
	e.Settings.Schedule[0], e.Settings.NoKills = scenario, noKills
	e.Rounds = []scoring.Round{{Number: 1, Tables: []scoring.Table{{Number: 1, Players: []scoring.PlayerID{1, 2}}}}}
	return strings.Join(readPDF(t, e, Request{Report: Slips}), "")
}

func TestSlipsAskByName(t *testing.T) {
	for scenario, want := range map[string][]string{
		"pillage":           {"how many each holds", "Kills|", "Total VP|as a check|", "did not show|", "Agreed|"},
		"smoke-and-mirrors": {"The 2 in Bram's half|", "Ada|Nobody|Bram|", "Kills|", "Turn 2|2|1|0|", "Turn 5|2|1|0|"},
		"hold-the-line":     {"Left rectangle|", "2 VP", "Ada", "Middle rectangle|", "3 VP"},
	} {
		contains(t, slipOf(t, scenario, false), append([]string{"Ada Alder|Bram Birch|"}, want...)...)
	}
	if slip := slipOf(t, "pillage", true); strings.Contains(slip, "Kills") {
		t.Errorf("an event without kills has the slip %q", slip)
	}
}

func TestEverySlipHasTheRowsOfItsFormInOrder(t *testing.T) {
	letters := strings.NewReplacer("|", "", " ", "")
	for _, game := range allGames {
		e := invented(game, game.Profile().MaxSeats, 1)
		for i := range e.Players {
			e.Players[i].Name = fmt.Sprint("Name", i)
		}
		blank := must(games.Form(form.TableOf(e, 1, e.Rounds[0].Tables[0], form.OnPaper)).Paper())
		var labels []string
		for _, section := range blank.Sections {
			for _, row := range section.Rows {
				labels = append(labels, letters.Replace(row.Label))
			}
		}
		same(t, len(labels) > 0, true)
		contains(t, letters.Replace(strings.Join(readPDF(t, e, Request{Report: Slips}), "")), labels...)
	}
}

func TestPictureOfAHugeFieldStaysASaneSize(t *testing.T) {
	file, warnings := export(t, invented(scoring.KingsOfWar(), 1100, 0), Request{Format: PNG})
	if size := must(png.DecodeConfig(bytes.NewReader(file))); max(size.Width, size.Height) > 6500 || len(file) > 5<<20 {
		t.Errorf("%d×%d pixels in %d bytes", size.Width, size.Height, len(file))
	}
	contains(t, strings.Join(warnings, " "), "first 512 rows of 1100")
}

func TestWebPage(t *testing.T) {
	file, _ := export(t, eventful(), Request{Format: HTML})
	page := string(file)
	for _, want := range []string{"<bdi>&lt;b&gt;Bo&lt;/b&gt;</bdi>", "Dee 🎲", "<bdi>山田太郎</bdi>", "Late list"} {
		contains(t, page, want)
	}
	contains(t, page, "Round 3 · Hold the Line", "Table 1 <mark>provisional", "<mark>kills missing",
		"<mark>no-show", "<mark>conceded",
		"<mark>set by hand", "wins 9–0", "TP: win = 5", "<mark>result to come", "Round 1 · Stockpile")
	for _, unwanted := range []string{"<b>", "<script", "src=", "http", "Wooden spoon"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
	file, _ = export(t, invented(scoring.KingsOfWar(), 6, 5), Request{Format: HTML})
	contains(t, string(file), "After round 5 of 5", "1st place", "Wooden spoon")
}

func TestPostedStandingsLeaveOutTheByeOfARoundNotBegun(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 5, 3)
	for i := range 2 {
		e.Rounds[2].Tables[i].Result = nil
	}
	for _, report := range []Report{Standings, StandingsByName} {
		got, want := readPDF(t, e, Request{Report: report}), readPDF(t, e, Request{Report: report, Round: 2})
		if !slices.Equal(got, want) {
			t.Errorf("%s are\n%s\nand not those after round 2:\n%s", report, got, want)
		}
	}
}

func TestNotesWrapBeforeNamesDo(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 40, 3)
	for i := range e.Players {
		e.Players[i].Name = fmt.Sprint("Christopher Abbott ", i)
		e.Players[i].Club, e.Players[i].Faction = "Moorside Wargamers", "Northern Alliance"
	}
	table := &e.Rounds[2].Tables[0]
	table.Result = must(e.Score(3, *table, scoring.Slip{ByHand: "For now", Provisional: true, VP: []int{0, 0}}))
	e.Player(table.Players[0]).Status = scoring.Dropped
	text := strings.Join(readPDF(t, e, Request{Report: Standings}), "")
	contains(t, text, "|Christopher Abbott 39|", "|Moorside Wargamers|")
}

func TestALongSurnameIsNotBrokenInTheMiddle(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 40, 3)
	for i := range e.Players {
		e.Players[i].Name = fmt.Sprint("Jo Bell ", i)
		e.Players[i].Club, e.Players[i].Faction = "Moorside Wargamers Club", "Trident Realm of Neritica"
	}
	e.Players[0].Name = "Idris Ashworth-Featherstonehaugh"
	contains(t, strings.Join(readPDF(t, e, Request{Report: Standings}), ""), "Featherstonehaugh|")
}
