package players

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// squadCard shows one team's players, with all that can be done to the team.
type squadCard struct {
	hub  *screen.Hub
	done func()
	// squad has an id of 0 while there is no team at all.
	squad teams.Squad
	given []scoring.TeamAdjustment
	// fielded has those who are in the team's latest match, and is empty before its first.
	fielded  []scoring.PlayerID
	reserves map[scoring.PlayerID]bool

	title                                 *kit.Text
	grid                                  *kit.Grid
	add, captain, reserve, move           *kit.Button
	checkIn, drop, reinstate, remove      *kit.Button
	holder, forTeam, adjustments, content *fyne.Container
	body                                  fyne.CanvasObject
}

func newSquadCard(hub *screen.Hub, done func()) *squadCard {
	c := &squadCard{hub: hub, done: done, title: kit.Caption(""), holder: kit.Column(), adjustments: kit.Spaced(4)}
	c.grid = kit.NewGrid(c.row, kit.Col{Share: 3}, kit.Col{Share: 2, Align: fyne.TextAlignTrailing})
	c.grid.Blank = "No players yet"
	button := func(label string, action func(scoring.TeamID) desk.Action) *kit.Button {
		return kit.NewButton(label, func() { c.do(action(c.squad.ID)) })
	}
	c.captain = button("Make captain", func(id scoring.TeamID) desk.Action { return desk.SetCaptain(id, c.chosen().ID) })
	c.reserve = button("Make reserve", func(scoring.TeamID) desk.Action {
		return desk.SetReserve(c.chosen().ID, !c.reserves[c.chosen().ID])
	})
	c.grid.OnChoose = func(int) { c.nameReserve() }
	c.move = kit.NewButton("Move to a team…", func() { askForTeam(hub, *c.chosen(), done) })
	c.add = kit.NewButton("New player…", c.askToAdd)
	c.checkIn, c.reinstate = button("Check in all", desk.CheckInTeam), button("Reinstate the team", desk.ReinstateTeam)
	c.drop, c.remove = kit.NewButton("Drop the team…", c.askToDrop), button("Remove the team", desk.RemoveTeam)
	c.forTeam = kit.Spaced(8, kit.Flow(c.add, kit.NewButton("Bring in a player…", c.askToBringIn)),
		kit.Note("The whole team", kit.Muted),
		kit.Flow(c.checkIn, kit.NewButton("Rename…", c.askToRename), kit.NewButton("Bonus or penalty…", c.askToAdjust),
			c.drop, c.reinstate, c.remove), c.adjustments)
	c.body = kit.Grow(kit.Scroll(kit.Spaced(8, c.holder, kit.Flow(c.captain, c.reserve, c.move), c.forTeam)))
	c.content = kit.Column(c.title, c.body)
	return c
}

func (c *squadCard) do(action desk.Action) {
	c.done()
	c.hub.Try(c.hub.Do(action))
}

func (c *squadCard) chosen() *scoring.Player {
	return c.hub.Shown.Player(c.squad.Players[c.grid.Chosen])
}

func (c *squadCard) show(squad teams.Squad) {
	e, chosen := c.hub.Shown.Event, 0
	if c.grid.Chosen >= 0 {
		chosen = max(slices.Index(squad.Players, c.squad.Players[c.grid.Chosen]), 0)
	}
	c.squad, c.fielded, c.reserves = squad, nil, teams.Reserves(e)
	m, _ := teams.MatchOf(e, len(e.Rounds), squad.ID)
	for _, g := range m.Games {
		c.fielded = append(c.fielded, g.Players[:]...)
	}
	resized := len(squad.Players) != c.grid.Count || len(c.holder.Objects) == 0
	c.grid.Fill(len(squad.Players), chosen)
	if resized {
		kit.Put(c.holder, kit.Sized(0, 1+29*float32(min(max(len(squad.Players), 2), 11)), c.grid))
	}
	c.title.Set(squad.Name)
	strength, isTeam := desk.StrengthOf(e, squad), squad.ID > 0
	paired := slices.ContainsFunc(e.Matches, func(m scoring.Match) bool { return slices.Contains(m.Teams[:], squad.ID) })
	kit.Reveal(squad.ID != 0, c.body)
	kit.Reveal(isTeam, c.forTeam)
	kit.Reveal(isTeam && len(squad.Players) > 0, c.captain, c.reserve)
	c.nameReserve()
	kit.Reveal(len(squad.Players) > 0, c.move)
	kit.Reveal(len(strength.Missing) > 0, c.checkIn)
	kit.Reveal(squad.Present > 0, c.drop)
	kit.Reveal(squad.Present == 0 && len(strength.Dropped) > 0, c.reinstate)
	kit.Reveal(!paired, c.remove)
	c.showAdjustments(e)
	kit.Settle(c.content)
}

func (c *squadCard) nameReserve() {
	named := c.grid.Chosen >= 0 && c.reserves[c.squad.Players[c.grid.Chosen]]
	c.reserve.SetText(either(named, "Make regular", "Make reserve"))
}

