package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/say"
)

func (r *run) check() *cobra.Command {
	type line struct {
		Kind  string `json:"kind"`
		Words string `json:"words"`
		Round int    `json:"round"`
		Table int    `json:"table"`
	}
	return command("check EVENT", "Check the file, and work out every score again from its slip",
		func(args []string) error {
			return r.open(args[0], func(d *desk.Desk) error {
				loose, err := d.Check()
				if err != nil {
					return err
				}
				lines := make([]line, len(loose))
				for i, l := range loose {
					lines[i] = line{l.Heading, l.Words, l.Round, l.Table}
				}
				return r.answer(struct {
					OK          bool   `json:"ok"`
					Outstanding []line `json:"outstanding"`
				}{true, lines}, func() {
					r.say("%s is sound, and every score agrees with its slip.", args[0])
					if len(lines) > 0 {
						r.say("")
					}
					for _, l := range lines {
						r.say("%s: %s", l.Kind, l.Words)
					}
				})
			})
		})
}

func (r *run) backups() *cobra.Command {
	type line struct {
		Path     string    `json:"path"`
		At       time.Time `json:"at"`
		Occasion string    `json:"occasion"`
	}
	var (
		now    bool
		folder string
		cmd    *cobra.Command
	)
	cmd = command("backups EVENT", "List the backups, the newest first", func(args []string) error {
		if copyTo := given(cmd, "copy-to", &folder); now || copyTo != nil {
			if err := r.open(args[0], func(d *desk.Desk) error { return arrangeBackups(d, copyTo, now) }); err != nil {
				return err
			}
		}
		backups, err := desk.Backups(args[0])
		if err != nil {
			return err
		}
		if len(backups) == 0 {
			// Backups outlive their event. With none, a mistyped name is the likelier cause.
			if err := r.open(args[0], func(*desk.Desk) error { return nil }); err != nil {
				return err
			}
		}
		lines := make([]line, len(backups))
		for i, b := range backups {
			lines[i] = line(b)
		}
		return r.answer(lines, func() {
			if len(lines) == 0 {
				r.say("%s has no backups yet. One is taken after every change.", args[0])
				return
			}
			var rows [][]string
			for _, l := range lines {
				rows = append(rows, []string{clockTime(l.At), l.Occasion, l.Path})
			}
			r.table([]string{"When", "Occasion", "File"}, rows)
		})
	})
	cmd.Flags().BoolVar(&now, "now", false, "first take one that is never pruned")
	cmd.Flags().StringVar(&folder, "copy-to", "",
		"from now on also keep a copy in this `FOLDER`, such as a USB stick; \"\" stops that")
	must(cmd.MarkFlagDirname("copy-to"))
	return cmd
}

func arrangeBackups(d *desk.Desk, copyTo *string, now bool) (err error) {
	if copyTo != nil {
		err = d.SetCopyFolder(*copyTo)
	}
	if err == nil && now {
		_, err = d.BackUp()
	}
	return err
}

func (r *run) restore() *cobra.Command {
	return command("restore EVENT [BACKUP]",
		"Put a backup, by default the latest, in the event's place; the replaced file is kept", func(args []string) error {
			if len(args) == 1 {
				best, err := r.bestBackup(args[0])
				if err != nil {
					return err
				}
				args = append(args, best)
			}
			stranger := r.Muster.Stranger(args[0], args[1])
			kept, err := r.Muster.Restore(args[0], args[1])
			if err != nil {
				return err
			}
			if stranger != "" {
				r.warn(stranger + " To take this back, restore " + kept + ".")
			}
			return r.answer(struct {
				Backup string `json:"backup"`
				Kept   string `json:"kept"`
			}{args[1], kept}, func() {
				r.say("Restored %s from %s.", args[0], args[1])
				if kept != "" {
					r.say("The file that it replaced is kept as %s.", kept)
				}
			})
		})
}

func (r *run) bestBackup(path string) (string, error) {
	const advice = "Name a copy to restore, such as the one on the stick."
	best, unsound, err := r.Muster.BestBackup(path)
	switch {
	case err != nil:
		return "", err
	case best.Path == "" && unsound > 0:
		return "", fmt.Errorf("Every backup beside %s is damaged, so nothing was changed. %s", path, advice)
	case best.Path == "":
		return "", fmt.Errorf("%s has no backups of its own beside it. %s", path, advice)
	case unsound > 0:
		r.warn(say.Count(unsound, "newer backup is", "newer backups are") + " damaged, so an earlier one is restored.")
	}
	return best.Path, nil
}

func (r *run) lock() *cobra.Command {
	return r.locking("lock", "Refuse every change to a finished event", true, "Locked the event")
}

func (r *run) unlock() *cobra.Command {
	return r.locking("unlock", "Allow changes again", false, "Unlocked the event")
}

func (r *run) locking(name, short string, on bool, words string) *cobra.Command {
	return command(name+" EVENT", short, func(args []string) error {
		return r.switching(args[0], words, func(s *desk.Snapshot) bool {
			return s.Locked == on
		}, func(d *desk.Desk) error { return d.Lock(on) })
	})
}

func (r *run) pin() *cobra.Command {
	var reset bool
	cmd := command("pin EVENT", "With --reset, forget the PIN that leaves the players' view", func(args []string) error {
		if !reset {
			return misusef("A PIN is set in the window. To forget one, add --reset.")
		}
		return r.switching(args[0], "Reset the PIN", func(s *desk.Snapshot) bool { return !s.HasPIN }, (*desk.Desk).ResetPIN)
	})
	cmd.Flags().BoolVar(&reset, "reset", false, "forget the PIN; the history records it")
	return cmd
}

// switching makes a change that is outside undo, unless the event is already so.
func (r *run) switching(path, words string, already func(*desk.Snapshot) bool, change func(*desk.Desk) error) error {
	return r.open(path, func(d *desk.Desk) error {
		s, err := d.Snapshot()
		if err != nil {
			return err
		}
		if already(s) {
			return r.done("")
		}
		if err := change(d); err != nil {
			return err
		}
		return r.done(words)
	})
}
