package catacombs

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"muster/internal/dice"
	"muster/scoring"
)

// Action is something that dice decide.
type Action string

// The actions that the GM's helper knows.
const (
	Search  Action = "search"
	Chamber Action = "chamber"
	Combat  Action = "combat"
)

const maxSkill = 10

// Roll is one action of a party, with its dice. Every die is a D6: a D3 is half of one, rounded up.
type Roll struct {
	Turn   int    `json:"turn"`
	Seat   int    `json:"seat"`
	Action Action `json:"action"`
	Dice   []int  `json:"dice,omitempty"`
	// Talisman and Afraid are for the Dragon's chamber: the model bears a talisman, or failed its fear test.
	Talisman bool `json:"talisman,omitempty"`
	Afraid   bool `json:"afraid,omitempty"`
	// Skills are the Weapon Skills in close combat, the party's model first. Charging is 1 or 2 for that side, or 0.
	Skills   []int `json:"skills,omitempty"`
	Charging int   `json:"charging,omitempty"`
}

// Finding is what the dice of a roll say so far.
type Finding struct {
	Words string
	// Needs names the die still to be rolled, and is empty when the roll is complete.
	Needs string
	// Treasure is what the model now carries, or nil.
	Treasure *Treasure
}

// Resolve reads the dice. Too few are no fault: the finding then says what it needs.
func (r Roll) Resolve(s *scoring.Scenario) (Finding, error) {
	if err := r.check(); err != nil {
		return Finding{}, err
	}
	var finding Finding
	var used int
	switch r.Action {
	case Search:
		finding, used = r.search()
	case Chamber:
		finding, used = r.chamber(s.HouseRule("talisman-theft", 1) == 1)
	default:
		finding, used = r.combat(), 2
	}
	if len(r.Dice) > used {
		return Finding{}, fmt.Errorf("This takes %s, not %d.", scoring.Count(used, "die", "dice"), len(r.Dice))
	}
	return finding, nil
}

func (r Roll) check() error {
	if i := slices.IndexFunc(r.Dice, func(die int) bool { return die < 1 || die > 6 }); i >= 0 {
		return fmt.Errorf("A die shows 1 to 6, not %d.", r.Dice[i])
	}
	switch {
	case r.Action != Search && r.Action != Chamber && r.Action != Combat:
		return fmt.Errorf(`The action %q is not "search", "chamber" or "combat".`, r.Action)
	case r.Action != Chamber && (r.Talisman || r.Afraid), r.Action != Combat && (r.Skills != nil || r.Charging != 0):
		return errors.New("A talisman and fear count only in the Dragon's chamber, " +
			"and skills and charging only in close combat.")
	case r.Action == Combat:
		return r.checkCombat()
	}
	return nil
}

func (r Roll) checkCombat() error {
	switch {
	case len(r.Skills) != 2 || slices.Min(r.Skills) < 0 || slices.Max(r.Skills) > maxSkill:
		return fmt.Errorf("Close combat needs the two Weapon Skills, each from 0 to %d.", maxSkill)
	case r.Charging < 0 || r.Charging > 2:
		return errors.New("The side that charges is 1 or 2, or 0 for neither.")
	}
	return nil
}

// FindsTalisman reports whether the roll is a search that found a talisman.
func (r Roll) FindsTalisman() bool { return r.Action == Search && slices.Equal(r.Dice, []int{4}) }

// Finish rolls whatever dice are still needed.
func (r Roll) Finish(s *scoring.Scenario, random *rand.Rand) (Roll, error) {
	for {
		finding, err := r.Resolve(s)
		if err != nil || finding.Needs == "" {
			return r, err
		}
		r.Dice = append(slices.Clip(r.Dice), 1+random.IntN(6))
	}
}

