package cli

import (
	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/doubles"
	"muster/internal/formats"
)

type award struct {
	Award   string   `json:"award"`
	Winners []string `json:"winners"`
	Detail  string   `json:"detail"`
}

func (r *run) awards() *cobra.Command {
	return command("awards EVENT", "List the awards as they stand", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			all, rows := []award{}, [][]string{}
			for _, a := range formats.TeamAwards(s.Event) {
				all = append(all, award{a.Title, []string{a.Winner.Name}, a.Detail})
				rows = append(rows, []string{a.Title, a.Winner.Name, a.Detail})
			}
			for _, a := range formats.Awards(s.Event) {
				all = append(all, award{a.Title, []string{a.Winner.Name}, a.Detail})
				rows = append(rows, []string{a.Title, doubles.Billing(s.Event, a.Winner), a.Detail})
			}
			return r.answer(all, func() {
				if len(rows) == 0 {
					r.say("There are no awards until a round has results.")
					return
				}
				r.table([]string{"Award", "Winner", "For"}, rows)
			})
		})
	})
}
