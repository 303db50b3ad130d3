package mordheim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/scoring"
	"muster/scoring/internal/fields"
)

// ChestsEach is how many chests are set out for each warband.
const ChestsEach = 3

const (
	maxName     = 60
	maxWarriors = 60
	maxEnemies  = 200
	maxExtraXP  = 99
	maxDead     = 99
)

// Kind is a kind of warrior.
type Kind string

// The kinds of warrior. Henchmen are a group with one name.
const (
	Hero       Kind = "hero"
	Henchmen   Kind = "henchmen"
	HiredSword Kind = "hired-sword"
)

// Label names the kind for people.
func (k Kind) Label() string {
	return kindLabels[k]
}

var kindLabels = map[Kind]string{Hero: "Hero", Henchmen: "Henchmen", HiredSword: "Hired Sword"}

// Battle is the slip of a game of Mordheim.
type Battle struct {
	// Standing says of each seat whether its warband had not routed at the end.
	Standing []bool `json:"standing"`
	// Warriors has a list for each seat, which may be empty when nobody keeps that warband's experience.
	Warriors [][]Fighter `json:"warriors"`
	// Chests are those that were opened.
	Chests []Chest `json:"chests"`

	// Plain is true of a battle that is not Living Treasure. It has no chests, and may have the three fields below.
	Plain bool `json:"-"`
	// Name is what the organiser calls the battle.
	Name string `json:"-"`
	// Shards and Gold are what each seat brought home, or nil when none did.
	Shards, Gold []int `json:"-"`
	// ByHand is true beside a score that was set by hand. Such a slip has only Warriors.
	ByHand bool `json:"-"`
}

// Fighter is how one warrior or group fared in a battle.
type Fighter struct {
	Name        string `json:"name"`
	Kind        Kind   `json:"kind"`
	Leader      bool   `json:"leader,omitempty"`
	Survived    bool   `json:"survived,omitempty"`
	OutOfAction bool   `json:"out_of_action,omitempty"`
	EnemiesOut  int    `json:"enemies_out,omitempty"`
	// ExtraXP is experience that the scenario gives beyond the usual.
	ExtraXP int `json:"extra_xp,omitempty"`
	// Dead counts those of a Henchman group who died. The group survived if any of it did.
	Dead int `json:"dead,omitempty"`
}

// Chest is one opened chest.
type Chest struct {
	// Roll is the die as it fell, before the penalty for opening a chest after the rout.
	Roll       int     `json:"roll"`
	AfterRout  bool    `json:"after_rout,omitempty"`
	Killed     bool    `json:"killed,omitempty"`
	CarriedOff *Bearer `json:"carried_off,omitempty"`
}

// Bearer is who carried loot off the board.
type Bearer struct {
	// Seat counts from 1.
	Seat int `json:"seat"`
	// Warrior may be empty when the seat lists no warriors.
	Warrior string `json:"warrior,omitempty"`
}

// Contents is what a chest turned out to be.
type Contents string

// What a chest can be. One that is alive leaves wyrdstone when it is killed.
const (
	Alive    Contents = "alive"
	Empty    Contents = "empty"
	Treasure Contents = "treasure"
)

// Holds reads the chest's roll under the scenario's house rules.
func (c Chest) Holds(s *scoring.Scenario) Contents {
	roll := c.Roll
	if c.AfterRout {
		roll--
	}
	if roll == 0 {
		roll = houseRulesOf(s).lateZero
	}
	switch {
	case roll <= 2:
		return Alive
	case roll <= 4:
		return Empty
	}
	return Treasure
}

// ReadBattle reads the facts of Living Treasure. It checks their form, and leaves their sense to the game's Score.
func ReadBattle(facts scoring.Facts) (Battle, error) { return fields.Decode[Battle](facts) }

// soleStanding gives the seat, from 0, of the only warband standing, or -1.
func (b Battle) soleStanding() int {
	first := slices.Index(b.Standing, true)
	if first < 0 || slices.Contains(b.Standing[first+1:], true) {
		return -1
	}
	return first
}

