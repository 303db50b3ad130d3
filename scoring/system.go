package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
)

const (
	maxPoints = 1000
	// MaxSeats is the size of the largest table.
	MaxSeats = 6
)

// System is the definition of how games become tournament points. It is not changed once made: edit a Clone.
type System struct {
	ID     string `toml:"id"`
	Name   string `toml:"name"`
	Credit string `toml:"credit,omitempty"`
	// Unconfirmed says what was not checked against a published text, or is our own choice.
	Unconfirmed string `toml:"unconfirmed,omitempty"`
	Win         int    `toml:"win"`
	Draw        int    `toml:"draw"`
	Loss        int    `toml:"loss"`
	// Outcome says what the record of wins, draws and losses follows. Left out, it is the board.
	Outcome Decider `toml:"outcome,omitempty"`
	// Places has the points for each place, a list for each size of table.
	// Where one fits the table it replaces Win, Draw and Loss.
	Places    [][]int    `toml:"places,omitempty"`
	Tiebreaks []Tiebreak `toml:"tiebreaks"`
	Bonuses   []Bonus    `toml:"bonus,omitempty"`
}

// Clone gives a copy that can be edited. Replace its lists of figures; do not change them in place.
func (s *System) Clone() *System {
	clone := *s
	clone.Places, clone.Tiebreaks, clone.Bonuses = slices.Clone(s.Places),
		slices.Clone(s.Tiebreaks), slices.Clone(s.Bonuses)
	for i := range clone.Bonuses {
		clone.Bonuses[i].Bands = slices.Clone(s.Bonuses[i].Bands)
	}
	return &clone
}

// Validate refuses a faulty definition, naming the place.
func (s *System) Validate() error {
	if err := checkIdentity(s.ID, s.Name); err != nil {
		return err
	}
	if !falling([]int{s.Win, s.Draw, s.Loss}) || s.Win == 0 && len(s.Bonuses) == 0 {
		return fmt.Errorf("Keys \"win\", \"draw\" and \"loss\": "+
			"each must be from 0 to %d and no more than the one before, and a win must score unless there is a bonus.",
			maxPoints)
	}
	if !slices.Contains([]Decider{"", BoardDecides, TPDecides}, s.Outcome) {
		return fmt.Errorf("Key \"outcome\": %q must be \"board\" or \"tp\".", s.Outcome)
	}
	for i, places := range s.Places {
		sameSize := func(other []int) bool { return len(other) == len(places) }
		if len(places) < 2 || len(places) > MaxSeats || !falling(places) || slices.ContainsFunc(s.Places[:i], sameSize) {
			return fmt.Errorf("Key \"places\", list %d: "+
				"give one list for each size of table, of 2 to %d points that never rise.", i+1, MaxSeats)
		}
	}
	for i, bonus := range s.Bonuses {
		if err := bonus.validate(); err != nil {
			return fmt.Errorf("Bonus %d (%s): %w.", i+1, bonus.Kind, err)
		}
	}
	return nil
}

func falling(points []int) bool {
	return slices.IsSortedFunc(points, func(a, b int) int {
		return b - a
	}) && slices.Max(points) <= maxPoints && slices.Min(points) >= 0
}

// Ready refuses a system that still waits for bands from the event pack.
func (s *System) Ready() error {
	for _, bonus := range s.Bonuses {
		if !bonus.perPoint() && len(bonus.Bands) == 0 {
			return errors.New(s.Name + " cannot score a game yet: enter its bands from the event pack, under Event, Rules.")
		}
	}
	return nil
}

// needsKills reports whether tournament points depend on kills.
func (s *System) needsKills() bool {
	return slices.ContainsFunc(s.Bonuses, func(b Bonus) bool {
		return b.Kind == KillsBonus || b.Kind == ShareBonus || b.Kind == KillsLead
	})
}

// NeedsUnits reports whether tournament points depend on the scenario's tally of scoring units.
func (s *System) NeedsUnits(scenario *Scenario) bool {
	return slices.ContainsFunc(s.Bonuses, func(b Bonus) bool { return b.countsUnits(scenario) })
}

// Describe puts the system into sentences, with the bands for one army size.
func (s *System) Describe(armySize int) []string { return s.DescribeFor(armySize) }

// DescribeFor is Describe, with each tally called what the first of some scenarios to have it calls it.
func (s *System) DescribeFor(armySize int, scenarios ...*Scenario) []string {
	sentences := []string{fmt.Sprintf("A win is %d TP, a draw %d and a loss %d.", s.Win, s.Draw, s.Loss)}
	switch {
	case s.Win == 0:
		sentences = []string{"A win scores nothing of itself: all TP come from what follows."}
	case s.Win == s.Loss:
		sentences = []string{fmt.Sprintf("Each player starts with %d TP, whoever wins.", s.Win)}
	case s.Draw == s.Loss:
		sentences = []string{fmt.Sprintf("A win is %d TP, and anything less %d.", s.Win, s.Loss)}
	}
	if len(s.Places) > 0 {
		sentences = nil
		for _, places := range s.Places {
			sentences = append(sentences, fmt.Sprintf("At a table of %d the places score %s TP.",
				len(places), strings.Join(say.Numbers(places), ", ")))
		}
		sentences = append(sentences, "Tied players share the points of their places equally.")
	}
	for _, bonus := range s.Bonuses {
		sentences = append(sentences, bonus.describe(armySize, scenarios))
	}
	if s.Outcome == TPDecides {
		sentences = append(sentences, "A game is recorded as a win for the player with more TP, and as a draw on equal TP.")
	}
	return sentences
}

// Cautions says what the organiser should check against the event pack.
func (s *System) Cautions(armySize int) []string {
	var cautions []string
	if err := s.Ready(); err != nil {
		cautions = append(cautions, err.Error())
	}
	for _, bonus := range s.Bonuses {
		if bands, from := bonus.bandsFor(armySize); from != 0 {
			cautions = append(cautions,
				fmt.Sprintf("The kill bands for %d points are scaled from those for %d, to %s. Check them against the event pack.",
					armySize, from, List(say.Numbers(bands.At))))
		}
	}
	if s.Unconfirmed != "" {
		cautions = append(cautions, s.Unconfirmed)
	}
	return cautions
}

// base gives the points for a seat's outcome, or for its place.
func (s *System) base(scores []Score, seat int) Term {
	scores = onTheBoard(scores)
	score := scores[seat]
	table := slices.IndexFunc(s.Places, func(places []int) bool { return len(places) == len(scores) })
	if table < 0 || score.Place < 1 || score.Place > len(scores) {
		points := s.Loss
		switch score.Outcome {
		case Win:
			points = s.Win
		case Draw:
			points = s.Draw
		}
		return Term{string(score.Outcome), TP(points) * Point}
	}
	tied := 0
	for _, other := range scores {
		if other.Place == score.Place {
			tied++
		}
	}
	// Seats that all take last place have no further places to share.
	shared := s.Places[table][score.Place-1 : min(score.Place-1+tied, len(scores))]
	var sum TP
	for _, points := range shared {
		sum += TP(points) * Point
	}
	label := Ordinal(score.Place) + " place"
	if len(shared) > 1 {
		label = "shared " + label
	}
	return Term{label, sum / TP(len(shared))}
}
