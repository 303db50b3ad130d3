package slip

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
)

// choices is the bar under the boxes: how the game ended, how the slip is entered, and whether it is provisional.
type choices struct {
	view    *View
	ending  *kit.Select
	endings []form.Ending
	ways    []*box
	content *fyne.Container
}

func newChoices(v *View) *choices {
	c := &choices{view: v, content: kit.Flow()}
	s := v.Evaluate(nil)
	c.ending = kit.NewSelect(nil, func(i int) { v.Edit(c.endings[i].Apply(v.Values)) })
	if len(s.Endings) > 0 {
		c.content.Add(kit.Sized(170, 0, c.ending))
		c.ending.OnPicked = v.toBlank
	}
	for _, field := range s.Ways {
		b := newBox(v, field)
		c.ways = append(c.ways, b)
		if list, is := b.control.(*kit.Select); is {
			list.OnPicked = v.toBlank
			c.content.Add(kit.Sized(128, 0, list))
		} else {
			c.content.Add(b.control)
		}
	}
	return c
}

func (c *choices) show(s form.State) {
	var chosen int
	c.endings, chosen = s.EndingList()
	labels := kit.Labels(c.endings, func(e form.Ending) string { return e.Label })
	if chosen != c.ending.SelectedIndex() || !slices.Equal(labels, c.ending.Options) {
		c.ending.Offer(labels, chosen)
	}
	for i, b := range c.ways {
		b.field = s.Ways[i]
		b.show("")
	}
}

// missed gives a list whose typing matches nothing, or nil. It still holds its old choice, which must not be saved.
func (v *View) missed() *kit.Select {
	controls := []kit.Control{v.choices.ending}
	for _, b := range v.choices.ways {
		controls = append(controls, b.control)
	}
	for _, field := range v.State.Fields() {
		controls = append(controls, v.boxes.byKey[field.Key].control)
	}
	for _, control := range controls {
		if list, is := control.(*kit.Select); is && list.Missed() != "" {
			return list
		}
	}
	return nil
}

// toBlank takes the cursor from a list that has been picked from to the box that is wanted next, if there is one.
func (v *View) toBlank() {
	if next, blank := v.State.Next(""); blank {
		v.boxes.focus(next)
	}
}
