package board

import (
	"fmt"
	"slices"
	"strconv"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// bluffs asks who holds each counter that scores, and after the rest of the slip which was flipped in each turn.
// A counter worth 0 has no box: only a saved slip or a click gives it a holder.
type bluffs struct{ basePart }

func (p bluffs) key(slot int) form.Key { return form.KeyOf(p.Field, slot+1) }

// unlisted marks a counter that a saved slip left out. It shows as nobody's, and stays left out unless that changes.
func (p bluffs) unlisted(slot int) form.Key { return p.key(slot).Carried("unlisted") }

func (p bluffs) flipKey(half, turn int) form.Key { return form.KeyOf(p.Field+".flip", half, turn) }

func (p bluffs) load(v form.Values, r scoring.Reading) {
	for slot, bluff := range p.BluffSlots(r.Bluffs) {
		switch {
		case bluff != nil && bluff.Held != nil:
			setHolder(v, p.key(slot), *bluff.Held)
		case p.Faces[slot%len(p.Faces)] > 0:
			v[p.key(slot)], v[p.unlisted(slot)] = nobody, form.Ticked
		}
		if bluff != nil && bluff.Flipped > 0 {
			v.SetFigure(p.flipKey(bluff.Half, bluff.Flipped), bluff.Value)
			v.SetFigure(p.key(slot).Carried("turn"), bluff.Flipped)
		} else if bluff != nil && bluff.Held == nil {
			v[p.key(slot).Carried("listed")] = form.Ticked
		}
	}
}

func (p bluffs) read(v form.Values) (rows []form.Row, r *scoring.Reading) {
	r = &scoring.Reading{Bluffs: []scoring.Bluff{}}
	for half, name := range p.table.FirstNames() {
		turns := p.flips(v, half+1)
		for i, face := range p.Faces {
			slot := half*len(p.Faces) + i
			if face > 0 {
				label := fmt.Sprintf("The %d in %s's half", face, name)
				rows = append(rows, p.holderRow(p.key(slot), label, strconv.Itoa(face)+" VP", false))
			}
			if bluff, listed := p.counter(v, slot, turns[i]); listed {
				r.Bluffs = append(r.Bluffs, bluff)
			}
		}
	}
	return rows, r
}

// counter gives one bluff counter, and false when the slip says nothing of it.
func (p bluffs) counter(v form.Values, slot, turn int) (scoring.Bluff, bool) {
	key := p.key(slot)
	bluff := scoring.Bluff{Half: slot/len(p.Faces) + 1, Value: p.Faces[slot%len(p.Faces)], Flipped: turn}
	held := holderAt(v, key)
	held.Destroyed = false
	if v[key] != "" && (held.Seat != 0 || v[p.unlisted(slot)] == "") || turn > 0 && bluff.Value > 0 {
		bluff.Held = &held
	}
	return bluff, bluff.Held != nil || turn > 0 || v[key.Carried("listed")] != ""
}

// flips gives the turn in which each counter of a half was flipped, or 0. Of two with one face, a saved slip's stays.
func (p bluffs) flips(v form.Values, half int) []int {
	turns := make([]int, len(p.Faces))
	shows := func(turn, i int) bool { return v[p.flipKey(half, turn)] == strconv.Itoa(p.Faces[i]) }
	for i := range turns {
		if saved, carried := v.Figure(p.key((half-1)*len(p.Faces) + i).Carried("turn")); carried && shows(saved, i) {
			turns[i] = saved
		}
	}
	for _, turn := range p.Turns {
		for i := range turns {
			if turns[i] == 0 && shows(turn, i) && !slices.Contains(turns, turn) {
				turns[i] = turn
			}
		}
	}
	return turns
}

// flipSection gives the boxes for the order of the flips, and notes a face that is flipped too often.
func (p bluffs) flipSection(v form.Values, faults form.Notes) []form.Section {
	if len(p.Turns) == 0 {
		return nil
	}
	var faces []form.Option
	for _, face := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(p.Faces)))) {
		faces = append(faces, form.Option{Value: strconv.Itoa(face), Label: strconv.Itoa(face)})
	}
	section := form.Section{Title: "Flips", Hint: "The face turned up in each turn, if noted."}
	for half, name := range p.table.FirstNames() {
		row, turns := form.Row{Label: "In " + name + "'s half"}, p.flips(v, half+1)
		for _, turn := range p.Turns {
			field := form.Field{
				Key: p.flipKey(half+1, turn), Kind: form.Choice, Need: form.Optional, Options: faces,
				Label: "Turn " + strconv.Itoa(turn),
			}
			if face := v[field.Key]; face != "" && !slices.Contains(turns, turn) {
				text := fmt.Sprintf(
					"A half has counters worth %s, so that is one %s too many.",
					say.List(say.Numbers(p.Faces)),
					face,
				)
				faults.Add(form.Impossible, text, field.Key)
			}
			row.Fields = append(row.Fields, field)
		}
		section.Rows = append(section.Rows, row)
	}
	return []form.Section{section}
}

func (p bluffs) click(v form.Values, shape scoring.Shape) { passOn(v, p.key(shape.Item), false) }
