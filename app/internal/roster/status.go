package roster

import (
	"regexp"
	"slices"
	"strings"
)

var (
	gone, goneAnywhere = wordsFor("gone", "gone_anywhere"), wordsFor("gone_anywhere")
	goneAlone, coming  = wordsFor("gone_alone"), wordsFor("coming")
	negations, partly  = wordsFor("not"), wordsFor("partly")
	attend, regrets    = wordsFor("attend"), wordsFor("regret")
	asking, when       = wordsFor("asking"), wordsFor("when")
	yes, no            = wordsFor("yes"), wordsFor("no")
	betweenClauses     = regexp.MustCompile(`[,;:(]| [-–] `)
	dateShape          = regexp.MustCompile(`\d+[-/.]\d+[-/.]\d+`)
)

// verdict is what a status says of its row.
type verdict int

const (
	stays verdict = iota
	leaves
	unclear
)

func isYes(said string) bool { return yes.has(said) || said == "1" }

func isNo(said string) bool { return no.has(said) || said == "0" }

func isStatus(cell string) bool { return coming.has(phrase(cell)) || gone.has(phrase(cell)) }

// asksAttendance tells "Will you be attending?" from "Will you be attending the dinner?".
func asksAttendance(core []string) bool {
	return anyIn(core, attend) && len(without(without(core, attend), asking)) == 0
}

// datesLeaving recognises a heading such as "Cancelled at".
func datesLeaving(core []string) bool { return gone.has(strings.Join(without(core, when), " ")) }

// statusColumn is what a heading settles about the statuses under it.
type statusColumn struct {
	amounts    bool // money, of which a negative sum is paid out
	leaving    bool // "Refunded?", where a yes rules the row out
	attendance bool // "Attending?", where a no does
}

func readStatusHeading(heading string) statusColumn {
	ws := words(heading)
	return statusColumn{
		amounts: isAmountHeading(heading), leaving: mentions(ws, gone) || deniesAttending(ws),
		attendance: anyIn(ws, attend) && !deniesAttending(ws),
	}
}

func (c statusColumn) judge(cell string) verdict {
	ws := words(cell)
	said := strings.Join(ws, " ")
	switch {
	case c.amounts:
		return leavesIf(amountOf(cell) < 0)
	case len(ws) == 0:
		return stays
	case isYes(said), dateShape.MatchString(cell) && !hasWord(ws):
		return leavesIf(c.leaving)
	case isNo(said):
		return leavesIf(c.attendance)
	case goneAlone.has(said):
		return leaves
	case mentions(ws, gone):
		return leavesIf(!anyIn(ws, partly) && slices.ContainsFunc(betweenClauses.Split(cell, -1), saysGone))
	}
	return c.judgeWording(ws)
}

func saysGone(clause string) bool {
	ws := words(clause)
	return mentions(ws, gone) && !anyIn(ws, negations)
}

// judgeWording reads an answer in someone's own words.
func (c statusColumn) judgeWording(ws []string) verdict {
	switch {
	case yes.has(ws[0]):
		return stays
	case deniesAttending(ws):
		return leaves
	case mentions(ws, coming), nothing.has(strings.Join(ws, " ")) && !c.attendance:
		return stays
	case c.attendance && (no.has(ws[0]) || mentions(ws, regrets)):
		return leaves
	}
	return unclear
}

// hasWord allows a date its "T", "pm" or "UTC".
func hasWord(ws []string) bool {
	return slices.ContainsFunc(ws, func(w string) bool { return len(w) > 3 && isWording(w) })
}

func leavesIf(so bool) verdict {
	if so {
		return leaves
	}
	return stays
}

// deniesAttending finds "not coming", or "komme nicht" at the end.
func deniesAttending(ws []string) bool {
	for i := 1; i < len(ws); i++ {
		if negations.has(ws[i-1]) && attend.has(ws[i]) || i == len(ws)-1 && attend.has(ws[i-1]) && negations.has(ws[i]) {
			return true
		}
	}
	return false
}
