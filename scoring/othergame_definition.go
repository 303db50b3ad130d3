package scoring

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Limits that keep a game's words within a column, a slip and a list.
const (
	longestLabel    = 20
	longestGameName = 60
	maxFactions     = 200
)

// GameDefinition describes a game for two that Muster does not come with. An event keeps it among its Settings.
type GameDefinition struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	// VPLabel names the figure that decides a game. KillsLabel names a second one, which slips then ask for.
	VPLabel    string `toml:"vp_label"`
	KillsLabel string `toml:"kills_label,omitempty"`
	// ArmySize is 0 in a game that has none.
	ArmySize int      `toml:"army_size,omitzero"`
	Factions []string `toml:"factions,omitempty"`
}

// ParseGame reads and checks a game's TOML. A refusal names the place.
func ParseGame(text string) (*GameDefinition, error) {
	d := new(GameDefinition)
	if err := decode(text, d); err != nil {
		return nil, err
	}
	return d, d.Validate()
}

// TOML gives the game as a file that ParseGame reads back.
func (d *GameDefinition) TOML() (string, error) { return encode(d) }

// Validate refuses a faulty definition, naming the place.
func (d *GameDefinition) Validate() error {
	return cmp.Or(checkIdentity(d.ID, d.Name), d.validateWords(),
		checkRanges(within{"The army size", d.ArmySize, 0, maxArmySize}))
}

func (d *GameDefinition) validateWords() error {
	long := func(text string, most int) bool { return utf8.RuneCountInString(text) > most }
	switch {
	case long(d.Name, longestGameName):
		return fmt.Errorf("A game's name has at most %d letters.", longestGameName)
	case long(d.VPLabel, longestLabel) || long(d.KillsLabel, longestLabel):
		return fmt.Errorf("The label of a figure has at most %d letters, so that it fits a column.", longestLabel)
	case Key(d.KillsLabel) == Key(cmp.Or(Tidy(d.VPLabel), "VP")):
		return fmt.Errorf("Both figures are called %s. Give each its own label.", d.KillsLabel)
	case len(d.Factions) > maxFactions:
		return fmt.Errorf("A game has at most %d factions, and this has %d.", maxFactions, len(d.Factions))
	}
	for i, faction := range d.Factions {
		if Tidy(faction) == "" || long(faction, longestGameName) {
			return fmt.Errorf("Faction %d must have 1 to %d letters.", i+1, longestGameName)
		}
		if slices.ContainsFunc(d.Factions[:i], func(other string) bool { return Key(other) == Key(faction) }) {
			return fmt.Errorf("The faction %s is listed twice.", faction)
		}
	}
	return nil
}

var notOfAnID = regexp.MustCompile(`[^a-z0-9]+`)

// game gives the definition that the settings hold, with an id made of its name.
func (s Settings) game() *GameDefinition {
	name := cmp.Or(Tidy(s.GameName), "Another game")
	id := strings.Trim(notOfAnID.ReplaceAllString(Key(name), "-"), "-")
	return &GameDefinition{
		ID: cmp.Or(id[:min(len(id), longestGameName)], "game"), Name: name, ArmySize: s.ArmySize,
		VPLabel: cmp.Or(Tidy(s.VPLabel), "VP"), KillsLabel: Tidy(s.KillsLabel), Factions: slices.Clone(s.Factions),
	}
}

// validateGame refuses a faulty description of a game, and any description of one that comes with Muster.
func (s Settings) validateGame(p *Profile) error {
	if p.Described() {
		return s.game().Validate()
	}
	if s.GameName != "" || s.VPLabel != "" || s.KillsLabel != "" || len(s.Factions) > 0 {
		return fmt.Errorf("%s has its own name, figures and factions. They can be set only for another game.", p.Name)
	}
	return checkRanges(within{"The army size", s.ArmySize, 1, maxArmySize})
}

// GameDefinition gives the game that the organiser has described, or nil in an event of a built-in one.
func (e *Event) GameDefinition() *GameDefinition {
	if !e.Game.Profile().Described() {
		return nil
	}
	return e.Settings.game()
}

// SetGame describes the game of an event of Other. A refusal leaves the event as it was.
func (e *Event) SetGame(d *GameDefinition) error {
	if p := e.Game.Profile(); !p.Described() {
		return fmt.Errorf("This is an event of %s, so it cannot become one of %s.", p.Name, d.Name)
	}
	if err := d.Validate(); err != nil {
		return err
	}
	s := &e.Settings
	s.GameName, s.VPLabel, s.KillsLabel = Tidy(d.Name), Tidy(d.VPLabel), Tidy(d.KillsLabel)
	s.ArmySize, s.Factions = d.ArmySize, slices.Clone(d.Factions)
	e.FitGame()
	return nil
}

// FitGame brings a described game into line with the settings. Call it when they have been read or changed.
func (e *Event) FitGame() {
	game, described := e.Game.(otherGame)
	if !described {
		return
	}
	if d := e.Settings.game(); !reflect.DeepEqual(d, cmp.Or(game.definition, Settings{}.game())) {
		e.Game = d.game()
	}
}

// SkipsKills reports whether slips leave the second figure out, wherever the rules do not need it.
func (e *Event) SkipsKills() bool {
	return e.Settings.NoKills || e.Game.Profile().Described() && Tidy(e.Settings.KillsLabel) == ""
}
