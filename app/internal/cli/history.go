package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
)

// clockTime is how a table for people gives a moment, in the computer's own zone.
func clockTime(t time.Time) string { return t.Local().Format(time.DateTime) }

func (r *run) history() *cobra.Command {
	type line struct {
		Number int64     `json:"number"`
		At     time.Time `json:"at"`
		Action string    `json:"action"`
		State  string    `json:"state"`
	}
	return command("history EVENT", "List every action, the oldest first", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			history, err := d.History()
			if err != nil {
				return err
			}
			lines := make([]line, len(history))
			for i, h := range history {
				lines[i] = line{h.Number, h.At, h.Words, string(h.State)}
			}
			return r.answer(lines, func() {
				var rows [][]string
				for _, l := range lines {
					rows = append(rows, []string{strconv.FormatInt(l.Number, 10), clockTime(l.At), l.State, l.Action})
				}
				r.table([]string{">No.", "When", "State", "Action"}, rows)
			})
		})
	})
}

func (r *run) undo() *cobra.Command {
	return r.replay("undo", "Take back the latest action", "Undone: ", (*desk.Desk).Undo)
}

func (r *run) redo() *cobra.Command {
	return r.replay("redo", "Put back the action that was undone last", "Redone: ", (*desk.Desk).Redo)
}

func (r *run) replay(name, short, prefix string, step func(*desk.Desk) (string, error)) *cobra.Command {
	return command(name+" EVENT", short, func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			words, err := step(d)
			if err != nil {
				return err
			}
			return r.done(prefix + words)
		})
	})
}
