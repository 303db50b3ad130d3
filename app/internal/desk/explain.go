package desk

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/format"
	"muster/internal/format/knockout"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Seating puts a table into words: "Table 3: Ana v Ben", or "Bye: Cy".
func Seating(e *scoring.Event, t scoring.Table) string {
	names := strings.Join(e.Names(t.Players), " v ")
	if t.IsBye() {
		return "Bye: " + names
	}
	return fmt.Sprintf("Table %d: %s", t.Number, names)
}

// Seating puts a table of the draft into words, and tells a walkover from a bye.
func (d Draft) Seating(t scoring.Table) string {
	if d.WalksOver(t) {
		return "Walkover: " + d.event.Player(t.Players[0]).Name
	}
	return Seating(d.event, t)
}

// WalksOver reports whether a player is without a game because their opponent's seat is empty: in a match between
// teams, or in a cut.
func (d Draft) WalksOver(t scoring.Table) bool {
	if !t.IsBye() {
		return false
	}
	side := format.SideID(t.Players[0])
	if teams.On(d.event) {
		bouts := d.bouts()
		i := slices.IndexFunc(bouts, func(b bout) bool { return b.has(t.Players[0]) })
		if i < 0 || !bouts[i].isBye() {
			return i >= 0
		}
		side = format.SideID(bouts[i].teams[0])
	}
	b := formats.Bracket(d.event)
	return b != nil && slices.ContainsFunc(b.Rounds, func(r knockout.Round) bool {
		return r.Number == d.Number && slices.ContainsFunc(r.All(), func(m knockout.Match) bool {
			return m.Has(side) && !m.Slots[0].Empty() && !m.Slots[1].Empty()
		})
	})
}

// Flags gives the draft's warnings, each with its kind and its subject.
func (d Draft) Flags() []say.Message { return d.flags }

// FlagsOf gives the warnings that are about a table, or about one of its players.
func (d Draft) FlagsOf(t scoring.Table) []say.Message {
	isHere := func(id int64) bool { return slices.Contains(t.Players, scoring.PlayerID(id)) }
	var flags []say.Message
	for _, flag := range d.flags {
		if !t.IsBye() && flag.About.Table == t.Number || slices.ContainsFunc(flag.About.Players, isHere) {
			flags = append(flags, flag)
		}
	}
	return flags
}

// Cause says why a table is not plain neighbours in rank, without naming its players again.
// A table that was published or made by hand has only its reason, and no kind.
func (d Draft) Cause(t scoring.Table) say.Message {
	if cause, known := d.causes[t.Players[0]]; known {
		return cause
	}
	return say.Message{Text: t.Reason}
}

// Explain says in full why a table is as it is.
func (d Draft) Explain(t scoring.Table) string {
	why, flags := t.Reason, d.FlagsOf(t)
	switch {
	case why != "":
	case Solo(d.event):
		why = "Each player has a table of their own, and nobody is paired."
	case d.WalksOver(t):
		why = "A walkover against an empty seat."
	case t.IsBye() && teams.On(d.event):
		why = "Unless you choose otherwise, the bye goes to the lowest-ranked team among those with the fewest."
	case t.IsBye():
		why = "Unless you choose otherwise, the bye goes to the lowest-ranked player among those with the fewest."
	case d.Number == 1:
		why = openingReason(d.event, t)
	case len(flags) > 0:
		why = "Neighbours in the standings, despite the " + say.Plural(len(flags), "warning", "warnings") + "."
	default:
		why = "Neighbours in the standings, with nothing in the way."
	}
	for _, id := range t.Players {
		if p := d.event.Player(id); p.FixedTable == t.Number && !t.IsBye() {
			why += " " + p.Name + " needs this table."
		}
	}
	return why
}

// Changes puts into words the tables that the draft takes from the published round, and those that it adds.
func (d Draft) Changes() (gone, added []string) {
	if !d.Amends() {
		return nil, nil
	}
	published := Draft{Round: d.event.Rounds[d.Number-1], event: d.event, meetings: meetingsOf(d.event, d.Number)}
	return published.beyond(d), d.beyond(published)
}

// beyond puts into words the tables that another draft does not have.
func (d Draft) beyond(other Draft) (lines []string) {
	for _, i := range onlyIn(d.Tables, other.Tables) {
		lines = append(lines, d.Seating(d.Tables[i]))
	}
	return lines
}

// FirstChange gives the index of the first table that differs from the published round, or 0.
func (d Draft) FirstChange() int {
	if !d.Amends() {
		return 0
	}
	if added := onlyIn(d.Tables, d.event.Rounds[d.Number-1].Tables); len(added) > 0 {
		return added[0]
	}
	return 0
}

// onlyIn gives the indexes of these tables that those do not have, with the same number and the same seats.
func onlyIn(these, those []scoring.Table) (indexes []int) {
	byFirst := make(map[scoring.PlayerID]scoring.Table, len(those))
	for _, t := range those {
		byFirst[t.Players[0]] = t
	}
	for i, t := range these {
		if other := byFirst[t.Players[0]]; other.Number != t.Number || !slices.Equal(other.Players, t.Players) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
