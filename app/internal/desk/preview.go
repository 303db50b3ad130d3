package desk

import (
	"maps"
	"slices"

	"muster/scoring"
)

// Move is a change to one player's place in the standings. A rank of 0 is unranked.
type Move struct {
	Name         string
	From, To     int
	FromTP, ToTP scoring.TP
}

// Preview tries an action and takes it back, and says who would move.
func (d *Desk) Preview(a Action) ([]Move, error) {
	moves, _, err := d.Foresee(a)
	return moves, err
}

// Foresee is Preview, and also gives the event as the action would leave it.
func (d *Desk) Foresee(a Action) ([]Move, *scoring.Event, error) {
	w, err := d.store.Preview(a.admitted)
	if err != nil {
		return nil, nil, err
	}
	before, after := w.Before.Event, w.After.Event
	was := map[scoring.PlayerID]scoring.Standing{}
	for _, s := range before.Standings(len(before.Rounds)) {
		was[s.Player.ID] = s
	}
	var moves []Move
	for _, s := range after.Standings(len(after.Rounds)) {
		if old := was[s.Player.ID]; old.Rank != s.Rank || old.TP != s.TP {
			moves = append(moves, Move{Name: s.Player.Name, From: old.Rank, To: s.Rank, FromTP: old.TP, ToTP: s.TP})
		}
		delete(was, s.Player.ID)
	}
	for _, s := range slices.SortedFunc(maps.Values(was), func(a, b scoring.Standing) int { return a.Rank - b.Rank }) {
		moves = append(moves, Move{Name: s.Player.Name, From: s.Rank, FromTP: s.TP, ToTP: s.TP})
	}
	return moves, after, nil
}
