package catacombs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/scoring"
	"muster/scoring/internal/fields"
)

// Source says where a treasure came from.
type Source string

// The sources of treasure.
const (
	Searched Source = "search"
	Dragon   Source = "dragon"
	// Total stands for treasures that were added up and not listed.
	Total Source = "total"
)

// MostTotal is the most points that a Total may have.
const MostTotal = 99

// Where says what had become of a treasure at sunset.
type Where string

// A treasure that is stored or carried scores.
const (
	Stored  Where = "stored"
	Carried Where = "carried"
	Dropped Where = "dropped"
)

var places = []Where{Stored, Carried, Dropped}

func (w Where) title() string {
	return map[Where]string{Stored: "Stored", Carried: "Carried", Dropped: "Dropped"}[w]
}

// Treasure is one treasure of a party.
type Treasure struct {
	Source Source `json:"source"`
	// Points is 1 to 3 for the Dragon's, or the sum of a Total. A searched treasure is worth 1 and may leave it out.
	Points int   `json:"points,omitempty"`
	Where  Where `json:"where"`
}

// Worth is what the treasure scores unless it is dropped.
func (t Treasure) Worth() int { return max(t.Points, 1) }

const maxSunset = 99

// Raid is the slip of one game.
type Raid struct {
	// Treasure has a list for each seat.
	Treasure [][]Treasure `json:"treasure"`
	// Sunset is the last turn that the table agreed, or 0 when the slip does not say.
	Sunset int `json:"sunset,omitempty"`
	// Rolls are the dice that the GM kept, in order. They score nothing, since treasure can change hands.
	Rolls []Roll `json:"rolls,omitempty"`
}

// Read takes a raid from a slip's fields, without checking that it is possible.
func Read(facts scoring.Facts) (Raid, error) { return fields.Decode[Raid](facts) }

// Facts gives the raid as a slip's fields. The order in which a party lists its treasure makes no difference to them.
func (r Raid) Facts() (scoring.Facts, error) {
	r.Treasure = slices.Clone(r.Treasure)
	for seat, hoard := range r.Treasure {
		sorted := append([]Treasure{}, hoard...)
		for i, t := range sorted {
			if t.Source == Searched && t.Points == 1 {
				sorted[i].Points = 0
			}
		}
		slices.SortFunc(sorted, func(a, b Treasure) int {
			return cmp.Or(slices.Index(places, a.Where)-slices.Index(places, b.Where), cmp.Compare(b.Points, a.Points),
				cmp.Compare(a.Source, b.Source))
		})
		r.Treasure[seat] = sorted
	}
	return fields.Encode(r)
}

// LastTurn is the turn of sunset: the table's own, or else the event's.
func (r Raid) LastTurn(s *scoring.Scenario) int { return cmp.Or(r.Sunset, s.HouseRule("sunset", 18)) }

func (r Raid) check(rules scoring.Rules, seats int) error {
	switch parties := len(r.Treasure); {
	case seats != 0 && parties != seats:
		return scoring.Refuse("treasure", "It needs a list for each of the %d parties, and has %d.", seats, parties)
	case parties < minParties || parties > maxParties:
		return scoring.Refuse("treasure", "A table has %d to %d parties, and this lists %d.", minParties, maxParties, parties)
	case r.Sunset > maxSunset:
		return scoring.Refuse("sunset", "Sunset is a turn from 1 to %d, not %d.", maxSunset, r.Sunset)
	}
	for seat, hoard := range r.Treasure {
		for i, treasure := range hoard {
			if fault := treasure.fault(); fault != "" {
				return scoring.Refuse("treasure", "%s: treasure %d %s.", rules.SeatName(seat+1), i+1, fault)
			}
		}
	}
	return r.checkRolls(rules.Scenario)
}

