package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/app/internal/library"
	"muster/internal/say"
	"muster/scoring"
)

// usualArmySize is what `score` and `systems` assume, as a new event does.
const usualArmySize = 2300

func (r *run) gameFlag(cmd *cobra.Command, game *string, usage string) {
	cmd.Flags().StringVar(game, "game", "", usage)
	offer(cmd, "game", func() (ids []string) {
		for _, g := range r.Muster.Games {
			ids = append(ids, g.Profile().ID)
		}
		return ids
	})
}

func (r *run) systemFlag(cmd *cobra.Command, system *string) {
	cmd.Flags().StringVar(system, "system", "",
		"`ID` of the scoring system, as \"muster systems\" lists them (default: the game's first, such as herts)")
	offer(cmd, "system", func() []string { return ids(systemsOf(r.Muster.Games)) })
}

func armySizeFlag(cmd *cobra.Command, size *int) {
	cmd.Flags().IntVar(size, "army-size", usualArmySize, "size of an army, in `points`")
}

const gameUsage = "`ID` of the game: kings-of-war (the default), mordheim, catacombs, final-ritual or other"

// setupFlags adds the flags that `new` and `simulate` share. The function that it gives reads them.
func (r *run) setupFlags(cmd *cobra.Command) func() (desk.Setup, error) {
	var (
		setup                           desk.Setup
		armySize, clubRounds, tableSize int
		seed                            int64
		teamSize                        int
		doubles                         bool
		scenarios, tiebreaks            []string
	)
	flags := cmd.Flags()
	flags.StringVar(&setup.Name, "name", "", "the event's `name`")
	r.gameFlag(cmd, &setup.Game, gameUsage)
	r.systemFlag(cmd, &setup.System)
	armySizeFlag(cmd, &armySize)
	flags.StringSliceVar(&scenarios, "scenarios", nil,
		"`ID,ID…` in order, repeated when fewer than the rounds (default: the game's own)")
	offer(cmd, "scenarios", func() []string { return ids(scenariosOf(r.Muster.Games)) })
	flags.StringSliceVar(&tiebreaks, "tiebreaks", nil, "`ID,ID…` in order (default: the system's own)")
	flags.IntVar(&clubRounds, "club-rounds", 1, "how many opening `rounds` keep clubmates apart")
	flags.IntVar(&tableSize, "table-size", 0, "`players` at a table, in games that leave it open")
	flags.Int64Var(&seed, "seed", 0, "`number` that draws every lot (default: a random one)")
	flags.StringVar((*string)(&setup.Format), "format", "",
		"`swiss` (the default) or round-robin, whose field sets the rounds")
	offer(cmd, "format", func() []string { return []string{string(scoring.Swiss), string(scoring.RoundRobin)} })
	flags.IntVar(&teamSize, "team-size", 0, "make it a team event, in which this many `players` of each team play")
	flags.BoolVar(&doubles, "doubles", false, "make each entry a pair of people")
	readRules := r.rulesFlags(cmd)
	return func() (desk.Setup, error) {
		setup.ArmySize, setup.ClubRounds = given(cmd, "army-size", &armySize), given(cmd, "club-rounds", &clubRounds)
		setup.TableSize, setup.Seed = given(cmd, "table-size", &tableSize), given(cmd, "seed", &seed)
		setup.Scenarios, setup.Tiebreaks = trimmed[string](scenarios), trimmed[scoring.Tiebreak](tiebreaks)
		setup.TeamSize, setup.Doubles = given(cmd, "team-size", &teamSize), given(cmd, "doubles", &doubles)
		err := readRules(&setup)
		return setup, err
	}
}

// trimmed keeps nil, a flag left out, apart from a flag given empty.
func trimmed[ID ~string](words []string) []ID {
	if words == nil {
		return nil
	}
	all := make([]ID, len(words))
	for i, word := range words {
		all[i] = ID(strings.TrimSpace(word))
	}
	return all
}

