package rounds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/desk"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// found is what the search box comes to.
type found struct {
	tables []scoring.Table
	// best is the one to show, or -1. named is true when it is the only one that can be meant, so that Enter may open it.
	best  int
	named bool
	// whole is true when a whole name was typed.
	whole bool
}

// foundLines is found, with the tables under their matches.
type foundLines struct {
	lines []line
	best  int
	named bool
}

// findLines is findTables that also looks for a team. A few letters that fit a team and a player name neither.
func findLines(e *scoring.Event, round *scoring.Round, matches []teams.Match, typed string) foundLines {
	f := findTables(e, round, typed)
	var squads []teams.Squad
	if !isNumber(typed) {
		squads = desk.SearchTeams(e, typed)
	}
	tables, team, hits := slices.Clone(f.tables), scoring.TeamID(0), 0
	for _, m := range matches {
		if slices.ContainsFunc(squads, func(s teams.Squad) bool { return m.SideOf(s.ID) >= 0 }) {
			team, hits = cmp.Or(team, m.Sides[0].ID), hits+1
			for _, g := range m.Games {
				tables = append(tables, g.Table)
			}
		}
	}
	lines := grouped(tables, matches)
	whole := hits == 1 && say.Plain(squads[0].Name) == say.Plain(typed)
	if f.best >= 0 && !whole {
		at := slices.IndexFunc(lines, func(l line) bool { return slices.Equal(l.table.Players, f.tables[f.best].Players) })
		return foundLines{lines, at, f.named && (hits == 0 || f.whole)}
	}
	at := slices.IndexFunc(lines, func(l line) bool { return l.heads != nil && l.heads.SideOf(team) >= 0 })
	return foundLines{lines, at, hits == 1}
}

func isNumber(typed string) bool { return strings.Trim(typed, "0123456789") == "" }

// findTables looks in a round for a table's number or a few letters of a name.
func findTables(e *scoring.Event, round *scoring.Round, typed string) found {
	if isNumber(typed) {
		number, err := strconv.Atoi(typed)
		best := slices.IndexFunc(round.Tables, func(t scoring.Table) bool { return t.Number == number && !t.IsBye() })
		if err != nil || best < 0 {
			return found{best: -1}
		}
		return found{tables: round.Tables, best: best, named: true}
	}
	f := found{best: -1}
	at := map[scoring.PlayerID]*scoring.Table{}
	for i, t := range round.Tables {
		for _, id := range t.Players {
			at[id] = &round.Tables[i]
		}
	}
	listed := map[*scoring.Table]int{}
	for _, p := range desk.Search(e, typed) {
		t := at[p.ID]
		if t == nil {
			continue
		}
		if _, has := listed[t]; !has {
			listed[t], f.tables = len(f.tables), append(f.tables, *t)
		}
		if say.Plain(p.Name) == say.Plain(typed) {
			f.best, f.named, f.whole = listed[t], true, true
		}
	}
	if !f.named && len(f.tables) > 0 {
		f.best, f.named = 0, len(f.tables) == 1
	}
	return f
}

// nearNames offers those who may have been meant by a search that failed.
func nearNames(e *scoring.Event, round *scoring.Round, typed string) string {
	var near []string
	for _, p := range desk.Near(e, typed) {
		if t, _ := round.TableOf(p.ID); t != nil && !t.IsBye() {
			near = append(near, p.Name+" (table "+strconv.Itoa(t.Number)+")")
		}
	}
	if len(near) == 0 {
		return "Type a table's number, or a few letters of a name."
	}
	return "Did you mean " + strings.Join(near, " or ") + "?"
}
