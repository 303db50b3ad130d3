package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The board is measured in inches from the far left corner, as seat 1 sees it.
const (
	BoardWidth = 72
	BoardDepth = 48
)

// Limits that keep a definition drawable and quick to check.
const (
	maxParts  = 16
	maxPieces = 30
	maxWorth  = Halves(40)
	maxOnShow = Halves(400)
)

// Scenario is the definition of one way to play and score a table. It is not changed once made: edit a Clone.
type Scenario struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	// BasedOn is the built-in scenario that this one was copied from. A system's rule for that one holds for the copy.
	BasedOn string `toml:"based_on,omitempty"`
	Credit  string `toml:"credit,omitempty"`
	// Unconfirmed says what was not checked against a published text.
	Unconfirmed string   `toml:"unconfirmed,omitempty"`
	Rounding    Rounding `toml:"rounding"`
	// Briefing is the set-up, in paragraphs. The scoring is put into words from the parts.
	Briefing []string `toml:"briefing"`
	// Scale, when set, turns the two rounded totals of all the parts into the VP.
	Scale      *Scale      `toml:"scale,omitempty"`
	Parts      []Part      `toml:"part,omitempty"`
	HouseRules []HouseRule `toml:"house_rule,omitempty"`
}

// HouseRule is a figure that a game leaves open, for games whose scoring is not made of parts.
type HouseRule struct {
	ID    string `toml:"id"`
	Label string `toml:"label"`
	Value int    `toml:"value"`
	Min   int    `toml:"min"`
	Max   int    `toml:"max"`
	// On and Off, for a rule whose value is 1 or 0, are the sentences that a briefing gives in place of the figure.
	On  string `toml:"on,omitempty"`
	Off string `toml:"off,omitempty"`
}

func (r HouseRule) sentence() string {
	switch {
	case r.Value == 1 && r.On != "":
		return r.On
	case r.Value == 0 && r.Off != "":
		return r.Off
	}
	return fmt.Sprintf("%s: %d.", r.Label, r.Value)
}

// HouseRule gives the value of a house rule, or usual when the scenario does not set it.
func (s *Scenario) HouseRule(id string, usual int) int {
	for _, rule := range s.HouseRules {
		if rule.ID == id {
			return rule.Value
		}
	}
	return usual
}

// Clone gives a copy whose name, rounding, parts and house rules can be edited.
// Replace a scale, or a part's lists; do not change them in place.
func (s *Scenario) Clone() *Scenario {
	clone := *s
	clone.Briefing, clone.Parts, clone.HouseRules = slices.Clone(s.Briefing),
		slices.Clone(s.Parts), slices.Clone(s.HouseRules)
	return &clone
}

// Scoring puts the scenario's parts, rounding and house rules into sentences.
func (s *Scenario) Scoring() []string {
	var sentences []string
	halves := false
	for _, part := range s.Parts {
		sentences = append(sentences, part.kind().describe(s, part))
		halves = halves || part.Value[0]%2 != 0 || part.Value[1]%2 != 0
	}
	if halves {
		sentences = append(sentences, fmt.Sprintf("Each player's total is rounded %s, once.", s.Rounding))
	}
	if s.Scale != nil {
		sentences = append(sentences, "The two totals are then "+s.Scale.describe()+".")
	}
	for _, rule := range s.HouseRules {
		sentences = append(sentences, rule.sentence())
	}
	return sentences
}

func (s *Scenario) part(field string) (Part, bool) {
	i := slices.IndexFunc(s.Parts, func(p Part) bool { return p.Field == field && field != "" })
	if i < 0 {
		return Part{}, false
	}
	return s.Parts[i], true
}

func (s *Scenario) needsKills() bool {
	return slices.ContainsFunc(s.Parts, func(p Part) bool { return p.Kind == KillsMargin })
}

