package reports

import (
	"io"
	"slices"
	"strings"
	"testing"

	"muster/internal/format/teams"
	"muster/scoring"
)

// teamEvent has one round played, in which Elms, who sit second at table 1, won both games by concession.
// Eve is the reserve of Oaks.
func teamEvent() *scoring.Event {
	e := must(scoring.NewEvent(scoring.KingsOfWar(), "Oak & Ash Open", 7))
	e.Settings.Teams, e.Settings.Schedule = teams.Usual(2), e.Settings.Schedule[:1]
	teams.Add(e, "=Oaks").Captain = 1
	teams.Add(e, "<b>Elms")
	for i, name := range []string{"Ana", "Ben", "Cy", "Di", "Eve"} {
		id := scoring.PlayerID(i + 1)
		e.Players = append(e.Players, scoring.Player{ID: id, Details: scoring.Details{Name: name}, Status: scoring.Active})
		teams.Place(e, id, scoring.TeamID(i%2+1))
	}
	e.Matches = []scoring.Match{{Round: 1, Teams: [2]scoring.TeamID{1, 2}}}
	tables := []scoring.Table{
		{Number: 1, Players: []scoring.PlayerID{1, 2}}, {Number: 2, Players: []scoring.PlayerID{4, 3}},
	}
	e.Rounds = []scoring.Round{{Number: 1, Tables: tables}}
	for i, t := range tables {
		tables[i].Result = must(e.Score(1, t, scoring.Slip{Conceded: i + 1, Kills: []int{100, 100}}))
	}
	return e
}

func TestTeamReportsAreOfferedOnlyForTeams(t *testing.T) {
	e := teamEvent()
	for _, offer := range Offers(e) {
		for _, format := range offer.Formats {
			export(t, e, Request{Report: offer.Report, Format: format})
		}
	}
	forTeams := func(o Offer) bool { return o.Report.forTeams() }
	same(t, slices.ContainsFunc(Offers(e), forTeams), true)
	same(t, slices.ContainsFunc(Offers(eventful()), forTeams), false)
	_, err := Write(io.Discard, eventful(), Request{Report: MatchSheets, Format: PDF})
	same(t, err.Error(), "The match-sheets report is for a team event, which this is not.")
}

func TestTeamTablesKeepEachTeamOnItsSide(t *testing.T) {
	e := teamEvent()
	same(t, readCSV(t, e, Request{Report: Pairings, Format: CSV})[1:], [][]string{
		{"1", "'=Oaks", "Ana", "Ben", "<b>Elms"}, {"2", "'=Oaks", "Cy", "Di", "<b>Elms"},
		{"Reserve", "'=Oaks", "Eve", "", "<b>Elms"},
	})
	ranks := readCSV(t, e, Request{Report: TeamStandings, Format: CSV})
	same(t, [][]string{ranks[1][:3], ranks[2][:3]}, [][]string{{"1", "<b>Elms", "2"}, {"2", "'=Oaks", "0"}})
	same(t, openBook(t, e, Request{Format: XLSX}).GetSheetList()[:3], []string{"Team standings", "Matches", "Standings"})
	page, _ := export(t, e, Request{Format: HTML})
	contains(t, string(page), "Team standings", "&lt;b&gt;Elms", "Team awards", "Won by &lt;b&gt;Elms")
}

func TestPrintedSheetsNameTheTeams(t *testing.T) {
	for report, words := range map[Report][]string{
		MatchSheets:  {"Tables 1–2", "=Oaks", "Ana (captain)", "Eve (reserve)", "Signed"},
		Slips:        {"=Oaks", "Ana", "<b>Elms", "Di", "Played by"},
		RoundPack:    {"Eve|Reserve|=Oaks", "Desk only · Paper fallback: teams"},
		Standings:    {"Team standings", "Won by <b>Elms", "Standings", "Ben"},
		Awards:       {"Most kills by a team", "2nd team", "1st team"},
		Fallback:     {"Paper fallback: teams", "Has met"},
		RulesSummary: {"Each round 2 of a squad play", "2 for a win", "teams meet others"},
	} {
		contains(t, strings.Join(readPDF(t, teamEvent(), Request{Report: report, Format: PDF}), " "), words...)
	}
}
