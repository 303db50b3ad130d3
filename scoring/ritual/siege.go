package ritual

import (
	"fmt"
	"slices"

	"muster/scoring"
	"muster/scoring/internal/fields"
)

// The figures of the scenario.
const (
	// Spaces is where the Invocation token starts.
	Spaces = 10
	// Turns is how long the Priestess must live.
	Turns = 12
	// AllRelics is how many Relics a game starts with, unless a house rule says otherwise.
	AllRelics     = 6
	BarricadeLife = 12
)

// Incantation is one roll of a yellow die for each Relic left. A die can give more than one success.
type Incantation struct {
	Turn      int `json:"turn"`
	Relics    int `json:"relics"`
	Successes int `json:"successes"`
}

// Siege is the slip of one game. While the game is on, LastTurn is the turn being played.
type Siege struct {
	Heroes         int           `json:"heroes"`
	HeroesAlive    int           `json:"heroes_alive"`
	PriestessAlive bool          `json:"priestess_alive"`
	LastTurn       int           `json:"last_turn"`
	Incantations   []Incantation `json:"incantations"`
	// RelicsLeft is nil when no Relic was lost after the last Incantation.
	RelicsLeft *int `json:"relics_left,omitempty"`
	// Barricades has the life left in each, for those that the tracker followed. They score nothing.
	Barricades []int `json:"barricades,omitempty"`
	// Stopped is true when the clock ended the game in LastTurn, before it was won or lost.
	Stopped bool `json:"stopped,omitempty"`

	// House has the house rules. With none the game is played by the usual ones.
	House *scoring.Scenario `json:"-"`
}

// Under gives the game as played by a scenario's house rules.
func (s Siege) Under(scenario *scoring.Scenario) Siege {
	s.House = scenario
	return s
}

func (s Siege) houseRule(id string, usual int) int {
	if s.House == nil {
		return usual
	}
	return s.House.HouseRule(id, usual)
}

// FirstRelics is how many Relics the game starts with.
func (s Siege) FirstRelics() int { return s.houseRule("relics", AllRelics) }

// wipedOut reports whether the game is lost because every Hero is dead.
func (s Siege) wipedOut() bool { return s.HeroesAlive == 0 && s.houseRule("heroes-dead-lose", 1) == 1 }

// Read takes a game from a slip's fields, without checking that it is possible.
func Read(facts scoring.Facts) (Siege, error) { return fields.Decode[Siege](facts) }

// Facts gives the game as a slip's fields, leaving out what goes without saying.
func (s Siege) Facts() (scoring.Facts, error) {
	s.Incantations = append([]Incantation{}, s.Incantations...)
	if s.Relics() == s.relicsAtLastIncantation() {
		s.RelicsLeft = nil
	}
	return fields.Encode(s)
}

// Token is the space that the Invocation token is on.
func (s Siege) Token() int {
	space := Spaces
	for _, incantation := range s.Incantations {
		space = max(space-incantation.Successes, 0)
	}
	return space
}

// Relics is how many Relics are left.
func (s Siege) Relics() int {
	if s.RelicsLeft != nil {
		return *s.RelicsLeft
	}
	return s.relicsAtLastIncantation()
}

func (s Siege) relicsAtLastIncantation() int {
	if len(s.Incantations) == 0 {
		return s.FirstRelics()
	}
	return s.Incantations[len(s.Incantations)-1].Relics
}

// endTurn is the turn that decided the game. Nothing is played once the token is on 0.
func (s Siege) endTurn() int {
	if s.Token() == 0 {
		return s.Incantations[len(s.Incantations)-1].Turn
	}
	return s.LastTurn
}

// Verdict says how the game stands at the end of LastTurn. The outcome is empty while it is neither won nor lost.
func (s Siege) Verdict() (scoring.Outcome, string) {
	switch {
	case !s.PriestessAlive:
		return scoring.Loss, fmt.Sprintf("The Heroes lose: the Priestess died in turn %d", s.LastTurn)
	case s.wipedOut():
		return scoring.Loss, fmt.Sprintf("The Heroes lose: the last of them fell in turn %d", s.LastTurn)
	case s.Token() == 0:
		return scoring.Win, fmt.Sprintf("The Heroes win: the token reached 0 in turn %d", s.endTurn())
	case s.Stopped:
		return scoring.Draw, fmt.Sprintf("A draw: the clock stopped the game in turn %d", s.LastTurn)
	case s.LastTurn >= Turns:
		return scoring.Win, fmt.Sprintf("The Heroes win: the Priestess outlived turn %d", Turns)
	}
	return "", ""
}

