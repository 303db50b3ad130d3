package players

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// card edits one player, or adds a new one.
type card struct {
	host                       *screen.Host
	done                       func()
	title, fault               *kit.Text
	name, club, faction, email *kit.Entry
	allies, list, table        *kit.Entry
	ringer                     *kit.Check
	tableRow                   *fyne.Container
	submit                     *kit.Button
	actions, adjustments       *fyne.Container
	content                    *fyne.Container
	// was is the player as the card last showed them. Its id is 0 for a new one.
	was scoring.Player
}

func newCard(host *screen.Host, done func()) *card {
	profile := host.Now.Game.Profile()
	c := &card{
		host: host, done: done, title: kit.Caption(""), fault: kit.Paragraph("", kit.Bad), actions: kit.Flow(), adjustments: kit.Spaced(4),
		name: kit.NewEntry(""), club: kit.NewEntry(""), faction: kit.NewEntry(""), email: kit.NewEntry("Never shown to players"),
		allies: kit.NewEntry("For the rankings form"), list: kit.NewEntry("For the rankings form"), table: kit.NewEntry("For access needs"),
		ringer: kit.NewCheck("Ringer: plays only in an odd field", nil),
	}
	field := func(label string, e *kit.Entry) *fyne.Container {
		return kit.Row(kit.Sized(76, 0, kit.Paragraph(label, kit.Muted)), kit.Grow(e))
	}
	c.submit, c.tableRow = kit.Primary("", c.save), field("Fixed table", c.table)
	rankings := kit.Spaced(6, field("Allies", c.allies), field("List link", c.list))
	rankings.Hidden, c.ringer.Hidden = !profile.Armies, profile.MaxSeats != 2
	c.content = kit.Column(c.title, kit.Grow(kit.Scroll(kit.Spaced(6,
		field("Name", c.name), field("Club", c.club), field(profile.FactionWord, c.faction), field("Email", c.email), rankings, c.tableRow, c.ringer,
		c.fault, c.submit, kit.Pad(0, 6, c.actions), c.adjustments))))
	c.show(nil)
	return c
}

// render keeps what is being typed, unless the player has changed under it.
func (c *card) render(s *screen.Snapshot) {
	c.club.Suggestions, c.faction.Suggestions = nil, slices.Clone(s.Game.Profile().Factions)
	for _, p := range s.Players {
		c.club.Suggestions, c.faction.Suggestions = append(c.club.Suggestions, p.Club), append(c.faction.Suggestions, p.Faction)
	}
	if now := s.Player(c.was.ID); c.was.ID != 0 && (now == nil || *now != c.was) {
		c.show(now)
	} else {
		c.renderActions()
	}
}

func (c *card) typed() scoring.Details {
	return scoring.Details{Name: c.name.Text, Club: c.club.Completed(), Faction: c.faction.Completed(), Email: c.email.Text, Allies: c.allies.Text, ListLink: c.list.Text}
}

// turnTo shows another player, and says so if that drops what was typed.
func (c *card) turnTo(p *scoring.Player) {
	if typed := c.typed().Tidied(); scoring.Key(fmt.Sprint(typed)) != scoring.Key(fmt.Sprint(c.was.Details)) {
		c.host.OnSay("What was typed for "+cmp.Or(c.was.Name, typed.Name, "the new player")+" was not saved.", kit.Warn)
	}
	c.show(p)
}

func (c *card) show(p *scoring.Player) {
	c.was = scoring.Player{}
	title, submit, table := "New player", "Add", ""
	if p != nil {
		c.was, title, submit = *p, p.Name, "Save changes"
	}
	if c.was.FixedTable != 0 {
		table = fmt.Sprint(c.was.FixedTable)
	}
	d := c.was.Details
	for entry, text := range map[*kit.Entry]string{c.name: d.Name, c.club: d.Club, c.faction: d.Faction, c.email: d.Email, c.allies: d.Allies, c.list: d.ListLink, c.table: table} {
		if entry.Text != text {
			entry.SetText(text)
		}
	}
	c.title.Set(title)
	c.submit.SetText(submit)
	c.ringer.Set(c.was.Spare)
	c.fault.Set("")
	kit.Reveal(p != nil, c.tableRow)
	c.renderActions()
}

