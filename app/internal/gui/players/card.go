package players

import (
	"cmp"
	"maps"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
	"muster/scoring"
)

// card edits one player, or adds a new one.
type card struct {
	hub  *screen.Hub
	done func()
	// was is the player as they are saved. Its id is 0 for a new one.
	was   scoring.Player
	saved values
	// kept has the unsaved edits of the cards that are not showing.
	kept map[scoring.PlayerID]edit

	title, state, fault *kit.Text
	boxes               [boxCount]*kit.Entry
	naming              *naming
	ringer              *kit.Check
	tableRow            *fyne.Container
	save, discard       *kit.Button
	actions             *actions
	content             *fyne.Container
}

func newCard(hub *screen.Hub, done func()) *card {
	profile := hub.Shown.Game.Profile()
	c := &card{
		hub: hub, done: done, kept: map[scoring.PlayerID]edit{}, actions: newActions(hub, done),
		title: kit.Caption(""), state: kit.Label(""), fault: kit.Paragraph("", kit.Bad),
	}
	field := func(box int, label, hint string) *fyne.Container {
		c.boxes[box] = kit.NewEntry(hint)
		c.boxes[box].OnChanged = func(string) { c.markUnsaved() }
		return kit.NarrowField(76, label, c.boxes[box])
	}
	c.ringer = kit.NewCheck("Ringer: plays only in an odd field", func(bool) { c.markUnsaved() })
	c.save = kit.NewButton("", c.submit)
	c.discard = kit.NewButton("Discard", c.forget)
	c.naming = newNaming(profile.FactionWord, field)
	c.tableRow = field(tableBox, "Fixed table", "For access needs")
	rankings := kit.Spaced(6,
		field(alliesBox, "Allies", "For the rankings form"), field(listBox, "List link", "For the rankings form"))
	rankings.Hidden, c.ringer.Hidden = !profile.Can().Rankings, profile.MaxSeats != 2
	c.content = kit.Column(kit.Row(kit.Grow(c.title), c.state), kit.Grow(kit.Scroll(kit.Spaced(6,
		c.naming.content,
		field(emailBox, "Email", "Never shown to players"), rankings, c.tableRow, c.ringer,
		c.fault, kit.Row(kit.Grow(c.save), c.discard), c.actions.content))))
	c.show(scoring.Player{}, edit{})
	return c
}

// render follows the event in the boxes that the typist has not changed.
func (c *card) render(s *screen.Snapshot) {
	c.naming.follow(s.Event)
	factions := factionsOf(s.Event)
	c.boxes[factionBox].Suggestions, c.boxes[partnerFactionBox].Suggestions = factions, factions
	c.boxes[clubBox].Suggestions = kit.Labels(s.Players, func(p scoring.Player) string { return p.Club })
	maps.DeleteFunc(c.kept, func(id scoring.PlayerID, _ edit) bool { return id != 0 && s.Player(id) == nil })
	now := s.Player(c.was.ID)
	switch {
	case now != nil:
		c.show(*now, c.edit())
	case c.was.ID != 0:
		// The player has been removed, and keys meant for their card must not add another.
		typing := kit.HasFocus(c.content)
		c.open(scoring.Player{})
		if typing {
			c.done()
		}
	}
}

func (c *card) edit() edit {
	e := edit{saved: c.saved, typed: values{ringer: c.ringer.Checked}}
	for i, box := range c.boxes {
		e.typed.texts[i] = box.Text
	}
	return e
}

func (c *card) unsaved() bool {
	e := c.edit()
	return e.typed != e.saved
}

func (c *card) markUnsaved() {
	unsaved := c.unsaved()
	if unsaved == c.discard.Visible() {
		return
	}
	c.state.Set("")
	if unsaved {
		c.state.Say("unsaved", kit.Warn)
	}
	kit.Reveal(unsaved, c.discard)
	kit.Settle(c.content)
}

// turnTo shows another player, or for nil a new one. What was typed for this one waits on their card.
func (c *card) turnTo(p *scoring.Player) {
	p = cmp.Or(p, &scoring.Player{})
	if p.ID == c.was.ID {
		return
	}
	if c.unsaved() {
		c.kept[c.was.ID] = c.edit()
		name := cmp.Or(c.was.Name, "the new player")
		c.hub.OnSay("What was typed for "+name+" is not saved yet. It waits on their card.", kit.Warn)
	}
	c.open(*p)
}

func (c *card) open(p scoring.Player) {
	waiting := c.kept[p.ID]
	delete(c.kept, p.ID)
	c.fault.Set("")
	c.show(p, waiting)
}

func (c *card) show(p scoring.Player, typed edit) {
	c.was, c.saved = p, valuesOf(c.hub.Shown.Event, p)
	shown := typed.over(c.saved)
	for i, box := range c.boxes {
		if box.Text != shown.texts[i] {
			box.SetText(shown.texts[i])
		}
	}
	c.ringer.Set(shown.ringer)
	c.title.Set(cmp.Or(p.Name, "New "+entryWord(c.hub.Shown.Event)))
	if p.ID == 0 {
		c.save.SetText("Add")
	} else {
		c.save.SetText("Save changes")
	}
	kit.Reveal(p.ID != 0, c.tableRow, c.actions.content)
	c.actions.show(p)
	c.markUnsaved()
	kit.Settle(c.content)
}

// forget puts back what is saved.
func (c *card) forget() {
	c.open(c.was)
	c.done()
}

// submit saves the card. A new name needs a yes that is not Enter, as it may be a search typed into the wrong box.
func (c *card) submit() {
	name, old := say.Tidy(c.boxes[nameBox].Text), c.saved.texts[nameBox]
	if c.was.ID == 0 || name == "" || old == "" || say.Key(name) == say.Key(old) {
		c.write()
		return
	}
	ask := &kit.Dialog{
		Title: "Rename " + old + " to " + name + "?", OK: "Keep the name",
		Body: kit.Paragraph("Their games and results go with them. To find another player, use the search.", kit.Muted),
	}
	next := func() { kit.Focus(c.boxes[nameBox]) }
	ask.OnOK = func() error {
		c.boxes[nameBox].SetText(old)
		next = c.done
		return nil
	}
	ask.Extra = []fyne.CanvasObject{kit.NewButton("Rename", func() {
		next = c.write
		ask.Close()
	})}
	ask.OnClose = func() { next() }
	ask.Show(c.hub.Canvas())
}

func (c *card) action() (desk.Action, error) {
	typed := c.edit().typed
	for _, box := range []int{clubBox, factionBox, partnerFactionBox} {
		typed.texts[box] = c.boxes[box].Completed()
	}
	var table int
	var err error
	if strings.TrimSpace(c.boxes[tableBox].Text) != "" {
		table, err = c.boxes[tableBox].Whole("The fixed table")
	}
	return typed.action(c.hub.Shown.Event, c.was.ID, table), err
}

func (c *card) write() {
	action, err := c.action()
	if err == nil {
		err = c.hub.Do(action)
	}
	switch {
	case err != nil:
		c.fault.SetError(err)
		kit.Settle(c.content)
	case c.was.ID == 0:
		c.open(c.was)
		kit.Focus(c.boxes[nameBox])
	default:
		c.forget()
	}
}
