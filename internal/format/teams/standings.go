package teams

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/internal/ranking"
	"muster/internal/say"
	"muster/scoring"
)

// What else can part two neighbours in the table.
const (
	ByLot              scoring.TeamKey = "lot"
	ByDisqualification scoring.TeamKey = "disqualification"
	ByCut              scoring.TeamKey = "cut"
)

// Standing is one team's line in the table. A match still being played adds its games so far, and no match points.
type Standing struct {
	Squad
	Rank        int
	MatchPoints int
	// Points has each match's cap and bonus for a win, and TP has neither. Both include Adjusted, which is the sum of
	// the bonuses and penalties given outside any match.
	Points, TP, Adjusted scoring.TP
	GamesWon, VP, Kills  int
	// SOSSum is the sum of the opponents' match points.
	SOSSum int
	// Wins includes Byes.
	Wins, Draws, Losses, Byes int
	// Disqualified is true when the whole squad is.
	Disqualified bool
	// AheadOn is what puts the team above the next one. It is empty for the last.
	AheadOn scoring.TeamKey
	// Reached is how far a team of a cut got, such as "Lost in the final".
	Reached string

	matches, headToHead int
	met                 []meeting
	lot                 uint64
}

type meeting = ranking.Meeting[*Standing]

// Standings gives the table as of a round, best first. Ranks are unique.
// Teams that have dropped are in it, and those that never came are not.
func Standings(e *scoring.Event, after int) []Standing { return standings(e, after, true) }

// PairingOrder gives the table that the round after the given one is paired by.
// It goes by the matches alone, unless the settings say otherwise.
func PairingOrder(e *scoring.Event, after int) []Standing {
	return standings(e, after, e.Settings.PairOnBattle)
}

func standings(e *scoring.Event, after int, adjusted bool) []Standing {
	if len(e.Teams) == 0 {
		return nil
	}
	all := make(map[scoring.TeamID]*Standing, len(e.Teams))
	for _, squad := range Squads(e) {
		all[squad.ID] = &Standing{Squad: squad, lot: lot(e, squad.ID)}
	}
	teamOf := e.Membership()
	for _, round := range e.Rounds[:max(min(after, len(e.Rounds)), 0)] {
		for _, m := range matchesOf(e, teamOf, round, e.Matches) {
			count(all, m)
		}
	}
	for _, a := range e.TeamAdjustments {
		if adjusted && !a.InMatch && (a.Round <= after || after >= len(e.Rounds)) {
			all[a.Team].Adjusted += points(a.Points)
		}
	}
	var ranked []*Standing
	for _, team := range e.Teams {
		if s := all[team.ID]; s.total(e) {
			ranked = append(ranked, s)
		}
	}
	teamOrder.Sort(ranked, slices.Concat([]scoring.TeamKey{ByDisqualification}, Order(e), []scoring.TeamKey{ByLot}))
	table := make([]Standing, len(ranked))
	for i, s := range ranked {
		table[i] = *s
		table[i].Rank, table[i].met = i+1, nil
	}
	return table
}

func count(all map[scoring.TeamID]*Standing, m Match) {
	for i, t := range m.Sides {
		s, edge := all[t.ID], 0
		if s == nil {
			continue
		}
		s.matches++
		s.MatchPoints, s.Points, s.TP = s.MatchPoints+t.MatchPoints, s.Points+t.Points, s.TP+t.TP
		s.GamesWon, s.VP, s.Kills = s.GamesWon+t.GamesWon, s.VP+t.VP, s.Kills+t.Kills
		switch t.Outcome {
		case scoring.Win:
			s.Wins, edge = s.Wins+1, 1
		case scoring.Draw:
			s.Draws++
		case scoring.Loss:
			s.Losses, edge = s.Losses+1, -1
		}
		if m.IsBye() {
			s.Byes++
		} else if m.Done() {
			s.met = append(s.met, meeting{Opponent: all[m.Sides[1-i].ID], Edge: edge})
		}
	}
}

// total works out what needs every match counted, and reports whether the team has a rank.
func (s *Standing) total(e *scoring.Event) bool {
	s.Points, s.TP = s.Points+s.Adjusted, s.TP+s.Adjusted
	for _, m := range s.met {
		s.SOSSum += m.Opponent.MatchPoints
	}
	came := s.matches > 0
	s.Disqualified = true
	for _, id := range s.Players {
		p := e.Player(id)
		came, s.Disqualified = came || p.Status != scoring.Absent, s.Disqualified && p.Disqualified
	}
	return came
}

