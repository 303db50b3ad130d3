package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// LooseGroup is the loose ends of one kind, which all may decide a prize or none of which does.
type LooseGroup struct {
	Heading string
	Prize   bool
	Ends    []Loose
}

// Title gives the heading with its count.
func (g LooseGroup) Title() string { return fmt.Sprintf("%s (%d)", g.Heading, len(g.Ends)) }

// nameKinds are those whose loose ends are bare names.
var nameKinds = []say.Kind{MissingPaint, MissingSports, MissingBallot, Teamless}

// Lines gives the group's loose ends, with bare names run together so that they do not bury the other groups.
func (g LooseGroup) Lines() []Loose {
	line := g.Ends[0]
	if !slices.Contains(nameKinds, line.Kind) {
		return g.Ends
	}
	names := make([]string, len(g.Ends))
	for i, loose := range g.Ends {
		names[i] = loose.Words
	}
	line.Words = strings.Join(names, ", ")
	return []Loose{line}
}

// prizeKinds may decide a prize whomever they are about.
var prizeKinds = []say.Kind{
	StillToPlay, MissingResult, MissingPaint, MissingSports, MissingBallot, NobodyThrough, CutInDoubt,
}

// settledKinds are worth a look, but wait for nothing.
var settledKinds = []say.Kind{SetByHand, OddSlip, TieByLot, DanglingRule}

// LastLookGroups gives the last look by heading, with what may decide a prize first.
func LastLookGroups(s *Snapshot) []LooseGroup {
	var groups []LooseGroup
	contenders := contenders(s)
	for _, loose := range LastLook(s) {
		prize := slices.Contains(prizeKinds, loose.Kind) || loose.Place > 0 && loose.Place <= podium ||
			slices.ContainsFunc(loose.players(s.Event), func(id scoring.PlayerID) bool { return contenders[id] })
		at := slices.IndexFunc(groups, func(g LooseGroup) bool { return g.Heading == loose.Heading && g.Prize == prize })
		if at < 0 {
			at, groups = len(groups), append(groups, LooseGroup{Heading: loose.Heading, Prize: prize})
		}
		groups[at].Ends = append(groups[at].Ends, loose)
	}
	later := map[bool]int{false: 1}
	slices.SortStableFunc(groups, func(a, b LooseGroup) int { return cmp.Compare(later[a.Prize], later[b.Prize]) })
	return groups
}

const podium = 3

// contenders gives the players on the podium or next to it, and any who are level with them on points.
func contenders(s *Snapshot) map[scoring.PlayerID]bool {
	in, standings := map[scoring.PlayerID]bool{}, s.Latest()
	for _, standing := range standings {
		in[standing.Player.ID] = standing.Rank <= podium+1 || standing.TP == standings[podium-1].TP
	}
	if s.Settings.Judging.OverallPodium {
		for _, o := range formats.Overall(s.Event) {
			in[o.Battle.Player.ID] = in[o.Battle.Player.ID] || o.Rank <= podium+1
		}
	}
	if teams.On(s.Event) {
		for _, team := range formats.TeamStandings(s.Event, len(s.Rounds)) {
			for _, id := range team.Players {
				in[id] = in[id] || team.Rank <= podium+1
			}
		}
	}
	return in
}

// players gives those at the table that a loose end is about, if it has one.
func (l Loose) players(e *scoring.Event) []scoring.PlayerID {
	if l.Table == 0 || l.Round < 1 || l.Round > len(e.Rounds) {
		return nil
	}
	for _, t := range e.Rounds[l.Round-1].Tables {
		if t.Number == l.Table {
			return t.Players
		}
	}
	return nil
}

// StillOpen lists, a heading and its count to a line, what locking the event would leave unresolved.
func StillOpen(s *Snapshot) string {
	var headings, lines []string
	counts := map[string]int{}
	for _, loose := range LastLook(s) {
		if slices.Contains(settledKinds, loose.Kind) {
			continue
		}
		counts[loose.Heading]++
		if counts[loose.Heading] == 1 {
			headings = append(headings, loose.Heading)
		}
	}
	for _, heading := range headings {
		lines = append(lines, fmt.Sprintf("%s (%d)", heading, counts[heading]))
	}
	return strings.Join(lines, "\n")
}
