package catacombs

import (
	"slices"

	"muster/internal/form"
	boxes "muster/internal/form/catacombs"
	"muster/scoring/catacombs"
)

// move is one step of a game. Taking it back changes only what it changed, so that what was typed since stays.
type move struct{ do, undo func(form.Values) }

func (h *helper) apply(change func(form.Values)) {
	v := h.values.Clone()
	h.playing = true
	change(v)
	h.edit(v)
}

func (h *helper) make(m move) {
	h.made, h.undone = append(h.made, m), nil
	h.apply(m.do)
}

// following reports whether Ctrl+Z and Ctrl+Y are the helper's.
func (h *helper) following() bool { return h.playing || h.open.Checked }

// Undo takes back the last move.
func (h *helper) Undo() bool {
	if last := len(h.made) - 1; last >= 0 && h.following() {
		m := h.made[last]
		h.made, h.undone = h.made[:last], append(h.undone, m)
		h.apply(m.undo)
	}
	return h.following()
}

// Redo makes the move that was last taken back.
func (h *helper) Redo() bool {
	if last := len(h.undone) - 1; last >= 0 {
		m := h.undone[last]
		h.made, h.undone = append(h.made, m), h.undone[:last]
		h.apply(m.do)
	}
	return h.following()
}

// step changes the turn. At sunset the helper has seen the whole game, so what is still blank is nothing.
func (h *helper) step(by int) {
	from, to := h.turn, min(h.turn, h.lastTurn()+1)+by
	var filled []form.Key
	h.make(move{
		do: func(v form.Values) {
			h.turn = to
			if to > h.lastTurn() {
				filled = boxes.FillBlanks(v, len(h.Names))
			}
		},
		undo: func(v form.Values) {
			h.turn = from
			boxes.Unfill(v, filled)
		},
	})
}

// rolled is the move of keeping a roll, with the treasure that it finds.
func (h *helper) rolled(roll catacombs.Roll) move {
	var found *catacombs.Treasure
	if finding, err := roll.Resolve(h.Rules.Scenario); err == nil {
		found = finding.Treasure
	}
	return move{
		do: func(v form.Values) {
			boxes.SetRolls(v, append(slices.Clip(h.rolls), roll))
			if found != nil {
				boxes.Give(v, roll.Seat, *found)
			}
		},
		undo: func(v form.Values) {
			boxes.SetRolls(v, h.rolls[:max(len(h.rolls)-1, 0)])
			if found != nil {
				retrieve(v, roll.Seat, *found)
			}
		},
	}
}

// retrieve looks only at the party that found the treasure: one like it elsewhere may be another party's own.
func retrieve(v form.Values, seat int, treasure catacombs.Treasure) {
	for _, treasure.Where = range []catacombs.Where{catacombs.Carried, catacombs.Dropped, catacombs.Stored} {
		if boxes.Take(v, seat, treasure) {
			return
		}
	}
}

// passed is the move of a treasure from one box to another.
func passed(from, to loose) move {
	pass := func(from, to loose) func(form.Values) {
		return func(v form.Values) {
			if boxes.Take(v, from.seat, from.Treasure) {
				boxes.Give(v, to.seat, to.Treasure)
			}
		}
	}
	return move{do: pass(from, to), undo: pass(to, from)}
}