// Value gives the team's figure for a key. Each is in the units of TP, so that all compare exactly.
func (s *Standing) Value(key scoring.TeamKey) scoring.TP {
	switch key {
	case scoring.TeamMatchPoints:
		return points(s.MatchPoints)
	case scoring.TeamPoints:
		return s.Points
	case scoring.TeamTP:
		return s.TP
	case scoring.TeamGamesWon:
		return points(s.GamesWon)
	case scoring.TeamVP:
		return points(s.VP)
	case scoring.TeamKills:
		return points(s.Kills)
	case scoring.TeamSOSSum:
		return points(s.SOSSum)
	case scoring.TeamHeadToHead:
		return points(s.headToHead)
	case ByDisqualification:
		if s.Disqualified {
			return -1
		}
	}
	return 0
}

// Fate says how far the team got in a cut, and whether it is disqualified or has dropped.
func (s *Standing) Fate() (words []string) {
	if s.Reached != "" {
		words = append(words, strings.ToLower(s.Reached))
	}
	if s.Disqualified {
		words = append(words, "disqualified")
	} else if s.Present == 0 {
		words = append(words, "dropped")
	}
	return words
}

// Figure gives the team's figure for a key, as a decimal number.
func (s *Standing) Figure(key scoring.TeamKey) string { return s.Value(key).String() }

// Shown gives a figure with its unit, as in "6 match points".
func (s *Standing) Shown(e *scoring.Event, key scoring.TeamKey) string {
	words := keyWords[key]
	if s.Value(key) == scoring.Point {
		return "1 " + e.Game.Profile().Say(cmp.Or(words.one, words.many))
	}
	return s.Figure(key) + " " + e.Game.Profile().Say(words.many)
}

var keyWords = map[scoring.TeamKey]struct{ many, one string }{
	scoring.TeamMatchPoints: {"match points", "match point"},
	scoring.TeamPoints:      {"points", "point"},
	scoring.TeamTP:          {"TP", ""},
	scoring.TeamGamesWon:    {"games won", "game won"},
	scoring.TeamVP:          {"VP", ""},
	scoring.TeamKills:       {"kills", ""},
	scoring.TeamSOSSum:      {"opponents' match points", ""},
	scoring.TeamHeadToHead:  {"head to head", ""},
	ByLot:                   {"lot", ""},
	ByCut:                   {"cut", ""},
	ByDisqualification:      {"disqualification", ""},
}

// Label names a key for the head of a column.
func Label(e *scoring.Event, key scoring.TeamKey) string {
	return say.Capital(e.Game.Profile().Say(keyWords[key].many))
}

// WhyAhead says what puts one team above the next in the table.
func WhyAhead(e *scoring.Event, above, below Standing) string {
	lead := above.Name + " are ahead of " + below.Name
	switch key := above.AheadOn; key {
	case "":
		return lead + "."
	case ByCut:
		return lead + whyInCut(above, below)
	case ByLot:
		return lead + " by lot: they are level on everything else."
	case ByDisqualification:
		return lead + ", who are disqualified."
	default:
		what := e.Game.Profile().Say(keyWords[key].many)
		return fmt.Sprintf("%s on %s, %s to %s.", lead, what, above.Figure(key), below.Figure(key))
	}
}

func whyInCut(above, below Standing) string {
	switch below.Reached {
	case "":
		return ", who are not in the cut."
	case above.Reached:
		return " as the higher seed: they got as far in the cut."
	}
	return fmt.Sprintf(" in the cut: %s, against %s.", strings.ToLower(above.Reached), strings.ToLower(below.Reached))
}

func better(key scoring.TeamKey, a, b *Standing) int {
	if key == ByLot {
		return cmp.Compare(a.lot, b.lot)
	}
	return cmp.Compare(b.Value(key), a.Value(key))
}

var teamOrder = ranking.Order[*Standing, scoring.TeamKey]{
	Prepare: countHeadToHead, Compare: better, Ahead: func(s *Standing, key scoring.TeamKey) { s.AheadOn = key },
}

func countHeadToHead(key scoring.TeamKey, tied []*Standing) {
	if key == scoring.TeamHeadToHead {
		for s, edge := range ranking.HeadToHead(tied, func(s *Standing) []meeting { return s.met }) {
			s.headToHead = edge
		}
	}
}

// lot negates a team's id, so that it does not draw the lot of the player who has that id.
func lot(e *scoring.Event, id scoring.TeamID) uint64 { return ranking.Lot(e.Settings.Seed, -int64(id)) }
