package desk

import (
	"slices"

	"muster/scoring"
)

// PaperRound is a round that was paired on paper, as far as it has been taken down. Each method gives a new one.
type PaperRound struct {
	Round int
	// Tables are in table order. The last is the one being filled.
	Tables [][]scoring.PlayerID
}

// NewPaperRound starts the next round.
func NewPaperRound(e *scoring.Event) PaperRound {
	return PaperRound{Round: len(e.Rounds) + 1, Tables: [][]scoring.PlayerID{nil}}
}

// Seated lists everyone who has been taken down.
func (p PaperRound) Seated() []scoring.PlayerID { return slices.Concat(p.Tables...) }

// Fits says why the paper is of no more use, or gives nil.
func (p PaperRound) Fits(e *scoring.Event) error {
	if p.Round != len(e.Rounds)+1 {
		return errRoundsChanged(p.Round)
	}
	if slices.ContainsFunc(p.Seated(), func(id scoring.PlayerID) bool { return e.Player(id) == nil }) {
		return errPlayersChanged
	}
	return nil
}

// Seat adds a player to the last table, and ends the table when it has size players.
func (p PaperRound) Seat(id scoring.PlayerID, size int) PaperRound {
	last := len(p.Tables) - 1
	p.Tables = slices.Clone(p.Tables)
	p.Tables[last] = append(slices.Clone(p.Tables[last]), id)
	if len(p.Tables[last]) == size {
		return p.EndTable()
	}
	return p
}

// EndTable starts the next table, unless the last is empty.
func (p PaperRound) EndTable() PaperRound {
	if len(p.Tables[len(p.Tables)-1]) > 0 {
		p.Tables = append(slices.Clone(p.Tables), nil)
	}
	return p
}

// TakeBack unseats whoever was seated last.
func (p PaperRound) TakeBack() PaperRound {
	last := len(p.Tables) - 1
	if len(p.Tables[last]) == 0 && last > 0 {
		last--
	}
	p.Tables = slices.Clone(p.Tables[:last+1])
	p.Tables[last] = p.Tables[last][:max(len(p.Tables[last])-1, 0)]
	return p
}

// Draft makes the round, if everyone is seated.
func (p PaperRound) Draft(e *scoring.Event) (Draft, error) {
	if err := p.Fits(e); err != nil {
		return Draft{}, err
	}
	return ByHand(e, slices.DeleteFunc(slices.Clone(p.Tables), func(t []scoring.PlayerID) bool { return len(t) == 0 }))
}
