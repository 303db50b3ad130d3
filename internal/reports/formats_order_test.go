package reports

import (
	"strings"
	"testing"

	"muster/scoring"
)

func TestTheRulesOfARoundRobinSayNothingOfASwiss(t *testing.T) {
	e := teamEvent()
	e.Settings.Format = scoring.RoundRobin
	rules := strings.Join((&job{event: e, profile: e.Game.Profile()}).pairingRules(), " ")
	same(t, rules, "Every team meets every other once. In an odd field each has one bye.")
}

func TestTeamStandingsTakeTheOrderOfTheCut(t *testing.T) {
	e := teamEvent()
	e.Settings.Schedule = append(e.Settings.Schedule, e.Settings.Schedule[0])
	e.Cuts, e.Seeds = []scoring.Cut{{After: 1, Top: 2}}, []scoring.Seed{{Side: 2}, {Side: 1}}
	e.Matches = append(e.Matches, scoring.Match{Round: 2, Teams: [2]scoring.TeamID{2, 1}})
	final := scoring.Table{Number: 1, Players: []scoring.PlayerID{2, 1}}
	e.Rounds = append(e.Rounds, scoring.Round{Number: 2, Tables: []scoring.Table{final}})
	e.Rounds[1].Tables[0].Result = must(e.Score(2, final, scoring.Slip{Conceded: 1, Kills: []int{100, 100}}))
	ranks := readCSV(t, e, Request{Report: TeamStandings, Format: CSV})
	same(t, ranks[1][:3], []string{"1", "'=Oaks", "0"})
	contains(t, strings.Join(ranks[2], " "), "Elms", "lost in the final")
}

func TestTheRankingsFormTakesTheOrderOfTheCut(t *testing.T) {
	e := teamEvent()
	e.Settings.Teams, e.Teams, e.Squads, e.Matches = scoring.TeamRules{}, nil, nil, nil
	e.Settings.Schedule = append(e.Settings.Schedule, e.Settings.Schedule[0])
	swiss := e.Standings(1)
	first, second := swiss[0].Player, swiss[1].Player
	e.Cuts = []scoring.Cut{{After: 1, Top: 2}}
	e.Seeds = []scoring.Seed{{Side: scoring.SideID(first.ID)}, {Side: scoring.SideID(second.ID)}}
	final := scoring.Table{Number: 1, Players: []scoring.PlayerID{first.ID, second.ID}}
	e.Rounds = append(e.Rounds, scoring.Round{Number: 2, Tables: []scoring.Table{final}})
	e.Rounds[1].Tables[0].Result = must(e.Score(2, final, scoring.Slip{Conceded: 1, Kills: []int{100, 100}}))
	form, _ := export(t, e, Request{Report: "kow-masters", Format: CSV})
	contains(t, string(form), "\n1,"+second.Name+",", "\n2,"+first.Name+",")
}
