package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/dossier"
	"muster/internal/say"
	"muster/scoring"
)

var _ dossier.Keeper = game{}

func (game) ForceWord() string { return "Warband" }

func (game) Ratings(e *scoring.Event, round int) dossier.Ratings {
	c, ratings := newCampaign(e), dossier.Ratings{}
	for player := range c.records {
		if w := c.warband(player, round); w != nil {
			ratings[player] = w.Rating()
		}
	}
	return ratings
}

func (g game) Dossier(e *scoring.Event, player scoring.PlayerID, round int) (dossier.Dossier, bool) {
	w := After(e, player, round)
	if w == nil {
		return dossier.Dossier{}, false
	}
	gold := "gold crowns"
	if w.Crowns() != "" {
		gold = "gc of " + w.Crowns()
	}
	d := dossier.Dossier{Word: g.ForceWord(), Name: w.Name, Type: w.Type, Figures: []dossier.Figure{
		{Number: w.Rating(), Of: "rating"}, {Number: w.Heads(), Of: say.Plural(w.Heads(), "warrior", "warriors")},
		{Number: w.Treasury, Of: gold}, {Number: w.Hoard, Of: say.Plural(w.Hoard, "shard", "shards")},
	}}
	for _, m := range w.Roster {
		notes := m.Notes()
		if due := m.AdvancesDue(); due > 0 {
			notes = slices.Insert(notes, 0, say.Count(due, "advance due", "advances due"))
		}
		d.Members = append(d.Members, dossier.Member{
			Name: m.Name, Role: m.Role(), Experience: m.XP, Rating: m.Rating(),
			Equipment: m.Equipment, Notes: strings.Join(notes, "; "),
		})
	}
	var items, former []string
	for _, item := range w.Items {
		items = append(items, item.String())
	}
	for _, m := range w.Former {
		former = append(former, fmt.Sprintf("%s (%s): %s", m.Name, m.Role(), m.Fate))
	}
	d.Lists = slices.DeleteFunc([]dossier.List{
		{Title: "Finds and stores", Lines: items}, {Title: "Carried into later rounds", Lines: w.Effects()},
		{Title: "No longer serving", Lines: former},
	}, func(l dossier.List) bool { return len(l.Lines) == 0 })
	return d, true
}