func findFighter(fighters []Fighter, name string) int {
	return slices.IndexFunc(fighters, func(f Fighter) bool { return sameName(f.Name, name) })
}

// sameName compares as scoring.Key does. A replay compares names thousands of times,
// so plain ones skip the Unicode work.
func sameName(a, b string) bool {
	if plain(a) && plain(b) {
		return strings.EqualFold(a, b)
	}
	return scoring.Key(a) == scoring.Key(b)
}

// plain reports whether a name is ASCII that needs no tidying.
func plain(name string) bool {
	for i := range len(name) {
		if c := name[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(name)-1 || name[i-1] == ' ') {
			return false
		}
	}
	return true
}

// check refuses an impossible battle, and puts the names of a possible one in their standard form.
func (b Battle) check(r scoring.Rules, seats int) error {
	if err := b.checkTable(seats); err != nil {
		return err
	}
	for seat, fighters := range b.Warriors {
		if err := checkFighters(fighters); err != nil {
			return scoring.Refuse("warriors", "%s: %v", r.SeatName(seat+1), err)
		}
	}
	for i, chest := range b.Chests {
		if err := b.checkChest(r, chest); err != nil {
			return scoring.Refuse("chests", "Chest %d: %v", i+1, err)
		}
	}
	return b.checkSpoils()
}

func (b Battle) checkTable(seats int) error {
	if b.ByHand {
		if len(b.Warriors) != seats {
			return scoring.Refuse("warriors", "It needs a list for each of the %d seats, and has %d.", seats, len(b.Warriors))
		}
		return nil
	}
	switch n := len(b.Standing); {
	case seats != 0 && n != seats:
		return scoring.Refuse("standing", "It needs true or false for each of the %d seats, and has %d.", seats, n)
	case n < 2 || n > scoring.MaxSeats:
		return scoring.Refuse("standing", "A table has 2 to %d warbands, and this has %d.", scoring.MaxSeats, n)
	case !slices.Contains(b.Standing, true):
		return scoring.Refuse("standing", "Play stops when one warband remains, so at least one is left standing.")
	case len(b.Warriors) != n:
		return scoring.Refuse("warriors", "It needs a list for each of the %d seats, and has %d.", n, len(b.Warriors))
	case len(b.Chests) > ChestsEach*n:
		return scoring.Refuse("chests", "%d warbands have %d chests between them, and this lists %d.",
			n, ChestsEach*n, len(b.Chests))
	}
	return nil
}

func checkName(what, name string) error {
	if name == "" {
		return fmt.Errorf("%s needs a name.", what)
	}
	if utf8.RuneCountInString(name) > maxName {
		return fmt.Errorf("%s has a name of at most %d characters.", what, maxName)
	}
	return nil
}

func checkWarrior(name string, kind Kind, leader bool) error {
	switch err := checkName("A warrior", name); {
	case err != nil:
		return err
	case kind.Label() == "":
		return fmt.Errorf("The kind of %s is hero, henchmen or hired-sword, not %q.", name, kind)
	case leader && kind != Hero:
		return fmt.Errorf("Only a Hero can be the leader, and %s is not one.", name)
	}
	return nil
}

func checkFighters(fighters []Fighter) error {
	if len(fighters) > maxWarriors {
		return fmt.Errorf("A warband lists at most %d warriors and groups.", maxWarriors)
	}
	leader := ""
	for i := range fighters {
		f := &fighters[i]
		f.Name = scoring.Tidy(f.Name)
		switch err := cmp.Or(checkWarrior(f.Name, f.Kind, f.Leader), f.checkCounts()); {
		case err != nil:
			return err
		case findFighter(fighters[:i], f.Name) >= 0:
			return fmt.Errorf("Two warriors are called %s.", f.Name)
		case f.Leader && leader != "":
			return fmt.Errorf("A warband has one leader, not both %s and %s.", leader, f.Name)
		case f.Leader:
			leader = f.Name
		}
	}
	return nil
}

