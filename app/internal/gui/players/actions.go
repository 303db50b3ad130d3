package players

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/format/teams"
	"muster/scoring"
)

// actions are the buttons under a card. They outlive a redraw, so that the one with the keyboard keeps it.
type actions struct {
	hub    *screen.Hub
	done   func()
	player scoring.Player
	given  []scoring.Adjustment
	asked  []scoring.AskedBye

	checkIn, absent, drop, reinstate, remove, adjust, disqualify, bye, team *kit.Button
	adjustments, byes, content                                              *fyne.Container
}

func newActions(hub *screen.Hub, done func()) *actions {
	a := &actions{hub: hub, done: done, adjustments: kit.Spaced(4), byes: kit.Spaced(4)}
	button := func(label string, action func(scoring.PlayerID) desk.Action) *kit.Button {
		return kit.NewButton(label, func() { a.do(action(a.player.ID)) })
	}
	a.checkIn, a.absent = button("Check in", desk.Reinstate), button("Mark absent", desk.MarkAbsent)
	a.drop, a.reinstate = button("Drop", desk.Drop), button("Reinstate", desk.Reinstate)
	a.remove = button("Remove", desk.RemovePlayer)
	a.adjust = kit.NewButton("Bonus or penalty…", a.askToAdjust)
	a.disqualify = kit.NewButton("Disqualify…", a.askToDisqualify)
	a.bye = kit.NewButton("Ask for a bye…", a.askForBye)
	a.team = kit.NewButton("Move to a team…", func() { askForTeam(hub, a.player, done) })
	buttons := kit.Flow(a.team, a.checkIn, a.absent, a.drop, a.reinstate, a.remove, a.adjust, a.bye, a.disqualify)
	a.content = kit.Spaced(6, kit.Pad(0, 6, buttons), a.byes, a.adjustments)
	return a
}

func (a *actions) do(action desk.Action) {
	a.done()
	a.hub.Try(a.hub.Do(action))
}

func (a *actions) show(p scoring.Player) {
	a.player = p
	s, in := a.hub.Shown, p.Status == scoring.Active || p.Status == scoring.Ringer
	kit.Reveal(absent(&p), a.checkIn)
	kit.Reveal(in && s.Settings.CheckIn && len(s.Rounds) == 0, a.absent)
	kit.Reveal(teams.On(s.Event) && !p.Spare, a.team)
	kit.Reveal(in, a.drop)
	kit.Reveal(p.Status == scoring.Dropped, a.reinstate)
	kit.Reveal(len(desk.GamesOf(s.Event, p.ID)) == 0, a.remove)
	kit.Reveal(!p.Spare, a.adjust)
	kit.Reveal(len(s.Rounds) > 0 && !p.Overturned, a.disqualify)
	kit.Reveal(len(desk.ByeRounds(s.Event, &p)) > 0, a.bye)
	a.showByes()
	given := slices.DeleteFunc(slices.Clone(s.Adjustments), func(g scoring.Adjustment) bool { return g.Player != p.ID })
	if slices.Equal(given, a.given) {
		return
	}
	a.given = given
	var rows []fyne.CanvasObject
	for _, g := range given {
		words := kit.Paragraph(fmt.Sprintf("%+d TP: %s", g.Points, g.Reason), kit.Ink)
		back := kit.NewButton("Take back", func() { a.do(desk.RemoveAdjustment(g)) })
		rows = append(rows, kit.Row(kit.Grow(words), kit.Column(back)))
	}
	kit.Put(a.adjustments, rows...)
}

func (a *actions) askToAdjust() {
	p := a.player
	points, reason := kit.NewEntry("2 for a bonus, -5 for a penalty"), kit.NewEntry("Such as: list sent on time")
	(&kit.Dialog{
		Title: "Bonus or penalty for " + p.Name, OK: "Give", OnClose: a.done,
		Body: kit.Column(kit.Field("Tournament points", points), kit.Field("Reason", reason)),
		OnOK: func() error {
			n, err := points.Whole("The points")
			if err != nil {
				return err
			}
			return a.hub.Do(desk.Adjust(p.ID, n, reason.Text))
		},
	}).Show(a.hub.Canvas())
}

func (a *actions) askToDisqualify() {
	p, overturn := a.player, kit.NewCheck("Also overturn every game they played", nil)
	about := kit.Paragraph("They are dropped, ranked last and win no award. An overturned game becomes the highest "+
		"score for the opponent; the slips are kept. Undo or Reinstate brings it all back.", kit.Ink)
	action := func() desk.Action { return desk.Disqualify(p.ID, overturn.Checked) }
	(&kit.Dialog{
		Title: "Disqualify " + p.Name + "?", OK: "See who moves", Body: kit.Column(about, overturn),
		OnOK: func() error { return a.hub.Preview("Disqualify "+p.Name, "Disqualify", nil, action, a.done) },
	}).Show(a.hub.Canvas())
}
