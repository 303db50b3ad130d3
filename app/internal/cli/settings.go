package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/app/internal/library"
	"muster/app/internal/settings"
	"muster/internal/sequel"
	"muster/scoring"
)

// rulesFlags adds --rules and --set. The function that it gives reads them into a setup.
func (r *run) rulesFlags(cmd *cobra.Command) func(*desk.Setup) error {
	var files, pairs []string
	cmd.Flags().StringArrayVar(&files, "rules", nil,
		"load scenarios, systems or games from a TOML `FILE`, so that their ids can be used; repeatable")
	cmd.Flags().StringArrayVar(&pairs, "set", nil,
		"`KEY=VALUE` for any setting that \"muster settings\" lists; repeatable")
	must(cmd.RegisterFlagCompletionFunc("set", completeKeys))
	return func(setup *desk.Setup) (err error) {
		for _, file := range files {
			pack, err := r.readRules(file)
			if err != nil {
				return err
			}
			setup.Own = append(setup.Own, pack...)
		}
		setup.Set, err = settings.Parse(pairs...)
		return err
	}
}

func completeKeys(*cobra.Command, []string, string) (keys []string, _ cobra.ShellCompDirective) {
	for _, key := range settings.Keys() {
		keys = append(keys, key+"=")
	}
	return keys, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func (r *run) readRules(path string) (library.Pack, error) {
	if path != "-" {
		return library.Read(path)
	}
	text, err := r.readText(path)
	if err != nil {
		return nil, err
	}
	return library.Parse(string(text))
}

const dryRunUsage = "show who would move, and save nothing"

func (r *run) rules() *cobra.Command {
	var (
		dryRun       bool
		system, game string
	)
	cmd := command("rules EVENT FILE", "Add or replace a scenario, the system or the game", func(args []string) error {
		pack, err := r.readRules(args[1])
		if err != nil {
			return err
		}
		action := desk.Adopt(pack, slices.DeleteFunc([]string{system, game}, func(id string) bool { return id == "" })...)
		return r.open(args[0], func(d *desk.Desk) error { return r.rescore(d, action, dryRun, pack) })
	})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, dryRunUsage)
	cmd.Flags().StringVar(&system, "system", "", "`ID` of the system to use, when the file has several")
	cmd.Flags().StringVar(&game, "game", "", "`ID` of the game to use, when the file has several")
	return cmd
}

func (r *run) set() *cobra.Command {
	var dryRun bool
	cmd := command("set EVENT KEY=VALUE...", "Change settings by their keys", func(args []string) error {
		changes, err := settings.Parse(args[1:]...)
		if err != nil {
			return err
		}
		return r.open(args[0], func(d *desk.Desk) error {
			switch {
			case !desk.ForPhones(changes):
				return r.rescore(d, desk.Set(changes, nil), dryRun, nil)
			case dryRun:
				return r.rescored("", desk.Forecast{}, nil, true)
			}
			words, err := d.SetPhonesByKey(changes)
			if err != nil {
				return err
			}
			return r.rescored(words, desk.Forecast{}, nil, false)
		})
	})
	completeEvent := cmd.ValidArgsFunction
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return completeEvent(cmd, args, typed)
		}
		return completeKeys(cmd, args, typed)
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, dryRunUsage)
	cmd.Example = "  muster set spring.muster round_minutes=150 tiebreaks=sos,vp unplayed.conceder_tp=0"
	return cmd
}

// rescore tries an action on the rules, saves it unless this is a dry run, and says who moves.
func (r *run) rescore(d *desk.Desk, action desk.Action, dryRun bool, loaded library.Pack) error {
	forecast, err := d.Foresee(action)
	if err != nil {
		return err
	}
	words := ""
	if !dryRun {
		if words, err = d.Do(action); err != nil {
			return err
		}
	}
	return r.rescored(words, forecast, desk.CautionsWith(forecast.Event, loaded), dryRun)
}

func (r *run) rescored(words string, forecast desk.Forecast, cautions []string, dryRun bool) error {
	moves := forecast.Moves
	if forecast.Cut != "" && dryRun {
		cautions = append(cautions, forecast.Cut)
	}
	type move struct {
		Name    string     `json:"name"`
		RankWas int        `json:"rank_was"`
		Rank    int        `json:"rank"`
		TPWas   scoring.TP `json:"tp_was"`
		TP      scoring.TP `json:"tp"`
	}
	moved, rows := []move{}, [][]string{}
	for _, m := range moves {
		moved = append(moved, move{m.Name, m.From, m.To, m.FromTP, m.ToTP})
		rows = append(rows, []string{m.Name, strconv.Itoa(m.From), strconv.Itoa(m.To), m.FromTP.String(), m.ToTP.String()})
	}
	return r.answer(struct {
		Changed  bool            `json:"changed"`
		Action   string          `json:"action"`
		Moves    []move          `json:"moves"`
		Cautions []string        `json:"cautions"`
		Effects  []sequel.Effect `json:"effects,omitempty"`
	}{words != "", words, moved, list(cautions), forecast.Effects}, func() {
		r.sayEffects(forecast.Effects)
		switch {
		case dryRun && len(moves) == 0:
			r.say("Nobody's rank or TP would change. Nothing was saved.")
		case dryRun:
			r.say("These players would move. Nothing was saved.")
		default:
			r.sayDone(words)
		}
		if len(rows) > 0 {
			r.table([]string{"Who moves", ">Rank was", ">Becomes", ">TP was", ">Becomes"}, rows)
		}
		r.paragraphs(cautions...)
	})
}

func (r *run) settings() *cobra.Command {
	return command("settings EVENT", "List every setting, with its key and meaning", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			s, err := d.Snapshot()
			if err != nil {
				return err
			}
			all, err := s.ByKey()
			if err != nil {
				return err
			}
			return r.answer(all, func() {
				for _, one := range all {
					r.say("%s=%s\n    %s.", one.Key, one.Value, one.Meaning)
				}
			})
		})
	})
}
