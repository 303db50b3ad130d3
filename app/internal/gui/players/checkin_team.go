package players

import (
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// teamNamed gives the team that is typed, when nothing else fits.
func (c *checkIn) teamNamed(typed string) (teams.Squad, bool) {
	e := c.hub.Shown.Event
	squads := desk.SearchTeams(e, typed)
	if typed == "" || len(squads) != 1 || len(desk.Search(e, typed)) > 0 && teams.Named(e, typed) == nil {
		return teams.Squad{}, false
	}
	return squads[0], true
}

// teamInHand is the team that is typed, or else that of the chosen player, or else that of the last to arrive.
func (c *checkIn) teamInHand() teams.Squad {
	if squad, named := c.teamNamed(c.names.Typed()); named {
		return squad
	}
	var id scoring.PlayerID
	if p, chosen := c.names.Chosen(); chosen {
		id = p.ID
	} else if len(c.answers.all) > 0 {
		id = c.answers.all[0].player
	}
	for _, squad := range teams.Squads(c.hub.Shown.Event) {
		if slices.Contains(squad.Players, id) {
			return squad
		}
	}
	return teams.Squad{}
}

// offerTeam shows the button for a whole team while some of the team in hand are missing.
func (c *checkIn) offerTeam() {
	squad := c.teamInHand()
	offered := len(desk.StrengthOf(c.hub.Shown.Event, squad).Missing) > 0
	if offered {
		c.wholeTeam.SetText("Check in all of " + kit.Style{}.Fit(squad.Name, 140))
	}
	if offered || c.wholeTeam.Visible() {
		kit.Reveal(offered, c.wholeTeam)
		kit.Settle(c.content)
	}
}

func (c *checkIn) admitTeam(squad teams.Squad) {
	c.names.Clear()
	kit.Focus(c.names.Search)
	a := answer{words: "Nobody of " + squad.Name + " is missing", tone: kit.Warn}
	if missing := desk.StrengthOf(c.hub.Shown.Event, squad).Missing; len(missing) > 0 {
		words := squad.Name + " are checked in: " + say.List(c.hub.Shown.Names(missing))
		a = answer{player: missing[0], words: words, tone: kit.Good}
		if err := c.hub.Do(desk.CheckInTeam(squad.ID)); err != nil {
			a = answer{words: squad.Name + " are not checked in. " + err.Error(), tone: kit.Bad}
		}
	}
	c.answers.add(a)
	c.offerTeam()
	kit.Settle(c.content)
}

// askAboutTeam needs a yes that is not Enter, as the letters may have been meant for a player who has not signed up.
func (c *checkIn) askAboutTeam(squad teams.Squad) {
	missing := desk.StrengthOf(c.hub.Shown.Event, squad).Missing
	if len(missing) == 0 {
		c.admitTeam(squad)
		return
	}
	(&kit.Dialog{
		Title: "Check in all of " + squad.Name + "?", OK: "Check in", Deliberate: true, OnClose: c.Focus,
		Body: kit.Paragraph(say.List(c.hub.Shown.Names(missing)), kit.Ink),
		OnOK: func() error {
			c.admitTeam(squad)
			return nil
		},
	}).Show(c.hub.Canvas())
}
