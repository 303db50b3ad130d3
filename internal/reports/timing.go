package reports

// Timing is the part of an event in which a report is wanted.
type Timing int

// The timings, in order.
const (
	BeforeTheDay Timing = iota
	EachRound
	Afterwards
)

// Timing says when the report is wanted.
func (r Report) Timing() Timing {
	switch r {
	case RulesSummary, Briefing, JudgingSheets, Poster, Cards:
		return BeforeTheDay
	case Ballots, Awards, Certificates, Results, Workbook, Masters, Archive:
		return Afterwards
	default:
		return EachRound
	}
}