// Tell gives the roll as a line of the game's diary, with a name for each seat.
func (r Roll) Tell(s *scoring.Scenario, names []string) string {
	who := fmt.Sprintf("seat %d", r.Seat)
	if r.Seat >= 1 && r.Seat <= len(names) {
		who = names[r.Seat-1]
	}
	finding, err := r.Resolve(s)
	if err != nil {
		return fmt.Sprintf("Turn %d, %s: %v", r.Turn, who, err)
	}
	what := map[Action]string{Search: "search", Chamber: "the Dragon's chamber", Combat: "close combat"}[r.Action]
	if len(r.Dice) > 0 {
		what += " (" + strings.ReplaceAll(strings.Trim(fmt.Sprint(r.Dice), "[]"), " ", ", ") + ")"
	}
	return fmt.Sprintf("Turn %d, %s, %s: %s", r.Turn, who, what, finding.Words)
}

// search and chamber also give the most dice that they can take, given those so far.
func (r Roll) search() (Finding, int) {
	if len(r.Dice) == 0 {
		return Finding{Needs: "a D6 for the search"}, 1
	}
	switch r.Dice[0] {
	case 1:
		return Finding{Words: "A wandering monster of the GM's race, which counts as charging."}, 1
	case 2, 3:
		return Finding{Words: "Nothing."}, 1
	case 4:
		return Finding{Words: "A talisman: its bearer wakes the Dragon only on a 6."}, 1
	case 6:
		return Finding{Words: "A treasure worth 1 point.", Treasure: &Treasure{Source: Searched, Where: Carried}}, 1
	}
	switch {
	case len(r.Dice) == 1:
		return Finding{Words: "A magic sword.", Needs: "a D6 for its power"}, 2
	case r.Dice[1] <= 3:
		return Finding{Words: "A magic sword: +1 Weapon Skill."}, 2
	}
	return Finding{Words: "A magic sword: +1 Strength."}, 2
}

func (r Roll) chamber(fiveSteals bool) (Finding, int) {
	if r.Afraid {
		return Finding{Words: "The model fails its fear test and leaves."}, 0
	}
	if len(r.Dice) == 0 {
		return Finding{Needs: "a D6 for the Dragon"}, 2
	}
	wakes := r.Dice[0] == 6 || r.Dice[0] == 5 && !r.Talisman
	switch {
	case !wakes && r.Dice[0] == 5 && !fiveSteals:
		// A second die is let stand, so that changing the house rule refuses no earlier slip.
		return Finding{Words: "The Dragon stirs, and the talisman's bearer leaves with nothing."}, 2
	case wakes && len(r.Dice) == 1:
		return Finding{Words: "The Dragon wakes.", Needs: "a D6 for its hits"}, 2
	case wakes:
		return Finding{
			Words: fmt.Sprintf("The Dragon wakes and deals %s of Strength 6. A survivor leaves and may not return.",
				scoring.Count(r.Dice[1], "hit", "hits")),
		}, 2
	case len(r.Dice) == 1:
		return Finding{Words: "The Dragon sleeps.", Needs: dice.AskD3 + ": the treasure's worth"}, 2
	}
	points := dice.D3(r.Dice[1])
	return Finding{
		Words:    fmt.Sprintf("The model leaves with a treasure worth %s.", scoring.Count(points, "point", "points")),
		Treasure: &Treasure{Source: Dragon, Points: points, Where: Carried},
	}, 2
}

func (r Roll) combat() Finding {
	if len(r.Dice) < 2 {
		return Finding{Needs: []string{"a D6 for the party's model", "a D6 for its foe"}[len(r.Dice)]}
	}
	var totals [2]int
	for side := range totals {
		totals[side] = r.Skills[side] + r.Dice[side]
		if r.Charging == side+1 {
			totals[side]++
		}
	}
	result := "no hits"
	if lead := totals[0] - totals[1]; lead > 0 {
		result = "the party's model inflicts " + scoring.Count(lead, "hit", "hits")
	} else if lead < 0 {
		result = "its foe inflicts " + scoring.Count(-lead, "hit", "hits")
	}
	return Finding{Words: fmt.Sprintf("%d against %d: %s.", totals[0], totals[1], result)}
}
