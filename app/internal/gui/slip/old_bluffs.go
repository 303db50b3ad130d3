package slip

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// bluffsEntry has, for each half, a holder for each counter that scores and an optional flip order.
type bluffsEntry struct {
	part scoring.Part
	// holders has one for each slot of the part. Those of counters worth 0 are not on the form: only a click sets them.
	holders []*holder
	// unlisted marks the counters that a saved slip left out. They show as nobody's, and stay left out unless that changes.
	unlisted   map[int]bool
	flips      []*row
	flipsShown bool
	shown      []*row
}

const unknownFlip = '?'

func newBluffs(p scoring.Part, names []string, habits *Habits, changed func()) *bluffsEntry {
	e := &bluffsEntry{part: p}
	for _, name := range names {
		if len(p.Turns) > 0 {
			cell := kit.NewFigure(0, kit.Ink, changed)
			cell.Keys, cell.Length = cell.Keys+string(unknownFlip), max(len(p.Faces)-1, 1)
			cell.Hint = fmt.Sprintf("faces, turns %d to %d", p.Turns[0], p.Turns[len(p.Turns)-1])
			cell.Spell = func(typed string) string { return strings.Join(strings.Split(e.complete(typed), ""), " · ") }
			e.flips = append(e.flips, newRow("Flips in "+firstName(name, names)+"'s half", cell))
			e.shown = append(e.shown, e.flips[len(e.flips)-1])
		}
		for _, face := range p.Faces {
			h := newHolder(fmt.Sprintf("The %d in %s's half", face, firstName(name, names)), names, false, changed)
			e.holders = append(e.holders, h)
			if face > 0 {
				e.shown = append(e.shown, h.row)
			}
		}
	}
	e.showFlips(habits.Flips)
	return e
}

// left gives the faces that a flip order has not used, and whether it uses only faces that are there.
func (e *bluffsEntry) left(typed string) (faces []int, sound bool) {
	faces = slices.Clone(e.part.Faces)
	for _, r := range strings.ReplaceAll(typed, string(unknownFlip), "") {
		i := slices.Index(faces, int(r-'0'))
		if i < 0 {
			return faces, false
		}
		faces = slices.Delete(faces, i, i+1)
	}
	return faces, true
}

// complete adds the last counter of a half, once the others leave no choice.
func (e *bluffsEntry) complete(typed string) string {
	if faces, sound := e.left(typed); sound && len(faces) == 1 && len(typed) == len(e.part.Faces)-1 && typed != "" {
		return typed + strconv.Itoa(faces[0])
	}
	return typed
}

func (e *bluffsEntry) showFlips(shown bool) {
	e.flipsShown = shown
	for _, r := range e.flips {
		kit.Reveal(shown, r.Container)
	}
}

func (e *bluffsEntry) mark(sentence string) {
	for _, r := range e.flips {
		if _, sound := e.left(r.cells[0].Text); sound {
			r.mark("")
		} else {
			r.mark(sentence)
		}
	}
}

func (e *bluffsEntry) rows() []*row   { return e.shown }
func (e *bluffsEntry) cycle(item int) { e.holders[item].cycle() }

func (e *bluffsEntry) load(r scoring.Reading) {
	e.unlisted = map[int]bool{}
	for slot, bluff := range e.part.BluffSlots(r.Bluffs) {
		switch h := e.holders[slot]; {
		case bluff != nil:
			h.set(bluff.Held)
		case r.Bluffs != nil && e.part.Faces[slot%len(e.part.Faces)] > 0:
			h.set(&scoring.Holder{})
			e.unlisted[slot] = true
		default:
			h.set(nil)
		}
	}
	for half, row := range e.flips {
		var typed []rune
		for _, face := range e.part.FlipOrder(r.Bluffs, half+1) {
			typed = append(typed, unknownFlip)
			if face >= 0 {
				typed[len(typed)-1] = rune('0' + face)
			}
		}
		row.cells[0].Set(strings.TrimRight(string(typed), string(unknownFlip)))
		if row.cells[0].Text != "" {
			e.showFlips(true)
		}
	}
}

func (e *bluffsEntry) read() (*scoring.Reading, kit.Control) {
	reading, faces := scoring.Reading{Bluffs: []scoring.Bluff{}}, e.part.Faces
	var blank kit.Control
	for half := range 2 {
		bluffs := make([]scoring.Bluff, len(faces))
		for i, face := range faces {
			bluffs[i] = scoring.Bluff{Half: half + 1, Value: face}
			slot := half*len(faces) + i
			if held, missing := e.holders[slot].get(); missing == nil && (held.Seat != 0 || !e.unlisted[slot]) {
				bluffs[i].Held = &held
			} else if face > 0 {
				blank = cmp.Or(blank, missing)
			}
		}
		if e.flipsShown && len(e.flips) > 0 {
			bluffs = e.flip(bluffs, e.complete(e.flips[half].cells[0].Text))
		}
		for _, bluff := range bluffs {
			if bluff.Held == nil && bluff.Flipped > 0 && bluff.Value > 0 {
				bluff.Held = &scoring.Holder{}
			}
			if bluff.Held != nil || bluff.Flipped > 0 {
				reading.Bluffs = append(reading.Bluffs, bluff)
			}
		}
	}
	return &reading, blank
}

// flip gives each counter of a half its turn. A face that the half does not have is added as it is, for scoring to refuse.
func (e *bluffsEntry) flip(bluffs []scoring.Bluff, order string) []scoring.Bluff {
	for turn, r := range order {
		face := int(r - '0')
		if i := slices.IndexFunc(bluffs, func(b scoring.Bluff) bool { return b.Value == face && b.Flipped == 0 }); i >= 0 {
			bluffs[i].Flipped = e.part.Turns[turn]
		} else if r != unknownFlip {
			bluffs = append(bluffs, scoring.Bluff{Half: bluffs[0].Half, Value: face, Flipped: e.part.Turns[turn]})
		}
	}
	return bluffs
}
