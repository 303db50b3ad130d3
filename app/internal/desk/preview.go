package desk

import (
	"maps"
	"slices"

	"muster/internal/formats"
	"muster/internal/sequel"
	"muster/scoring"
)

// Move is a change to one player's or team's place in the standings. A rank of 0 is unranked.
type Move struct {
	Name         string
	From, To     int
	FromTP, ToTP scoring.TP
}

// Forecast is all that an action would change.
type Forecast struct {
	Moves []Move
	// Effects are on what the players carry from round to round, in a campaign.
	Effects []sequel.Effect
	// Cut says who would have been in a cut that is already paired, if the action bears on that.
	Cut string
	// Event is as the action would leave it.
	Event *scoring.Event
}

// Preview tries an action and takes it back, and says who would move.
func (d *Desk) Preview(a Action) ([]Move, error) {
	f, err := d.Foresee(a)
	return f.Moves, err
}

// Foresee is Preview, with all else that the action would change.
func (d *Desk) Foresee(a Action) (Forecast, error) {
	w, err := d.store.Preview(a.admitted)
	if err != nil {
		return Forecast{}, err
	}
	f := Forecast{Moves: movesBetween(w.Before.Event, w.After.Event), Event: w.After.Event}
	f.Cut = cutNote(w.Before.Event, w.After.Event)
	if campaign, reckons := f.Event.Game.(sequel.Reckoner); reckons {
		f.Effects = campaign.Effects(w.Before.Event, f.Event)
	}
	return f, nil
}

func movesBetween(before, after *scoring.Event) []Move {
	was := map[scoring.PlayerID]scoring.Standing{}
	for _, s := range formats.Standings(before, len(before.Rounds)) {
		was[s.Player.ID] = s
	}
	moves := teamMoves(before, after)
	for _, s := range formats.Standings(after, len(after.Rounds)) {
		if old := was[s.Player.ID]; old.Rank != s.Rank || old.TP != s.TP {
			moves = append(moves, Move{Name: s.Player.Name, From: old.Rank, To: s.Rank, FromTP: old.TP, ToTP: s.TP})
		}
		delete(was, s.Player.ID)
	}
	for _, s := range slices.SortedFunc(maps.Values(was), func(a, b scoring.Standing) int { return a.Rank - b.Rank }) {
		moves = append(moves, Move{Name: s.Player.Name, From: s.Rank, FromTP: s.TP, ToTP: s.TP})
	}
	return moves
}

// GreatestFirst lists the moves with those who only shift one place, to make room for another, at the end.
func (f Forecast) GreatestFirst() []Move {
	var great, slight []Move
	for _, m := range f.Moves {
		if m.FromTP == m.ToTP && max(m.To-m.From, m.From-m.To) == 1 {
			slight = append(slight, m)
		} else {
			great = append(great, m)
		}
	}
	return append(great, slight...)
}