func (r Raid) checkRolls(s *scoring.Scenario) error {
	for i, roll := range r.Rolls {
		finding, err := roll.Resolve(s)
		switch {
		case err != nil:
			return scoring.Refuse("rolls", "Roll %d: %v", i+1, err)
		case finding.Needs != "":
			return scoring.Refuse("rolls", "Roll %d lacks %s.", i+1, finding.Needs)
		case roll.Seat < 1 || roll.Seat > len(r.Treasure):
			return scoring.Refuse("rolls", "Roll %d is for seat %d, which the table does not have.", i+1, roll.Seat)
		case roll.Turn < 1 || roll.Turn > r.lastPossibleTurn():
			return scoring.Refuse("rolls", "Roll %d is in turn %d, and the game runs from turn 1 to %d.",
				i+1, roll.Turn, r.lastPossibleTurn())
		}
	}
	return nil
}

// lastPossibleTurn leaves the event's sunset out of it, so that changing that setting refuses no earlier slip.
func (r Raid) lastPossibleTurn() int { return cmp.Or(r.Sunset, maxSunset) }

func (t Treasure) fault() string {
	switch {
	case !slices.Contains([]Source{Searched, Dragon, Total}, t.Source):
		return fmt.Sprintf("has the source %q, which is not \"search\", \"dragon\" or \"total\"", t.Source)
	case !slices.Contains(places, t.Where):
		return fmt.Sprintf("has %q for where, which is not \"stored\", \"carried\" or \"dropped\"", t.Where)
	case t.Source == Dragon && (t.Points < 1 || t.Points > 3):
		return fmt.Sprintf("is the Dragon's, so its points are 1 to 3, not %d", t.Points)
	case t.Source == Total && (t.Points < 1 || t.Points > MostTotal):
		return fmt.Sprintf("is a total, so its points are 1 to %d, not %d", MostTotal, t.Points)
	case t.Source == Searched && t.Points != 0 && t.Points != 1:
		return fmt.Sprintf("was found by a search, so its points are 1, not %d", t.Points)
	}
	return ""
}

const searchesEachTurn = 2

func (r Raid) warnings(rules scoring.Rules) []string {
	s := rules.Scenario
	var warnings []string
	searches := map[[2]int]int{}
	found, listed := 0, 0
	for _, roll := range r.Rolls {
		if finding, err := roll.Resolve(s); err == nil && finding.Treasure != nil {
			found += finding.Treasure.Worth()
		}
		if roll.Action != Search {
			continue
		}
		key := [2]int{roll.Seat, roll.Turn}
		searches[key]++
		if searches[key] == searchesEachTurn+1 {
			warnings = append(warnings, fmt.Sprintf("%s searched more than twice in turn %d, and only two of a party may.",
				rules.SeatName(roll.Seat), roll.Turn))
		}
	}
	for _, treasure := range slices.Concat(r.Treasure...) {
		listed += treasure.Worth()
	}
	if listed < found {
		warnings = append(warnings, fmt.Sprintf("The dice found %s of treasure, and the slip lists %d.",
			scoring.Count(found, "point", "points"), listed))
	}
	return warnings
}

func in(hoard []Treasure, where Where) []Treasure {
	return slices.DeleteFunc(slices.Clone(hoard), func(t Treasure) bool { return t.Where != where })
}

// describe gives "the Dragon's 3 + 2 and 1 searched".
func describe(treasures []Treasure) string {
	var dragon, words []string
	searched := 0
	for _, t := range treasures {
		switch t.Source {
		case Dragon:
			dragon = append(dragon, fmt.Sprint(t.Points))
		case Total:
			words = append(words, scoring.Count(t.Points, "point", "points"))
		default:
			searched++
		}
	}
	if len(dragon) > 0 {
		words = append(words, "the Dragon's "+strings.Join(dragon, " + "))
	}
	if searched > 0 {
		words = append(words, fmt.Sprintf("%d searched", searched))
	}
	return cmp.Or(scoring.List(words), "none")
}

// diary puts the kept dice into one text, for the workbook.
func (r Raid) diary(s *scoring.Scenario, names []string) string {
	entries := make([]string, len(r.Rolls))
	for i, roll := range r.Rolls {
		entries[i] = roll.Tell(s, names)
	}
	return strings.Join(entries, "\n")
}
