package desk

import (
	"fmt"
	"slices"

	"muster/app/internal/roster"
	"muster/internal/doubles"
	"muster/internal/paperwork"
	"muster/internal/say"
	"muster/scoring"
)

// Import is what a sign-up sheet would do to the players that it was planned against.
type Import struct {
	roster.Plan
	known []roster.Known
	shape roster.Shape
}

// ShapeOf says what an event takes entries of, which settles how its sign-up sheets are read.
func ShapeOf(e *scoring.Event) roster.Shape {
	switch {
	case e.Settings.Teams.Size > 0:
		return roster.Teams
	case e.Settings.Doubles:
		return roster.Doubles
	}
	return roster.Singles
}

func entryOf(d scoring.Details) roster.Entry {
	return roster.Entry{
		Name: d.Name, Club: d.Club, Faction: d.Faction, Email: d.Email, Allies: d.Allies, ListLink: d.ListLink,
	}
}

func detailsOf(e roster.Entry) scoring.Details {
	return scoring.Details{
		Name: e.Name, Club: e.Club, Faction: e.Faction, Email: e.Email, Allies: e.Allies, ListLink: e.ListLink,
	}
}

func knownPlayers(e *scoring.Event) []roster.Known {
	known := make([]roster.Known, len(e.Players))
	for i, p := range e.Players {
		known[i] = roster.Known{ID: int64(p.ID), Now: entryOf(p.Details), Imported: entryOf(p.Imported)}
		for n, m := range e.MembersOf(p.ID) {
			known[i].Pair[n], known[i].ImportedPair[n] = roster.Person(m.Person), roster.Person(m.Imported)
		}
	}
	if ShapeOf(e) != roster.Singles {
		knowSquads(e, known)
	}
	return known
}

// PlanImport works out each row's fate.
func PlanImport(e *scoring.Event, sheet roster.Sheet, choices roster.Choices) (Import, error) {
	known := knownPlayers(e)
	plan, err := roster.MakePlan(sheet, known, e.Game.Profile().Factions, choices)
	if e.Settings.EntryFee {
		plan.MarkPaid(sheet, func(id int64) bool { return paperwork.Of(e, scoring.PlayerID(id)).Paid })
	}
	im := Import{Plan: plan, known: known, shape: sheet.Shape}
	if total := len(known) + im.Count(roster.Add); err == nil && total > scoring.MaxPlayers {
		err = refuse(OutOfRange, "An event takes up to %d players, and this sheet would make %d.", scoring.MaxPlayers, total)
	}
	return im, err
}

// Count gives the number of rows with a fate.
func (im Import) Count(fate roster.Fate) int {
	n := 0
	for _, step := range im.Steps {
		if step.Fate == fate {
			n++
		}
	}
	return n
}

// String sums the import up.
func (im Import) String() string {
	words := fmt.Sprintf("%d new, %d updated, %d unchanged, %d skipped",
		im.Count(roster.Add), im.Count(roster.Update), im.Count(roster.Unchanged), im.Count(roster.Skip))
	if im.shape == roster.Teams {
		words += ", in " + say.Count(im.Teams(), "team", "teams")
	}
	return words
}

// Action does exactly what the plan says, or refuses if the players have changed since it was made.
func (im Import) Action() Action {
	return action(func(e *scoring.Event) (string, error) {
		if !slices.Equal(im.known, knownPlayers(e)) || im.shape != ShapeOf(e) {
			return "", refuse(MovedOn, "The players have changed since the preview was made. Import the sheet again.")
		}
		status := scoring.Active
		if e.Settings.CheckIn {
			status = scoring.Absent
		}
		ids := make([]scoring.PlayerID, len(im.Steps))
		for i, step := range im.Steps {
			if step.Fate != roster.Skip {
				ids[i] = im.take(e, step, status)
			}
		}
		if im.shape == roster.Teams {
			im.formSquads(e, ids)
		}
		return "Imported players: " + im.String(), nil
	})
}

// take adds or updates the entry of one step.
func (im Import) take(e *scoring.Event, step roster.Step, status scoring.Status) scoring.PlayerID {
	id := scoring.PlayerID(step.Player)
	if step.Fate == roster.Add {
		addPlayer(e, scoring.Player{Status: status})
		id = e.Players[len(e.Players)-1].ID
	}
	p := e.Player(id)
	p.Details, p.Imported = detailsOf(step.Entry), detailsOf(step.Imported)
	if step.Paid {
		marked := paperwork.Of(e, id)
		marked.Paid = true
		paperwork.Set(e, marked)
	}
	if im.shape == roster.Doubles {
		pair := PairOf(step)
		p.Faction = pair.Factions()
		doubles.Set(e, id, pair)
		for n, imported := range step.ImportedPair {
			e.MembersOf(id)[n].Imported = scoring.Person(imported)
		}
	}
	return id
}

// PairOf gives the people of a step of a doubles sheet.
func PairOf(step roster.Step) scoring.Pair {
	return scoring.Pair{scoring.Person(step.Pair[0]), scoring.Person(step.Pair[1])}
}

// ImportHeadings name what Import.Cells gives for an event's sheets.
func ImportHeadings(e *scoring.Event) []string {
	factionWord := e.Game.Profile().FactionWord
	switch ShapeOf(e) {
	case roster.Teams:
		return []string{"Name", "Team", factionWord}
	case roster.Doubles:
		return []string{"Players", "Pair name", factionWord}
	}
	return []string{"Name", "Club", factionWord}
}

// Cells says who a step is about.
func (im Import) Cells(step roster.Step) []string {
	entry := step.Entry
	switch im.shape {
	case roster.Teams:
		if entry.Post != "" {
			entry.Name += " · " + entry.Post
		}
		return []string{entry.Name, entry.Team, entry.Faction}
	case roster.Doubles:
		pair := PairOf(step)
		if entry.Name == pair.Names() {
			entry.Name = ""
		}
		return []string{pair.Names(), entry.Name, pair.Factions()}
	}
	return []string{entry.Name, entry.Club, entry.Faction}
}
