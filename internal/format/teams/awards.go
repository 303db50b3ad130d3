package teams

import (
	"slices"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// Award is one prize and the team that wins it.
type Award struct {
	Title  string
	Winner Squad
	// Detail is the figure that won it.
	Detail string
	Podium bool
}

// InOrder gives the table as of a round in a format's order, with its ranks. A team of a cut is ahead on ByCut.
// Where the order parts two other neighbours of the plain table, AheadOn is empty.
func InOrder(e *scoring.Event, after int, order []format.Row) []Standing {
	plain := Standings(e, after)
	at := make(map[format.SideID]int, len(plain))
	for i, s := range plain {
		at[format.SideID(s.ID)] = i
	}
	table := make([]Standing, 0, len(order))
	for n, row := range order {
		i, ranked := at[row.ID]
		if !ranked {
			continue
		}
		s := plain[i]
		if n+1 == len(order) || at[order[n+1].ID] != i+1 {
			s.AheadOn = ""
		}
		if row.Reached != "" && n+1 < len(order) {
			s.AheadOn = ByCut
		}
		s.Rank, s.Reached = row.Rank, row.Reached
		table = append(table, s)
	}
	return table
}

// Awards gives the teams' prizes, the greatest first, with the podium from a format's latest order.
// The disqualified win none, and the wooden spoon skips leavers.
func Awards(e *scoring.Event, order []format.Row) []Award {
	return slices.Concat(AwardsByPrize(e, order)...)
}

// AwardsByPrize is Awards, with those of each line of the event's PrizeList apart.
func AwardsByPrize(e *scoring.Event, order []format.Row) [][]Award {
	list := e.PrizeList()
	all := make([][]Award, len(list))
	field := slices.DeleteFunc(InOrder(e, len(e.Rounds), order), func(s Standing) bool {
		return s.Disqualified || s.matches == 0
	})
	if e.Scored() == 0 || len(field) == 0 {
		return all
	}
	figures := map[scoring.TeamID]string{}
	for _, row := range order {
		figures[scoring.TeamID(row.ID)] = row.Figure
	}
	for i, p := range list {
		if !p.Off {
			all[i] = decide(p, e.PrizeTitle(p), field, figures)
		}
	}
	return all
}

func decide(p scoring.Prize, title string, field []Standing, figures map[scoring.TeamID]string) (awards []Award) {
	switch p.Kind {
	case scoring.TeamPodiumPrize:
		for i, s := range field[:min(3, len(field))] {
			awards = append(awards, Award{say.Ordinal(i+1) + " team", s.Squad, figures[s.ID], true})
		}
	case scoring.TeamKillsPrize:
		if most := slices.MaxFunc(field, func(a, b Standing) int { return a.Kills - b.Kills }); most.Kills > 0 {
			return []Award{{title, most.Squad, say.Count(most.Kills, "point", "points"), false}}
		}
	case scoring.TeamSpoonPrize:
		for _, s := range slices.Backward(field[min(3, len(field)):]) {
			if s.Present > 0 {
				return []Award{{title, s.Squad, say.Ordinal(s.Rank) + ": " + figures[s.ID], false}}
			}
		}
	case scoring.TeamChosenPrize:
		if i := slices.IndexFunc(field, func(s Standing) bool { return s.ID == p.Team }); i >= 0 {
			return []Award{{title, field[i].Squad, "The organiser's choice", false}}
		}
	default:
		// The rest are the players'.
	}
	return awards
}
