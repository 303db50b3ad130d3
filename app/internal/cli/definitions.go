package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"muster/internal/briefing"
	"muster/scoring"
)

// definition is a scenario or a scoring system.
type definition struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Game        string `json:"game"`
	Credit      string `json:"credit"`
	Unconfirmed string `json:"unconfirmed"`

	describe func(armySize int) []string
	toml     func() (string, error)
}

func scenariosOf(games []scoring.Game) (all []definition) {
	for _, game := range games {
		for _, s := range game.Profile().Scenarios {
			describe := func(int) []string { return slices.Concat(briefing.Plain(s.Briefing), s.Scoring()) }
			all = append(all, definition{s.ID, s.Name, game.Profile().ID, s.Credit, s.Unconfirmed, describe, s.TOML})
		}
	}
	return all
}

func systemsOf(games []scoring.Game) (all []definition) {
	for _, game := range games {
		for _, s := range game.Profile().Systems {
			all = append(all, definition{s.ID, s.Name, game.Profile().ID, s.Credit, s.Unconfirmed, s.Describe, s.TOML})
		}
	}
	return all
}

// ids names each definition once, although games may share an id.
func ids(all []definition) (ids []string) {
	for _, d := range all {
		if !slices.Contains(ids, d.ID) {
			ids = append(ids, d.ID)
		}
	}
	return ids
}

func (r *run) scenarios() *cobra.Command {
	return r.definitions("scenarios", "scenario", scenariosOf, new(usualArmySize))
}

func (r *run) systems() *cobra.Command {
	var armySize int
	cmd := r.definitions("systems", "scoring system", systemsOf, &armySize)
	armySizeFlag(cmd, &armySize)
	return cmd
}

func (r *run) definitions(name, kind string, of func([]scoring.Game) []definition, armySize *int) *cobra.Command {
	var (
		gameID string
		asTOML bool
	)
	cmd := command(name+" [ID]", "List the "+kind+"s, or show one", func(args []string) error {
		if asTOML && (r.json || len(args) == 0) {
			return misusef("The flag --toml needs an ID, and does not go with --json.")
		}
		games := r.Muster.Games
		if gameID != "" {
			game, err := r.Muster.Game(gameID)
			if err != nil {
				return err
			}
			games = []scoring.Game{game}
		}
		all := of(games)
		if len(args) == 0 {
			return r.answer(list(all), func() { r.listDefinitions(all) })
		}
		i := slices.IndexFunc(all, func(d definition) bool { return d.ID == args[0] })
		if i < 0 {
			return fmt.Errorf("There is no %s %q. Choose from: %s.", kind, args[0], strings.Join(ids(all), ", "))
		}
		return r.showDefinition(all[i], *armySize, asTOML)
	})
	r.gameFlag(cmd, &gameID, "only those of the game with this `ID`")
	cmd.Flags().BoolVar(&asTOML, "toml", false, "print the definition itself, to start one of your own")
	cmd.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return ids(of(r.Muster.Games)), cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

func (r *run) listDefinitions(all []definition) {
	var rows [][]string
	for _, d := range all {
		note := ""
		if d.Unconfirmed != "" {
			note = "unconfirmed"
		}
		rows = append(rows, []string{d.ID, d.Name, d.Game, note})
	}
	r.table([]string{"ID", "Name", "Game", "Note"}, rows)
}

func (r *run) showDefinition(d definition, armySize int, asTOML bool) error {
	text, err := d.toml()
	if err != nil {
		return err
	}
	if asTOML {
		fmt.Fprint(r.out, text)
		return nil
	}
	rules := d.describe(armySize)
	return r.answer(struct {
		definition
		Rules []string `json:"rules"`
		TOML  string   `json:"toml"`
	}{d, list(rules), text}, func() {
		r.say("%s (%s)", d.Name, d.ID)
		r.paragraphs(rules...)
		if d.Unconfirmed != "" {
			r.paragraphs("Unconfirmed: " + d.Unconfirmed)
		}
		r.paragraphs(d.Credit)
	})
}
