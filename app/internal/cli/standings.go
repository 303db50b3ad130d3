package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/format/singles"
	"muster/internal/formats"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

type standingJSON struct {
	Rank    int        `json:"rank"`
	Name    string     `json:"name"`
	TP      scoring.TP `json:"tp"`
	VP      int        `json:"vp"`
	Kills   int        `json:"kills"`
	Wins    int        `json:"wins"`
	Draws   int        `json:"draws"`
	Losses  int        `json:"losses"`
	Dropped bool       `json:"dropped"`
	// Tiebreaks has the figure for each of the event's tiebreaks.
	Tiebreaks map[scoring.Tiebreak]json.Number `json:"tiebreaks"`
	AheadOn   scoring.Tiebreak                 `json:"ahead_on"`
	// Reached is how far a player of a cut got.
	Reached string `json:"reached,omitempty"`
}

func standingLine(e *scoring.Event, s scoring.Standing) standingJSON {
	figures := map[scoring.Tiebreak]json.Number{}
	for _, t := range e.Settings.Tiebreaks {
		figures[t] = json.Number(s.Figure(t))
	}
	return standingJSON{
		Rank: s.Rank, Name: s.Player.Name, TP: s.TP, VP: s.VP, Kills: s.Kills, Wins: s.Wins, Draws: s.Draws, Losses: s.Losses,
		Dropped: s.Player.Status == scoring.Dropped, Tiebreaks: figures, AheadOn: s.AheadOn, Reached: s.Reached,
	}
}

func (r *run) standings() *cobra.Command {
	var (
		after   int
		ofTeams bool
		cmd     *cobra.Command
	)
	cmd = command("standings EVENT", "Show the standings, best first", func(args []string) error {
		return r.ranked(args[0], func(e *scoring.Event) error {
			if !cmd.Flags().Changed("after") {
				after = len(e.Rounds)
			} else if _, err := e.Round(after); err != nil && after != 0 {
				return err
			}
			if ofTeams {
				return r.teamStandings(e, after)
			}
			standings := formats.Standings(e, after)
			lines := make([]standingJSON, len(standings))
			for i, s := range standings {
				lines[i] = standingLine(e, s)
			}
			return r.answer(lines, func() { r.showStandings(e, after, standings) })
		})
	})
	cmd.Flags().BoolVar(&ofTeams, "teams", false, "give those of the teams, in a team event")
	cmd.Flags().IntVar(&after, "after", 0, "give them as of round `N` (default: the latest)")
	return cmd
}

// ranked reads as little of an event as its standings need. Only a slip's board shows that it lacks a tally.
func (r *run) ranked(path string, work func(*scoring.Event) error) error {
	isTally := func(t scoring.Tiebreak) bool {
		_, is := t.Tally()
		return is
	}
	return r.open(path, func(d *desk.Desk) error {
		e, err := d.Summary()
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(e.Settings.Tiebreaks, isTally) {
			return work(e)
		}
		whole, err := d.Snapshot()
		if err != nil {
			return err
		}
		return work(whole.Event)
	})
}

func (r *run) showStandings(e *scoring.Event, after int, standings []scoring.Standing) {
	if len(standings) == 0 {
		r.say("%s has no players to rank yet.", e.Settings.Name)
		return
	}
	r.say("%s: standings %s\n", e.Settings.Name, asOf(e, after))
	var rows [][]string
	showsKills := games.ShowsKills(e, standings)
	// VP, kills and wins have columns in any case.
	tiebreaks := slices.DeleteFunc(slices.Clone(games.ShownTiebreaks(e, standings)), func(t scoring.Tiebreak) bool {
		return t == scoring.ByVP || t == scoring.ByKills || t == scoring.ByWins || after == 0
	})
	for _, s := range standings {
		kills := ""
		if showsKills {
			kills = strconv.Itoa(s.Kills)
		}
		row := []string{
			strconv.Itoa(s.Rank), s.Player.Name, s.TP.String(), strconv.Itoa(s.VP), kills,
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses),
		}
		for _, t := range tiebreaks {
			row = append(row, s.Shown(t))
		}
		aheadOn := ""
		if s.AheadOn != scoring.ByTP && after > 0 {
			aheadOn = e.Label(s.AheadOn)
		}
		rows = append(rows, append(row, aheadOn, standingNote(s)))
	}
	headings := e.Game.Profile().SayAll([]string{">Rank", "Name", ">TP", ">VP", ">Kills", ">W", ">D", ">L"})
	for _, t := range tiebreaks {
		headings = append(headings, ">"+strings.Replace(e.Label(t), "difference", "diff", 1))
	}
	r.table(append(headings, "Ahead on", "Note"), rows)
}

func standingNote(s scoring.Standing) string {
	var notes []string
	if s.Reached != "" {
		notes = append(notes, strings.ToLower(s.Reached))
	}
	notes = append(notes, singles.Gone(s.Player)...)
	if s.Adjusted != 0 {
		notes = append(notes, "adjusted by "+s.Adjusted.String())
	}
	return strings.Join(append(notes, singles.Caveats(s)...), ", ")
}

// asOf says which moment of the event some standings are of.
func asOf(e *scoring.Event, after int) string {
	when := "before round 1"
	if after > 0 {
		when = fmt.Sprintf("after round %d of %d", after, len(e.Settings.Schedule))
		if _, out := e.Rounds[after-1].Progress(); len(out) > 0 {
			when = fmt.Sprintf("in round %d, with %s to come", after, say.Count(len(out), "result", "results"))
		}
	}
	return when
}
