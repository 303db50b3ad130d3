package view

import (
	"testing"

	"muster/internal/format/teams"
	"muster/scoring"
)

func TestTeamsAfterARoundLeaveOutTheNextRoundsBye(t *testing.T) {
	e, err := scoring.NewEvent(scoring.KingsOfWar(), "Cup", 7)
	if err != nil {
		t.Fatal(err)
	}
	e.Settings.Teams = teams.Usual(2)
	for i, name := range []string{"Oaks", "Elms", "Yews"} {
		id := scoring.PlayerID(i + 1)
		e.Players = append(e.Players, scoring.Player{ID: id, Status: scoring.Active})
		teams.Place(e, id, teams.Add(e, name).ID)
	}
	e.Matches = []scoring.Match{{Round: 2, Teams: [2]scoring.TeamID{1, 2}}, {Round: 2, Teams: [2]scoring.TeamID{3}}}
	e.Rounds = []scoring.Round{{Number: 1}, {Number: 2, Tables: []scoring.Table{
		{Number: 1, Players: []scoring.PlayerID{1, 2}},
	}}}
	for round, want := range map[int]string{1: "0–0–0", 2: "1–0–0"} {
		st := Standings{Round: round}
		st.addTeams(e)
		if got := st.Teams[0].Record; got != want {
			t.Errorf("as of round %d the leaders have %s, want %s", round, got, want)
		}
	}
}
