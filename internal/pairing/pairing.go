// Package pairing is the engine that decides who plays whom, and on which table. It knows entrants, not games.
// The public package of the same name gives its answers as sentences alone, and describes each field of the input.
package pairing

import "muster/internal/say"

// MaxEntrants is the largest field that can be paired.
const MaxEntrants = 4096

// ID names an entrant.
type ID int64

// Entrant is a player and their record before the round.
type Entrant struct {
	ID                            ID
	Name, Club, Faction           string
	Points                        int64
	Met                           []Meeting
	Faced                         []string
	Tables                        []int
	Byes, FixedTable, ShortTables int
	// Rank is the place that reasons give. With 0 it is the place in the field, which has nobody who is left out.
	Rank int
}

// Meeting is a game against one opponent.
type Meeting struct {
	Opponent ID
	Round    int
}

// Field is all that a round is made from.
type Field struct {
	Entrants []Entrant
	Ringer   *Entrant
	Fixed    []Table
	Never    [][2]ID
	Hall     []int
	Seed     int64
	// TopTables is how many of the best-ranked games sit on the first tables, in order.
	// The games of those in Leading come before the rest, whatever their ranks.
	TopTables int
	Leading   []ID

	RoundsAfter, TableSize, MaxTableSize int
	AvoidClubs, AvoidFactions, NoByes    bool
}

// Table is one game.
type Table struct {
	Number  int
	Players []ID
	// Cause is why the table differs from plain neighbours in rank, as a clause. It is zero if it does not.
	Cause say.Message
	// Reason is the cause as a sentence, with the players and their ranks.
	Reason string
}

// Round is a pairing. Pair lists its tables by number, with the better-ranked player first and the ringer last.
type Round struct {
	Tables   []Table
	Byes     []ID
	Warnings []say.Message
}

// Pair returns the best round for the field, or an error and no round.
func Pair(f Field) (Round, error) {
	e, err := newEvent(f)
	if err != nil {
		return Round{}, err
	}
	if err := e.enough(); err != nil {
		return Round{}, err
	}
	games, err := e.arrange()
	if err != nil {
		return Round{}, err
	}
	if err := e.number(games, nil); err != nil {
		return Round{}, err
	}
	r := e.round(games)
	if len(r.Tables) == 0 {
		return Round{}, refuse(NobodyToPlay, "The fixed byes leave no game to play. Take one of them back.")
	}
	return e.review(r), nil
}
