package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/internal/doubles"
	"muster/scoring"
)

// Picker finds a player from a few letters: a search box over the names that match.
type Picker struct {
	*fyne.Container
	Search *kit.Entry
	Grid   *kit.Grid
	// Among, when set, limits who is offered.
	Among func(*scoring.Player) bool
	event *scoring.Event
	names *lookup.List[*scoring.Player]
}

// NewPicker makes a picker. picked runs on a click, or on Enter once one player is meant. The search is then cleared.
func NewPicker(hint string, picked func(*scoring.Player)) *Picker {
	p := &Picker{}
	names := lookup.New(hint, lookup.Source[*scoring.Player]{
		Find: func(typed string) []*scoring.Player { return p.offered(desk.Search(p.event, typed)) },
		Near: func(typed string) []*scoring.Player { return p.offered(desk.Near(p.event, typed)) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(p.event, id) },
		Who:  func(player *scoring.Player) (scoring.PlayerID, string) { return player.ID, player.Name },
		Row: func(player *scoring.Player) []kit.Item {
			return []kit.Item{{Text: doubles.Billing(p.event, player)}, {Text: player.Club, Tone: kit.Muted}}
		},
	}, kit.Col{Share: 3}, kit.Col{Share: 2})
	p.names, p.Search, p.Grid = names, names.Search, names.Grid
	p.Container = kit.Column(p.Search, names.Note, kit.Grow(p.Grid))
	names.OnOpen = func(player *scoring.Player) {
		names.Clear()
		kit.Focus(p.Search)
		picked(player)
	}
	names.OnList = func() { kit.Settle(p.Container) }
	names.OnFail = func(string) { kit.Settle(p.Container) }
	p.Grid.Blank, p.Grid.OnTap = "Nobody by that name", p.Grid.OnOpen
	listKey := p.Search.OnKey
	p.Search.OnKey = func(key fyne.KeyName) bool {
		// Enter with nothing typed or chosen is for the dialog around the picker.
		idle := key == fyne.KeyReturn && p.Search.Text == "" && p.Grid.Chosen < 0
		return !idle && listKey(key)
	}
	return p
}

// Offer lists the players of an event who match what is typed, or else those whose names are near it.
// Whoever was chosen stays so.
func (p *Picker) Offer(e *scoring.Event) {
	p.event = e
	p.names.Reload()
}

func (p *Picker) offered(players []*scoring.Player) []*scoring.Player {
	return slices.DeleteFunc(players, func(player *scoring.Player) bool { return p.Among != nil && !p.Among(player) })
}

// PickPlayer asks for one player in a dialog. among may be nil. picked runs once the dialog has gone.
func (h *Hub) PickPlayer(title string, among func(*scoring.Player) bool, picked func(*scoring.Player)) {
	dialog := &kit.Dialog{Title: title, Height: 440}
	picker := NewPicker("A few letters of the name, then Enter", func(p *scoring.Player) {
		dialog.Close()
		picked(p)
	})
	picker.Among, dialog.Body = among, picker.Container
	picker.Offer(h.Shown.Event)
	dialog.Show(h.Canvas())
}
