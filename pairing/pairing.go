// Package pairing decides who plays whom, and on which table. It knows entrants, not games.
//
// The same input gives the same round on any machine. Errors, reasons and warnings are whole sentences
// for organisers. The rules and the method are in docs/pairing.md.
package pairing

import engine "muster/internal/pairing"

// MaxEntrants is the largest field that can be paired.
const MaxEntrants = 4096

// ID names an entrant.
type ID int64

// Entrant is a player and their record before the round.
type Entrant struct {
	ID ID
	// Name is used in reasons and warnings.
	Name string
	// Points are exact tournament points, in sixtieths. Only their differences matter.
	Points int64
	// Club and Faction match in any case and spacing. Blank matches nothing.
	Club, Faction string
	// Byes counts the byes so far, games against the ringer included.
	Byes int
	// Met has an entry for each game really played against each opponent, the ringer too.
	// It may name people who have left the field.
	Met []Meeting
	// Faced lists the factions played against.
	Faced []string
	// Tables lists the table numbers played on.
	Tables []int
	// FixedTable is the table that the player always needs, or 0.
	FixedTable int
	// ShortTables counts the times seated at a short table. Those with the fewest take the next turn.
	ShortTables int
}

// Meeting is a game against one opponent.
type Meeting struct {
	Opponent ID
	Round    int
}

// Field is all that a round is made from.
type Field struct {
	// Entrants are the active players, best rank first. In round 1 the caller has drawn the lot.
	Entrants []Entrant
	// Ringer plays when the field is odd, at two-player tables only.
	Ringer *Entrant
	// Fixed holds grudges and locked tables. Number 0 means any table, and a lone player at TableSize 2
	// has a fixed bye. One that cannot be kept, as when it names someone not in the field, is freed with a warning.
	Fixed []Table
	// Never lists pairs to keep apart.
	Never [][2]ID
	// RoundsAfter counts the event's rounds that remain after this one.
	RoundsAfter int
	// AvoidClubs keeps clubmates apart. AvoidFactions avoids factions already faced, at two-player tables.
	AvoidClubs, AvoidFactions bool
	// TableSize is 1 for each alone at a table, 2 for Swiss with byes, or a preferred size of 3 to 6.
	TableSize int
	// MaxTableSize is the largest table that the game allows. 0 means TableSize.
	MaxTableSize int
	// NoByes gives an odd field at TableSize 2 one table of three instead of a bye or the ringer.
	NoByes bool
	// Hall lists the usable table numbers. Empty means 1 to the number of games, and any fixed table beyond.
	Hall []int
	// Seed drives the search that seats large fields at tables of three or more.
	Seed int64
}

// Table is one game.
type Table struct {
	Number  int
	Players []ID
	// Reason says why the table differs from plain neighbours in rank, and is empty if it does not.
	Reason string
}

// Round is a pairing. Pair lists its tables by number, with the better-ranked player first and the ringer last.
type Round struct {
	Tables   []Table
	Byes     []ID
	Warnings []string
}

// Pair returns the best round for the field, or an error and no round.
func Pair(f Field) (Round, error) {
	r, err := engine.Pair(f.forEngine())
	return inWords(r), plainly(err)
}

// Review returns a copy of the round with its reasons and warnings worked out afresh. It moves nobody,
// takes any round however wrong, and is quick enough to run after every swap.
func Review(f Field, r Round) Round { return inWords(engine.Review(f.forEngine(), r.forEngine())) }

// Repair mends a published round for the field as it now is, after drops and late arrivals. The field holds
// the history from before this round. A table whose number is in played never changes, and of the others
// the fewest change that can. At two-player tables one more may change to avoid a new rematch.
// Untouched tables keep their numbers, seat order and reasons.
func Repair(f Field, published Round, played []int) (Round, error) {
	r, err := engine.Repair(f.forEngine(), published.forEngine(), played)
	return inWords(r), plainly(err)
}
