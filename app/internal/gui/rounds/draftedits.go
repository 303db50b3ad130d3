package rounds

import (
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
	"muster/scoring"
)

func (v *draftView) toggleLock() {
	v.take(v.draft.Lock(v.chosen(), !v.draft.Locked(v.chosen())), nil)
}

// pickTwo asks for two players of the draft, and edits it with them.
func (v *draftView) pickTwo(first, second string, edit func(d desk.Draft, a, b scoring.PlayerID) (desk.Draft, error)) {
	in := map[scoring.PlayerID]bool{}
	for _, t := range v.draft.Tables {
		for _, id := range t.Players {
			in[id] = true
		}
	}
	// A reserve can take a team-mate's seat.
	for _, place := range v.event.Squads {
		in[place.Player] = in[place.Player] || desk.CanPlay(v.event.Player(place.Player))
	}
	v.hub.PickPlayer(first, func(p *scoring.Player) bool { return in[p.ID] }, func(a *scoring.Player) {
		v.hub.PickPlayer(a.Name+second, func(p *scoring.Player) bool {
			return in[p.ID] && p.ID != a.ID
		}, func(b *scoring.Player) {
			if v.draft != nil {
				v.take(edit(*v.draft, a.ID, b.ID))
			}
		})
	})
}

func (v *draftView) swap() {
	v.pickTwo("Swap whom?", " changes places with…", desk.Draft.SwapPlayers)
}
func (v *draftView) joinTable() { v.pickTwo("Move whom?", " joins the table of…", desk.Draft.Join) }

func (v *draftView) move() {
	from, to := v.chosen(), kit.NewEntry("Any game already there takes this one's place")
	if from.IsBye() {
		kit.Tell(v.hub.Canvas(), "A bye has no table", "Choose a game in the list first.")
		return
	}
	title, body := desk.Seating(v.event, from), kit.Column(kit.Field("Move to table", to))
	if len(v.matches) > 0 {
		m := v.matches[v.grid.Chosen]
		games := m.Games[:len(m.Tables())]
		which := kit.NewSelect(nil, func(i int) { from = games[i].Table })
		which.Offer(kit.Labels(games, func(g teams.Game) string { return desk.Seating(v.event, g.Table) }), 0)
		title, body = m.Title(), kit.Column(kit.Field("Game", which), body)
	}
	moveIt := func() error {
		number, err := to.Whole("The table")
		if err != nil || v.draft == nil {
			return err
		}
		draft, err := v.draft.MoveTable(from.Number, number)
		if err == nil {
			moved := slices.IndexFunc(draft.Tables, func(t scoring.Table) bool { return t.Number == number })
			v.grid.Chosen = v.rowOf(&draft, moved)
			v.set(&draft)
			v.grid.Choose(v.grid.Chosen)
		}
		return err
	}
	dialog := &kit.Dialog{
		Title: title, OK: "Move", Width: 560, Body: body, OnOK: moveIt,
	}
	dialog.Show(v.hub.Canvas())
}
