package scoring

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
)

// OtherID is the id of the game that its organiser describes.
const OtherID = "other"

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
