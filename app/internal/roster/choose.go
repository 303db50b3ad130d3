package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Reading is what the organiser chose about a sheet, to be kept for the next import.
type Reading struct {
	Encoding string `json:"encoding,omitempty"`
	// Columns has the Role.ID of each heading.
	Columns map[string]string `json:"columns,omitempty"`
}

// ID is a role's name in a command and in a Reading.
func (r Role) ID() string {
	if r == FullName {
		return "name"
	}
	return strings.ReplaceAll(strings.ToLower(r.String()), " ", "-")
}

func (s Sheet) roleCalled(id string) (Role, error) {
	var ids []string
	for _, role := range s.Menu() {
		if strings.EqualFold(role.ID(), id) {
			return role, nil
		}
		ids = append(ids, role.ID())
	}
	return Ignore, fmt.Errorf("A column of this event's sheet cannot be %q. Choose from: %s.", id, strings.Join(ids, ", "))
}

func columnsHeaded(header []string, heading string) (columns []int) {
	for c, label := range header {
		if label != "" && spellingKey(label) == spellingKey(tidy(heading)) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Choose gives a column a role. Where a row is one person, the column that had the role loses it.
func (s Sheet) Choose(column int, role Role) Sheet {
	return s.choose(map[int]Role{column: role}, s.Shape == Singles && !s.severalToARow())
}

func (s Sheet) choose(picks map[int]Role, onePerson bool) Sheet {
	before, chosen := s.Roles, map[int]bool{}
	maps.Copy(chosen, s.Chosen)
	s.Roles, s.Chosen = slices.Clone(before), chosen
	picked := slices.Collect(maps.Values(picks))
	for c, was := range before {
		role, isPicked := picks[c]
		if !isPicked {
			role = was
			if onePerson || was == Team {
				role = displaced(was, picked)
			}
		}
		if isPicked || role != was {
			s.Roles[c], s.Chosen[c] = role, true
		}
	}
	return s
}

// displaced gives what becomes of a column's role once others are given the picked ones.
func displaced(was Role, picked []Role) Role {
	first, last := slices.Contains(picked, FirstName), slices.Contains(picked, LastName)
	switch {
	case was == Status:
		return was
	case slices.Contains(picked, was), isNameRole(was) && slices.Contains(picked, FullName),
		was == FullName && first && last:
		return Ignore
	case was == FullName && first:
		return LastName
	case was == FullName && last:
		return FirstName
	}
	return was
}

// ChooseByHeading applies choices written as ROLE=HEADING.
func (s Sheet) ChooseByHeading(choices []string) (Sheet, error) {
	if len(choices) == 0 {
		return s, nil
	}
	picks := map[int]Role{}
	for _, choice := range choices {
		id, heading, found := strings.Cut(choice, "=")
		if !found {
			return s, fmt.Errorf("Write %q as ROLE=HEADING, such as name=Attendee.", choice)
		}
		role, err := s.roleCalled(strings.TrimSpace(id))
		if err != nil {
			return s, err
		}
		if len(picks) == 0 {
			s = s.headedBy(heading)
		}
		columns := columnsHeaded(s.Header, heading)
		if len(columns) == 0 {
			return s, fmt.Errorf("No column is headed %q. Choose from: %s.", heading, clip(strings.Join(s.Header, ", "), 400))
		}
		for _, c := range columns {
			if other, taken := picks[c]; taken && other != role {
				return s, fmt.Errorf("The column %q cannot be both %s and %s.", heading, other.ID(), role.ID())
			}
			picks[c] = role
		}
	}
	return s.choose(picks, s.Shape == Singles || len(s.seats()) < 2), nil
}

// headedBy lays a sheet out afresh if its headings were not recognised, and a row near the top has this one.
func (s Sheet) headedBy(heading string) Sheet {
	at := slices.IndexFunc(s.Whole[:min(len(s.Whole), headRoom)], func(r Row) bool {
		return len(columnsHeaded(r.Cells, heading)) > 0
	})
	if s.HasHeader || at < 0 {
		return s
	}
	headed := Sheet{Name: s.Name, Whole: s.Whole, Marks: s.Marks, Shape: s.Shape, HasHeader: true}
	headed.Rows = slices.Clone(s.Whole[at+1:])
	labels, err := headed.keepFilledColumns(s.Whole[at])
	if err != nil {
		return s
	}
	headed.Roles = rolesFromHeadings(headed.credible(labels))
	headed.guessFromCells()
	headed.Notes = nil
	return headed
}

// Recall applies the columns chosen at an earlier import, if the sheet has all their headings.
func (s Sheet) Recall(last Reading) Sheet {
	headings := slices.Sorted(maps.Keys(last.Columns))
	if len(headings) == 0 {
		return s
	}
	headed, picks := s.headedBy(headings[0]), map[int]Role{}
	for _, heading := range headings {
		role, err := s.roleCalled(last.Columns[heading])
		columns := columnsHeaded(headed.Header, heading)
		if err != nil || len(columns) == 0 || !headed.HasHeader {
			return s
		}
		for _, c := range columns {
			picks[c] = role
		}
	}
	headed = headed.choose(picks, false)
	headed.Notes = append(slices.Clone(headed.Notes), "The columns are as you chose them at an earlier import.")
	return headed
}

// With gives the reading after an import of a sheet. Columns that were ignored without being chosen stay open, since
// a refund may yet appear in one, and so do those that share a heading.
func (r Reading) With(s Sheet, encoding string) Reading {
	if encoding != "" {
		r.Encoding = encoding
	}
	if len(s.Chosen) == 0 || !s.HasHeader {
		return r
	}
	r.Columns = map[string]string{}
	for c, role := range s.Roles {
		if (role != Ignore || s.Chosen[c]) && len(columnsHeaded(s.Header, s.Header[c])) == 1 {
			r.Columns[s.Header[c]] = role.ID()
		}
	}
	return r
}
