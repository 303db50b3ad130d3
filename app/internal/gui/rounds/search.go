package rounds

import (
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/desk"
	"muster/internal/say"
	"muster/scoring"
)

// found is what the search box comes to.
type found struct {
	tables []scoring.Table
	// best is the one to show, or -1. named is true when it is the only one that can be meant, so that Enter may open it.
	best  int
	named bool
}

// findTables looks in a round for a table's number or a few letters of a name.
func findTables(e *scoring.Event, round *scoring.Round, typed string) found {
	if strings.Trim(typed, "0123456789") == "" {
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
			f.best, f.named = listed[t], true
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
