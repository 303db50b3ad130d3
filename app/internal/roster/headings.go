package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// certainty is how well a heading names a role.
type certainty int

const (
	unrelated certainty = iota
	mentioned           // "Which club will you be representing on the day?"
	exact               // "Your club"
)

type guess struct {
	role      Role
	certainty certainty
}

// vocabulary is searched in order, so that "Army list" is no faction and "Club
// name" no player.
var vocabulary = []struct {
	role     Role
	headings wordSet
	keywords wordSet
}{
	{Email, headingsFor("email"), wordsFor("email_word")},
	{Status, headingsFor("status"), wordsFor("status_word")},
	{Allies, headingsFor("allies"), wordsFor("allies_word")},
	{ListLink, headingsFor("list"), wordsFor("list_word")},
	{Club, headingsFor("club"), wordsFor("club_word")},
	{Faction, headingsFor("faction"), wordsFor("faction_word")},
	{FullName, headingsFor("name"), nil},
	{FirstName, headingsFor("first_name"), wordsFor("first_name_word")},
	{LastName, headingsFor("last_name"), wordsFor("last_name_word")},
	{FullName, nil, wordsFor("name_word")},
}

var (
	aside       = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]|^\d+[.)] `)
	numberSigns = strings.NewReplacer("#", " number ", "№", " number ")
	camelCase   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	fillers     = wordsFor("filler")
	// people make a heading of their own, and are filler beside another word.
	people = wordsFor("person")
	// others mark a column about somebody or something other than the player.
	others          = wordsFor("other")
	payers, tickets = wordsFor("payer"), wordsFor("ticket")
	nameWords       = wordsFor("name_word")
	// surnameParts head a column that is joined to the surname's.
	surnameParts    = wordsFor("second_surname", "surname_prefix")
	surnamePrefixes = wordsFor("surname_prefix")
)

func anyIn(ws []string, set wordSet) bool {
	return slices.ContainsFunc(ws, set.has)
}

// readHeading guesses what a column holds from its heading alone.
func readHeading(label string) guess {
	if len(label) > 300 || isEmail(label) || isLink(label) {
		return guess{}
	}
	label = aside.ReplaceAllStringFunc(numberSigns.Replace(label), keepPayer)
	// Forms often explain a question after asking it.
	label, _, _ = strings.Cut(label, "?")
	all := words(camelCase.ReplaceAllString(label, "$1 $2"))
	core := slices.DeleteFunc(slices.Clone(all), func(w string) bool { return fillers.has(w) || people.has(w) })
	if len(core) == 0 && anyIn(all, people) && (len(all[len(all)-1]) > 1 || all[len(all)-1] == "s") {
		return guess{FullName, exact}
	}
	if role := exactRole(core); role != Ignore {
		return guess{role, exact}
	}
	return readQualified(core)
}

// keepPayer drops an aside unless it says whose column it is, as in "First name (Billing)".
func keepPayer(remark string) string {
	if payers.has(phrase(remark)) {
		return " " + remark
	}
	return " "
}

// readQualified reads a heading that says whose detail it is, or asks who is coming.
func readQualified(core []string) guess {
	if role := exactRole(without(core, payers)); role != Ignore {
		return guess{role, mentioned}
	}
	// "Ticket first name" is the holder's, but "Ticket name" is the ticket's own.
	held := without(core, tickets)
	if role := exactRole(held); (isNameRole(role) || role == Email) && !nameWords.has(strings.Join(held, " ")) {
		return guess{role, exact}
	}
	if asksAttendance(core) || datesLeaving(core) {
		return guess{Status, mentioned}
	}
	return readMention(core)
}

// readMention reads a heading that is no known name of a column, by the words that it has.
func readMention(core []string) guess {
	joined := strings.Join(core, " ")
	switch {
	case anyIn(core, others), joined == "army name", joined == "warband name":
		return guess{}
	case strings.Contains(joined, "army list"):
		return guess{ListLink, mentioned}
	case strings.Contains(joined, "first name") && !strings.Contains(joined, "last") &&
		!strings.Contains(joined, "surname"):
		return guess{FirstName, mentioned}
	case strings.Contains(joined, "last name") && !strings.Contains(joined, "first"):
		return guess{LastName, mentioned}
	}
	for _, v := range vocabulary {
		if anyIn(core, v.keywords) {
			return guess{v.role, mentioned}
		}
	}
	return guess{}
}

func exactRole(core []string) Role {
	joined := strings.Join(core, " ")
	for _, v := range vocabulary {
		if v.headings.has(joined) {
			return v.role
		}
	}
	return Ignore
}

func isNameRole(r Role) bool { return r == FullName || r == FirstName || r == LastName }

// findHeader returns the index of the row of headings, or -1, and its score.
func findHeader(rows []Row) (at, best int) {
	at = -1
	for i, row := range rows[:min(len(rows), headRoom)] {
		var below Row
		if i+1 < len(rows) {
			below = rows[i+1]
		}
		score := headerScore(row, below)
		// "Players" directly above "Name" is a title.
		if score > best || score == best && at >= 0 && i == at+1 && rows[at].filled() == 1 {
			at, best = i, score
		}
	}
	return at, best
}

func headerScore(row, below Row) int {
	var found [Status + 1]certainty
	for c, label := range row.Cells {
		if isEmail(label) {
			return 0
		}
		g := readHeading(label)
		// "Team Oak" above "Team Ash" is data.
		if g.certainty == mentioned &&
			(strings.ContainsFunc(label, unicode.IsDigit) && len(label) < 12 || readHeading(below.cell(c)).role == g.role) {
			continue
		}
		found[g.role] = max(found[g.role], g.certainty)
	}
	name := max(found[FullName], found[FirstName], found[LastName])
	score, exacts, roles := 0, 0, 0
	for _, c := range found {
		score += int(c)
		if c == exact {
			exacts++
		}
		if c != unrelated {
			roles++
		}
	}
	question := slices.ContainsFunc(row.Cells, func(s string) bool { return strings.HasSuffix(s, "?") })
	if name == exact || exacts > 1 || name == mentioned && (roles > 1 || question) {
		return score
	}
	return 0
}

// rolesFromHeadings gives each role but Status to one column at most.
func rolesFromHeadings(labels []string) []Role {
	roles := make([]Role, len(labels))
	var found [Status + 1]certainty
	var column [Status + 1]int
	for c, label := range labels {
		g := readHeading(label)
		if g.role == Status {
			roles[c] = Status
		} else if g.certainty > found[g.role] {
			found[g.role], column[g.role] = g.certainty, c
		}
	}
	full, first, last := found[FullName], found[FirstName], found[LastName]
	switch {
	case full == unrelated:
	case min(first, last) >= full:
		found[FullName] = unrelated
	case first == unrelated && last >= full:
		// "Name" beside "Surname".
		found[FirstName], column[FirstName], found[FullName] = full, column[FullName], unrelated
	case last == unrelated && first >= full && !strings.Contains(phrase(labels[column[FullName]]), "full"):
		// "Name" beside "Vorname", "Nom" beside "Prénom".
		found[LastName], column[LastName], found[FullName] = full, column[FullName], unrelated
	default:
		found[FirstName], found[LastName] = unrelated, unrelated
	}
	for role, c := range found {
		if c != unrelated {
			roles[column[role]] = Role(role)
		}
	}
	return withSurnameParts(roles, labels)
}

func withSurnameParts(roles []Role, labels []string) []Role {
	for c, label := range labels {
		if surnameParts.has(phrase(label)) && slices.Contains(roles, LastName) {
			roles[c] = LastName
		}
	}
	return roles
}
