package players

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/internal/doubles"
	"muster/internal/say"
	"muster/scoring"
)

// checkIn is the screen for the queue at the door. All that it can do to a player is mark them present or paid.
type checkIn struct {
	hub     *screen.Hub
	names   *lookup.List[*scoring.Player]
	meter   *meter
	answers *answers
	heading *kit.Text
	owing   desk.Owing
	rolls   []roll
	tabs    *kit.Tabs
	// last is whoever was named last.
	last scoring.PlayerID

	start, stop, wholeTeam, pay *kit.Button
	on, off                     *fyne.Container
	content                     *fyne.Container
}

func newCheckIn(hub *screen.Hub, add func()) *checkIn {
	c := &checkIn{hub: hub, meter: newMeter(), answers: newAnswers(), heading: kit.Caption("")}
	c.rolls, c.tabs, c.pay = []roll{missingRoll}, kit.NewTabs([]string{""}, c.turnRoll), kit.NewButton("", c.markPaid)
	c.names = lookup.New("A few letters of the name, then Enter", lookup.Source[*scoring.Player]{
		Find: c.find,
		Near: func(typed string) []*scoring.Player { return desk.Near(hub.Shown.Event, typed) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(hub.Shown.Event, id) },
		Who:  who, Row: c.row,
	}, kit.Col{Share: nameShare(hub.Shown.Event)}, kit.Col{Share: 3}, kit.Col{Share: 3},
		kit.Col{Width: 92, Align: fyne.TextAlignTrailing})
	c.names.OnOpen, c.names.OnFail, c.names.OnList = c.admit, c.fail, c.headList
	c.start = kit.NewButton("Start check-in", func() { c.turn(true) })
	c.stop = kit.NewButton("Switch check-in off…", c.askToStop)

	c.wholeTeam = kit.NewButton("", func() { c.admitTeam(c.teamInHand()) })
	c.wholeTeam.Hide()
	c.names.OnChoose = func(*scoring.Player) {
		c.offerTeam()
		c.offerToPay()
	}

	search := kit.Row(kit.Grow(c.names.Search), c.pay, c.wholeTeam, kit.NewButton("Check in", c.names.Enter))
	queue := kit.Spaced(10, search, c.answers.latest, c.tabs,
		kit.Row(kit.Grow(c.heading), kit.Share(2, c.names.Note)), kit.Grow(c.names.Grid))
	c.names.Note.Align = fyne.TextAlignTrailing
	side := kit.Column(kit.Caption("Just now"), kit.Grow(kit.Scroll(c.answers.earlier)),
		kit.NewButton("Add a "+entryWord(hub.Shown.Event), add), c.stop)
	body := kit.Row(kit.Grow(kit.Card(queue)), kit.Side(260, kit.Card(side)))
	c.on = kit.Column(kit.Card(c.meter), kit.Grow(body))
	c.off = kit.Card(kit.Empty(theme.LoginIcon(), "Check-in is off",
		"Started before round 1, it marks everyone absent until they "+
			"arrive. The absent are neither paired nor ranked.", c.start))
	c.content = container.NewStack(c.on, c.off)
	return c
}

func (c *checkIn) Content() fyne.CanvasObject { return c.content }

func (c *checkIn) Render(s *screen.Snapshot) {
	count := byStatus(s)
	open := s.Settings.CheckIn || count[scoring.Absent] > 0
	c.meter.set(count[scoring.Active], count[scoring.Absent])
	c.answers.follow(s)
	c.offerRolls(s.Event, count[scoring.Absent])
	c.names.Reload()
	kit.Reveal(s.Settings.CheckIn, c.stop)
	kit.Reveal(open, c.on)
	kit.Reveal(!open, c.off)
	kit.Settle(c.content)
}

// Focus leaves the keyboard off the button that starts check-in: a stray Enter there would mark everyone absent.
func (c *checkIn) Focus() {
	kit.Unfocus(c.content)
	kit.Focus(c.names.Search)
}

