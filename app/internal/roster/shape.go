package roster

import (
	"slices"
)

// Shape is what an event takes entries of.
type Shape int

// The shapes of an event.
const (
	Singles Shape = iota
	Teams
	Doubles
)

// For reads the book again for an event of a shape, in which a row may hold several people.
func (b Book) For(shape Shape) (Book, error) {
	if shape == Singles {
		return b, nil
	}
	b.Sheets = slices.Clone(b.Sheets)
	for i, s := range b.Sheets {
		var err error
		if b.Sheets[i], err = s.reshaped(shape); err != nil {
			return Book{}, err
		}
		if b.guessed != "" && !slices.Contains(b.Sheets[i].Notes, b.guessed) {
			b.Sheets[i].Notes = slices.Concat([]string{b.guessed}, b.Sheets[i].Notes)
		}
	}
	if i := slices.IndexFunc(b.Sheets, func(s Sheet) bool { return s.HasHeader && s.hasNames() }); i >= 0 &&
		!b.Sheets[b.Best].HasHeader {
		b.Best = i
	}
	return b, nil
}

func (s Sheet) reshaped(shape Shape) (Sheet, error) {
	at := findGroupHeader(s.Whole)
	if at < 0 {
		s.Shape, s.Roles, s.Notes = shape, slices.Clone(s.Roles), slices.Clone(s.Notes)
		s.guessGroups()
		return s, nil
	}
	g := Sheet{Name: s.Name, Whole: s.Whole, Marks: s.Marks, HasHeader: true, Shape: shape}
	var header Row
	header, g.Rows = s.Whole[at], slices.Clone(s.Whole[at+1:])
	if !slices.ContainsFunc(header.Cells, func(label string) bool { return readGroupHeading(label).tag != "" }) {
		header, g.Rows = joinSubheadings(header, g.Rows)
	}
	labels, err := g.keepFilledColumns(header)
	if err != nil {
		return Sheet{}, err
	}
	g.Roles = groupRoles(g.credibleAcross(labels))
	g.guessFromCells()
	g.findCaptains(labels)
	if shape == Teams && !g.has(Team) && len(g.seats()) < 2 {
		g.note("No heading says “Team”, so these players join no team. Give that heading to the column of teams.")
	}
	return g, nil
}

// credibleAcross is credible, but leaves alone the headings of teams and of their numbered people.
func (s Sheet) credibleAcross(labels []string) []string {
	kept := s.credible(labels)
	for c, label := range labels {
		if h := readGroupHeading(label); h.tag != "" || h.role == Team || len(s.column(c)) > 0 && h.role == FullName {
			kept[c] = label
		}
	}
	return kept
}

// findCaptains gives the role to a column of captains' names, or to one that marks the captains and reserves.
func (s *Sheet) findCaptains(labels []string) {
	for c, label := range labels {
		cells := s.column(c)
		headed := s.Roles[c] == FullName && readGroupHeading(label).captain
		marks := cells.all(isMark) && cells.count(isPost) > 0
		switch {
		case s.Shape == Teams && (headed || marks):
			s.Roles[c] = Captain
		case headed && cells.all(isMark):
			s.Roles[c] = Ignore
		}
	}
}

// variedColumns lists the columns that could hold names, and never repeat one.
func (s *Sheet) variedColumns() (varied []int) {
	for c, role := range s.Roles {
		cells := s.column(c)
		if (role == Ignore || role == Club || role == FullName) && cells.mostly(isWording) && !cells.mostly(isArmy) &&
			!cells.mostly(isEmail) && !cells.mostly(isLink) && cells.distinct() == len(cells) {
			varied = append(varied, c)
		}
	}
	return varied
}

// guessGroups reads a sheet without headings: columns that never repeat are a team and its people across.
func (s *Sheet) guessGroups() {
	varied := s.variedColumns()
	if s.HasHeader || len(varied) < 2 || len(varied) == 2 && s.Shape == Teams {
		if c := slices.Index(s.Roles, Club); c >= 0 && !s.HasHeader && s.Shape == Teams {
			s.Roles[c] = Team
		}
		return
	}
	for c, role := range s.Roles {
		if slices.Contains(varied, c) {
			s.Roles[c] = FullName
		} else if role == Ignore && s.column(c).mostly(isArmy) {
			s.Roles[c] = Faction
		}
	}
	if len(varied) > 2 {
		s.Roles[varied[0]] = Team
	}
}
