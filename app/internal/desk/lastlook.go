package desk

import (
	"fmt"
	"strings"

	"muster/scoring"
)

// Loose is one thing that is unresolved, or worth a look before the awards.
type Loose struct {
	Heading, Words string
	// Round and Table lead to the slip that it is about, when it has one.
	Round, Table int
}

// LastLook lists everything unresolved, heading by heading.
func LastLook(s *Snapshot) []Loose {
	var all []Loose
	for _, list := range []func(*Snapshot) []Loose{looseResults, looseQueries, looseJudging, looseTies} {
		all = append(all, list(s)...)
	}
	if campaign, ok := s.Game.(scoring.Campaign); ok {
		for _, words := range campaign.Unresolved(s.Event) {
			all = append(all, Loose{Heading: "Campaign", Words: words})
		}
	}
	return all
}

func looseResults(s *Snapshot) []Loose {
	var all []Loose
	if left := len(s.Settings.Schedule) - len(s.Rounds); left > 0 {
		all = append(all, Loose{Heading: "Still to play", Words: scoring.Count(left, "round has", "rounds have") + " not been paired."})
	}
	for _, kind := range []struct {
		heading string
		is      func(*scoring.Result) bool
	}{
		{"Missing result", func(r *scoring.Result) bool { return r == nil }},
		{"Provisional result", func(r *scoring.Result) bool { return r != nil && r.Slip.Provisional }},
		{"Missing kills", func(r *scoring.Result) bool { return r != nil && r.KillsMissing }},
		{"Set by hand", func(r *scoring.Result) bool { return r != nil && r.Slip.ByHand != "" }},
	} {
		for _, round := range s.Rounds {
			for _, t := range round.Tables {
				if !kind.is(t.Result) {
					continue
				}
				words := fmt.Sprintf("Round %d, table %d: %s", round.Number, t.Number, strings.Join(s.Names(t.Players), " v "))
				if t.Result != nil && t.Result.Slip.ByHand != "" {
					words += " (" + t.Result.Slip.ByHand + ")"
				}
				all = append(all, Loose{Heading: kind.heading, Words: words, Round: round.Number, Table: t.Number})
			}
		}
	}
	return all
}

func looseQueries(s *Snapshot) []Loose {
	var all []Loose
	for _, q := range s.OpenQueries() {
		all = append(all, Loose{Heading: "Open query", Words: fmt.Sprintf("%s, %s: %s", q.Player, tableName(q.Round, q.Table), q.Words), Round: q.Round, Table: q.Table})
	}
	return all
}

// looseJudging lists only the kinds of judging that the event has begun.
func looseJudging(s *Snapshot) []Loose {
	has := map[string]map[scoring.PlayerID]bool{"paint mark": {}, "sports mark": {}, "ballot": {}}
	for _, m := range s.Marks {
		if m.Kind == scoring.Paint || !s.Settings.Judging.Votes {
			has[string(m.Kind)+" mark"][m.Player] = true
		}
	}
	for _, v := range s.Votes {
		has["ballot"][v.Voter] = true
	}
	var all []Loose
	for _, what := range []string{"paint mark", "sports mark", "ballot"} {
		begun := len(has[what]) > 0
		if what == "ballot" {
			begun = s.Settings.Judging.Votes
		}
		for _, p := range s.Players {
			if begun && p.Status == scoring.Active && !has[what][p.ID] {
				all = append(all, Loose{Heading: "Missing " + what, Words: p.Name})
			}
		}
	}
	return all
}

func looseTies(s *Snapshot) []Loose {
	if s.Scored() == 0 {
		return nil
	}
	var all []Loose
	standings := s.Latest()
	for i, standing := range standings {
		if standing.AheadOn == scoring.ByLot {
			all = append(all, Loose{Heading: "Tie settled by lot", Words: scoring.Ordinal(standing.Rank) + ": " + s.WhyAhead(standing, standings[i+1])})
		}
	}
	return all
}
