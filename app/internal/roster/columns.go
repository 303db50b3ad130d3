package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	emailShape = regexp.MustCompile(`^[^@\s,;|]+@[^@\s,;|]+\.[^@\s,;|]+$`)
	// armyWords only tell a column of factions from one of clubs when neither has a heading.
	armyWords = setOf("abyss, abyssal, basilea, basileans, dwarfs, dwarves, " +
		"elves, empire, forces, goblins, halflings, kingdoms, rhordia, " +
		"nightstalkers, alliance, ogres, orcs, brothermark, ratkin, salamanders, kin, herd, trident, undead, varangur, " +
		"skaven, mercenaries, possessed, reikland, middenheim, marienburg, sigmar")
)

func isEmail(s string) bool { return strings.Contains(s, "@") && emailShape.MatchString(s) }

func isLink(s string) bool {
	return strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "www.")
}

func mayBeEmail(s string) bool { return strings.Contains(s, "@") }

func isArmy(s string) bool { return anyIn(words(s), armyWords) }

func isAnswer(s string) bool { return yes.has(phrase(s)) || no.has(phrase(s)) }

func isFigure(s string) bool { return strings.Trim(s, "0123456789#.,") == "" }

func isOneWord(s string) bool { return !strings.Contains(s, " ") }

// isWording rules out dates, prices, order numbers and ticks.
func isWording(s string) bool {
	balance := 0
	for _, r := range s {
		if unicode.IsLetter(r) {
			balance++
		} else if unicode.IsDigit(r) {
			balance--
		}
	}
	return hasLetter(s) && balance >= 0 && !isAnswer(s)
}

// column is a sample of a column's filled cells.
type column []string

func (c column) all(is func(string) bool) bool { return len(c) > 0 && c.count(is) == len(c) }

func (s Sheet) column(c int) column {
	var cells column
	for _, row := range s.Rows {
		if v := row.cell(c); v != "" {
			if cells = append(cells, clip(v, 200)); len(cells) == 200 {
				break
			}
		}
	}
	return cells
}

func (c column) count(test func(string) bool) int {
	n := 0
	for _, v := range c {
		if test(v) {
			n++
		}
	}
	return n
}

func (c column) mostly(test func(string) bool) bool { return 2*c.count(test) > len(c) }

func (c column) distinct() int { return len(slices.Compact(slices.Sorted(slices.Values(c)))) }

// guessFromCells corrects and completes the roles that the headings gave.
func (s *Sheet) guessFromCells() {
	var wordy []int
	for c, role := range s.Roles {
		cells := s.column(c)
		if role != Ignore {
			// "Are you in a club?" is answered with yes or no.
			if role != Status && !isNameRole(role) && cells.all(isAnswer) {
				s.Roles[c] = Ignore
			}
		} else if !s.recognise(c, cells) && cells.mostly(isWording) {
			wordy = append(wordy, c)
		}
	}
	switch {
	case !s.HasHeader:
		s.guessNameAndClub(wordy)
		if len(s.Roles) > 1 {
			s.note("No headings were found, so the columns were guessed from what they hold. " +
				"Check the names, clubs and factions.")
		}
	case !s.hasNames(), s.Shape == Singles && s.namesAreEmpty():
		s.guessNames(wordy)
	}
}

func (s Sheet) namesAreEmpty() bool {
	for c, role := range s.Roles {
		if isNameRole(role) && len(s.column(c)) > 0 {
			return false
		}
	}
	return true
}

// recognise reports whether a column holds statuses, emails, links or factions, and gives it that role if it is free.
func (s *Sheet) recognise(c int, cells column) bool {
	switch {
	case cells.mostly(isStatus) || s.hasLeaver(c) || s.paysOut(c):
		s.Roles[c] = Status
	case cells.mostly(isEmail):
		if !s.has(Email) && !anyIn(words(s.Header[c]), others) {
			s.Roles[c] = Email
		}
	case cells.mostly(isLink):
		if !s.has(ListLink) && !s.HasHeader {
			s.Roles[c] = ListLink
		}
	case len(s.Roles) > 1 && !s.has(Faction) && cells.mostly(isArmy) && (!s.HasHeader || len(cells) > 2):
		s.Roles[c] = Faction
	default:
		return false
	}
	return true
}

// guessNames takes the names from the first column whose cells have several words and seldom repeat.
func (s *Sheet) guessNames(wordy []int) {
	for _, c := range wordy {
		if cells := s.column(c); !cells.mostly(isOneWord) && 4*cells.distinct() > 3*len(cells) {
			s.Roles[c] = FullName
			s.note("No names were found under a heading such as “Name”, so they were taken from “%s”.", s.Header[c])
			return
		}
	}
}

// guessNameAndClub relies on names being the most varied text, and clubs repeating.
func (s *Sheet) guessNameAndClub(wordy []int) {
	if len(wordy) == 0 {
		return
	}
	at := 0
	for i, c := range wordy {
		if 3*s.column(c).distinct() > 4*s.column(wordy[at]).distinct() {
			at = i
		}
	}
	name := wordy[at]
	s.Roles[name] = FullName
	wordy = slices.Delete(wordy, at, at+1)
	if at < len(wordy) && wordy[at] == name+1 {
		first, last := s.column(name), s.column(name+1)
		if first.mostly(isOneWord) && last.mostly(isOneWord) && len(last) >= len(first) && 3*last.distinct() > 2*len(last) {
			s.Roles[name], s.Roles[name+1] = FirstName, LastName
			s.note("The names were read with the first name first, as in “%s %s”. "+
				"If that is the wrong way round, add the headings “Surname” and “First name”.", first[0], last[0])
			wordy = slices.Delete(wordy, at, at+1)
		}
	}
	if len(wordy) > 0 {
		s.Roles[wordy[0]] = Club
	}
}
