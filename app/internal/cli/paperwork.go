package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"muster/app/internal/armylist"
	"muster/app/internal/desk"
	"muster/internal/logo"
	"muster/internal/paperwork"
	"muster/scoring"
)

func (r *run) logo() *cobra.Command {
	var remove bool
	const short = "Set the event's logo: a PNG or JPEG of up to 5 MB"
	cmd := command("logo EVENT [FILE]", short, func(args []string) error {
		if remove == (len(args) == 2) {
			return misusef("Give either FILE or --remove.")
		}
		action := desk.RemoveLogo()
		if !remove {
			data, err := r.readFile(args[1])
			if err != nil {
				return err
			}
			picture, err := logo.Read(data)
			if err != nil {
				return err
			}
			action = desk.SetLogo(picture)
		}
		return r.open(args[0], func(d *desk.Desk) error { return r.do(d, action) })
	})
	cmd.Flags().BoolVar(&remove, "remove", false, "leave the event with no logo")
	return cmd
}

// markCommand gives a player a mark, which --take-back removes.
func (r *run) markCommand(name, short string, set func(scoring.PlayerID, bool) desk.Action) *cobra.Command {
	var takeBack bool
	cmd := r.playerCommand(name, short, func(id scoring.PlayerID) desk.Action { return set(id, !takeBack) })
	cmd.Flags().BoolVar(&takeBack, "take-back", false, "remove the mark")
	return cmd
}

func (r *run) lists() *cobra.Command {
	cmd := &cobra.Command{Use: "lists COMMAND", Short: "Take in, check and read army lists"}
	cmd.AddCommand(r.addList(), r.importLists(), r.showList(), r.listStatus(),
		r.markCommand("check", "Mark a player's list as checked", desk.CheckList),
		r.playerCommand("remove", "Forget a player's list", desk.RemoveList))
	return cmd
}

// receivedFlag declares --received, and gives a way to read it.
func (r *run) receivedFlag(cmd *cobra.Command) func() scoring.Day {
	day := cmd.Flags().String("received", "", "the `day` that it came, as 2027-02-27 (default today)")
	return func() scoring.Day { return cmp.Or(scoring.Day(*day), scoring.DayOf(r.Muster.Now())) }
}

func (r *run) addList() *cobra.Command {
	var received func() scoring.Day
	cmd := command("add EVENT NAME FILE", "Record a player's list from a text file", func(args []string) error {
		data, err := r.readFile(args[2])
		if err != nil {
			return err
		}
		text, err := armylist.Decode(data)
		if err != nil {
			return fmt.Errorf("%s is not taken as a list. %w", args[2], err)
		}
		return r.onPlayer(args[0], args[1], func(id scoring.PlayerID) desk.Action {
			return desk.SetList(id, text, received())
		})
	})
	received = r.receivedFlag(cmd)
	return r.completingNames(cmd)
}

func (r *run) importLists() *cobra.Command {
	var received func() scoring.Day
	cmd := command("import EVENT FOLDER", "Record the lists in text files named after players", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			files, err := armylist.Folder(s.Event, args[1])
			if err != nil {
				return err
			}
			words, err := d.Do(desk.ImportLists(files, received()))
			if err != nil {
				return err
			}
			return r.answer(files, func() {
				for _, f := range files {
					r.say("%s: %s", f.Name, cmp.Or(f.Owner, "left out. "+f.Fault))
				}
				r.sayDone(words)
			})
		})
	})
	received = r.receivedFlag(cmd)
	return cmd
}

func (r *run) showList() *cobra.Command {
	return r.completingNames(command("show EVENT NAME", "Print a player's list", func(args []string) error {
		return r.summary(args[0], func(e *scoring.Event) error {
			ids, err := desk.Finder(e)(args[1])
			if err != nil {
				return err
			}
			p := paperwork.Of(e, ids[0])
			if !p.HasList() {
				return fmt.Errorf("%s has not sent a list.", e.Player(p.Player).Name)
			}
			return r.answer(p, func() { r.say("%s", cmp.Or(p.List, "The list was handed in on paper.")) })
		})
	}))
}

func (r *run) listStatus() *cobra.Command {
	type line struct {
		Name     string      `json:"name"`
		Paid     bool        `json:"paid"`
		Received scoring.Day `json:"received"`
		OnTime   bool        `json:"on_time"`
		Checked  bool        `json:"checked"`
	}
	yes := map[bool]string{true: "yes", false: "no"}
	return command("status EVENT", "Say who has paid, and whose lists are in", func(args []string) error {
		return r.summary(args[0], func(e *scoring.Event) error {
			lines, rows := []line{}, [][]string{}
			for _, player := range e.Players {
				p := paperwork.Of(e, player.ID)
				l := line{player.Name, p.Paid, p.Received, e.Settings.Lists.OnTime(p), p.Checked}
				lines = append(lines, l)
				rows = append(rows, []string{l.Name, yes[l.Paid], string(l.Received), yes[l.OnTime], yes[l.Checked]})
			}
			return r.answer(lines, func() { r.table([]string{"Name", "Paid", "List received", "On time", "Checked"}, rows) })
		})
	})
}
