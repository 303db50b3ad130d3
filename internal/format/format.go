// Package format names what an event's format settles: who is due in a round, who meets whom, who ranks where, and
// when it is over. Sides says what is paired, and a Format how. Package formats picks both for an event.
package format

import "muster/scoring"

// SideID identifies a side.
type SideID = scoring.SideID

// Side is what is paired and ranked: a player, a pair or a team.
type Side struct {
	ID   SideID
	Name string
	// Players has one for a player or a pair, and the whole squad for a team.
	Players []scoring.PlayerID
	// In is true while the side can be paired. The ringer is no side.
	In bool
}

// Match is a published meeting of two sides, or a bye.
type Match struct {
	// Sides has 0 second for a bye, and for a game against the ringer.
	Sides  [2]SideID
	Tables []int
	// Done is true once every result is in. Winner is 0 until then, and for a draw.
	Done   bool
	Winner SideID
	// Scores are what decides the match, for people to read. They are empty before its first result.
	Scores [2]string
	Kills  [2]int
}

// Row is a side's line in a table.
type Row struct {
	Side
	Rank int
	// Figure is what the rank goes by first, as in "14 TP" or "Lost in the semi-finals".
	Figure string
	// Reached says how far a side of a cut got. It is empty for any other.
	Reached string
}

// Sides says what an event pairs and ranks.
type Sides interface {
	// All lists the sides, by id.
	All(e *scoring.Event) []Side
	// Matches gives those of a published round, in the order of their tables.
	Matches(e *scoring.Event, round int) []Match
	// Table ranks the sides by all their games up to a round.
	Table(e *scoring.Event, after int) []Row
}

// Stage says which part of an event a round belongs to.
type Stage string

// The stages.
const (
	SwissStage      Stage = "swiss"
	RoundRobinStage Stage = "round-robin"
	CutStage        Stage = "cut"
)

// Meeting is a match that the format itself fixes.
type Meeting struct {
	// Sides are in seat order, with 0 second for a bye.
	Sides [2]SideID
	// Reason is a sentence for the draft, such as "Semi-final: seed 1 against seed 4."
	Reason string
}

// Plan says who is due in a round. A side that is in neither list sits the round out.
type Plan struct {
	Stage Stage
	// Title names a round that has more than a number, such as "Semi-finals".
	Title string
	Fixed []Meeting
	// Pool is for the pairing engine, which looks RoundsAfter rounds ahead.
	Pool        []SideID
	RoundsAfter int
}

// Format is how an event's sides meet.
type Format interface {
	// Rounds is the event's length, as things stand.
	Rounds(e *scoring.Event) int
	// Ready says what the format needs before the next round can be paired or the event is over, or gives nil.
	Ready(e *scoring.Event) error
	// Plan is for the next round or a published one, among the sides that are in now.
	Plan(e *scoring.Event, round int) Plan
	// Table gives the order of the sides as of a round. After the last it is the final order.
	Table(e *scoring.Event, after int) []Row
	// Follow is called on the edited copy after each action. It brings the schedule, and whatever else the format
	// keeps, into step, or refuses the action.
	Follow(before, after *scoring.Event) error
}

// In lists the ids of the sides that can be paired.
func In(sides []Side) (ids []SideID) {
	for _, side := range sides {
		if side.In {
			ids = append(ids, side.ID)
		}
	}
	return ids
}
