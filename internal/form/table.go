package form

import (
	"slices"
	"strings"

	"muster/scoring"
)

// Use says who fills a form in, which settles what it offers.
type Use int

// The uses of a form.
const (
	// AtDesk is the organiser's: it alone has scores set by hand and provisional results.
	AtDesk Use = iota
	// AsSample belongs to no table, and is never saved.
	AsSample
	// OnPhone is a player's: the whole slip, a concession and a time-out.
	OnPhone
	// OnPaper is blank, to be printed.
	OnPaper
)

// Table is the game that a form is for.
type Table struct {
	Rules scoring.Rules
	Names []string
	Use   Use
	// NoKills leaves kills out, unless the rules need them.
	NoKills bool
	// Event, Round and Players are zero for a sample game.
	Event   *scoring.Event
	Round   int
	Players []scoring.PlayerID
}

// TableOf describes a table of an event.
func TableOf(e *scoring.Event, round int, t scoring.Table, use Use) Table {
	return Table{
		Rules: e.Rules(round), Names: e.Names(t.Players), Use: use, NoKills: e.SkipsKills(),
		Event: e, Round: round, Players: t.Players,
	}
}

// Short cuts the middle out of a name that would crowd a slip. Its end stays, as that is what tells namesakes apart.
func Short(name string) string {
	const most = 26
	if runes := []rune(name); len(runes) > most {
		return string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2+1:])
	}
	return name
}

// ShortNames gives each player's Short name.
func (t Table) ShortNames() []string {
	names := make([]string, len(t.Names))
	for i, name := range t.Names {
		names[i] = Short(name)
	}
	return names
}

// FirstNames gives the first word of each name, if that tells them all apart, and otherwise the ShortNames.
func (t Table) FirstNames() []string {
	var names []string
	for _, name := range t.Names {
		first, _, _ := strings.Cut(name, " ")
		if slices.Contains(names, Short(first)) {
			return t.ShortNames()
		}
		names = append(names, Short(first))
	}
	return names
}

// Say puts Muster's own wording into the terms of the table's game.
func (t Table) Say(wording string) string { return t.Rules.Game.Profile().Say(wording) }
