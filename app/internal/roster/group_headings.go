package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	numbered     = regexp.MustCompile(`(\pL|#)(\d)`)
	seatNumber   = regexp.MustCompile(`^(\d{1,2})(st|nd|rd|th)?$`)
	captainWords = wordsFor("captain")
	reserveWords = wordsFor("reserve")
	partnerWords = wordsFor("partner")
	memberWords  = wordsFor("member")
	teamWords    = wordsFor("team")
	// ordinals number a person only beside a word for one, since "Second name" is a surname.
	ordinals = map[string]string{
		"first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5", "sixth": "6",
		"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "a": "1", "b": "2",
	}
)

// groupHeading is a heading of a sheet with several people to a row.
type groupHeading struct {
	guess
	// tag says whose column it is, as "2", "captain" or "reserve 1". It is empty if the heading does not say.
	tag     string
	captain bool
}

func readGroupHeading(label string) groupHeading {
	if len(label) > 300 || isEmail(label) || isLink(label) {
		return groupHeading{}
	}
	asked, _, _ := strings.Cut(aside.ReplaceAllString(label, " "), "?")
	tag, rest := splitTag(words(camelCase.ReplaceAllString(numbered.ReplaceAllString(asked, "$1 $2"), "$1 $2")))
	core := slices.DeleteFunc(slices.Clone(rest), namesNoDetail)
	h := groupHeading{tag: tag, captain: anyIn(words(label), captainWords)}
	switch {
	case len(core) == 0 && (tag != "" && !isFigure(asked) || anyIn(rest, memberWords) || anyIn(rest, people)):
		h.guess = guess{FullName, exact}
	case tag != "":
		h.guess = readHeading(strings.Join(slices.DeleteFunc(rest, func(w string) bool {
			return memberWords.has(w) || teamWords.has(w)
		}), " "))
	default:
		h.guess = readUntagged(label, core, anyIn(rest, teamWords))
	}
	return h
}

// namesNoDetail reports whether a heading's word says at most whose name is wanted.
func namesNoDetail(w string) bool {
	return fillers.has(w) || people.has(w) || memberWords.has(w) || teamWords.has(w) || w == "name" || w == "names"
}

func readUntagged(label string, core []string, saysTeam bool) guess {
	g := readHeading(label)
	switch {
	case saysTeam && len(core) == 0:
		return guess{Team, exact}
	case saysTeam && g.role == Club && !anyIn(core, setOf("faction, army, list")):
		return guess{Team, mentioned}
	}
	return g
}

// splitTag takes from a heading's words those that say which person it is about.
func splitTag(all []string) (tag string, rest []string) {
	var kind, number string
	for i, w := range all {
		switch n := numberAt(all, i); {
		case captainWords.has(w):
			kind = "captain"
		case reserveWords.has(w):
			kind = IsReserve
		case partnerWords.has(w):
			kind = "partner"
		case n != "" && number == "":
			number = n
		default:
			rest = append(rest, w)
		}
	}
	return strings.TrimSpace(kind + " " + number), rest
}

// numberAt reads a word as a person's number, or gives "".
func numberAt(all []string, i int) string {
	if digits := seatNumber.FindStringSubmatch(all[i]); digits != nil {
		return digits[1]
	}
	isPerson := func(at int) bool {
		return at >= 0 && at < len(all) && (people.has(all[at]) || memberWords.has(all[at]))
	}
	before := all[i] != "a" && isPerson(i+1)
	after := isPerson(i-1) && all[i] != "first" && all[i] != "second"
	if before || after {
		return ordinals[all[i]]
	}
	return ""
}

// findGroupHeader returns the index of the row that names the most columns, people among them, or -1.
func findGroupHeader(rows []Row) int {
	at, _ := findHeader(rows)
	best := 1
	for i, row := range rows[:min(len(rows), headRoom)] {
		named, hasPeople := 0, false
		for _, label := range row.Cells {
			if h := readGroupHeading(label); h.certainty == exact {
				named, hasPeople = named+1, hasPeople || isNameRole(h.role)
			}
		}
		// The row under a header may be its subheadings, or players called "Player 1".
		if hasPeople && named > best && (at < 0 || i <= at || rows[at].filled() == 1) {
			at, best = i, named
		}
	}
	return at
}

// groupRoles is rolesFromHeadings where each person has columns of their own.
func groupRoles(labels []string) []Role {
	headings, plain := make([]groupHeading, len(labels)), slices.Clone(labels)
	team, surest := -1, unrelated
	for c, label := range labels {
		if headings[c] = readGroupHeading(label); headings[c].role == Team && headings[c].certainty > surest {
			team, surest = c, headings[c].certainty
		}
	}
	for c, h := range headings {
		if c == team || h.tag != "" {
			plain[c] = ""
		} else if h.guess == (guess{FullName, exact}) && readHeading(labels[c]).role != FullName {
			plain[c] = "Name"
		}
	}
	roles := rolesFromHeadings(plain)
	for c, h := range headings {
		if h.tag != "" {
			roles[c] = h.role
		} else if plain[c] != "" {
			first := slices.Index(plain, plain[c])
			roles[c] = cmp.Or(roles[c], roles[first])
		}
	}
	if team >= 0 {
		roles[team] = Team
	}
	demoteBareName(roles, headings)
	return roles
}

// demoteBareName reads "Name" beside "Player 1" as the team's, or if that is given as whoever filled the form in.
func demoteBareName(roles []Role, headings []groupHeading) {
	if !slices.ContainsFunc(headings, func(h groupHeading) bool { return h.tag == "1" && isNameRole(h.role) }) {
		return
	}
	for c, h := range headings {
		switch {
		case h.tag != "" || !isNameRole(roles[c]):
		case roles[c] == FullName && !slices.Contains(roles, Team):
			roles[c] = Team
		default:
			roles[c] = Ignore
		}
	}
}
