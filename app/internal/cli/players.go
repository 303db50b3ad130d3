package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/doubles"
	"muster/scoring"
)

func (r *run) players() *cobra.Command {
	cmd := &cobra.Command{Use: "players COMMAND", Short: "Add, import, list, drop and reinstate players"}
	cmd.AddCommand(r.addPlayer(), r.importPlayers(), r.listPlayers(), r.askBye(),
		r.markCommand("paid", "Mark a player as paid", desk.SetPaid),
		r.playerCommand("drop", "Take a player out from the next round to be paired", desk.Drop),
		r.playerCommand("reinstate", "Bring back a player who dropped, or check in one who is absent", desk.Reinstate),
		r.playerCommand("remove", "Delete a player who has never been paired", desk.RemovePlayer),
	)
	return cmd
}

func (r *run) playerCommand(name, short string, action func(scoring.PlayerID) desk.Action) *cobra.Command {
	return r.completingNames(command(name+" EVENT NAME", short, func(args []string) error {
		return r.onPlayer(args[0], args[1], action)
	}))
}

// completingNames has the shell offer the event's players after EVENT.
func (r *run) completingNames(cmd *cobra.Command) *cobra.Command {
	others := cmd.ValidArgsFunction
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) (names []string,
		_ cobra.ShellCompDirective) {
		if len(args) != 1 {
			return others(cmd, args, typed)
		}
		err := r.summary(args[0], func(e *scoring.Event) error {
			for _, p := range e.Players {
				names = append(names, p.Name)
			}
			return nil
		})
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

func (r *run) addPlayer() *cobra.Command {
	var (
		details scoring.Details
		ringer  bool
		members memberFlags
		team    string
	)
	cmd := command("add EVENT NAME", "Add a player, at any point of the event", func(args []string) error {
		details.Name = args[1]
		add, err := members.add(details, ringer)
		if team != "" && err == nil {
			add, err = addToTeam(details, team, ringer)
		}
		if err != nil {
			return err
		}
		return r.open(args[0], func(d *desk.Desk) error { return r.do(d, add) })
	})
	members.declare(cmd)
	cmd.Flags().StringVar(&team, "team", "", "the player's `team`, which is made if it is new")
	cmd.Flags().StringVar(&details.Club, "club", "", "the player's `club`")
	cmd.Flags().StringVar(&details.Faction, "faction", "", "the player's `faction`")
	cmd.Flags().BoolVar(&ringer, "ringer", false, "the spare player, who plays only when the field is odd and has no rank")
	return cmd
}

func (r *run) listPlayers() *cobra.Command {
	type line struct {
		Name    string           `json:"name"`
		Club    string           `json:"club"`
		Faction string           `json:"faction"`
		Status  scoring.Status   `json:"status"`
		Members []scoring.Person `json:"members,omitempty"`
		Team    *string          `json:"team,omitempty"`
	}
	return command("list EVENT", "List the players in the order they were entered", func(args []string) error {
		return r.summary(args[0], func(e *scoring.Event) error {
			lines, teamOf := make([]line, len(e.Players)), teamNames(e)
			for i, p := range e.Players {
				lines[i] = line{p.Name, p.Club, p.Faction, p.Status, membersOf(e, p.ID), teamOf(p.ID)}
			}
			return r.answer(lines, func() {
				if len(lines) == 0 {
					r.say("There are no players yet. Use \"muster players add\" or \"muster players import\".")
					return
				}
				var rows [][]string
				for i, l := range lines {
					team := *cmp.Or(l.Team, new(""))
					rows = append(rows, []string{doubles.Billing(e, &e.Players[i]), team, l.Club, l.Faction, string(l.Status)})
				}
				r.table([]string{"Name", "Team", "Club", e.Game.Profile().FactionWord, "Status"}, rows)
			})
		})
	})
}