func (c *checkIn) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		c.names.Clear()
		c.Focus()
	}
}

// find looks among everyone, so that a name that is already in is never taken for another's.
func (c *checkIn) find(typed string) []*scoring.Player {
	found := desk.SearchSquads(c.hub.Shown.Event, typed)
	if typed != "" {
		return found
	}
	return slices.DeleteFunc(found, func(p *scoring.Player) bool { return !c.roll().has(p) })
}

func (c *checkIn) headList() {
	heading, blank := c.roll().title, c.roll().blank
	if c.names.Missed {
		heading, blank = "Near names", "Nobody has a name like it. Add a player, if they have not signed up."
	} else if c.names.Typed() != "" {
		heading = say.Count(len(c.names.Rows), "match", "matches")
	}
	c.heading.Set(heading)
	c.names.Grid.Blank = blank
	c.names.Grid.Refresh()
	c.offerTeam()
	c.offerToPay()
}

func (c *checkIn) row(p *scoring.Player) []kit.Item {
	status := kit.Item{Text: "checked in", Tone: kit.Good}
	if absent(p) {
		_, sent := c.hub.Shown.Errand(desk.CheckInErrand, p.ID)
		status = either(sent, kit.Item{Text: "to accept"}, kit.Item{Text: "missing", Tone: kit.Warn})
	} else if p.Status == scoring.Dropped {
		status = kit.Item{Text: "dropped", Tone: kit.Muted}
	}
	about := kit.Item{Text: p.Faction, Tone: kit.Muted}
	if owes := c.owing.Words(p.ID); owes != "" {
		about = kit.Item{Text: owes, Tone: kit.Warn}
	}
	return []kit.Item{
		{Text: doubles.Billing(c.hub.Shown.Event, p), Bold: absent(p)}, groupOf(c.hub.Shown.Event, p, kit.Muted),
		about, status,
	}
}

func (c *checkIn) admit(p *scoring.Player) {
	c.names.Clear()
	kit.Focus(c.names.Search)
	a := answer{player: p.ID, words: p.Name + " is already checked in", tone: kit.Warn}
	switch p.Status {
	case scoring.Dropped:
		a.words = p.Name + " has dropped. Their card, under Everyone, can reinstate them"
	case scoring.Absent:
		a.words, a.tone = doubles.Billing(c.hub.Shown.Event, p)+" is checked in", kit.Good
		if err := c.hub.Do(desk.Reinstate(p.ID)); err != nil {
			a = answer{words: p.Name + " is not checked in. " + err.Error(), tone: kit.Bad}
		}
	}
	if owes := c.owing.Words(p.ID); owes != "" && a.tone != kit.Bad {
		a.words, a.tone = a.words+": "+owes, kit.Warn
	}
	c.last = p.ID
	c.answers.add(a)
	c.offerTeam()
	c.offerToPay()
}

func (c *checkIn) fail(typed string) {
	if squad, named := c.teamNamed(typed); named {
		c.askAboutTeam(squad)
		return
	}
	words := "More than one name fits “%s”"
	if c.names.Missed {
		words = "No match for “%s”"
	}
	c.answers.add(answer{words: fmt.Sprintf(words, typed), tone: kit.Bad})
	kit.Settle(c.content)
}

func (c *checkIn) turn(on bool) {
	if c.hub.Try(c.hub.Do(desk.SetCheckIn(on))) {
		c.Focus()
	}
}

func (c *checkIn) askToStop() {
	about := "Everyone who is missing is then counted as present, and is paired."
	if len(c.hub.Shown.Rounds) > 0 {
		about = "Anyone who is missing stays absent until you check them in."
	}
	(&kit.Dialog{
		Title: "Switch check-in off?", OK: "Switch off", Body: kit.Paragraph(about, kit.Ink), OnClose: c.Focus,
		OnOK: func() error { return c.hub.Do(desk.SetCheckIn(false)) },
	}).Show(c.hub.Canvas())
}
