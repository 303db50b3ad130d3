package slip

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
)

// box is the control of one field.
type box struct {
	control kit.Control
	// field is what it last showed.
	field form.Field
	// show makes the control agree with field. It leaves alone one that does, as that may be in mid-typing.
	show func(mark kit.Tone)
}

// suits reports whether the box is the kind of control that a field needs.
func (b *box) suits(f form.Field) bool {
	return b.field.Kind == f.Kind && b.field.OneKey() == f.OneKey()
}

func newBox(v *View, f form.Field) *box {
	b := &box{field: f}
	switch {
	case f.Kind == form.Text:
		b.asEntry(v)
	case f.Kind == form.Tick:
		b.asCheck(v)
	case f.Kind == form.Choice && !f.OneKey():
		b.asSelect(v)
	default:
		b.asCell(v)
	}
	return b
}

func (b *box) asEntry(v *View) {
	entry := kit.NewEntry(b.field.Hint)
	entry.OnChanged = func(text string) {
		if text != b.field.Value {
			v.set(b.field.Key, text)
		}
	}
	entry.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			v.Enter()
		}
		return key == fyne.KeyReturn
	}
	b.control, b.show = entry, func(kit.Tone) {
		if entry.Text != b.field.Value {
			entry.SetText(b.field.Value)
		}
	}
}

func (b *box) asCheck(v *View) {
	check := kit.NewCheck(b.field.Label, func(on bool) {
		if on {
			v.set(b.field.Key, form.Ticked)
		} else {
			v.set(b.field.Key, "")
		}
	})
	b.control, b.show = check, func(kit.Tone) { check.Set(b.field.Value == form.Ticked) }
}

func (b *box) asSelect(v *View) {
	list := kit.NewSelect(nil, func(i int) {
		if i >= 0 {
			v.set(b.field.Key, b.field.Options[i].Value)
		}
	})
	var offered []form.Option
	b.control, b.show = list, func(kit.Tone) {
		options := b.field.Options
		chosen := slices.IndexFunc(options, func(o form.Option) bool { return o.Value == b.field.Value })
		if !slices.Equal(options, offered) || chosen != list.SelectedIndex() {
			offered, list.PlaceHolder = options, b.field.Hint+" "
			list.Offer(kit.Labels(options, func(o form.Option) string { return o.Label }), chosen)
		}
	}
}

func (b *box) asCell(v *View) {
	cell := kit.NewFigure(0, kit.Ink, nil)
	cell.MovesOn, cell.OnEnter = b.field.OneKey(), v.Enter
	cell.Takes = func(text string) bool { return b.field.Takes(text) }
	cell.Neighbour = func(forward bool) kit.Control { return v.boxes.neighbour(b.field.Key, forward) }
	cell.OnLeave = func() { v.boxes.left() }
	cell.OnChanged = func() {
		v.boxes.typing = b.field.Key
		v.Edit(v.Values.Typed(b.field.Key, cell.Text, cell.RanOn))
	}
	if b.field.Kind == form.Letters {
		cell.Spell = spell
	}
	if b.field.Seat > 0 {
		cell.Tone = screen.SeatTone(b.field.Seat)
	}
	b.control, b.show = cell, func(mark kit.Tone) {
		f := b.field
		keys, segments := segmentsOf(f.Options)
		cell.Spare = f.Need == form.Optional
		if cell.Hint != f.Hint || !slices.Equal(segments, cell.Segments) {
			cell.Hint, cell.Keys, cell.Segments = f.Hint, keys, segments
			cell.Refresh()
		}
		if cell.Text != f.Value {
			cell.Set(f.Value)
		}
		cell.Outline(mark)
	}
}

// spell sets a run of keys apart, for as long as a narrow cell has room.
func spell(keys string) string {
	if len(keys) > 8 {
		return strings.ToUpper(keys)
	}
	return strings.TrimSpace(capitalLetter.ReplaceAllString(strings.ToUpper(keys), " $0"))
}

var capitalLetter = regexp.MustCompile(`[A-Z]`)

func segmentsOf(options []form.Option) (keys string, segments []kit.Segment) {
	moods := map[form.Mood]kit.Tone{form.Plain: kit.Muted, form.Good: kit.Good, form.Wary: kit.Warn, form.Bad: kit.Bad}
	for _, option := range options {
		// Names get the same room whatever their length, so that the rows of a slip line up.
		segment := kit.Segment{Label: option.Label, Tone: screen.SeatTone(option.Seat), Share: 11}
		if option.Seat == 0 {
			segment.Tone, segment.Share = moods[option.Mood], float32(5+utf8.RuneCountInString(option.Label))
		}
		keys, segments = keys+option.Value, append(segments, segment)
	}
	return keys, segments
}
