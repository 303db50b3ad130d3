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
// name" no player. Entries are without case, accents and filler words.
var vocabulary = []struct {
	role     Role
	headings map[string]bool
	keywords map[string]bool
}{
	{
		Email, setOf("email, e mail, mail, email address, e mail address, e mail adresse, " +
			"courriel, correo, correo electronico, epost, e post"), setOf("email, mail"),
	},
	{
		Status, setOf("status, order status, ticket status, payment status, booking status, registration status, " +
			"refund status, refunded, cancelled, canceled, withdrawn, dropped, attending, rsvp, statut, estado"),
		setOf("status"),
	},
	{Allies, setOf("allies, ally, allied faction, allied army, allies faction, verbundete, aliados"),
		setOf("allies, ally, allied")},
	{
		ListLink, setOf("list, army list, list link, army list link, list url, army list url, " +
			"link, url, link list, link army list, armeeliste, liste, lista"), setOf("link, url"),
	},
	{
		Club, setOf("club, clubs, team, club name, team name, name club, club team, team club, group, society, " +
			"affiliation, verein, klubb, klub, equipe, equipo, squadra"), setOf("club, team, society, verein"),
	},
	{
		Faction, setOf("faction, factions, army, armies, race, force, faction army, army faction, faction name, warband, " +
			"warband type, army type, army choice, armee, fraktion, volk, faccion, ejercito, fazione, armia, frakcja"),
		setOf("faction, army, warband"),
	},
	{
		FullName, setOf("name, names, full name, fullname, first last name, first name last name, first name surname, " +
			"name surname, surname first name, last name first name, real name, vor nachname, nom, nombre, nome, " +
			"naam, namn, navn, nom prenom, prenom nom, nombre completo, nombre apellidos, imie nazwisko"), nil,
	},
	{
		FirstName, setOf("first name, first names, firstname, first, forename, forenames, given name, given names, " +
			"christian name, fname, name first, vorname, prenom, voornaam, fornamn, fornavn, imie"),
		setOf("forename, firstname"),
	},
	{
		LastName, setOf("last name, lastname, last, surname, family name, second name, lname, name last, nachname, " +
			"familienname, nom de famille, apellido, apellidos, cognome, achternaam, efternamn, etternavn, nazwisko"),
		setOf("surname, lastname"),
	},
	{FullName, nil, setOf("name")},
}

var (
	aside       = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]|^\d+[.)] `)
	numberSigns = strings.NewReplacer("#", " number ", "№", " number ")
	camelCase   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	fillers     = setOf("what, whats, which, is, are, do, will, be, you, your, " +
		"the, a, of, s, to, for, if, any, and, or, und, et, y, i, please, enter, " +
		"optional, required, play, playing, bringing, bring, using, gaming, wargaming, main, primary, home, local")
	// people make a heading of their own, and are filler beside another word.
	people = setOf("player, players, attendee, attendees, participant, participants, entrant, entrants, " +
		"competitor, general, spieler, teilnehmer, joueur, jugador, giocatore, speler, spelare, gracz")
	// others mark a column about somebody or something other than the player.
	others = setOf("emergency, opponent, grudge, parent, guardian, event, " +
		"tournament, venue, organiser, organizer, ticket, product, item, file, " +
		"user, discord, nick, screen, display, middle, size, points, pts, id, number, " +
		"submitted, received, painted, painting, consent, agree, marketing, captain, score")
	payers = setOf("buyer, purchaser, billing, shipping, booker, customer, order")
)

func anyIn(ws []string, set map[string]bool) bool {
	return slices.ContainsFunc(ws, func(w string) bool { return set[w] })
}

// readHeading guesses what a column holds from its heading alone.
func readHeading(label string) guess {
	if len(label) > 300 || isEmail(label) || isLink(label) {
		return guess{}
	}
	label = aside.ReplaceAllString(numberSigns.Replace(label), " ")
	// Forms often explain a question after asking it.
	label, _, _ = strings.Cut(label, "?")
	all := words(camelCase.ReplaceAllString(label, "$1 $2"))
	core := slices.DeleteFunc(slices.Clone(all), func(w string) bool { return fillers[w] || people[w] })
	if len(core) == 0 && anyIn(all, people) && all[len(all)-1] != "a" && all[len(all)-1] != "i" {
		return guess{FullName, exact}
	}
	if role := exactRole(core); role != Ignore {
		return guess{role, exact}
	}
	if role := exactRole(slices.DeleteFunc(slices.Clone(core), func(w string) bool { return payers[w] })); role != Ignore {
		return guess{role, mentioned}
	}
	return readMention(core)
}

// readMention reads a heading that is no known name of a column, by the words that it has.
func readMention(core []string) guess {
	joined := strings.Join(core, " ")
	switch {
	case joined == "ticket holder", joined == "ticket holder name":
		return guess{FullName, exact}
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
		if v.headings[joined] {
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
	return roles
}
