package scoring

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Game is all that the rest of Muster knows of one game.
type Game interface {
	// Profile describes the game. Callers do not change it.
	Profile() *Profile
	// Score checks the game's own fields and scores each seat. With seats 0 the slip says how many there are.
	// Endings, kills and rounding are left to Rules.Score.
	Score(r Rules, slip Slip, seats int) (Card, error)
	// Reseat rewrites valid facts for another order of the seats, as Reorder does.
	Reseat(s *Scenario, facts Facts, order []int) (Facts, error)
	// Boxes lays out a slip in the order of its entry form, with a name for each seat.
	// With no facts the boxes are blank, for printing.
	Boxes(s *Scenario, facts Facts, names []string) []Box
	// Invent makes up a possible game between players of an event, for demos and rehearsals.
	Invent(e *Event, r Rules, players []PlayerID, random *rand.Rand) Slip
}

// Campaign is a Game whose players carry something from round to round, kept in the event's records.
type Campaign interface {
	// Unresolved says what is still to be done, or to be redone after a correction.
	Unresolved(e *Event) []string
	// Sheets are the campaign's own tables, for the workbook.
	Sheets(e *Event) []Sheet
	// InventRecords makes up the records that are due, for demos. It is called before the first round and after each.
	InventRecords(e *Event, random *rand.Rand) ([]Record, error)
}

// Referee is a Game in which the most VP do not always win.
type Referee interface {
	// Decide gives the outcomes and places of a result whose VP were set by hand, and may give its remark.
	Decide(r Rules, result *Result)
}

// Profile describes a game and the definitions that come with it.
type Profile struct {
	ID, Name string
	// FactionWord is what the game calls a faction, and Factions are those to offer.
	FactionWord string
	Factions    []string
	// HostWord names whoever runs a table without playing at it. It is empty when nobody does.
	HostWord string
	// A table has MinSeats to MaxSeats players, and UsualSeats unless the organiser says otherwise.
	MinSeats, MaxSeats, UsualSeats int
	// Armies gives the game all the Abilities at once.
	Armies bool
	// Abilities are those of a game that has only some. Read them with Can.
	Abilities Abilities
	Scenarios []*Scenario
	// Schedule is the default order of scenarios.
	Schedule []string
	// Systems starts with the default one.
	Systems []*System
	// Measures are tiebreaks of this game alone.
	Measures []Measure

	// figures is nil but in a game that its organiser describes.
	figures *figures
}

// Abilities are what a game may have beyond VP.
type Abilities struct {
	// ArmySize is true when players bring armies of a set size.
	ArmySize bool
	// Kills is true when slips carry a second figure beside VP.
	Kills bool
	// Boards is true when scenarios are made of parts, and a slip may give its totals in place of the board.
	Boards bool
	// Endings is true when a game can be conceded, or can time out.
	Endings bool
	// Rankings is true when results go to the KoW Masters, with each player's allies and list.
	Rankings bool
}

// Can gives the game's abilities.
func (p *Profile) Can() Abilities {
	if p.Armies {
		return Abilities{ArmySize: true, Kills: true, Boards: true, Endings: true, Rankings: true}
	}
	return p.Abilities
}

// Measure is a figure that a game gives each seat. As a tiebreak it is summed, and more is better.
type Measure struct {
	ID    Tiebreak
	Label string
}

// Scenario finds a built-in scenario.
func (p *Profile) Scenario(id string) (*Scenario, error) {
	return find(p.Scenarios, id, p.Name+" has no scenario", func(s *Scenario) string { return s.ID })
}

// System finds a built-in scoring system.
func (p *Profile) System(id string) (*System, error) {
	return find(p.Systems, id, p.Name+" has no scoring system", func(s *System) string { return s.ID })
}

// FindGame picks a game by its id.
func FindGame(games []Game, id string) (Game, error) {
	return find(games, id, "Muster has no game", func(g Game) string { return g.Profile().ID })
}

func find[T any](among []T, id, lacks string, idOf func(T) string) (found T, err error) {
	ids := make([]string, len(among))
	for i, candidate := range among {
		if ids[i] = idOf(candidate); ids[i] == id {
			return candidate, nil
		}
	}
	return found, fmt.Errorf("%s %q. Choose from: %s.", lacks, id, strings.Join(ids, ", "))
}

// Card is a game's reading of a slip.
type Card struct {
	// Facts are the fields in their one standard form, compact, so that equal games compare equal.
	Facts Facts
	// Scores need Lines, Outcome and Place, and may have Measures.
	Scores []Score
	// Remark replaces the usual verdict when the names and VP do not tell the story.
	Remark string
	// Warnings point out what is odd but possible.
	Warnings []string
	// Extra are further keys for the answer of `muster score`.
	Extra Facts
}

// Box is one row of a slip, on paper or in a workbook.
type Box struct {
	Label string
	// Hint says what to write in the box.
	Hint string
	// PerSeat is true when Cells has a cell for each seat. Otherwise it has one for the table.
	PerSeat bool
	Cells   []Cell
}

// Cell is text, a whole number, or blank.
type Cell struct {
	Text     string
	Number   int
	IsNumber bool
}

// NumberCell makes a cell that spreadsheets can add up.
func NumberCell(n int) Cell { return Cell{Text: fmt.Sprint(n), Number: n, IsNumber: true} }

// Sheet is a table that a campaign adds to the reports.
type Sheet struct {
	Title  string
	Header []string
	Rows   [][]Cell
}
