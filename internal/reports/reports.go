// Package reports turns an event into the files that leave Muster: the workbook, printed sheets,
// pictures, a web page, the rankings form and an archive. The figures of all of them come from the
// same tables, so they cannot disagree.
package reports

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"time"

	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Report names one thing that can be exported.
type Report string

// The reports.
const (
	Workbook  Report = "workbook"
	Standings Report = "standings"
	// Pairings are by table and by name.
	Pairings Report = "pairings"
	Slips    Report = "slips"
	Briefing Report = "briefing"
	// Rosters has a sheet for each player's force, in a campaign.
	Rosters Report = "rosters"
	// Bracket is the picture of a top cut.
	Bracket Report = "bracket"
	// Awards is the reading sheet, last prize first.
	Awards Report = "awards"
	// Fallback has what it takes to run a round on paper.
	Fallback     Report = "fallback"
	RulesSummary Report = "rules"
	// Results is the web page.
	Results Report = "results"
	// Masters is the results form of the KoW Masters rankings.
	Masters Report = "kow-masters"
	// Archive is the whole event, which ReadArchive loads back.
	Archive Report = "event"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	XLSX Format = "xlsx"
	CSV  Format = "csv"
	PDF  Format = "pdf"
	HTML Format = "html"
	PNG  Format = "png"
	JSON Format = "json"
)

// Paper is a size of page.
type Paper string

// The sizes of page.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

func (p Paper) check() error {
	if p != A4 && p != Letter {
		return fmt.Errorf("There is no paper size %q. The sizes are a4 and letter.", p)
	}
	return nil
}

// Request says what to write.
type Request struct {
	// Report may be empty. XLSX then gives the workbook, HTML the results, JSON the archive and the rest the standings.
	Report Report
	Format Format
	// Round is 0 for the latest. A briefing may be of a coming round, and is of round 1 before any is paired.
	Round int
	// Paper is A4 when empty.
	Paper Paper
	// Private adds emails and votes to the workbook and the archive.
	Private bool
	// Now is the time that the report shows. When it is zero none is shown.
	Now time.Time
	// Preview, when set, is given the pages of a PDF.
	Preview *Preview
}

// job is one export in the making.
type job struct {
	event   *scoring.Event
	profile *scoring.Profile
	request Request
	// round is the round asked for, or the latest. It is 0 before any is paired.
	round    int
	warnings []string
	// subtitle takes the place of the progress, over tables that belong to no event.
	subtitle string
	// teamNames is filled in when it is first needed.
	teamNames map[scoring.PlayerID]string
}

// Write writes one report. The warnings are sentences about a file that was written all the same.
// When the request is refused, nothing reaches w.
func Write(w io.Writer, e *scoring.Event, r Request) (warnings []string, err error) {
	r.Paper = cmp.Or(r.Paper, A4)
	if err := r.Paper.check(); err != nil {
		return nil, err
	}
	entry, write, err := choose(e, r)
	if err != nil {
		return nil, err
	}
	if err := e.Validate(); err != nil {
		return nil, err
	}
	j := &job{event: e, profile: e.Game.Profile(), request: r}
	if err := j.findRound(entry); err != nil {
		return nil, err
	}
	if entry.report.posted() && r.Format != CSV && j.round == len(e.Rounds) {
		j.event = formats.Begun(e)
		j.round = len(j.event.Rounds)
	}
	var file bytes.Buffer
	if err := write(j, &file); err != nil {
		return nil, err
	}
	if _, err := file.WriteTo(w); err != nil {
		return nil, fmt.Errorf("The report could not be written: %w.", err)
	}
	return j.warnings, nil
}

func (j *job) findRound(entry entry) error {
	asked := j.request.Round
	j.round = len(j.event.Rounds)
	switch {
	case entry.rounds == wholeEvent:
		if asked != 0 && asked != j.round {
			j.warn("The %s report is of the whole event, not of round %d alone.", entry.report, asked)
		}
	case entry.rounds == anyScheduled:
		j.round = cmp.Or(asked, j.round, 1)
		if rounds := len(j.event.Settings.Schedule); j.round < 1 || j.round > rounds {
			return fmt.Errorf("There is no round %d: the event has %s.", j.round, say.Count(rounds, "round", "rounds"))
		}
	case entry.rounds == onePublished || asked != 0:
		j.round = cmp.Or(asked, j.round)
		_, err := j.event.Round(j.round)
		return err
	}
	return nil
}

func (j *job) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(j.warnings, warning) {
		j.warnings = append(j.warnings, warning)
	}
}

// stamp is the time of the export in words.
func (j *job) stamp() string {
	if j.request.Now.IsZero() {
		return ""
	}
	return j.request.Now.Format("Mon 2 Jan 2006, 15:04")
}

// progress says how far the results go.
func (j *job) progress() string {
	if j.round == 0 {
		return cmp.Or(j.subtitle, "Before round 1")
	}
	rounds := len(j.event.Settings.Schedule)
	if games, out := j.event.Rounds[j.round-1].Progress(); len(out) > 0 {
		return fmt.Sprintf("Round %d of %d · %d of %d results in", j.round, rounds, games-len(out), games)
	}
	return fmt.Sprintf("After round %d of %d", j.round, rounds)
}

func (j *job) roundTitle(round int) string {
	return formats.RoundName(j.event, round) + " · " + j.event.Rules(round).Scenario.Name
}

// warnIfUnfinished is for reports that people take as final.
func (j *job) warnIfUnfinished() {
	var out, provisional, noKills int
	for _, round := range j.event.Rounds {
		for _, t := range round.Tables {
			switch {
			case t.Result == nil:
				out++
			case t.Result.Slip.Provisional:
				provisional++
			case t.Result.AwaitsKills():
				noKills++
			}
		}
	}
	if left := formats.ToPair(j.event); left > 0 {
		j.warn("%s still to be played.", say.Count(left, "round is", "rounds are"))
	}
	if out > 0 {
		j.warn("%s still to come.", say.Count(out, "result is", "results are"))
	}
	if provisional > 0 {
		j.warn("%s provisional.", say.Count(provisional, "result is", "results are"))
	}
	if noKills > 0 {
		j.warn("Kills are missing from %s.", say.Count(noKills, "result", "results"))
	}
}

// warnIfHidden is for reports that show the standings to the players.
func (j *job) warnIfHidden() {
	if s := j.event.Settings; s.HideLastRound && j.round == len(s.Schedule) {
		j.warn("The event hides the last round's standings from the players, and this file shows them. " +
			"Share it after the awards.")
	}
}
