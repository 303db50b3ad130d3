package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/internal/say"
)

var (
	markWords      = setOf("player, member, c, 1, 0")
	betweenPeople  = regexp.MustCompile(` ?[&+/;] ?| and | und `)
	betweenArmies  = regexp.MustCompile(` ?[&+/;,] ?`)
	oneOfEachRoles = []Role{Faction, Email, Allies, ListLink, Club}
)

// isMark reports whether a cell says what someone is in their team, and not who.
func isMark(cell string) bool {
	return isAnswer(cell) || !hasLetter(cell) || markWords.has(phrase(cell)) || isPost(cell)
}

func isPost(cell string) bool {
	return captainWords.has(phrase(cell)) || reserveWords.has(phrase(cell))
}

// seat is the columns of one of the people of a row.
type seat struct {
	tag     string
	first   int // its first column
	roles   []Role
	captain bool
}

// post gives what the seat's heading makes of whoever is in it.
func (t seat) post() string {
	switch {
	case t.captain:
		return IsCaptain
	case strings.HasPrefix(t.tag, IsReserve):
		return IsReserve
	}
	return ""
}

// takes reports whether a column of names completes the seat's name, as a surname does a first name.
func (t seat) takes(role Role, tag string) bool {
	return t.tag == tag && role != FullName && !slices.Contains(t.roles, FullName) && !slices.Contains(t.roles, role)
}

// seats shares the columns out among the people of a row.
func (s Sheet) seats() (seats []seat) {
	var details []int
	for c, role := range s.Roles {
		captain := role == Captain && !s.column(c).all(isMark)
		if captain {
			role = FullName
		}
		if !isNameRole(role) {
			details = append(details, c)
			continue
		}
		tag := readGroupHeading(s.Header[c]).tag
		if len(seats) == 0 || !seats[len(seats)-1].takes(role, tag) && !s.continuesSurname(c) {
			seats = append(seats, seat{tag: tag, first: c, roles: make([]Role, len(s.Roles)), captain: captain})
		}
		seats[len(seats)-1].roles[c] = role
	}
	for _, c := range details {
		owner := s.owner(c, seats)
		if s.Roles[c] == Status && len(columnsHeaded(s.Header, s.Header[c])) == len(seats) {
			owner = seatBefore(c, seats)
		}
		for i := range seats {
			if owner < 0 || owner == i {
				seats[i].roles[c] = s.Roles[c]
			}
		}
	}
	return seats
}

// continuesSurname reports whether a column and the one before it are two parts of one surname.
func (s Sheet) continuesSurname(c int) bool {
	return c > 0 && s.Roles[c] == LastName && s.Roles[c-1] == LastName &&
		(surnameParts.has(phrase(s.Header[c])) || surnameParts.has(phrase(s.Header[c-1])))
}

// owner gives the seat that a column of details is about, or -1 if it is about them all.
func (s Sheet) owner(c int, seats []seat) int {
	role, tag := s.Roles[c], readGroupHeading(s.Header[c]).tag
	if !slices.Contains(oneOfEachRoles, role) || len(seats) < 2 {
		return -1
	}
	alike := s.columnsOf(role, tag)
	tagged := slices.IndexFunc(seats, func(t seat) bool { return t.tag == tag })
	number, _ := strconv.Atoi(tag)
	switch {
	case len(alike) == len(seats):
		return slices.Index(alike, c)
	case len(alike) > 1:
		return seatBefore(c, seats)
	case tag == "" && role == Club:
		return -1
	case tagged >= 0:
		return tagged
	case number >= 1 && number <= len(seats):
		return number - 1
	case tag != "":
		return seatBefore(c, seats)
	case role == Email:
		// A form collects the address of whoever filled it in.
		return 0
	}
	return -1
}

func (s Sheet) columnsOf(role Role, tag string) (columns []int) {
	for c, r := range s.Roles {
		if r == role && readGroupHeading(s.Header[c]).tag == tag {
			columns = append(columns, c)
		}
	}
	return columns
}

func seatBefore(c int, seats []seat) (at int) {
	for i, t := range seats {
		if t.first < c {
			at = i
		}
	}
	return at
}

