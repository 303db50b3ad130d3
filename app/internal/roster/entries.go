package roster

import (
	"cmp"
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
	// nothing stands for an empty cell; otherwise "None" would be the largest club.
	nothing       = wordsFor("nothing")
	vacant, unset = wordsFor("vacant"), wordsFor("unset")
	// waitingHeadings start the foot of a sheet, where those without a place are listed.
	waitingHeadings = wordsFor("waiting_heading")
	generations     = setOf("jr, jnr, sr, snr, junior, senior, ii, iii, iv")
)

const noName = "This row has no name."

// signUp is a row read through the sheet's roles.
type signUp struct {
	line  int
	seat  int // counts the people of one row from 0
	entry Entry
	skip  string // why the row gives no player, if it does not
	// doubts are what the organiser should check, if it does.
	doubts string
}

func (u signUp) step() Step {
	return Step{
		Line: u.line, Seat: u.seat, Fate: Skip, Entry: u.entry,
		Note: cmp.Or(u.skip, u.doubts), Doubtful: u.skip == "" && u.doubts != "",
	}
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
		if row.filled() == 1 && waitingHeadings.has(phrase(strings.Join(row.Cells, ""))) {
			waiting, list[i].skip = strings.Join(row.Cells, ""), "This row is a heading, not a player."
		} else if waiting != "" && list[i].skip == "" {
			list[i].skip = fmt.Sprintf("This row is under the heading “%s”.", waiting)
		}
		if mark := s.Marks[row.Line]; mark != "" {
			list[i].doubt("Is this player coming? The row %s in the workbook.", mark)
		}
	}
	s.readStatuses(list)
	s.settleAccounts(list)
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
	if !hasLetter(first) || !hasLetter(last) || strings.Contains(first, ",") || generations.has(phrase(first)) {
		return name, false
	}
	return strings.TrimSpace(first) + " " + strings.TrimSpace(last), true
}

func (s Sheet) value(row Row, role Role) string {
	for c, r := range s.Roles {
		if v := row.cell(c); r == role && v != "" && !cellError.has(v) {
			return v
		}
	}
	return ""
}

// surname joins the parts of a surname that has several columns.
func (s Sheet) surname(row Row) string {
	var parts []string
	for c, role := range s.Roles {
		switch v := row.cell(c); {
		case role != LastName || v == "" || cellError.has(v) ||
			slices.Contains(parts, v) && !surnameParts.has(phrase(s.Header[c])):
		case surnamePrefixes.has(phrase(s.Header[c])):
			parts = slices.Insert(parts, 0, v)
		default:
			parts = append(parts, v)
		}
	}
	return strings.Join(parts, " ")
}

func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—?./ ") == "" || nothing.has(phrase(cell))
}

func (s Sheet) entry(row Row) Entry {
	full, first, last := s.value(row, FullName), s.value(row, FirstName), s.surname(row)
	e := Entry{Name: full}
	if full == "" {
		e.Name = strings.TrimSpace(first + " " + last)
	}
	e.Name = listMarker.ReplaceAllString(e.Name, "$2")
	for _, role := range detailRoles {
		if v := s.value(row, role); !isBlank(v) && (role == Team || !unset.has(phrase(v))) {
			*e.field(role) = v
		}
	}
	switch said := phrase(e.Post); {
	case isYes(said) || captainWords.has(said) || said == "c":
		e.Post = IsCaptain
	case reserveWords.has(said):
		e.Post = IsReserve
	default:
		e.Post = ""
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
	case vacant.has(phrase(name)), vacant.has(phrase(s.value(row, FirstName))) && vacant.has(phrase(s.surname(row))):
		return fmt.Sprintf("“%s” is a place with nobody named for it.", cmp.Or(s.value(row, FirstName), name))
	}
	return ""
}
