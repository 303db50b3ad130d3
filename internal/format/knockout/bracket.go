// Package knockout is the top cut: the best sides after a round play on until one is left.
// The bracket is never stored. It is worked out from the seeds, the published rounds and who was sent through.
package knockout

import (
	"fmt"
	"math/bits"
	"slices"

	"muster/internal/format"
	"muster/scoring"
)

// Bracket is the whole of a cut, as plain data.
type Bracket struct {
	scoring.Cut
	// Settled is true once its first round is published. Until then the seeds follow the standings.
	Settled bool
	// Seeds are best first.
	Seeds []Slot
	// Rounds end with the final. There are none while fewer than two sides are in the event.
	Rounds []Round
	// Champion is empty until the final is decided.
	Champion Slot
}

// Round is one column of a bracket.
type Round struct {
	// Number is the event's round, and Title is such as "Semi-finals".
	Number    int
	Title     string
	Published bool
	// Matches run from top to bottom. Unless the cut is reseeded, matches 2i and 2i+1 feed match i of the next round.
	Matches []Match
	// Third is the game for third place, in the final's round, or nil.
	Third *Match
}

// All gives the round's matches, and then any for third place.
func (r Round) All() []Match {
	if r.Third == nil {
		return r.Matches
	}
	return append(slices.Clone(r.Matches), *r.Third)
}

// Slot is one line of a match. It is empty, with a Seed of 0, while its side is unknown, and opposite a bye.
type Slot struct {
	Side format.SideID
	Seed int
	Name string
	// Score is empty until there is a result.
	Score string
	Kills int
	// Won marks the side that goes through, and Left one that is no longer in the event.
	Won, Left bool
}

// Empty reports whether the slot has no side.
func (s Slot) Empty() bool { return s.Seed == 0 }

// State says how far a match has got.
type State string

// The states of a match.
const (
	// Waiting has a side that is not known yet.
	Waiting State = "waiting"
	// ToPlay has both sides and no whole result.
	ToPlay State = "to play"
	// Undecided has a result that nobody won, and waits to be told who goes through.
	Undecided State = "undecided"
	Won       State = "won"
	// SentThrough has a winner who was named, where the result gave none or was overturned afterwards.
	SentThrough State = "sent through"
	Bye         State = "bye"
	Walkover    State = "walkover"
)

// Match is one box of a bracket.
type Match struct {
	// Title is such as "Semi-final" or "Third place".
	Title string
	// Slots are in the order of the picture, which is not always that of the seats.
	Slots [2]Slot
	State State
	// Tables is empty until the match is published, and for a bye or a walkover.
	Tables []int
	// victor is who won by the result alone.
	victor format.SideID
}

// Winner gives the side that goes through, or an empty slot. Loser gives the other.
func (m Match) Winner() Slot { return m.slot(true) }

// Loser gives the side that is knocked out, or an empty slot.
func (m Match) Loser() Slot { return m.slot(false) }

func (m Match) slot(won bool) Slot {
	if !m.Slots[0].Won && !m.Slots[1].Won {
		return Slot{}
	}
	if m.Slots[0].Won == won {
		return m.Slots[0]
	}
	return m.Slots[1]
}

// Has reports whether a side is in the match.
func (m Match) Has(side format.SideID) bool {
	return side != 0 && (m.Slots[0].Side == side || m.Slots[1].Side == side)
}

// Seated gives the higher seed first, and an empty slot last.
func (m Match) Seated() (high, low Slot) {
	high, low = m.Slots[0], m.Slots[1]
	if high.Empty() || !low.Empty() && low.Seed < high.Seed {
		return low, high
	}
	return high, low
}

// Proposal is who should go through when nobody won: the side with more kills, or else the higher seed.
// One who has left the event gives way to one who has not.
func (m Match) Proposal() Slot {
	high, low := m.Seated()
	if high.Left != low.Left && high.Left || high.Left == low.Left && low.Kills > high.Kills {
		return low
	}
	return high
}

// Round finds the column that is played in a round of the event, or gives nil.
func (b *Bracket) Round(number int) *Round {
	if i := number - b.After - 1; i >= 0 && i < len(b.Rounds) {
		return &b.Rounds[i]
	}
	return nil
}

// Seed gives a side's seed, or 0 when it is not in the cut.
func (b *Bracket) Seed(side format.SideID) int {
	return slices.IndexFunc(b.Seeds, func(s Slot) bool { return s.Side == side }) + 1
}

// Depth counts the rounds that a cut of some sides takes.
func Depth(sides int) int { return bits.Len(uint(max(sides, 1) - 1)) }

// lines gives the seeds from the top of a bracket to the bottom, counted from 0: for eight, 1 8 4 5 2 7 3 6.
func lines(size int) []int {
	if size == 1 {
		return []int{0}
	}
	var order []int
	for _, seed := range lines(size / 2) {
		order = append(order, seed, size-1-seed)
	}
	return order
}

// placed puts sides, best first, on the lines of a round of the given size.
func placed(sides []Slot, size int) []Slot {
	slots := make([]Slot, size)
	for line, seed := range lines(size) {
		if seed < len(sides) {
			slots[line] = sides[seed]
		}
	}
	return slots
}

// titles names a round that has room for size sides, and one of its matches.
func titles(size int) (round, match string) {
	switch size {
	case 2:
		return "Final", "Final"
	case 4:
		return "Semi-finals", "Semi-final"
	case 8:
		return "Quarter-finals", "Quarter-final"
	}
	title := fmt.Sprintf("Round of %d", size)
	return title, title
}
