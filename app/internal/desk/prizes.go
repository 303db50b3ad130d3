package desk

import (
	"slices"

	"muster/db"
	"muster/internal/ceremony"
	"muster/internal/say"
	"muster/scoring"
)

// SetPrizes replaces the organiser's list of awards.
func SetPrizes(words string, list []scoring.Prize) Action {
	return action(func(e *scoring.Event) (string, error) {
		e.Prizes = slices.Clone(list)
		for i := range e.Prizes {
			e.Prizes[i].Title = say.Tidy(e.Prizes[i].Title)
			if err := checkLength("An award's name", e.Prizes[i].Title, longestName); err != nil {
				return "", err
			}
		}
		return words, e.Validate()
	})
}

// reveal is the award that the projector has reached. It goes by key, so a changed list never skips ahead.
type reveal struct {
	Key  string `json:"key"`
	Told bool   `json:"told"`
	// Line is where it stood in the reading. If the award goes, the one now there takes its turn, untold.
	Line int `json:"line"`
}

const revealShelf = shelf[reveal]("reveal/")

// RevealStep gives the reading, and how far its reveal has got: 0 for not begun, then two steps for each line,
// its title and its winner.
func (s *Snapshot) RevealStep() (reading []ceremony.Line, step int) {
	at, on := revealShelf.get(s.entries, "")
	if !on {
		return nil, 0
	}
	reading = ceremony.Reading(s.Event)
	switch i := slices.IndexFunc(reading, func(l ceremony.Line) bool { return l.Key() == at.Key }); {
	case i < 0:
		return reading, max(2*min(at.Line, len(reading)-1)+1, 0)
	case at.Told:
		return reading, 2*i + 2
	default:
		return reading, 2*i + 1
	}
}

// Reveal moves the reveal on or back by some steps. Going back past the first ends it.
func (d *Desk) Reveal(by int) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		_, step := s.RevealStep()
		reading := ceremony.Reading(s.Event)
		step = min(step+by, 2*len(reading))
		if step <= 0 {
			revealShelf.drop(changes, "")
			return nil
		}
		line := (step - 1) / 2
		return revealShelf.put(changes, "", reveal{reading[line].Key(), step%2 == 0, line})
	})
}