func (c *card) renderActions() {
	s, p := c.host.Now, c.was
	var buttons, adjustments []fyne.CanvasObject
	offer := func(when bool, label string, do func()) {
		if when && p.ID != 0 {
			buttons = append(buttons, kit.NewButton(label, do))
		}
	}
	do := func(a desk.Action) func() {
		return func() {
			c.host.Try(c.host.Do(a))
			c.done()
		}
	}
	in := p.Status == scoring.Active || p.Status == scoring.Ringer
	offer(p.Status == scoring.Absent, "Check in", do(desk.Reinstate(p.ID)))
	offer(in && s.Settings.CheckIn && len(s.Rounds) == 0, "Mark absent", do(desk.MarkAbsent(p.ID)))
	offer(in, "Drop", do(desk.Drop(p.ID)))
	offer(p.Status == scoring.Dropped, "Reinstate", do(desk.Reinstate(p.ID)))
	offer(len(desk.GamesOf(s.Event, p.ID)) == 0, "Remove", do(desk.RemovePlayer(p.ID)))
	offer(!p.Spare, "Bonus or penalty…", c.adjust)
	offer(len(s.Rounds) > 0 && !p.Overturned, "Disqualify…", c.disqualify)
	for _, a := range s.Adjustments {
		if a.Player == p.ID {
			words := kit.Paragraph(fmt.Sprintf("%+d TP: %s", a.Points, a.Reason), kit.Ink)
			adjustments = append(adjustments, kit.Row(kit.Grow(words), kit.Column(kit.NewButton("Take back", do(desk.RemoveAdjustment(a))))))
		}
	}
	kit.Put(c.actions, buttons...)
	kit.Put(c.adjustments, adjustments...)
	kit.Settle(c.content)
}

func (c *card) save() {
	details := c.typed()
	var table int
	var err error
	if strings.TrimSpace(c.table.Text) != "" {
		table, err = c.table.Whole("The fixed table")
	}
	adding, action := c.was.ID == 0, desk.EditPlayer(c.was.ID, details, table, c.ringer.Checked)
	if adding {
		action = desk.AddPlayer(details, c.ringer.Checked)
	}
	if err == nil {
		err = c.host.Do(action)
	}
	c.fault.SetError(err)
	switch {
	case err != nil:
		kit.Settle(c.content)
	case adding:
		c.show(nil)
		kit.Focus(c.name)
	default:
		c.done()
	}
}

func (c *card) adjust() {
	points, reason := kit.NewEntry("2 for a bonus, -5 for a penalty"), kit.NewEntry("Such as: list sent on time")
	(&kit.Dialog{Title: "Bonus or penalty for " + c.was.Name, OK: "Give", Body: kit.Column(kit.Field("Tournament points", points), kit.Field("Reason", reason)),
		OnClose: c.done, OnOK: func() error {
			n, err := points.Whole("The points")
			if err != nil {
				return err
			}
			return c.host.Do(desk.Adjust(c.was.ID, n, reason.Text))
		}}).Show(c.host.Canvas())
}

func (c *card) disqualify() {
	p, overturn := c.was, kit.NewCheck("Also overturn every game they played", nil)
	body := kit.Column(kit.Paragraph("They are dropped, ranked last and win no award. An overturned game becomes the highest score for the opponent; the slips are kept. Undo or Reinstate brings it all back.", kit.Ink), overturn)
	(&kit.Dialog{Title: "Disqualify " + p.Name + "?", OK: "See who moves", Body: body, OnOK: func() error {
		return c.host.Preview("Disqualify "+p.Name, "Disqualify", nil, func() desk.Action { return desk.Disqualify(p.ID, overturn.Checked) }, c.done)
	}}).Show(c.host.Canvas())
}