func (c *squadCard) showAdjustments(e *scoring.Event) {
	others := func(a scoring.TeamAdjustment) bool { return a.Team != c.squad.ID }
	given := slices.DeleteFunc(slices.Clone(e.TeamAdjustments), others)
	if slices.Equal(given, c.given) {
		return
	}
	c.given = given
	var rows []fyne.CanvasObject
	for _, a := range given {
		where := "overall"
		if a.InMatch {
			where = fmt.Sprint("in round ", a.Round)
		}
		words := kit.Paragraph(fmt.Sprintf("%+d %s: %s", a.Points, where, a.Reason), kit.Ink)
		back := kit.NewButton("Take back", func() { c.do(desk.RemoveTeamAdjustment(a)) })
		rows = append(rows, kit.Row(kit.Grow(words), kit.Column(back)))
	}
	kit.Put(c.adjustments, rows...)
}

func (c *squadCard) row(i int) []kit.Item {
	p := c.hub.Shown.Player(c.squad.Players[i])
	if p == nil {
		return nil
	}
	state := kit.Item{Tone: kit.Muted}
	switch {
	case p.Status != scoring.Active:
		state = kit.Item{Text: string(p.Status), Tone: kit.Warn}
	case len(c.fielded) > 0 && !slices.Contains(c.fielded, p.ID):
		state.Text = "not playing"
	}
	if c.reserves[p.ID] {
		state.Text = view.Dotted("reserve", state.Text)
	}
	if p.ID == c.squad.Captain {
		state.Text = view.Dotted("captain", state.Text)
	}
	return []kit.Item{{Text: p.Name, Bold: p.ID == c.squad.Captain}, state}
}

// askToAdd comes back for as long as the squad has seats to fill.
func (c *squadCard) askToAdd() {
	squad, profile, added := c.squad, c.hub.Shown.Game.Profile(), false
	name, faction := kit.NewEntry(""), kit.NewEntry("")
	faction.Suggestions = profile.Factions
	(&kit.Dialog{
		Title: "A new player for " + squad.Name, OK: "Add",
		Body: kit.Column(kit.Field("Name", name), kit.Field(profile.FactionWord, faction)),
		OnOK: func() error {
			err := c.hub.Do(desk.AddToTeam(scoring.Details{Name: name.Text, Faction: faction.Completed()}, squad.Name))
			added = err == nil
			return err
		},
		OnClose: func() {
			c.done()
			if added && len(c.squad.Players) < c.hub.Shown.Settings.Teams.Size {
				c.askToAdd()
			}
		},
	}).Show(c.hub.Canvas())
}

func (c *squadCard) askToBringIn() {
	squad := c.squad
	outside := func(p *scoring.Player) bool { return !p.Spare && !slices.Contains(squad.Players, p.ID) }
	c.hub.PickPlayer("Who joins "+squad.Name+"?", outside, func(p *scoring.Player) { c.do(desk.SetTeam(p.ID, squad.ID)) })
}

func (c *squadCard) askToRename() {
	id, name := c.squad.ID, kit.Filled(c.squad.Name)
	(&kit.Dialog{
		Title: "Rename " + c.squad.Name, OK: "Rename", Body: kit.Field("Name", name), OnClose: c.done,
		OnOK: func() error { return c.hub.Do(desk.RenameTeam(id, name.Text)) },
	}).Show(c.hub.Canvas())
}

func (c *squadCard) askToDrop() {
	squad := c.squad
	about := say.List(c.hub.Shown.Names(squad.Players)) + " are paired no more. The team's results stand."
	(&kit.Dialog{
		Title: "Drop " + squad.Name + "?", OK: "Drop", Danger: true, Deliberate: true, OnClose: c.done,
		Body: kit.Paragraph(about, kit.Ink), OnOK: func() error { return c.hub.Do(desk.DropTeam(squad.ID)) },
	}).Show(c.hub.Canvas())
}

func (c *squadCard) askToAdjust() {
	squad, rounds, places := c.squad, []int{0}, []string{"Overall"}
	for _, m := range c.hub.Shown.Matches {
		if slices.Contains(m.Teams[:], squad.ID) {
			rounds, places = append(rounds, m.Round), append(places, fmt.Sprint("In the match of round ", m.Round))
		}
	}
	points, reason := kit.NewEntry("2 for a bonus, -5 for a penalty"), kit.NewEntry("Such as: lists sent late")
	where := kit.NewSelect(nil, nil)
	where.Offer(places, 0)
	(&kit.Dialog{
		Title: "Bonus or penalty for " + squad.Name, OK: "Give", OnClose: c.done,
		Body: kit.Column(kit.Field("Points", points), kit.Field("Reason", reason), kit.Field("Counts", where),
			kit.Note("In a match it counts before any cap, and can change who wins.", kit.Muted)),
		OnOK: func() error {
			n, err := points.Whole("The points")
			if err != nil {
				return err
			}
			return c.hub.Do(desk.AdjustTeam(squad.ID, rounds[where.SelectedIndex()], n, reason.Text))
		},
	}).Show(c.hub.Canvas())
}