// Check refuses what cannot have happened, with a scoring.FieldError. A game that is still on passes.
func (s Siege) Check() error {
	switch {
	case s.Heroes != 3 && s.Heroes != 4:
		return scoring.Refuse("heroes", "A team has 3 or 4 Heroes, not %d.", s.Heroes)
	case s.HeroesAlive < 0 || s.HeroesAlive > s.Heroes:
		return scoring.Refuse("heroes_alive", "A team of %d Heroes cannot have %d alive.", s.Heroes, s.HeroesAlive)
	case s.LastTurn < 1 || s.LastTurn > Turns:
		return scoring.Refuse("last_turn", "The game runs from turn 1 to %d, so there is no turn %d.", Turns, s.LastTurn)
	}
	for i := range s.Incantations {
		if fault := s.incantationFault(i); fault != "" {
			return scoring.Refuse("incantations", "Incantation %d %s.", i+1, fault)
		}
	}
	return s.checkEnd()
}

// checkEnd holds what was left on the table to what the incantations allow.
func (s Siege) checkEnd() error {
	switch {
	case s.Relics() < 0 || s.Relics() > s.relicsAtLastIncantation():
		return scoring.Refuse("relics_left", "Relics never come back, so 0 to %d are left, not %d.",
			s.relicsAtLastIncantation(), s.Relics())
	case s.Token() == 0 && !s.PriestessAlive:
		return scoring.Refuse("priestess_alive", "The token reached 0, which ends the game, so the Priestess cannot be dead.")
	case s.Token() == 0 && s.wipedOut():
		return scoring.Refuse("heroes_alive", "The token reached 0, which ends the game, so the Heroes cannot all be dead.")
	case slices.ContainsFunc(s.Barricades, func(life int) bool { return life < 0 || life > BarricadeLife }):
		return scoring.Refuse("barricades", "A Barricade has 0 to %d life.", BarricadeLife)
	}
	if outcome, verdict := s.Verdict(); s.Stopped && outcome != scoring.Draw {
		return scoring.Refuse("stopped", "The game had ended, so the clock did not stop it. %s.", verdict)
	}
	return nil
}

func (s Siege) incantationFault(i int) string {
	now, before := s.Incantations[i], Siege{Incantations: s.Incantations[:i], House: s.House}
	switch {
	case now.Turn < 1 || now.Turn > Turns:
		return fmt.Sprintf("is in turn %d, and the game runs from turn 1 to %d", now.Turn, Turns)
	case now.Turn > s.LastTurn:
		return fmt.Sprintf("is in turn %d, after the last turn, %d", now.Turn, s.LastTurn)
	case i > 0 && now.Turn < s.Incantations[i-1].Turn:
		return fmt.Sprintf("is in turn %d, before the one listed above it", now.Turn)
	case before.Token() == 0:
		return "comes after the token reached 0, which ends the game"
	case now.Relics < 0 || now.Relics > s.FirstRelics():
		return fmt.Sprintf("has %d Relics, and the game has %d", now.Relics, s.FirstRelics())
	case now.Relics > before.Relics():
		return fmt.Sprintf("has %d Relics after %d, and Relics never come back", now.Relics, before.Relics())
	case now.Successes < 0:
		return fmt.Sprintf("has %d successes, which is negative", now.Successes)
	case now.Successes > 0 && now.Relics == 0:
		return "has successes, but no Relic to roll for"
	}
	return ""
}

// EventSteps gives the steps of an Event in order, the Incantation last.
func (s Siege) EventSteps() []string {
	incantation := fmt.Sprintf("Incantation: roll %s, with no re-rolls.",
		scoring.Count(s.Relics(), "yellow die", "yellow dice"))
	if s.Relics() == 0 {
		incantation = "Incantation: no Relic is left, so there is nothing to roll."
	}
	return []string{
		"Dead Warriors, then red Hunters, then other Hunters return, spread evenly.",
		"The returned Warriors and red Hunters move 2.", incantation,
	}
}