func (r *run) newEvent() *cobra.Command {
	var (
		read    func() (desk.Setup, error)
		rounds  int
		checkIn bool
	)
	cmd := command("new EVENT", "Create an event; never overwrites", func(args []string) error {
		setup, err := read()
		if err != nil {
			return err
		}
		setup.Rounds, setup.CheckIn = &rounds, checkIn
		e, err := r.Muster.Create(args[0], setup)
		return r.created(args[0], e, err, setup.Own...)
	})
	read = r.setupFlags(cmd)
	cmd.Flags().IntVar(&rounds, "rounds", 5, "how many `rounds` are played")
	cmd.Flags().BoolVar(&checkIn, "check-in", false, "count imported players as absent until they are checked in")
	cmd.Example = `  muster new spring.muster --name "Spring Open" --rounds 3 --scenarios pillage,push`
	return cmd
}

func (r *run) demo() *cobra.Command {
	var game, format string
	cmd := command("demo EVENT", "Write the demo event: 25 invented players, three of five rounds played",
		func(args []string) error {
			write, id := r.Muster.Demo, game
			if format != "" {
				write, id = r.Muster.FormatDemo, format
			}
			e, err := write(args[0], id)
			return r.created(args[0], e, err)
		})
	r.gameFlag(cmd, &game, gameUsage)
	cmd.Flags().StringVar(&format, "format", "", "write the demo of a `format` instead: "+say.List(desk.FormatDemos()))
	offer(cmd, "format", desk.FormatDemos)
	cmd.MarkFlagsMutuallyExclusive("game", "format")
	return cmd
}

func (r *run) simulate() *cobra.Command {
	var (
		read func() (desk.Setup, error)
		s    desk.Simulation
	)
	cmd := command("simulate EVENT", "Write an event of invented players, with one round still to pair",
		func(args []string) (err error) {
			if s.Setup, err = read(); err != nil {
				return err
			}
			if s.Name == "" {
				s.Name = "Simulated event"
			}
			e, err := r.Muster.Simulate(args[0], s)
			return r.created(args[0], e, err, s.Own...)
		})
	read = r.setupFlags(cmd)
	cmd.Flags().IntVar(&s.Players, "players", 0, "how many `players` to invent")
	cmd.Flags().IntVar(&s.Played, "rounds", 0, "how many `rounds` have been played")
	cutFlags(cmd, &s.Cut, "cut", "go on to a top cut of `N`, played up to its final")
	require(cmd, "players", "rounds")
	return cmd
}

func (r *run) load() *cobra.Command {
	return command("load FILE EVENT", "Create an event from its JSON export; never overwrites", func(args []string) error {
		archive, err := r.readText(args[0])
		if err != nil {
			return err
		}
		e, err := r.Muster.Load(args[1], archive)
		return r.created(args[1], e, err)
	})
}

// created answers a command that has tried to write a new event.
func (r *run) created(path string, e *scoring.Event, err error, loaded ...library.Definition) error {
	if err != nil {
		return err
	}
	s, game, cautions := e.Settings, e.Game.Profile(), append(desk.Unused(e, loaded), desk.CautionsWith(e, loaded)...)
	return r.answer(struct {
		Path      string   `json:"path"`
		Name      string   `json:"name"`
		Game      string   `json:"game"`
		System    string   `json:"system"`
		Scenarios []string `json:"scenarios"`
		Players   int      `json:"players"`
		Paired    int      `json:"paired"`
		Cautions  []string `json:"cautions"`
	}{path, s.Name, game.ID, e.System.ID, s.Schedule, len(e.Players), len(e.Rounds), list(cautions)}, func() {
		rounds := say.Count(len(s.Schedule), "round", "rounds")
		if len(e.Rounds) > 0 {
			rounds = fmt.Sprintf("%d of %s paired", len(e.Rounds), rounds)
		}
		r.say("Created %s: %s.", path, s.Name)
		r.say("%s, scored by %s; %s, %s.", game.Name, e.System.Name, say.Count(len(e.Players), "player", "players"), rounds)
		r.paragraphs(cautions...)
	})
}
