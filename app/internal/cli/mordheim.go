package cli

import (
	"github.com/spf13/cobra"

	"muster/internal/say"
	"muster/scoring/mordheim"
)

func (r *run) explore() *cobra.Command {
	cmd := command("explore DIE...", "Mordheim: read the kept exploration dice", func(args []string) (err error) {
		dice := make([]int, len(args))
		for i, word := range args {
			if dice[i], err = wholeNumber("DIE", word); err != nil {
				return err
			}
		}
		find, err := mordheim.Explore(dice)
		if err != nil {
			return err
		}
		return r.answer(find, func() {
			r.say("A total of %d finds %s.", find.Total, say.Count(find.Shards, "shard", "shards"))
			if find.Location != "" {
				r.say("Location: %s.", find.Location)
			}
		})
	})
	cmd.Example = "  muster explore 3 3 5 6"
	return cmd
}

func (r *run) sell() *cobra.Command {
	var warriors int
	cmd := command("sell SHARDS", "Mordheim: price a lot of wyrdstone, after upkeep", func(args []string) error {
		shards, err := wholeNumber("SHARDS", args[0])
		if err != nil {
			return err
		}
		gold, err := mordheim.Sell(shards, warriors)
		if err != nil {
			return err
		}
		return r.answer(struct {
			Gold int `json:"gold"`
		}{gold}, func() {
			r.say("A warband of %d sells %s for %d gold crowns.", warriors, say.Count(shards, "shard", "shards"), gold)
		})
	})
	cmd.Flags().IntVar(&warriors, "warriors", 0, "`N` warriors in the warband, Hired Swords left out")
	require(cmd, "warriors")
	return cmd
}
