package reports

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/internal/dossier"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// Offer is a report that an event has.
type Offer struct {
	Report       Report
	Title, About string
	// Formats starts with the usual one.
	Formats []Format
	// PerRound is true when Request.Round chooses what it shows.
	PerRound bool
}

// roundUse says what a report makes of Request.Round.
type roundUse int

const (
	wholeEvent roundUse = iota
	// upToPublished also works before the first round.
	upToPublished
	onePublished
	anyScheduled
)

type writer func(j *job, file *bytes.Buffer) error

type output struct {
	format Format
	write  writer
}

type entry struct {
	report       Report
	title, about string
	rounds       roundUse
	outputs      []output
}

// catalogue is in the order of the day.
var catalogue = []entry{
	{RulesSummary, "Rules summary", "The scoring, the tiebreaks and each round's scenario, for the players.", wholeEvent,
		[]output{{PDF, printed(rulesPages)}}},
	{Briefing, "Scenario briefing", "One round's set-up and scoring, to leave on the tables.", anyScheduled,
		[]output{{PDF, printed(briefingPages)}}},
	{Pairings, "Pairings", "By table and by name for the wall, or a picture for the event chat.", onePublished,
		[]output{{PDF, printed(pairingsPages)}, {PNG, pairingsPNG}, {CSV, pairingsCSV}}},
	{MatchSheets, "Match sheets", "One for each match, on which the captains write who plays whom.", onePublished,
		[]output{{PDF, printed(matchSheetsPages)}}},
	{Slips, "Result slips", "One for each table, with the names filled in and the scenario's own boxes.", onePublished,
		[]output{{PDF, printed(slipsPages)}}},
	{RoundPack, "Round pack", "Pairings for the wall, the slips, and last a sheet for the desk only.",
		onePublished, []output{{PDF, printed(roundPackPages)}}},
	{Rosters, "Roster sheets", "A page for each player: their warriors, experience, rating, gold and finds.",
		upToPublished, []output{{PDF, printed(rostersPages)}}},
	{TeamStandings, "Team standings", "The teams' ranks, with the figures that decide them.", upToPublished,
		[]output{{PDF, printed(teamStandingsPages)}, {PNG, teamStandingsPNG}, {CSV, teamStandingsCSV}}},
	{Standings, "Standings", "The ranks, with the figures that decide them.", upToPublished,
		[]output{{PDF, printed(standingsPages)}, {PNG, standingsPNG}, {CSV, standingsCSV}}},
	{StandingsByName, "Standings by name", "For players to find their own rank on the wall.",
		upToPublished, []output{{PDF, printed(standingsByNamePages)}}},
	{Bracket, "Bracket", "The top cut as a picture, with its seeds, tables and scores.", wholeEvent,
		[]output{{PDF, printed(bracketPages)}, {PNG, bracketPNG}}},
	{Fallback, "Paper fallback", "Standings, past opponents and tables: enough to run a round without the laptop.",
		upToPublished,
		[]output{{PDF, printed(fallbackPages)}}},
	{JudgingSheets, "Judging sheets", "Every army, with room for its marks. Print one for each judge.",
		wholeEvent, []output{{PDF, printed(judgingPages)}}},
	{Ballots, "Ballots", "One for each player, to tick their favourite opponents or mark each game.",
		wholeEvent, []output{{PDF, printed(ballotsPages)}}},
	{Awards, "Awards sheet", "The winners in the order to read them out, last prize first.", wholeEvent,
		[]output{{PDF, printed(awardsPages)}}},
	{Certificates, "Certificates", "A page for each award, with its winner.",
		wholeEvent, []output{{PDF, printed(certificatesPages)}}},
	{Results, "Web page", "Standings and every game in one file that reads well on a phone.", wholeEvent,
		[]output{{HTML, resultsHTML}}},
	{Workbook, "Excel workbook", "Standings, every game's facts and sums, awards, statistics and the rules.", wholeEvent,
		[]output{{XLSX, workbookXLSX}}},
	{Masters, "KoW Masters form", "The results as the UK rankings take them.", wholeEvent,
		[]output{{XLSX, mastersXLSX}, {CSV, mastersCSV}}},
	{Archive, "Event archive", "The whole event as JSON, which Muster can load again.", wholeEvent,
		[]output{{JSON, archiveJSON}}},
}

var usualReport = map[Format]Report{
	XLSX: Workbook, CSV: Standings, PDF: Standings, PNG: Standings, HTML: Results, JSON: Archive,
}

// posted reports whether these are standings for the wall.
func (r Report) posted() bool { return r == Standings || r == StandingsByName || r == TeamStandings }

func (r Report) forTeams() bool { return r == TeamStandings || r == MatchSheets }

func entries(e *scoring.Event) []entry {
	_, keepsForces := e.Game.(dossier.Keeper)
	unwanted := func(c entry) bool {
		return c.report == Masters && !e.Game.Profile().Can().Rankings || c.report == Rosters && !keepsForces ||
			c.report.forTeams() && !teams.On(e) ||
			c.report == Bracket && len(e.Cuts) == 0
	}
	return slices.DeleteFunc(slices.Clone(catalogue), unwanted)
}

// Offers lists the reports that the event's game has, in the order of the day.
func Offers(e *scoring.Event) []Offer {
	var offers []Offer
	for _, c := range entries(e) {
		offer := Offer{Report: c.report, Title: c.title, About: c.about, PerRound: c.rounds != wholeEvent}
		for _, o := range c.outputs {
			offer.Formats = append(offer.Formats, o.format)
		}
		offers = append(offers, offer)
	}
	return offers
}

func choose(e *scoring.Event, r Request) (entry, writer, error) {
	if usualReport[r.Format] == "" {
		return entry{}, nil, fmt.Errorf("Muster does not write %q files. "+
			"It writes .xlsx, .csv, .pdf, .html, .png and .json.", "."+string(r.Format))
	}
	report := cmp.Or(r.Report, usualReport[r.Format])
	if report == Bracket && len(e.Cuts) == 0 {
		return entry{}, nil, errors.New("The event has no cut, so it has no bracket.")
	}
	if report.forTeams() && !teams.On(e) {
		return entry{}, nil, fmt.Errorf("The %s report is for a team event, which this is not.", report)
	}
	var reports []string
	for _, c := range entries(e) {
		reports = append(reports, string(c.report))
		if c.report != report {
			continue
		}
		var formats []string
		for _, o := range c.outputs {
			if o.format == r.Format {
				return c, o.write, nil
			}
			formats = append(formats, "."+string(o.format))
		}
		return entry{}, nil, fmt.Errorf("The %s report cannot be written as .%s. It comes as %s.",
			report, r.Format, strings.Join(formats, " or "))
	}
	return entry{}, nil, fmt.Errorf("%s has no report %q. Its reports are %s.",
		e.Game.Profile().Name, report, say.List(reports))
}
