package reports

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

func openBook(t *testing.T, e *scoring.Event, r Request) *excelize.File {
	t.Helper()
	r.Format = XLSX
	file, _ := export(t, e, r)
	return must(excelize.OpenReader(bytes.NewReader(file)))
}

func readCSV(t *testing.T, e *scoring.Event, r Request) [][]string {
	t.Helper()
	r.Format = CSV
	file, _ := export(t, e, r)
	return must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll())
}

func TestStandingsSheetAndCSVHoldTheStandings(t *testing.T) {
	e := eventful()
	f := openBook(t, e, Request{})
	same(t, f.GetSheetList(), []string{"Standings", "Overall", "Cross-table", "Round 1", "Round 2", "Round 3",
		"Players", "Bonuses and penalties", "Awards", "Statistics", "Scenario statistics", "Rules"})
	rows, records := must(f.GetRows("Standings")), readCSV(t, e, Request{})
	same(t, rows[0][:10], []string{"Rank", "Name", "Club", "Faction", "TP", "VP", "Kills", "Wins", "Draws", "Losses"})
	for i, s := range e.Standings(3) {
		want := strings.Split(fmt.Sprintf("%d|%s|%s|%s|%s|%d|%d|%d|%d|%d",
			s.Rank, s.Player.Name, s.Player.Club, s.Player.Faction, s.TP, s.VP, s.Kills, s.Wins, s.Draws, s.Losses), "|")
		same(t, rows[i+1][:10], want)
		want[1] = strings.Replace(want[1], "=", "'=", 1)
		same(t, records[i+1][:10], want)
		row, notes := strconv.Itoa(i+2), records[i+1][len(records[0])-1]
		same(t, must(f.GetCellFormula("Standings", "B"+row)), "")
		same(t, must(f.GetCellType("Standings", "B"+row)), excelize.CellTypeInlineString)
		same(t, must(f.GetCellType("Standings", "E"+row)), excelize.CellTypeUnset)
		same(t, []bool{strings.Contains(notes, "set by hand"), strings.Contains(notes, "provisional")},
			[]bool{s.ByHand, s.Provisional})
	}
	same(t, readCSV(t, e, Request{Round: 1})[1][4], e.Standings(1)[0].TP.String())
}

func TestCSVDefusesFormulas(t *testing.T) {
	for _, name := range []string{"=A1", "+1", "-1+2", "@SUM(A1)", "\t=1"} {
		same(t, defused(text(name)), "'"+name)
	}
	same(t, defused(number(-3)), "-3")
}

func TestRoundSheetHasFactsSumsAndFlags(t *testing.T) {
	e := eventful()
	first := &e.Rounds[0].Tables[0]
	first.Result = must(e.Score(1, *first, scoring.Slip{Facts: scoring.Facts{"loot": []byte("[5,2]")},
		Kills: []int{900, 300}}))
	f, names := openBook(t, e, Request{}), e.Names(first.Players)
	rows := must(f.GetRows("Round 1"))
	same(t, rows[0], []string{"Table", "Seat", "Name", "Against", "Result", "TP", "VP", "Kills",
		"Notes", "Loot counters held", "Sum"})
	same(t, rows[2], []string{"1", "2", names[1], names[0], "Loss", "1", "2", "300", "", "2",
		strings.Join(e.Rules(1).Explain(first.Result, 1), "; ")})
	rows = must(f.GetRows("Round 3"))
	for i, flag := range []string{"provisional", "kills missing", "no-show", "conceded", "set by hand", "result to come"} {
		same(t, rows[1+2*i][8], flag)
	}
	same(t, rows[3][7], "")
	contains(t, fmt.Sprint(must(f.GetRows("Cross-table"))), "Win 5–2 v "+names[1])
	if heading := fmt.Sprint(must(f.GetRows("Round 2"))[0]); strings.Count(heading, "flip order") != 2 {
		t.Errorf("bluff columns are not shared by the tables: %s", heading)
	}
}

func TestSheetsAreFrozenFilteredAndOnePageWide(t *testing.T) {
	file, _ := export(t, eventful(), Request{Format: XLSX, Paper: Letter})
	parts := must(zip.NewReader(bytes.NewReader(file), int64(len(file))))
	sheets := must(fs.Glob(parts, "xl/worksheets/*.xml"))
	same(t, len(sheets), 12)
	for _, name := range sheets {
		contains(t, string(must(fs.ReadFile(parts, name))), `fitToPage="true"`, `state="frozen"`, `<cols><col min="1" `,
			"<autoFilter", `fitToHeight="0"`, "Oak &amp;&amp; Ash Open")
	}
	contains(t, string(must(fs.ReadFile(parts, "xl/charts/chart1.xml"))), "barChart", "!$C$2:$C$10")
}

