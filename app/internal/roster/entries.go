package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	listMarker = regexp.MustCompile(`^(\d{1,5}[.)] ?|#\d{1,5} |[-*–] |[•·] ?)(\pL)`)
	footer     = regexp.MustCompile(
		`(?i)^((grand |sub)?totals?( players| entries)?:?( ?\d+)?( players| entries)?|\d+ (players|entries)|# .*|` +
			"```.*)$")
	cellError = setOf("#N/A, #REF!, #VALUE!, #NAME?, #DIV/0!, #NULL!, #NUM!, #ERROR!")
	// placeholders stand for an empty cell; otherwise "None" would be the largest club.
	placeholders = setOf("none, n a, na, no, nil, null, tbc, tbd, tba, unknown, undecided, " +
		"not sure, no club, no team, no allies, not applicable, unaffiliated, independent")
	gone = setOf("refunded, cancelled, canceled, withdrawn, withdrew, dropped, declined, void, " +
		"voided, deleted, waitlist, waitlisted, storniert, erstattet, annule, rembourse, cancelado, reembolsado")
	gonePhrases = setOf("refund, full refund, not attending, not coming, " +
		"not going, waiting list, wait list, reserve, reserve list")
	// waitingHeadings start the foot of a sheet, where those without a place are listed.
	waitingHeadings = setOf("reserves, reserve list, waiting list, " +
		"wait list, waitlist, standby, dropped out, drop outs, cancellations")
	stillComing  = setOf("not, non, partial, partially, partly, part")
	affirmatives = setOf("yes, y, x, true, 1")
	negatives    = setOf("no, n, false, 0")
	generations  = setOf("jr, jnr, sr, snr, junior, senior, ii, iii, iv")
)

const noName = "This row has no name."

// signUp is a row read through the sheet's roles.
type signUp struct {
	line  int
	seat  int // counts the people of one row from 0
	entry Entry
	skip  string // why the row gives no player, if it does not
}

func (u signUp) step() Step {
	return Step{Line: u.line, Seat: u.seat, Fate: Skip, Entry: u.entry, Note: u.skip}
}

// signUps reads one person from each row.
func signUps(s Sheet) []signUp {
	list := make([]signUp, len(s.Rows))
	turn := s.surnamesFirst()
	waiting := ""
	for i, row := range s.Rows {
		e := s.entry(row)
		if turn {
			e.Name, _ = turnRound(e.Name)
		}
		list[i] = signUp{line: row.Line, entry: e, skip: s.reasonToSkip(row, e.Name)}
		if row.filled() == 1 && waitingHeadings[phrase(strings.Join(row.Cells, ""))] {
			waiting, list[i].skip = strings.Join(row.Cells, ""), "This row is a heading, not a player."
		} else if waiting != "" && list[i].skip == "" {
			list[i].skip = fmt.Sprintf("This row is under the heading “%s”.", waiting)
		}
	}
	return list
}

// surnamesFirst goes by the whole column, since one comma may be part of a name.
func (s Sheet) surnamesFirst() bool {
	c := slices.Index(s.Roles, FullName)
	return c >= 0 && s.column(c).mostly(func(name string) bool {
		_, ok := turnRound(name)
		return ok
	})
}

func turnRound(name string) (string, bool) {
	last, first, _ := strings.Cut(name, ",")
	if !hasLetter(first) || !hasLetter(last) || strings.Contains(first, ",") || generations[phrase(first)] {
		return name, false
	}
	return strings.TrimSpace(first) + " " + strings.TrimSpace(last), true
}

func (s Sheet) value(row Row, role Role) string {
	for c, r := range s.Roles {
		if v := row.cell(c); r == role && v != "" && !cellError[v] {
			return v
		}
	}
	return ""
}

func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—?./ ") == "" || placeholders[phrase(cell)]
}

func (s Sheet) entry(row Row) Entry {
	full, first, last := s.value(row, FullName), s.value(row, FirstName), s.value(row, LastName)
	e := Entry{Name: full}
	if full == "" {
		e.Name = strings.TrimSpace(first + " " + last)
	}
	e.Name = listMarker.ReplaceAllString(e.Name, "$2")
	for _, role := range detailRoles {
		if v := s.value(row, role); !isBlank(v) {
			*e.field(role) = v
		}
	}
	if said := phrase(e.Captain); affirmatives[said] || captainWords[said] || said == "c" {
		e.Captain = IsCaptain
	} else {
		e.Captain = ""
	}
	e.Email = strings.TrimPrefix(e.Email, "mailto:")
	return e
}

func (s Sheet) reasonToSkip(row Row, name string) string {
	switch {
	case name == "":
		return noName
	case s.HasHeader && slices.EqualFunc(row.Cells, s.Header, func(cell, label string) bool {
		return strings.EqualFold(cell, label) || cell == "" && strings.HasPrefix(label, "Column ")
	}):
		return "This row repeats the headings."
	case footer.MatchString(name):
		return "This row is a total or a remark, not a player."
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fmt.Sprintf("The name is longer than %d characters.", MaxNameLength)
	case strings.Trim(name, "-–—?./ ") == "":
		return noName
	}
	for c, role := range s.Roles {
		if role == Status && isGone(s.Header[c], row.cell(c)) {
			return fmt.Sprintf("The sheet says “%s” under “%s”.", row.cell(c), s.Header[c])
		}
	}
	return ""
}

// isGone reports whether a status cell says that the player is not coming.
func isGone(heading, status string) bool {
	said := phrase(status)
	switch {
	case affirmatives[said]:
		return anyIn(words(heading), gone)
	case negatives[said]:
		asked := phrase(heading)
		return asked == "rsvp" || strings.HasSuffix(asked, "attending") && !strings.Contains(asked, "not")
	}
	ws := strings.Fields(said)
	return gonePhrases[said] || anyIn(ws, gone) && !anyIn(ws, stillComing)
}
