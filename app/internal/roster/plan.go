package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Known is a player already in the event.
type Known struct {
	ID       int64
	Now      Entry
	Imported Entry // as the last import gave them; zero if added by hand
	// Played is true of someone who can no longer change teams.
	Played bool
	// Pair has the people of a doubles entry, and ImportedPair what the last import said of them.
	Pair, ImportedPair Pair
}

// Choices are the organiser's answers to an earlier plan of the same sheet.
type Choices struct {
	SamePerson map[int]bool      // by Step.Key: a repeat (true) or a namesake
	Merges     map[string]string // accepted offers, From to To; anything not offered has no effect
	LeaveOut   map[int]bool      // by Step.Key: rows not to import
}

// Fate is what an import does with a row.
type Fate int

// The fates of a row.
const (
	Add Fate = iota
	Update
	Unchanged
	Skip
)

func (f Fate) String() string {
	names := [...]string{"Add", "Update", "Unchanged", "Skip"}
	if f < 0 || int(f) >= len(names) {
		return "Unknown"
	}
	return names[f]
}

// Step is the fate of one row, or of one of its people. No step takes a name that another player has
// now, so steps may be applied in any order.
type Step struct {
	Line   int
	Seat   int // counts the people of one row from 0
	Fate   Fate
	Player int64 // Known.ID, for Update and Unchanged
	Entry  Entry // the player as they will be; for Skip, as the row has them
	// Imported is to be stored for next time. It can be new for an Unchanged
	// player too: one added by hand, or whose hand edit outlives a change.
	Imported   Entry
	Note       string // why skipped, what changes, what was assumed
	Ask        bool   // a repeat cannot be told from a namesake
	Doubtful   bool   // the Note has something to check
	SamePerson bool   // the choice in force when Ask
	Paid       bool   // the import is to mark them as paid
	// Pair and ImportedPair are to a doubles entry's people what Entry and Imported are to the entry.
	Pair, ImportedPair Pair
}

// Key tells the steps of a plan apart. For the first person of a row it is the line.
func (s Step) Key() int { return s.Line + s.Seat*(MaxBytes+1) }

func (s *Step) say(format string, args ...any) {
	s.Note = strings.TrimSpace(s.Note + " " + fmt.Sprintf(format, args...))
}

// Merge offers to replace a near spelling of a club or a faction.
type Merge struct {
	Role     Role
	From, To string
	Players  int // how many of the sheet's players have From
}

// Plan is all that an import would do.
type Plan struct {
	Steps   []Step   // in the order of the rows
	Merges  []Merge  // still listed once accepted
	Missing []string // imported earlier but now absent or refunded; never removed
	// Renamed has the new name of each team that the sheet now calls something else, by its old one.
	Renamed map[string]string
	// Questions are about columns that may have been misread.
	Questions []string
}

// MakePlan works out what importing s would do to the known players. factions
// are the game's own spellings. The same arguments give the same plan.
func MakePlan(s Sheet, known []Known, factions []string, c Choices) (Plan, error) {
	if err := s.check(); err != nil {
		return Plan{}, err
	}
	list := s.people()
	if !slices.ContainsFunc(list, func(row signUp) bool { return row.entry.Name != "" }) {
		return Plan{}, errors.New("The column of names is empty. Fill it in, or choose another column for the names.")
	}
	if s.Shape == Doubles {
		plan := planPairs(s, list, known, factions, c)
		plan.Questions = s.questions()
		return plan, nil
	}
	for i, row := range list {
		if c.LeaveOut[row.step().Key()] {
			list[i].skip = "Left out by choice."
		}
	}
	plan := Plan{Steps: make([]Step, len(list)), Questions: s.questions()}
	people := gather(list, plan.Steps, known, c.SamePerson)
	plan.Missing = match(people, list, known, c.SamePerson)
	for _, p := range people {
		p.takeDetails(s)
	}
	plan.Merges = respell(Club, people, known, nil, c.Merges)
	plan.Merges = append(plan.Merges, respell(Faction, people, known, factions, c.Merges)...)
	if s.Shape == Teams {
		followHandNames(people, known)
		plan.Merges = append(plan.Merges, respell(Team, people, known, nil, c.Merges)...)
		plan.Renamed = settleTeams(people, known)
	}
	giveNames(people, known)
	for _, p := range people {
		p.conclude()
	}
	return plan, nil
}

func (s Sheet) check() error {
	switch {
	case len(s.Roles) != len(s.Header):
		return fmt.Errorf("The sheet has %d columns, but a meaning was given for %d.", len(s.Header), len(s.Roles))
	case len(s.Rows) == 0:
		return errors.New("The sheet has headings but no players under them.")
	case len(s.Rows) > MaxRows:
		return errTooManyRows
	case !s.hasNames():
		return fmt.Errorf("None of the columns (%s) is known to hold the players' names. "+
			"Choose one in the preview, or give it the heading “Name”.", clip(strings.Join(s.Header, ", "), 200))
	}
	return nil
}

// takeDetails is a three-way merge: a detail follows the sheet only if the
// sheet changed it since the last import and the organiser did not.
func (p *person) takeDetails(s Sheet) {
	step := p.step
	step.Entry, step.Imported = p.entry, p.entry
	if k := p.known; k != nil {
		step.Entry = k.Now
		for _, role := range detailRoles {
			base, now, offered := *k.Imported.field(role), *k.Now.field(role), *p.entry.field(role)
			switch {
			case !s.has(role):
				// A sheet without the column says nothing about it.
				*step.Imported.field(role) = base
			case sameDetail(role, offered, base), sameDetail(role, offered, now):
			case sameDetail(role, now, base), isRespelt(role, now, base) && !isRespelt(role, now, offered):
				*step.Entry.field(role) = offered
			case offered != "":
				step.say("The %s entered by hand is kept.", strings.ToLower(role.String()))
			}
		}
	}
	step.Entry = step.Entry.with(p.overruled)
}

func sameDetail(role Role, a, b string) bool {
	return a == b || role != ListLink && spellingKey(a) == spellingKey(b)
}

// isRespelt tells an accepted merge from a hand edit that should outlive the sheet.
func isRespelt(role Role, a, b string) bool {
	return (role == Club || role == Faction || role == Team) && shapeOf(a).near(shapeOf(b))
}

// conclude sets the fate and says what changes. Notes never quote an email.
func (p *person) conclude() {
	step := p.step
	if p.known == nil {
		step.Fate = Add
		return
	}
	step.Player, step.Fate = p.known.ID, Unchanged
	for _, role := range append([]Role{FullName}, detailRoles...) {
		was, is := *p.known.Now.field(role), *step.Entry.field(role)
		if was == is {
			continue
		}
		step.Fate = Update
		what := strings.ToLower(role.String())
		switch {
		case role == Email || role == ListLink:
			step.say("The %s changes.", what)
		case role == Captain && is == "":
			step.say("Is no longer %s.", postWords[was])
		case role == Captain:
			step.say("Becomes %s.", postWords[is])
		default:
			step.say("Changes the %s from %s to %s.", what, cmp.Or(was, "none"), cmp.Or(is, "none"))
		}
	}
}

var postWords = map[string]string{IsCaptain: "the captain", IsReserve: "a reserve"}