func TestEveryGamesSheetsPrintOnePageWide(t *testing.T) {
	for _, game := range []scoring.Game{scoring.KingsOfWar(), mordheim.Game(), catacombs.Game(), ritual.Game()} {
		f := openBook(t, invented(game, 24, 5), Request{})
		for _, name := range f.GetSheetList() {
			if across := must(f.GetPageLayout(name)).FitToWidth; across != nil && *across != 1 {
				t.Errorf("%s of %s is %d pages wide", name, game.Profile().Name, *across)
			}
		}
	}
}

func TestEveryChestIsListedOnceUnderItsTable(t *testing.T) {
	e := invented(mordheim.Game(), 8, 2)
	f, want := openBook(t, e, Request{}), [][]string{{"Round", "Table", "Fact", "Entry"}}
	for _, round := range e.Rounds {
		for _, table := range round.Tables {
			for i, chest := range must(mordheim.ReadBattle(table.Result.Slip.Facts)).Chests {
				want = append(want, []string{strconv.Itoa(round.Number), strconv.Itoa(table.Number),
					fmt.Sprint("Chest ", i+1), fmt.Sprint("rolled ", chest.Roll)})
			}
		}
	}
	rows := must(f.GetRows("Table facts"))
	for _, row := range rows[1:] {
		row[3] = row[3][:len("rolled 1")]
	}
	same(t, rows, want)
	same(t, must(f.GetRows("Round 1"))[0][8:],
		[]string{"Left standing", "Out of action", "Dead", "Enemies put out", "Experience", "Sum"})
}

func TestOnlyThePrivateWorkbookHasEmailsAndVotes(t *testing.T) {
	for _, private := range []bool{false, true} {
		f, all := openBook(t, eventful(), Request{Private: private}), ""
		for _, name := range f.GetSheetList() {
			all += fmt.Sprint(must(f.GetRows(name)))
		}
		same(t, []bool{strings.Contains(all, "p3@example.org"), strings.Contains(all, "Voter")}, []bool{private, private})
	}
}

// campaign adds sheets whose titles Excel would refuse or confuse.
type campaign struct{ scoring.Game }

func (campaign) Unresolved(*scoring.Event) []string { return nil }

func (campaign) InventRecords(*scoring.Event, *rand.Rand) ([]scoring.Record, error) { return nil, nil }

func (campaign) Sheets(*scoring.Event) []scoring.Sheet {
	return []scoring.Sheet{
		{Title: "players", Header: []string{"Warband", "Gold"},
			Rows: [][]scoring.Cell{{{Text: "Rats"}, scoring.NumberCell(35)}, {{Text: "Short"}}}},
		{Title: "Gold/shards: every warband's whole ledger", Header: []string{"Warband"}},
	}
}

func TestCampaignSheetsGetNamesOfTheirOwn(t *testing.T) {
	f := openBook(t, invented(campaign{scoring.KingsOfWar()}, 4, 1), Request{})
	same(t, must(f.GetRows("players 2")), [][]string{{"Warband", "Gold"}, {"Rats", "35"}, {"Short"}})
	same(t, must(f.GetRows("Gold shards  every warband")), [][]string{{"Warband"}})
	same(t, len(must(f.GetRows("Players"))), 5)
}

func TestMastersForm(t *testing.T) {
	e := eventful()
	e.Players[0].Name = "Zed"
	rows := must(openBook(t, e, Request{Report: Masters}).GetRows("Results"))
	records := readCSV(t, e, Request{Report: Masters})
	for i, row := range rows {
		same(t, records[i], append(row, make([]string, 12-len(row))...))
	}
	same(t, rows[:3],
		[][]string{{"KoW Masters Results Submission Form"}, {"Event ID", "412"}, {"Event Name", "Oak & Ash Open"}})
	same(t, []string{strings.Join(rows[3], ""), rows[4][9]}, []string{"", "Awards (non-podium)"})
	same(t, strings.Join(rows[5], ", "),
		"Rank, Player Name, Faction, Allies, Wins, Draws, Losses, Kill Points, Army List, Award 1, Award 2, Award 3")
	standings := e.Standings(3)
	s := standings[slices.IndexFunc(standings, func(s standing) bool { return s.Player.ID == 1 })]
	same(t, strings.Join(rows[5+s.Rank][:9], " "),
		fmt.Sprintf("%d Zed Abyssal Dwarfs Ogres %d %d %d %d https://example.org/list",
			s.Rank, s.Wins, s.Draws, s.Losses, s.Kills))
	contains(t, fmt.Sprint(rows[5+s.Rank][9:]), "Wooden spoon")
}

func BenchmarkWorkbook(b *testing.B) {
	e := invented(scoring.KingsOfWar(), 2048, 5)
	for b.Loop() {
		if _, err := Write(io.Discard, e, Request{Format: XLSX}); err != nil {
			b.Fatal(err)
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	megabytes, seconds := float64(memory.Sys)/1e6, b.Elapsed().Seconds()/float64(b.N)
	b.ReportMetric(megabytes, "peak-MB")
	if seconds > 5 || megabytes > 500 {
		b.Errorf("took %.1f s and %.0f MB, over the limit of 5 s and 500 MB", seconds, megabytes)
	}
}
