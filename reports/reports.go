// Package reports turns an event into the files that leave Muster: the workbook, printed sheets,
// pictures, a web page, the rankings form and an archive. The figures of all of them come from the
// same tables, so they cannot disagree.
package reports

import (
	"io"
	"time"

	writers "muster/internal/reports"
	"muster/scoring"
)

// Report names one thing that can be exported.
type Report string

// The reports that have a name here. Offers lists all that an event has.
const (
	Workbook  = Report(writers.Workbook)
	Standings = Report(writers.Standings)
	// Pairings are by table and by name.
	Pairings = Report(writers.Pairings)
	Slips    = Report(writers.Slips)
	Briefing = Report(writers.Briefing)
	// Awards is the reading sheet, last prize first.
	Awards = Report(writers.Awards)
	// Fallback has what it takes to run a round on paper.
	Fallback     = Report(writers.Fallback)
	RulesSummary = Report(writers.RulesSummary)
	// Results is the web page.
	Results = Report(writers.Results)
	// Masters is the results form of the KoW Masters rankings.
	Masters = Report(writers.Masters)
	// Archive is the whole event, which ReadArchive loads back.
	Archive = Report(writers.Archive)
)

// Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	XLSX = Format(writers.XLSX)
	CSV  = Format(writers.CSV)
	PDF  = Format(writers.PDF)
	HTML = Format(writers.HTML)
	PNG  = Format(writers.PNG)
	JSON = Format(writers.JSON)
)

// Paper is a size of page.
type Paper string

// The sizes of page.
const (
	A4     = Paper(writers.A4)
	Letter = Paper(writers.Letter)
)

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
}

// Write writes one report. The warnings are sentences about a file that was written all the same.
// When the request is refused, nothing reaches w.
func Write(w io.Writer, e *scoring.Event, r Request) (warnings []string, err error) {
	return writers.Write(w, e, writers.Request{
		Report: writers.Report(r.Report), Format: writers.Format(r.Format), Round: r.Round,
		Paper: writers.Paper(r.Paper), Private: r.Private, Now: r.Now,
	})
}

// ReadArchive loads what the Archive report wrote, scoring every slip again. It refuses
// unknown keys, a newer format, and an event that contradicts itself.
func ReadArchive(data []byte, games []scoring.Game) (*scoring.Event, error) {
	return writers.ReadArchive(data, games)
}

// Offer is a report that an event has.
type Offer struct {
	Report       Report
	Title, About string
	// Formats starts with the usual one.
	Formats []Format
	// PerRound is true when Request.Round chooses what it shows.
	PerRound bool
}

// Offers lists the reports that the event's game has, in the order of the day.
func Offers(e *scoring.Event) []Offer {
	var offers []Offer
	for _, o := range writers.Offers(e) {
		offer := Offer{Report: Report(o.Report), Title: o.Title, About: o.About, PerRound: o.PerRound}
		for _, format := range o.Formats {
			offer.Formats = append(offer.Formats, Format(format))
		}
		offers = append(offers, offer)
	}
	return offers
}
