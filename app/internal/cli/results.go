package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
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
	var (
		reason string
		dryRun bool
	)
	cmd := command("result EVENT FILE", "Record slips: all of them or none", func(args []string) error {
		slips, err := r.readSlips(args[1])
		if err != nil {
			return err
		}
		err = r.open(args[0], func(d *desk.Desk) error {
			if dryRun {
				return r.previewSlips(d, slips, reason)
			}
			if err := r.do(d, desk.RecordDecided(slips, reason)); err != nil {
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
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what the slips would undo and who would move, and save nothing")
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
