package reports

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"muster/scoring"
)

// The reports for the wall.
const (
	// RoundPack is all that a round needs on paper, with the fallback sheet last.
	RoundPack Report = "round-pack"
	// StandingsByName are the standings in the order of the alphabet.
	StandingsByName Report = "standings-by-name"
)

// wallSize is type that can be read over a shoulder.
const wallSize = 16

func roundPackPages(p *pages) error {
	j := p.job
	for _, t := range []table{j.pairingsTable(), j.pairingsByName()} {
		p.start(t.title, j.roundTitle(j.round))
		p.table(t.keep(func(c int) bool { return !t.columns[c].minor }), wallSize)
	}
	if slices.ContainsFunc(j.event.Rounds[j.round-1].Tables, func(t scoring.Table) bool { return !t.IsBye() }) {
		if j.hasTeams() {
			if err := matchSheetsPages(p); err != nil {
				return err
			}
		}
		if err := slipsPages(p); err != nil {
			return err
		}
	}
	p.prefix = "Desk only · "
	return fallbackPages(p)
}

func standingsByNamePages(p *pages) error {
	p.job.warnIfHidden()
	t, alphabet := p.job.standingsTable(), collate.New(language.BritishEnglish)
	name := slices.Index(t.columns, nameField.column)
	slices.SortStableFunc(t.rows, func(a, b []cell) int { return alphabet.CompareString(a[name].text, b[name].text) })
	t.podium = 0
	p.start("Standings by name", p.job.progress())
	p.table(t, 10.5)
	return nil
}
