package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/formats"
	"muster/scoring"
)

// cutFlags adds the options of a cut, with its size under the given flag.
func cutFlags(cmd *cobra.Command, cut *scoring.Cut, size, usage string) {
	cmd.Flags().IntVar(&cut.Top, size, 0, usage)
	cmd.Flags().BoolVar(&cut.Reseed, "reseed", false, "pair best against worst in each round of the cut")
	cmd.Flags().BoolVar(&cut.ThirdPlace, "third-place", false, "have the losing semi-finalists play for third place")
	cmd.Flags().BoolVar(&cut.OthersPlayOn, "others-play-on", false, "have those who miss the cut play on as a Swiss")
}

func (r *run) cut() *cobra.Command {
	var (
		cut              scoring.Cut
		takeBack, dryRun bool
	)
	cmd := command("cut EVENT", "Have the best play a knockout, from the next round on", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			if takeBack {
				return r.do(d, desk.TakeBackCut())
			}
			forecast, err := d.Foresee(desk.MakeCut(cut))
			words := ""
			if err == nil && !dryRun {
				words, err = d.Do(desk.MakeCut(cut))
			}
			if err != nil {
				return err
			}
			return r.showCut(forecast.Event, words, dryRun)
		})
	})
	cutFlags(cmd, &cut, "top", "how many make the cut: `N` from 2 to 32")
	cmd.Flags().BoolVar(&takeBack, "take-back", false, "forget a cut that has not been paired")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show who would be in the cut, and save nothing")
	cmd.MarkFlagsOneRequired("top", "take-back")
	for _, flag := range []string{"top", "reseed", "third-place", "others-play-on", "dry-run"} {
		cmd.MarkFlagsMutuallyExclusive(flag, "take-back")
	}
	cmd.Example = "  muster cut spring.muster --top 8 --third-place"
	return cmd
}

func (r *run) showCut(e *scoring.Event, words string, dryRun bool) error {
	var names []string
	var rows [][]string
	for _, seed := range formats.Bracket(e).Seeds {
		names, rows = append(names, seed.Name), append(rows, []string{strconv.Itoa(seed.Seed), seed.Name})
	}
	return r.answer(struct {
		Changed bool     `json:"changed"`
		Action  string   `json:"action"`
		Seeds   []string `json:"seeds"`
		Rounds  int      `json:"rounds"`
	}{words != "", words, names, len(e.Settings.Schedule)}, func() {
		if dryRun {
			r.say("%s", nothingSaved)
		} else {
			r.sayDone(words)
		}
		r.table([]string{">Seed", "Name"}, rows)
		r.say("The final is round %d.", len(e.Settings.Schedule))
	})
}

func (r *run) advance() *cobra.Command {
	const short = "Say who goes through from a drawn team match, or a knockout game that nobody won"
	return r.completingNames(command("advance EVENT NAME", short, func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			side, err := desk.FindSide(s.Event, args[1])
			if err != nil {
				return err
			}
			return r.do(d, desk.Advance(side))
		})
	}))
}
