package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/app/internal/league/season"
)

func (r *run) fromLeague() *cobra.Command {
	var all, seed bool
	var cmd *cobra.Command
	const short = "Add players from a league, and seed round 1 by rating"
	cmd = command("from-league EVENT LEAGUE [NAME]...", short, func(args []string) error {
		names, seedGiven := args[2:], cmd.Flags().Changed("seed-by-rating")
		if all && len(names) > 0 || !all && len(names) == 0 && !seedGiven {
			return misusef("Give either names or --all, or else --seed-by-rating alone.")
		}
		file, err := season.Open(args[1], r.Muster.Now)
		if err != nil {
			return err
		}
		state, err := file.Read()
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
		if all {
			for _, p := range state.Season.Table {
				names = append(names, p.Name)
			}
		}
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			if !seedGiven {
				seed = len(s.Ratings) > 0 && desk.SeedingBar(s.Event) == nil
			}
			return r.do(d, desk.FromLeague(state.League, names, seed))
		})
	})
	cmd.Flags().BoolVar(&all, "all", false, "add everyone in the league")
	cmd.Flags().BoolVar(&seed, "seed-by-rating", false, "order round 1 by rating; with =false, by lot again")
	return cmd
}
