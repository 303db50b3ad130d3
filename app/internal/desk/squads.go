package desk

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// SearchTeams lists the teams whose names hold what is typed, by name. A whole name finds only its team.
func SearchTeams(e *scoring.Event, typed string) []teams.Squad {
	typed = say.Plain(typed)
	found := slices.DeleteFunc(teams.Squads(e), func(s teams.Squad) bool {
		return !strings.Contains(say.Plain(s.Name), typed)
	})
	whole := func(s teams.Squad) bool { return say.Plain(s.Name) == typed }
	if i := slices.IndexFunc(found, whole); i >= 0 && typed != "" {
		return found[i : i+1]
	}
	slices.SortFunc(found, func(a, b teams.Squad) int { return strings.Compare(say.Plain(a.Name), say.Plain(b.Name)) })
	return found
}

// SearchSquads is Search, followed by the players of each team whose name holds what is typed.
func SearchSquads(e *scoring.Event, typed string) []*scoring.Player {
	found := Search(e, typed)
	if len(found) == len(e.Players) {
		return found
	}
	for _, squad := range SearchTeams(e, typed) {
		for _, id := range squad.Players {
			if p := e.Player(id); !slices.Contains(found, p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// Strength says whether a squad can fill its seats.
type Strength struct {
	Missing, Dropped []scoring.PlayerID
	// Gone is true when the whole squad has dropped. Short counts the seats that those present would leave empty.
	Gone  bool
	Short int
	// Words is as in "1 short", "2 to check in" or "1 reserve".
	Words string
}

// StrengthOf weighs a squad against the size of the event's teams.
func StrengthOf(e *scoring.Event, squad teams.Squad) Strength {
	var s Strength
	for _, id := range squad.Players {
		if status := e.Player(id).Status; status == scoring.Absent {
			s.Missing = append(s.Missing, id)
		} else if status == scoring.Dropped {
			s.Dropped = append(s.Dropped, id)
		}
	}
	size := e.Settings.Teams.Size
	s.Short, s.Gone = max(size-squad.Present, 0), len(s.Dropped) > 0 && len(s.Dropped) == len(squad.Players)
	if s.Gone {
		s.Short = 0
	}
	var words []string
	if len(s.Missing) > 0 {
		words = append(words, fmt.Sprint(len(s.Missing), " to check in"))
	}
	switch spare := squad.Present + len(s.Missing) - size; {
	case s.Gone:
		words = append(words, "dropped")
	case spare < 0:
		words = append(words, fmt.Sprint(-spare, " short"))
	case spare > 0:
		words = append(words, say.Count(spare, "reserve", "reserves"))
	case len(words) == 0:
		words = append(words, "complete")
	}
	s.Words = strings.Join(words, ", ")
	return s
}