// describedBy reports whether a slip gives the board, and not only its totals.
// Where only kills score, they are the board.
func (s *Scenario) describedBy(slip Slip) bool {
	scored := slices.DeleteFunc(slices.Clone(s.Parts), func(p Part) bool {
		return p.Kind == Tally || p.Kind == KillsMargin
	})
	if len(scored) == 0 {
		return s.needsKills() && slip.Kills != nil
	}
	return slices.ContainsFunc(scored, func(p Part) bool { return slip.Facts[p.Field] != nil })
}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,59}$`)

func checkIdentity(id, name string) error {
	if !idPattern.MatchString(id) {
		return fmt.Errorf("Key \"id\": %q must be up to 60 small letters, digits and hyphens.", id)
	}
	if strings.TrimSpace(name) == "" {
		return errors.New("Key \"name\": it is missing.")
	}
	return nil
}

// Validate refuses a faulty definition, naming the place.
func (s *Scenario) Validate() error {
	if err := checkIdentity(s.ID, s.Name); err != nil {
		return err
	}
	if s.Rounding != RoundDown && s.Rounding != RoundUp {
		return fmt.Errorf("Key \"rounding\": %q must be \"down\" or \"up\".", s.Rounding)
	}
	if len(s.Parts) > maxParts {
		return fmt.Errorf("A scenario has at most %d parts, and this has %d.", maxParts, len(s.Parts))
	}
	for i, part := range s.Parts {
		if err := s.validatePart(i); err != nil {
			return fmt.Errorf("Part %d (%s): %w.", i+1, part.Title(SeatNames(2)), err)
		}
	}
	if most := s.mostOnTable(); most > maxOnShow {
		return fmt.Errorf("The parts put %s VP on the table, and the most is %s.", most, maxOnShow)
	}
	return cmp.Or(s.validateScale(), s.validateHouseRules())
}

func (s *Scenario) validateHouseRules() error {
	for i, rule := range s.HouseRules {
		if slices.ContainsFunc(s.HouseRules[:i], func(other HouseRule) bool { return other.ID == rule.ID }) {
			return fmt.Errorf("House rule %d (%s): the id %q is used twice.", i+1, rule.Label, rule.ID)
		}
		if rule.Value < rule.Min || rule.Value > rule.Max || rule.Max > MaxFigure || rule.Min < -MaxFigure {
			return fmt.Errorf("House rule %d (%s): %d is not between %d and %d.",
				i+1, rule.Label, rule.Value, rule.Min, rule.Max)
		}
	}
	return nil
}

func (s *Scenario) validatePart(i int) error {
	p := s.Parts[i]
	if err := cmp.Or(p.validateNames(s.Parts[:i]), p.validateValue(), p.validatePlaces()); err != nil {
		return err
	}
	if twin, ok := s.part(p.Opposite); p.Opposite != "" && (!ok || twin.Opposite != p.Field || !p.alike(twin)) {
		return fmt.Errorf("opposite %q must be a part of the same kind, count and limits whose opposite is this one",
			p.Opposite)
	}
	return p.kind().validate(s, p)
}

func (p Part) validateNames(earlier []Part) error {
	switch {
	case p.kind() == nil:
		return fmt.Errorf("kind %q is not one of count, marker, contest, bluffs, total, tally and kills-margin", p.Kind)
	case p.Label == "":
		return errors.New("label is missing")
	case p.Kind == KillsMargin && p.Field != "":
		return errors.New("a kills-margin has no field, as it reads the slip's kills")
	case p.Kind != KillsMargin && (!idPattern.MatchString(p.Field) || slices.Contains(reservedFields, p.Field)):
		return fmt.Errorf("field %q must be small letters, digits and hyphens, and none of %s",
			p.Field, strings.Join(reservedFields, ", "))
	case p.Field != "" && slices.ContainsFunc(earlier, func(q Part) bool { return q.Field == p.Field }):
		return fmt.Errorf("field %q is used twice", p.Field)
	}
	return nil
}

func (p Part) validateValue() error {
	switch {
	case min(p.Value[0], p.Value[1]) < 0 || max(p.Value[0], p.Value[1]) > maxWorth:
		return fmt.Errorf("value must be from 0 to %s", maxWorth)
	case p.Value == Worth{} && p.Kind != Bluffs && p.Kind != Tally:
		return errors.New("value is missing or 0")
	case p.Shares != "" && p.Kind != Counters:
		return errors.New("only a count shares a pool")
	}
	return nil
}

func (p Part) validatePlaces() error {
	switch {
	case len(p.At) > maxPieces || slices.ContainsFunc(p.At, offBoard):
		return fmt.Errorf("at takes up to %d places such as [36, 24], on a board of %d by %d inches",
			maxPieces, BoardWidth, BoardDepth)
	case p.Area != nil && !onBoard(p.Area):
		return errors.New("area is [left, top, width, depth] in inches, within the board")
	}
	return nil
}

func onBoard(area []int) bool {
	if len(area) != 4 {
		return false
	}
	farCorner := []int{area[0] + area[2], area[1] + area[3]}
	return !offBoard(area[:2]) && !offBoard(area[2:]) && !offBoard(farCorner)
}

func offBoard(place []int) bool {
	return len(place) != 2 || place[0] < 0 || place[0] > BoardWidth || place[1] < 0 || place[1] > BoardDepth
}

// SeatNames gives "Player 1", "Player 2" and so on, for a slip that belongs to nobody.
func SeatNames(seats int) []string {
	names := make([]string, seats)
	for i := range names {
		names[i] = fmt.Sprintf("Player %d", i+1)
	}
	return names
}
