package view

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/internal/dossier"
	"muster/internal/format/singles"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Ranking says whether players may see ranks.
type Ranking int

const (
	// Early is before the first result.
	Early Ranking = iota
	// Shown is when there are ranks for all to see.
	Shown
	// Hidden is from the last round until the awards, in an event that asks for it.
	Hidden
)

// Excuse says why there are no ranks. It is empty when they are shown.
func (r Ranking) Excuse() Notice {
	switch r {
	case Early:
		return Notice{Headline: "No ranks yet", Lines: []string{"The standings start with the first result."}}
	case Hidden:
		return Notice{Headline: "Kept secret", Lines: []string{"The standings are hidden until the awards."}}
	}
	return Notice{}
}

// Standings is the table of ranks.
type Standings struct {
	// Round is the latest with a result, and InPlay is true while it has others still out.
	Round  int
	InPlay bool
	Rows   []Standing
	// Figure is what the game calls VP.
	Figure string
	// Teams is empty but in a team event. TeamKeys head its figures, and TeamOrder says what its ranks go by.
	Teams     []TeamStanding
	TeamKeys  []string
	TeamOrder string
}

// Standing is one line of the standings.
type Standing struct {
	Entrant
	Rank int
	// TP includes Adjusted, the sum of bonuses and penalties.
	TP, Adjusted scoring.TP
	VP           int
	// Record is wins, draws and losses, as in "3–0–1".
	Record      string
	Provisional bool
	// Caveats lists what qualifies the line, such as "dropped and a provisional result".
	Caveats string
	// SettledBy is the tiebreak that parts the player from the next, when TP do not.
	SettledBy string
	// WhyAhead says what parts the player from the next. It is empty for the last.
	WhyAhead string
}

func rankingOf(s *desk.Snapshot) Ranking {
	switch {
	case s.StandingsHidden():
		return Hidden
	case s.Scored() == 0:
		return Early
	}
	return Shown
}

func standingsOf(s *desk.Snapshot) Standings {
	if rankingOf(s) != Shown {
		return Standings{}
	}
	round, all, begun := s.Scored(), s.Latest(), formats.Begun(s.Event)
	if begun != s.Event {
		all = formats.Standings(begun, len(begun.Rounds))
	}
	_, out := s.Rounds[round-1].Progress()
	rows, ratings := make([]Standing, len(all)), dossier.After(s.Event, len(s.Rounds))
	for i, st := range all {
		rows[i] = Standing{
			Entrant: entrant(s.Event, st.Player), Rank: st.Rank, TP: st.TP, Adjusted: st.Adjusted, VP: st.VP,
			Record: fmt.Sprintf("%d–%d–%d", st.Wins, st.Draws, st.Losses), Caveats: caveats(st),
			Provisional: st.Provisional || st.Missing != "",
		}
		rows[i].Rating = ratings.Of(st.Player.ID)
		if st.AheadOn != scoring.ByTP {
			rows[i].SettledBy = s.Label(st.AheadOn)
		}
		if i+1 < len(all) {
			rows[i].WhyAhead = s.WhyAhead(st, all[i+1])
		}
	}
	table := Standings{Figure: s.Game.Profile().Figure(), Round: round, InPlay: len(out) > 0, Rows: rows}
	table.addTeams(s.Event)
	return table
}

func caveats(st scoring.Standing) string {
	words := singles.Gone(st.Player)
	if st.Provisional {
		words = append(words, "a provisional result")
	}
	if st.Missing != "" {
		words = append(words, st.Missing)
	}
	if st.ByHand {
		words = append(words, "a score set by hand")
	}
	return say.List(words)
}
