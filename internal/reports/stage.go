package reports

// Stage is the part of an event in which a report is wanted.
type Stage int

// The stages, in order.
const (
	BeforeTheDay Stage = iota
	EachRound
	Afterwards
)

// Stage says when the report is wanted.
func (r Report) Stage() Stage {
	switch r {
	case RulesSummary, Briefing, JudgingSheets, Poster, Cards:
		return BeforeTheDay
	case Ballots, Awards, Certificates, Results, Workbook, Masters, Archive:
		return Afterwards
	default:
		return EachRound
	}
}
