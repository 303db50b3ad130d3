package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

func (r *run) matchups() *cobra.Command {
	const short = "Record who plays whom in one or more team matches of the latest round"
	return command("matchups EVENT FILE", short, func(args []string) error {
		find, err := r.readTables(args[1])
		if err != nil {
			return err
		}
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			games, err := find(s.Event)
			if err != nil {
				return err
			}
			return r.do(d, desk.SetMatchups(len(s.Rounds), games))
		})
	})
}

// addToTeam gives the action of players add --team.
func addToTeam(details scoring.Details, team string, ringer bool) (desk.Action, error) {
	if ringer {
		return desk.Action{}, errors.New("The ringer is in no team: they take an empty seat in any.")
	}
	return desk.AddToTeam(details, team), nil
}

// teamNames gives the name of each player's team, which is empty if they have none, and nil but in a team event.
func teamNames(e *scoring.Event) func(scoring.PlayerID) *string {
	teamOf := e.Membership()
	return func(id scoring.PlayerID) *string {
		if !teams.On(e) {
			return nil
		}
		if team := e.Team(teamOf[id]); team != nil {
			return &team.Name
		}
		return new("")
	}
}

// matchesJSON is what a round of a team event has beside its tables.
type matchesJSON struct {
	Matches  []matchJSON `json:"matches,omitzero"`
	TeamByes []string    `json:"team_byes,omitzero"`
}

type matchJSON struct {
	Teams  [2]string `json:"teams"`
	Tables []int     `json:"tables"`
}

func matchesJSONOf(matches []teams.Match) (j matchesJSON) {
	if len(matches) > 0 {
		j = matchesJSON{[]matchJSON{}, []string{}}
	}
	for _, m := range matches {
		if m.IsBye() {
			j.TeamByes = append(j.TeamByes, m.Sides[0].Name)
		} else {
			j.Matches = append(j.Matches, matchJSON{[2]string{m.Sides[0].Name, m.Sides[1].Name}, list(m.Tables())})
		}
	}
	return j
}

func (r *run) showMatches(matches []teams.Match) {
	if len(matches) == 0 {
		return
	}
	var rows [][]string
	for _, m := range matches {
		rows = append(rows, []string{m.Sides[0].Name, m.Sides[1].Name, span(m.Tables()), m.Score(), m.Verdict()})
	}
	r.table([]string{"Team", "Against", "Tables", "Score", "Note"}, rows)
	r.say("")
}

// span gives neighbouring tables as "5–8", and any others one by one.
func span(tables []int) string {
	if n := len(tables); n > 1 && tables[n-1]-tables[0] == n-1 {
		return fmt.Sprintf("%d–%d", tables[0], tables[n-1])
	}
	numbers := make([]string, len(tables))
	for i, table := range tables {
		numbers[i] = strconv.Itoa(table)
	}
	return strings.Join(numbers, ", ")
}

type teamStandingJSON struct {
	Rank        int             `json:"rank"`
	Name        string          `json:"name"`
	MatchPoints int             `json:"match_points"`
	Points      scoring.TP      `json:"points"`
	TP          scoring.TP      `json:"tp"`
	VP          int             `json:"vp"`
	Kills       int             `json:"kills"`
	SOSSum      int             `json:"sos_sum"`
	Wins        int             `json:"wins"`
	Draws       int             `json:"draws"`
	Losses      int             `json:"losses"`
	GamesWon    int             `json:"games_won"`
	Dropped     bool            `json:"dropped"`
	AheadOn     scoring.TeamKey `json:"ahead_on"`
	Reached     string          `json:"reached,omitempty"`
}

func (r *run) teamStandings(e *scoring.Event, after int) error {
	if !teams.On(e) {
		return fmt.Errorf("%s is not a team event.", e.Settings.Name)
	}
	table := formats.TeamStandings(e, after)
	lines := make([]teamStandingJSON, len(table))
	for i, s := range table {
		lines[i] = teamStandingJSON{
			Rank: s.Rank, Name: s.Name, MatchPoints: s.MatchPoints, Points: s.Points, TP: s.TP, VP: s.VP, Kills: s.Kills,
			SOSSum: s.SOSSum, Wins: s.Wins, Draws: s.Draws, Losses: s.Losses, GamesWon: s.GamesWon,
			Dropped: s.Present == 0, AheadOn: s.AheadOn, Reached: s.Reached,
		}
	}
	return r.answer(lines, func() { r.showTeamStandings(e, after, table) })
}

func (r *run) showTeamStandings(e *scoring.Event, after int, table []teams.Standing) {
	if len(table) == 0 {
		r.say("%s has no teams to rank yet.", e.Settings.Name)
		return
	}
	r.say("%s: team standings %s\n", e.Settings.Name, asOf(e, after))
	keys, headings := teams.Order(e), []string{">Rank", "Team"}
	for _, key := range keys {
		headings = append(headings, ">"+teams.Label(e, key))
	}
	var rows [][]string
	for _, s := range table {
		row, aheadOn := []string{strconv.Itoa(s.Rank), s.Name}, ""
		for _, key := range keys {
			row = append(row, s.Figure(key))
		}
		if s.AheadOn != keys[0] && after > 0 {
			aheadOn = teams.Label(e, s.AheadOn)
		}
		rows = append(rows,
			append(row, strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), aheadOn, teamNote(s)))
	}
	r.table(append(headings, ">W", ">D", ">L", "Ahead on", "Note"), rows)
}

func teamNote(s teams.Standing) string {
	notes := s.Fate()
	if s.Adjusted != 0 {
		notes = append(notes, "adjusted by "+s.Adjusted.String())
	}
	return strings.Join(notes, ", ")
}
