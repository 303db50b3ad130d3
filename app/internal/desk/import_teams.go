package desk

import (
	"cmp"
	"slices"

	"muster/app/internal/roster"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// knowSquads adds who has played, and each player's team as it is and as the last import had it.
func knowSquads(e *scoring.Event, known []roster.Known) {
	played, imported := map[scoring.PlayerID]bool{}, map[scoring.PlayerID]scoring.ImportedPlace{}
	for _, round := range e.Rounds {
		for _, table := range round.Tables {
			for _, id := range table.Players {
				played[id] = played[id] || table.Result.Asked() == ""
			}
		}
	}
	for _, place := range e.ImportedPlaces {
		imported[place.Player] = place
	}
	teamOf, reserves := e.Membership(), teams.Reserves(e)
	for i, p := range e.Players {
		k, was := &known[i], imported[p.ID]
		k.Played, k.Imported.Team, k.Imported.Post = played[p.ID], was.Team, postOf(was.Captain, was.Reserve)
		if team := e.Team(teamOf[p.ID]); team != nil {
			k.Now.Team, k.Now.Post = team.Name, postOf(team.Captain == p.ID, reserves[p.ID])
		}
	}
}

func postOf(captain, reserve bool) string {
	switch {
	case captain:
		return roster.IsCaptain
	case reserve:
		return roster.IsReserve
	}
	return ""
}

// squads counts the people that the import gives each team, in the order of the sheet.
func (im Import) squads() (names []string, size map[string]int) {
	size = map[string]int{}
	for _, step := range im.Steps {
		if team := step.Entry.Team; team != "" && step.Fate != roster.Skip {
			size[team]++
			if size[team] == 1 {
				names = append(names, team)
			}
		}
	}
	return names, size
}

// Teams counts the teams of the sheet.
func (im Import) Teams() int {
	names, _ := im.squads()
	return len(names)
}

// TeamNotes say which teams change their names, and which have too few on the sheet to fill a match.
func (im Import) TeamNotes(e *scoring.Event) (notes []string) {
	const most = 6
	for _, team := range e.Teams {
		if name := im.Renamed[team.Name]; name != "" {
			notes = append(notes, "The team "+team.Name+" is renamed "+name+".")
		}
	}
	names, size := im.squads()
	short := slices.DeleteFunc(names, func(name string) bool { return size[name] >= e.Settings.Teams.Size })
	if len(short) > most {
		short = append(short[:most], say.Count(len(short)-most, "other", "others"))
	}
	if len(short) > 0 {
		notes = append(notes, "Too few players on the sheet to fill a match: "+say.List(short)+".")
	}
	return notes
}

// formSquads puts the people of the steps, whose ids are given, into their teams.
func (im Import) formSquads(e *scoring.Event, ids []scoring.PlayerID) {
	for i, team := range e.Teams {
		e.Teams[i].Name = cmp.Or(im.Renamed[team.Name], team.Name)
	}
	places := map[scoring.PlayerID]int{}
	for i, place := range e.ImportedPlaces {
		places[place.Player] = i
	}
	captains := map[scoring.PlayerID]bool{}
	for _, team := range e.Teams {
		captains[team.Captain] = true
	}
	for i, step := range im.Steps {
		if step.Fate == roster.Skip {
			continue
		}
		if step.Fate != roster.Unchanged {
			placeImported(e, ids[i], step.Entry, captains[ids[i]])
		}
		place := scoring.ImportedPlace{
			Player: ids[i], Team: step.Imported.Team,
			Captain: step.Imported.Post == roster.IsCaptain, Reserve: step.Imported.Post == roster.IsReserve,
		}
		if at, found := places[ids[i]]; found {
			e.ImportedPlaces[at] = place
		} else {
			e.ImportedPlaces = append(e.ImportedPlaces, place)
		}
	}
}

// placeImported lets a new captain take over a team, while one who was a captain already only fills a vacancy.
func placeImported(e *scoring.Event, id scoring.PlayerID, entry roster.Entry, wasCaptain bool) {
	if entry.Team == "" {
		teams.Place(e, id, 0)
		return
	}
	team := teams.Named(e, entry.Team)
	if team == nil {
		team = teams.Add(e, entry.Team)
	}
	teams.Place(e, id, team.ID)
	if entry.Post != roster.IsCaptain {
		markReserve(e, id, entry.Post == roster.IsReserve)
		if team.Captain == id {
			team.Captain = 0
		}
	} else if !wasCaptain || team.Captain == 0 {
		team.Captain = id
	}
}
