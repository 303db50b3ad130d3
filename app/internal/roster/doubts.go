package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/internal/say"
)

var quantities = wordsFor("quantity")

func (u *signUp) doubt(format string, args ...any) {
	u.doubts = strings.TrimSpace(u.doubts + " " + fmt.Sprintf(format, args...))
}

// readStatuses skips the rows that a status rules out, and marks those of which it is unclear.
func (s Sheet) readStatuses(list []signUp) {
	left := map[identity]int{}
	who := func(u signUp) identity {
		return identity{name: spellingKey(u.entry.Name), email: spellingKey(u.entry.Email)}
	}
	for c, role := range s.Roles {
		if role != Status {
			continue
		}
		statuses, strict := readStatusHeading(s.Header[c]), s.isAllStatuses(c)
		for i, row := range s.Rows {
			switch v := statuses.judge(row.cell(c)); {
			case list[i].skip != "":
			case v == leaves:
				list[i].skip = fmt.Sprintf("The sheet says “%s” under “%s”.", row.cell(c), s.Header[c])
				left[who(list[i])] = row.Line
			case v == unclear && strict:
				list[i].doubt("Is this player coming? The sheet says “%s” under “%s”.", clip(row.cell(c), 60), s.Header[c])
			}
		}
	}
	for i, u := range list {
		if line := left[who(u)]; line > u.line {
			list[i].doubt("Is this player coming? Line %d has the same name, and is ruled out.", line)
		}
	}
}

// isAllStatuses tells a column of statuses from one of remarks or ticket types in which a few appear.
func (s Sheet) isAllStatuses(c int) bool {
	return readHeading(s.Header[c]).role == Status || s.Chosen[c] && !s.hasLeaver(c) ||
		s.column(c).mostly(isStatus)
}

// hasLeaver leaves out a cell that is alone in its row, which is a heading.
func (s Sheet) hasLeaver(c int) bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return goneAnywhere.has(phrase(r.cell(c))) && r.filled() > 1 })
}

// countHeads marks the rows of a singles sheet that may be for several people. Where a row has as many names as
// tickets, each is a player.
func (s Sheet) countHeads(list []signUp) (all []signUp) {
	c := slices.IndexFunc(s.Header, func(label string) bool { return anyIn(words(label), quantities) })
	for i, u := range list {
		tickets, names := 0, namesIn(s.value(s.Rows[i], FullName))
		if c >= 0 {
			tickets, _ = strconv.Atoi(s.Rows[i].cell(c))
		}
		several := len(names) > 1 && !slices.ContainsFunc(names, isOneWord)
		switch {
		case u.skip != "":
		case several && tickets == len(names):
			u.doubt("The row has %d tickets and as many names, so each is taken as a player.", tickets)
			all = append(all, s.seated(u.split(names))...)
			continue
		case several && u.entry.Name == s.value(s.Rows[i], FullName):
			u.doubt("Is this more than one person? It is taken as one name.")
		case tickets > 1:
			u.doubt("Is someone missing? The row has %d under “%s”, and one name.", tickets, s.Header[c])
		}
		all = append(all, u)
	}
	return all
}

// questions asks about the columns whose roles were a close call, until the organiser has chosen them.
func (s Sheet) questions() (list []string) {
	if s.Shape == Singles && s.severalToARow() && len(s.Chosen) == 0 {
		list = append(list, "Does each row hold several players? Every column of names was read.")
	}
	for c, role := range s.Roles {
		var question string
		switch {
		case role == Status:
			question = s.askStatuses(c)
		case s.Chosen[c] || !s.HasHeader:
		case role == Ignore:
			question = s.askIgnored(c)
		case (role == FullName || role == LastName) && anyIn(words(s.Header[c]), payers):
			question = fmt.Sprintf("Are the names under “%s” the players'? They may be those who paid.", s.Header[c])
		}
		if question != "" {
			list = append(list, question)
		}
	}
	return list
}

func (s Sheet) askStatuses(c int) string {
	var unknown []string
	statuses := readStatusHeading(s.Header[c])
	for _, row := range s.Rows {
		quoted := "“" + clip(row.cell(c), 30) + "”"
		if len(unknown) < 4 && statuses.judge(row.cell(c)) == unclear && !slices.Contains(unknown, quoted) {
			unknown = append(unknown, quoted)
		}
	}
	if len(unknown) == 0 || !s.isAllStatuses(c) {
		return ""
	}
	return fmt.Sprintf("Are those with %s under “%s” coming? Muster cannot tell, and has kept them.",
		say.List(unknown), s.Header[c])
}

// askIgnored asks about an unused column that might be a status, or is as good as the one that has its role.
func (s Sheet) askIgnored(c int) string {
	label, cells := s.Header[c], s.column(c)
	g := readHeading(label)
	leaving := func(cell string) bool { return gone.has(phrase(cell)) || deniesAttending(words(cell)) }
	refusing := func(cell string) bool { return statusColumn{attendance: true}.judge(cell) == leaves }
	if slices.ContainsFunc(cells, leaving) || anyIn(words(label), attend) && slices.ContainsFunc(cells, refusing) {
		return fmt.Sprintf("Does “%s” say who is coming? It was not used. If so, make it a status.", label)
	}
	used := slices.Index(s.Roles, g.role)
	if g.role == Ignore || g.role == Email || used < 0 || s.Chosen[used] || cells.belie(g.role) || cells.all(isAnswer) ||
		g.certainty < readHeading(s.Header[used]).certainty {
		return ""
	}
	if !slices.ContainsFunc(s.Rows, func(r Row) bool { return r.cell(c) != "" && r.cell(c) != r.cell(used) }) {
		return ""
	}
	return fmt.Sprintf("Is the %s under “%s” or “%s”? The first was used.",
		strings.ToLower(g.role.String()), s.Header[used], label)
}
