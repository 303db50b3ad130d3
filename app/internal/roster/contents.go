package roster

import (
	"slices"
	"strconv"
)

// candidate is a column as its heading and its cells describe it.
type candidate struct {
	guess
	label    string
	filled   int
	distinct int // 0 if the cells are not what the heading says
}

func (s Sheet) candidates(labels []string) []candidate {
	list := make([]candidate, len(labels))
	for c, label := range labels {
		g, cells := readHeading(label), s.column(c)
		list[c] = candidate{guess: g, label: label, filled: len(cells)}
		if !cells.belie(g.role) {
			list[c].distinct = cells.distinct()
		}
	}
	return list
}

// belie reports whether the cells cannot be what a role holds.
func (c column) belie(role Role) bool {
	switch {
	case role == Email:
		return len(c) > 0 && c.count(mayBeEmail) == 0
	case isNameRole(role), role == Faction:
		// Figures under "Player" or "Army" number the players or give their points.
		return c.all(isFigure)
	}
	return false
}

// yieldsTo reports whether another column has much more of what this one's heading promises.
func (a candidate) yieldsTo(b candidate) bool {
	switch {
	case a.label == b.label, a.role == Ignore, a.role == Status, b.distinct == 0:
		return false
	case a.distinct == 0:
		return a.role == b.role || isNameRole(a.role) && isNameRole(b.role)
	}
	return isNameRole(a.role) && a.role == b.role && b.certainty >= a.certainty && b.distinct > 2*a.distinct
}

// credible blanks the headings that their columns' contents do not bear out.
func (s Sheet) credible(labels []string) []string {
	list, kept := s.candidates(labels), slices.Clone(labels)
	for c, a := range list {
		belied := a.filled > 0 && a.distinct == 0 && len(labels) > 1
		if belied || readGroupHeading(a.label).tag == "" && slices.ContainsFunc(list, a.yieldsTo) {
			kept[c], list[c].guess = "", guess{}
		}
	}
	// Sites that split names for some people only have them all in the full name.
	at := func(role Role) int {
		return slices.IndexFunc(list, func(a candidate) bool { return a.guess == guess{role, exact} })
	}
	full, first, last := at(FullName), at(FirstName), at(LastName)
	if min(full, first, last) >= 0 && list[full].filled > min(list[first].filled, list[last].filled) &&
		list[full].filled >= max(list[first].filled, list[last].filled) && !s.column(full).mostly(isOneWord) {
		kept[first], kept[last] = "", ""
	}
	return kept
}

// headsSeveral reports whether headings number a row's players, or repeat for a second list beside the first.
func headsSeveral(labels []string) bool {
	numbers, seen := map[int]bool{}, map[string]bool{}
	for _, label := range labels {
		h := readGroupHeading(label)
		if !isNameRole(h.role) || h.certainty != exact {
			continue
		}
		if n, err := strconv.Atoi(h.tag); err == nil {
			numbers[n] = true
		}
		if seen[label] || len(numbers) > 1 {
			return true
		}
		seen[label] = true
	}
	return false
}

// severalToARow reports whether a sheet for single players still has several of them in a row.
func (s Sheet) severalToARow() bool {
	var labels []string
	for c, role := range s.Roles {
		if isNameRole(role) {
			labels = append(labels, s.Header[c])
		}
	}
	return headsSeveral(labels)
}

// singlesRoles gives the roles in an event without teams, where a team counts as a club.
func singlesRoles(labels []string) []Role {
	if !headsSeveral(labels) {
		return rolesFromHeadings(labels)
	}
	roles := groupRoles(labels)
	if c := slices.Index(roles, Team); c >= 0 {
		roles[c] = Club
		if slices.ContainsFunc(labels, func(label string) bool { return readGroupHeading(label).role == Club }) {
			roles[c] = Ignore
		}
	}
	return roles
}