// people reads everyone on the sheet, row by row. A row that gives nobody has one sign-up, which says why.
func (s Sheet) people() []signUp {
	if s.Shape == Singles && !s.severalToARow() {
		return s.countHeads(signUps(s))
	}
	seats := s.seats()
	rows, whole := make([][]signUp, len(s.Rows)), signUps(s)
	for _, t := range seats {
		own := s
		own.Roles = t.roles
		for i, u := range signUps(own) {
			if s.Shape == Teams {
				u.entry.Post = cmp.Or(t.post(), u.entry.Post)
			}
			if !isBlank(u.entry.Name) {
				rows[i] = append(rows[i], u)
			}
		}
	}
	if len(seats) == 1 {
		s.splitCells(rows)
	}
	var list []signUp
	for i, row := range rows {
		if len(row) == 0 {
			whole[i].skip = noName
			row = whole[i : i+1]
		} else if !slices.ContainsFunc(row, func(u signUp) bool { return u.skip == "" }) {
			row = row[:1]
		}
		list = append(list, s.seated(row)...)
	}
	if s.Shape == Teams {
		fillTeamsDown(list)
		list = foldCaptains(list)
	}
	return list
}

// seated numbers a row's people. A team that has a row but no name is called after the first of them.
func (s Sheet) seated(row []signUp) []signUp {
	for i := range row {
		row[i].seat = i
		if s.Shape == Teams && len(row) > 1 && row[i].entry.Team == "" {
			row[i].entry.Team = clip(row[0].entry.Name, MaxNameLength) + "'s team"
		}
	}
	return row
}

// splitCells makes several people of a cell such as "Ana Lee & Ben Ott", with a faction each if it has as many.
func (s Sheet) splitCells(rows [][]signUp) {
	for i, row := range rows {
		if len(row) != 1 {
			continue
		}
		if names := namesIn(s.value(s.Rows[i], FullName)); len(names) > 1 {
			rows[i] = row[0].split(names)
		}
	}
}

func (u signUp) split(names []string) []signUp {
	factions := betweenArmies.Split(u.entry.Faction, -1)
	row := make([]signUp, len(names))
	for n, name := range names {
		row[n] = u
		e := &row[n].entry
		e.Name = name
		if len(factions) == len(names) {
			e.Faction = factions[n]
		}
		if n > 0 {
			e.Email, e.Post = "", ""
		}
	}
	return row
}

// namesIn splits at commas too, unless there is one that may follow a surname.
func namesIn(cell string) (names []string) {
	for _, part := range betweenPeople.Split(listMarker.ReplaceAllString(cell, "$2"), -1) {
		parts := strings.Split(strings.Trim(part, ", "), ",")
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		if len(parts) == 2 && slices.ContainsFunc(parts, isOneWord) {
			turned, _ := turnRound(part)
			parts = []string{turned}
		}
		names = append(names, parts...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return !hasLetter(name) || isBlank(name) })
}

// fillTeamsDown reads a sheet that writes each team once, beside the first of its people, as merged cells do.
func fillTeamsDown(list []signUp) {
	seen := map[string]bool{}
	for _, u := range list {
		if key := spellingKey(u.entry.Team); key != "" {
			if seen[key] {
				return
			}
			seen[key] = true
		}
	}
	if 2*len(seen) > len(list) {
		return
	}
	for i := 1; i < len(list); i++ {
		if list[i].entry.Team == "" {
			list[i].entry.Team = list[i-1].entry.Team
		}
	}
}

// foldCaptains makes one person of a captain who is named under “Captain” and again among the team's players.
func foldCaptains(list []signUp) []signUp {
	keyOf := func(u signUp) identity { return identity{name: say.Key(u.entry.Name), team: spellingKey(u.entry.Team)} }
	captains, players, width := map[identity]Entry{}, map[identity]bool{}, map[int]int{}
	for _, u := range list {
		width[u.line]++
		if u.skip == "" && u.entry.Post == IsCaptain {
			captains[keyOf(u)] = u.entry
		} else if u.skip == "" {
			players[keyOf(u)] = true
		}
	}
	list = slices.DeleteFunc(list, func(u signUp) bool {
		return u.entry.Post == IsCaptain && players[keyOf(u)] && width[u.line] > 1
	})
	for i, u := range list {
		if captain, found := captains[keyOf(u)]; found {
			list[i].entry = captain.with(u.entry)
		}
	}
	return list
}
