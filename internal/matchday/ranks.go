package matchday

import (
	"cmp"
	"strings"

	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// Ranks is the teams' table, with the figures that decide it.
type Ranks struct {
	Keys []Key
	Rows []Rank
}

// Key heads one figure. Short is for where room is tight.
type Key struct{ Title, Short string }

// Rank is one team's line.
type Rank struct {
	teams.Standing
	// Figures are those of the table's Keys, as decimal numbers.
	Figures []string
	// Notes lists what qualifies the line, such as "dropped, penalty 5".
	Notes string
}

var shortTitles = map[scoring.TeamKey]string{
	scoring.TeamMatchPoints: "MP", scoring.TeamGamesWon: "Games", scoring.TeamSOSSum: "Opp. MP",
	scoring.TeamHeadToHead: "H2H",
}

// RanksAfter gives the table as of a round, in the format's order.
func RanksAfter(e *scoring.Event, round int) (ranks Ranks) {
	order := teams.Order(e)
	for _, key := range order {
		title := teams.Label(e, key)
		ranks.Keys = append(ranks.Keys, Key{title, cmp.Or(shortTitles[key], title)})
	}
	table := formats.TeamStandings(e, round)
	unsettled := Unsettled(e, round, table)
	for _, s := range table {
		row := Rank{Standing: s, Notes: strings.Trim(notes(s)+", "+unsettled[s.ID], ", ")}
		for _, key := range order {
			row.Figures = append(row.Figures, s.Figure(key))
		}
		ranks.Rows = append(ranks.Rows, row)
	}
	return ranks
}

func notes(s teams.Standing) string {
	words := s.Fate()
	if s.Adjusted > 0 {
		words = append(words, "bonus "+s.Adjusted.String())
	} else if s.Adjusted < 0 {
		words = append(words, "penalty "+(-s.Adjusted).String())
	}
	return strings.Join(words, ", ")
}

// Order says what the ranks go by, and what the short headings stand for.
func (r Ranks) Order() string {
	words := make([]string, len(r.Keys))
	for i, key := range r.Keys {
		words[i] = key.Title
		if key.Short != key.Title {
			words[i] += " (" + key.Short + ")"
		}
	}
	lead := "Teams rank by "
	if len(r.Rows) > 0 && r.Rows[0].Reached != "" {
		lead = "The teams of the cut come first, by how far they got. The others rank by "
	}
	return lead + strings.Join(words, ", then ") + ", and last by lot."
}