func (f Fighter) checkCounts() error {
	switch {
	case f.EnemiesOut > maxEnemies:
		return fmt.Errorf("%s cannot have put %d enemies out of action.", f.Name, f.EnemiesOut)
	case f.ExtraXP > maxExtraXP:
		return fmt.Errorf("The extra_xp of %s is at most %d, not %d.", f.Name, maxExtraXP, f.ExtraXP)
	case f.Dead > 0 && f.Kind != Henchmen:
		return fmt.Errorf("Only a Henchman group has a count of dead. If %s died, leave survived out.", f.Name)
	case f.Dead > maxDead:
		return fmt.Errorf("%s cannot have %d dead.", f.Name, f.Dead)
	}
	return nil
}

func (b Battle) checkChest(r scoring.Rules, c Chest) error {
	roll := fmt.Sprintf("A roll of %d", c.Roll)
	if c.AfterRout {
		roll += ", less 1 after the rout,"
	}
	switch holds := c.Holds(r.Scenario); {
	case c.Roll < 1 || c.Roll > 6:
		return fmt.Errorf("Its roll is 1 to 6, not %d.", c.Roll)
	case c.AfterRout && b.soleStanding() < 0:
		return errors.New("It can be opened after the rout (after_rout) only when a sole warband is left standing.")
	case c.Killed && holds != Alive:
		return fmt.Errorf("%s does not bring it alive, so it cannot be killed.", roll)
	case c.CarriedOff == nil:
		return nil
	case holds == Empty:
		return fmt.Errorf("%s is an empty chest, so nothing can be carried off.", roll)
	case holds == Alive && !c.Killed:
		return fmt.Errorf("%s is a living chest, which leaves wyrdstone only when it is killed.", roll)
	}
	return b.checkCarrier(r, c)
}

func (b Battle) checkCarrier(r scoring.Rules, c Chest) error {
	by := c.CarriedOff
	switch {
	case by.Seat < 1 || by.Seat > len(b.Standing):
		return fmt.Errorf("There is no seat %d to carry its loot off.", by.Seat)
	case c.AfterRout && by.Seat-1 != b.soleStanding():
		return errors.New("It was opened after the rout (after_rout), " +
			"so only the warband left standing can carry its loot off.")
	}
	return by.identify(r.SeatName(by.Seat), b.Warriors[by.Seat-1])
}

// identify finds the warrior among those of the seat, and spells the name as the list does.
func (by *Bearer) identify(player string, fighters []Fighter) error {
	switch i := findFighter(fighters, by.Warrior); {
	case i >= 0:
		by.Warrior = fighters[i].Name
	case scoring.Tidy(by.Warrior) != "":
		return fmt.Errorf("%s has no warrior called %s.", player, by.Warrior)
	case len(fighters) > 0:
		return fmt.Errorf("%s took its loot, so say which warrior carried it off.", player)
	default:
		by.Warrior = ""
	}
	return nil
}

// loot counts what a seat, from 0, carried off from chests of one sort: before the rout, and after it.
func (b Battle) loot(s *scoring.Scenario, seat int, from Contents) (early, late int) {
	for _, c := range b.Chests {
		switch {
		case c.CarriedOff == nil || c.CarriedOff.Seat != seat+1 || c.Holds(s) != from:
		case c.AfterRout:
			late++
		default:
			early++
		}
	}
	return early, late
}

// Experience gives what a fighter of a seat, counted from 0, earned and why. The dead earn nothing.
func (b Battle) Experience(seat int, f Fighter) (xp int, reasons string) {
	if !f.Survived {
		return 0, "did not survive"
	}
	xp, reasons = 1, "survived 1"
	earn := func(points int, why string) {
		if points > 0 {
			xp, reasons = xp+points, fmt.Sprintf("%s + %s %d", reasons, why, points)
		}
	}
	if f.Leader && b.soleStanding() == seat {
		earn(1, "led the last warband standing")
	}
	if f.Kind == Hero {
		earn(f.EnemiesOut, "enemies out of action")
	}
	carried := 0
	for _, c := range b.Chests {
		if c.CarriedOff != nil && !c.AfterRout && *c.CarriedOff == (Bearer{seat + 1, f.Name}) {
			carried++
		}
	}
	earn(carried, "loot carried off")
	earn(f.ExtraXP, "extra")
	return xp, reasons
}
