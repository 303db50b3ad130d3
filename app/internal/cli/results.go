package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

func (r *run) readSlips(path string) ([]scoring.Submission, error) {
	data, err := r.readText(path)
	if err != nil {
		return nil, err
	}
	return scoring.ReadSlips(data)
}

func (r *run) result() *cobra.Command {
	var reason string
	cmd := command("result EVENT FILE", "Record slips: all of them or none", func(args []string) error {
		slips, err := r.readSlips(args[1])
		if err != nil {
			return err
		}
		err = r.open(args[0], func(d *desk.Desk) error {
			if err := r.do(d, desk.Record(slips, reason)); err != nil {
				return err
			}
			r.warnOfOddSlips(d)
			return nil
		})
		if errors.Is(err, desk.ErrCorrection) {
			return fmt.Errorf("%w Give one with --correct REASON.", err)
		}
		return err
	})
	cmd.Flags().StringVar(&reason, "correct", "", "replace results that differ, for this `REASON`")
	cmd.Example = `  echo '{"players": ["Ben", "Ana"], "loot": [4, 2], "kills": [1180, 805]}'` +
		` | muster result spring.muster -`
	return cmd
}

// warnOfOddSlips passes on what a game found odd but possible. That is never stored, so only the slips just
// recorded have any.
func (r *run) warnOfOddSlips(d *desk.Desk) {
	s, err := d.Snapshot()
	if err != nil {
		// The slips are saved, so this is no refusal.
		r.warn(err.Error())
		return
	}
	for _, round := range s.Rounds {
		for _, t := range round.Tables {
			if t.Result == nil {
				continue
			}
			for _, warning := range t.Result.Warnings {
				r.warn(fmt.Sprintf("Round %d, table %d: %s", round.Number, t.Number, warning))
			}
		}
	}
}

func (r *run) adjust() *cobra.Command {
	var (
		points int
		reason string
	)
	cmd := command("adjust EVENT NAME", "Give a bonus or a penalty in TP", func(args []string) error {
		return r.onPlayer(args[0], args[1], func(id scoring.PlayerID) desk.Action { return desk.Adjust(id, points, reason) })
	})
	cmd.Flags().IntVar(&points, "points", 0, "the `TP` to give, negative for a penalty")
	cmd.Flags().StringVar(&reason, "reason", "", "the reason, as `TEXT` for the history and the reports")
	require(cmd, "points", "reason")
	return r.completingNames(cmd)
}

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
}

func (r *run) standings() *cobra.Command {
	var (
		after int
		cmd   *cobra.Command
	)
	cmd = command("standings EVENT", "Show the standings, best first", func(args []string) error {
		return r.summary(args[0], func(e *scoring.Event) error {
			if !cmd.Flags().Changed("after") {
				after = len(e.Rounds)
			} else if _, err := e.Round(after); err != nil && after != 0 {
				return err
			}
			standings := e.Standings(after)
			lines := make([]standingJSON, len(standings))
			for i, s := range standings {
				lines[i] = standingJSON{s.Rank, s.Player.Name, s.TP, s.VP, s.Kills, s.Wins, s.Draws, s.Losses,
					s.Player.Status == scoring.Dropped}
			}
			return r.answer(lines, func() { r.showStandings(e, after, standings) })
		})
	})
	cmd.Flags().IntVar(&after, "after", 0, "give them as of round `N` (default: the latest)")
	return cmd
}

func (r *run) showStandings(e *scoring.Event, after int, standings []scoring.Standing) {
	if len(standings) == 0 {
		r.say("%s has no players to rank yet.", e.Settings.Name)
		return
	}
	when := "before round 1"
	if after > 0 {
		when = fmt.Sprintf("after round %d of %d", after, len(e.Settings.Schedule))
		if _, out := e.Rounds[after-1].Progress(); len(out) > 0 {
			when = fmt.Sprintf("in round %d, with %s to come", after, say.Count(len(out), "result", "results"))
		}
	}
	r.say("%s: standings %s\n", e.Settings.Name, when)
	var rows [][]string
	showsKills := games.ShowsKills(e, standings)
	for _, s := range standings {
		kills := ""
		if showsKills {
			kills = strconv.Itoa(s.Kills)
		}
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), s.Player.Name, s.TP.String(), strconv.Itoa(s.VP), kills,
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), standingNote(s),
		})
	}
	r.table([]string{">Rank", "Name", ">TP", ">VP", ">Kills", ">W", ">D", ">L", "Note"}, rows)
}

func standingNote(s scoring.Standing) string {
	var notes []string
	if s.Player.Disqualified {
		notes = append(notes, "disqualified")
	} else if s.Player.Status == scoring.Dropped {
		notes = append(notes, "dropped")
	}
	if s.Adjusted != 0 {
		notes = append(notes, "adjusted by "+s.Adjusted.String())
	}
	if s.Provisional {
		notes = append(notes, "provisional")
	}
	if s.ByHand {
		notes = append(notes, "set by hand")
	}
	return strings.Join(notes, ", ")
}
