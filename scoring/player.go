package scoring

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"muster/internal/say"
)

// MaxPlayers is the most that an event takes.
const MaxPlayers = 4096

const maxName = 160

// PlayerID identifies a player within an event, whatever becomes of their name.
type PlayerID int64

// Status says whether a player is to be paired.
type Status string

// The statuses of a player.
const (
	Active Status = "active"
	// Absent players have not checked in. They are neither paired nor ranked.
	Absent Status = "absent"
	// Dropped players keep their results and their rank, and are not paired again.
	Dropped Status = "dropped"
	// Ringer is the spare player who plays only when the field is odd, and has no rank.
	Ringer Status = "ringer"
)

// Details are what a sign-up sheet says of a player.
type Details struct {
	Name     string `json:"name"`
	Club     string `json:"club"`
	Faction  string `json:"faction"`
	Email    string `json:"email,omitempty"`
	Allies   string `json:"allies,omitempty"`
	ListLink string `json:"list_link,omitempty"`
}

// Player is one entrant: a person, or a team in a co-operative game.
type Player struct {
	ID PlayerID `json:"id"`
	Details
	Status Status `json:"status"`
	// Spare stays true for a ringer who has dropped, so that they never gain a rank.
	Spare bool `json:"spare,omitempty"`
	// FixedTable is a table that the player needs every round, or 0.
	FixedTable int `json:"fixed_table,omitempty"`
	// Disqualified players rank last. With Overturned their games also go to their opponents.
	Disqualified bool `json:"disqualified,omitempty"`
	Overturned   bool `json:"overturned,omitempty"`
	// Imported is what the last import said, so that the next can tell hand edits from changes to the sheet.
	Imported Details `json:"imported,omitzero"`
}

// Tidied gives the details with every field tidied.
func (d Details) Tidied() Details {
	return Details{Tidy(d.Name), Tidy(d.Club), Tidy(d.Faction), Tidy(d.Email), Tidy(d.Allies), Tidy(d.ListLink)}
}

func (p Player) validate() error {
	switch {
	case strings.TrimSpace(p.Name) == "":
		return errors.New("A player needs a name.")
	case utf8.RuneCountInString(p.Name) > maxName:
		return fmt.Errorf("The name %q is longer than %d characters.", say.Excerpt(p.Name), maxName)
	case p.Status != Active && p.Status != Absent && p.Status != Dropped && p.Status != Ringer:
		return fmt.Errorf("%s has the unknown status %q.", p.Name, p.Status)
	case p.Status == Ringer && !p.Spare, p.Status == Active && p.Spare:
		return fmt.Errorf("%s is both a ringer and a player.", p.Name)
	}
	return checkRanges(within{p.Name + "'s fixed table", p.FixedTable, 0, MaxTable})
}
