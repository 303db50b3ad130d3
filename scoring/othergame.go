package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"muster/internal/say"
)

// OtherID is the id of the game that its organiser describes.
const OtherID = "other"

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
	if d := e.Settings.game(); !reflect.DeepEqual(d, game.definition) {
		e.Game = d.game()
	}
}

// SkipsKills reports whether slips leave the second figure out, wherever the rules do not need it.
func (e *Event) SkipsKills() bool {
	return e.Settings.NoKills || e.Game.Profile().Described() && Tidy(e.Settings.KillsLabel) == ""
}

// Other gives the game for two that each event describes for itself, as it is before anything has been said of it.
func Other() Game { return otherGame{} }

var undescribed = sync.OnceValue(func() *Profile { return Settings{}.game().profile() })

var openScenario = &Scenario{
	ID: "open", Name: "Open play", Rounding: RoundDown,
	Briefing: []string{
		"Play the game by its own rules, and write each player's total on the slip. The higher total wins.",
	},
}

func (d *GameDefinition) game() Game { return otherGame{definition: d, profile: d.profile()} }

func (d *GameDefinition) profile() *Profile {
	p := &Profile{
		ID: OtherID, Name: d.Name, FactionWord: "Faction", Factions: d.Factions,
		MinSeats: 2, MaxSeats: 2, UsualSeats: 2,
		Abilities: Abilities{ArmySize: d.ArmySize > 0, Kills: true, Boards: true, Endings: true},
		Scenarios: []*Scenario{openScenario}, Schedule: []string{openScenario.ID},
		figures: &figures{vp: d.VPLabel, kills: cmp.Or(d.KillsLabel, "Second score")},
	}
	for _, id := range []string{"win-draw-loss", "twenty-nil-vp"} {
		if system, err := kingsOfWarProfile().System(id); err == nil {
			p.Systems = append(p.Systems, system)
		}
	}
	return p
}

// otherGame scores a scenario of parts as Kings of War does, with none of its lore of armies, and also plain totals.
type otherGame struct {
	kingsOfWar
	// Both are nil until the game is described, so that listing the games reads no definitions.
	definition *GameDefinition
	profile    *Profile
}

func (g otherGame) Profile() *Profile {
	if g.profile == nil {
		return undescribed()
	}
	return g.profile
}

// Plain reports whether a slip gives each player's total itself, as no part scores.
func (r Rules) Plain() bool {
	return r.Game.Profile().Described() &&
		!slices.ContainsFunc(r.Scenario.Parts, func(p Part) bool { return p.Kind != Tally })
}

func (g otherGame) Score(r Rules, slip Slip, seats int) (Card, error) {
	if r.Plain() && slip.VP == nil && slip.Conceded == 0 {
		return Card{}, Refuse("vp", "It is missing, and a blank is not a zero.")
	}
	card, err := g.kingsOfWar.Score(r, slip, seats)
	card.Warnings = nil
	for _, score := range card.Scores {
		for i := range score.Lines {
			if r.Scenario.needsKills() {
				score.Lines[i].Words = r.say(score.Lines[i].Words)
			}
		}
	}
	return card, err
}

func (g otherGame) Boxes(s *Scenario, facts Facts, names []string) []Box {
	boxes := g.kingsOfWar.Boxes(s, facts, names)
	for i := range boxes {
		boxes[i].Hint = g.Profile().Say(boxes[i].Hint)
	}
	return boxes
}

func (g otherGame) Invent(e *Event, r Rules, players []PlayerID, random *rand.Rand) Slip {
	slip := g.kingsOfWar.Invent(e, r, players, random)
	if r.Plain() {
		slip.VP = []int{20 + random.IntN(71), 20 + random.IntN(71)}
	}
	if r.ArmySize == 0 {
		slip.Kills = []int{random.IntN(21), random.IntN(21)}
	}
	if e != nil && e.withoutKills(r.Scenario) {
		slip.Kills = nil
	}
	return slip
}

// checkSized refuses rules that go by the army size, in a game that has none.
func (r Rules) checkSized() error {
	p := r.Game.Profile()
	if !p.Described() || r.ArmySize > 0 {
		return nil
	}
	sized := func(b Bonus) bool {
		_, scaledFrom := b.bandsFor(0)
		return b.Kind == ShareBonus || scaledFrom != 0
	}
	const lack = " goes by the army size, so give the game one."
	switch {
	case r.Scenario.needsKills():
		return errors.New(r.Scenario.Name + lack)
	case slices.ContainsFunc(r.System.Bonuses, sized):
		return errors.New(r.System.Name + lack)
	}
	return nil
}

// figures are what a described game calls VP and kills.
type figures struct{ vp, kills string }

// Described reports whether the game is one that its organiser describes.
func (p *Profile) Described() bool { return p.figures != nil }

var gameTerm = regexp.MustCompile(
	`\b(Victory points|VP|[Kk]ills|kill bands|(share|points) killed|Points lost|points of enemy units routed|` +
		`Unit Strengths?)\b`)

// Say puts Muster's own wording, which is that of Kings of War, into the game's terms.
// Give it no names: a player called Kills stays so.
func (p *Profile) Say(wording string) string {
	f := p.figures
	if f == nil {
		return wording
	}
	second := midSentence(f.kills)
	terms := map[string]string{
		"Victory points": f.vp, "VP": f.vp, "Kills": say.Capital(f.kills), "kills": second,
		"kill bands": "bands of " + second, "share killed": "share of " + second, "points killed": second,
		"Points lost": say.Capital(f.kills) + " against", "points of enemy units routed": "",
		"Unit Strength": "strength", "Unit Strengths": "strengths",
	}
	return gameTerm.ReplaceAllStringFunc(wording, func(term string) string { return terms[term] })
}

// SayAll is Say for each of several sentences.
func (p *Profile) SayAll(wording []string) []string {
	said := slices.Clone(wording)
	for i := range said {
		said[i] = p.Say(said[i])
	}
	return said
}

// midSentence drops the capital of a label such as "Casualties", and leaves one such as "MoV" alone.
func midSentence(label string) string {
	if lower := strings.ToLower(label); say.Capital(lower) == label {
		return lower
	}
	return label
}

func (r Rules) say(wording string) string { return r.Game.Profile().Say(wording) }

// Figure names the figure that decides a game: VP, unless the organiser has called it something else.
func (p *Profile) Figure() string { return p.Say("VP") }
