package cli

import (
	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/scoring"
)

func (r *run) askBye() *cobra.Command {
	var (
		round    int
		worth    string
		takeBack bool
		cmd      *cobra.Command
	)
	cmd = command("bye EVENT NAME", "Have a player sit out one round, at their own wish", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			ids, err := desk.Finder(s.Event)(args[1])
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("round") {
				round = len(s.Rounds) + 1
			}
			if takeBack {
				return r.do(d, desk.TakeBackBye(ids[0], round))
			}
			return r.do(d, desk.AskBye(scoring.AskedBye{Player: ids[0], Round: round, Worth: scoring.ByeWorth(worth)}))
		})
	})
	cmd.Flags().IntVar(&round, "round", 0, "the round's `number` (default the next to be paired)")
	cmd.Flags().StringVar(&worth, "worth", string(scoring.WorthDraw), "the bye's `worth`: draw, win or nothing")
	cmd.Flags().BoolVar(&takeBack, "take-back", false, "forget the bye, so that the player is paired")
	cmd.MarkFlagsMutuallyExclusive("worth", "take-back")
	return r.completingNames(cmd)
}
