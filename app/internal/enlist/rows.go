// Package enlist reads a Mordheim warband from the rows of a sheet, and plans its hiring.
package enlist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/roster"
	"muster/internal/say"
	"muster/scoring"
	"muster/scoring/mordheim"
)

// column is what a column holds. Rows with no headings have them in this order.
type column int

const (
	name column = iota
	kind
	count
	experience
	cost
	equipment
)

var headings = map[string]column{
	"name": name, "warrior": name, "kind": kind, "type": kind, "role": kind,
	"count": count, "number": count, "how many": count, "size": count, "qty": count, "quantity": count,
	"experience": experience, "xp": experience, "exp": experience, "starting experience": experience,
	"cost": cost, "gc": cost, "gold": cost, "price": cost, "equipment": equipment, "gear": equipment, "weapons": equipment,
}

// layout says which cells hold each column.
type layout map[column][]int

// findLayout gives the layout, the rows of warriors, and sentences on what was left out.
func findLayout(rows []roster.Row) (l layout, body []roster.Row, notes []string) {
	for at, row := range rows {
		l, unknown := readHeadings(row)
		if len(l) < 2 || l[name] == nil {
			continue
		}
		if at > 0 {
			notes = append(notes, fmt.Sprintf("Row %d has the headings, so what is above it is left out.", row.Line))
		}
		if unknown != nil {
			notes = append(notes, "Columns left out: "+say.List(unknown)+".")
		}
		return l, rows[at+1:], notes
	}
	l = layout{name: {0}, kind: {1}, count: {2}, experience: {3}, cost: {4}}
	// Equipment that was typed with commas runs on through the last cells.
	for _, row := range rows {
		for cell := int(equipment) + len(l[equipment]); cell < len(row.Cells); cell++ {
			l[equipment] = append(l[equipment], cell)
		}
	}
	return l, rows, nil
}

func readHeadings(row roster.Row) (l layout, unknown []string) {
	l = layout{}
	for cell, heading := range row.Cells {
		c, known := headings[scoring.Key(heading)]
		if known && (l[c] == nil || c == equipment) {
			l[c] = append(l[c], cell)
		} else if heading != "" {
			unknown = append(unknown, "“"+say.Excerpt(heading)+"”")
		}
	}
	return l, unknown
}

func (l layout) text(row roster.Row, c column) string {
	var cells []string
	for _, cell := range l[c] {
		if cell < len(row.Cells) && row.Cells[cell] != "" {
			cells = append(cells, row.Cells[cell])
		}
	}
	return strings.Join(cells, ", ")
}

func (l layout) figure(row roster.Row, c column, what string, blank int) (int, error) {
	text := l.text(row, c)
	if text == "" {
		return blank, nil
	}
	digits := text
	if c == cost {
		digits = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(text), "gc"))
	}
	n, err := strconv.Atoi(digits)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not “%s”.", what, say.Excerpt(text))
	}
	return n, nil
}

func (l layout) read(row roster.Row) Row {
	r := Row{Line: row.Line, Equipment: l.text(row, equipment)}
	var faults [4]error
	r.Warrior, faults[0] = readKind(l.text(row, kind))
	r.Name = cmp.Or(l.text(row, name), r.Sword)
	r.Count, faults[1] = l.figure(row, count, "The count", 1)
	r.StartingXP, faults[2] = l.figure(row, experience, "Experience", 0)
	r.Cost, faults[3] = l.figure(row, cost, "The cost", 0)
	r.Fault = errors.Join(faults[:]...)
	return r
}

// readKind reads words such as "Hero, leader", "Henchmen, no experience" or "Troll Slayer".
func readKind(text string) (w mordheim.Warrior, err error) {
	rest := " " + scoring.Key(strings.NewReplacer(",", " ", "(", " ", ")", " ").Replace(text)) + " "
	has := func(phrases ...string) bool {
		was := rest
		for _, phrase := range phrases {
			rest = strings.Replace(rest, " "+scoring.Key(phrase)+" ", " ", 1)
		}
		return rest != was
	}
	w.Leader, w.Large, w.NoExperience = has("leader"), has("large"), has("no experience", "no xp")
	swords := mordheim.HiredSwords()
	switch sword := slices.IndexFunc(swords, func(s string) bool { return has(s) }); {
	case sword >= 0:
		w.Kind, w.Sword = mordheim.HiredSword, swords[sword]
		has("hired sword", "hired")
	case has("hired sword"):
		return w, fmt.Errorf("Give the sort of Hired Sword as the kind: %s.", strings.Join(swords, ", "))
	case has("henchmen", "henchman", "group"):
		w.Kind = mordheim.Henchmen
	case has("hero", "heroes") || w.Leader:
		w.Kind = mordheim.Hero
	}
	if w.Kind == "" || strings.TrimSpace(rest) != "" {
		return w, fmt.Errorf("The kind must be Leader, Hero, Henchmen or a Hired Sword such as %s, not “%s”.",
			swords[0], say.Excerpt(text))
	}
	return w, nil
}
