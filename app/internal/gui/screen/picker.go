package screen

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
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
	found []*scoring.Player
	miss  *kit.Text
}

// NewPicker makes a picker. picked runs on Enter or a click, and the search is then cleared.
func NewPicker(hint string, picked func(*scoring.Player)) *Picker {
	p := &Picker{Search: kit.NewEntry(hint), miss: kit.Paragraph("", kit.Warn)}
	p.Grid = kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: p.found[i].Name}, {Text: p.found[i].Club, Tone: kit.Muted}}
	}, kit.Col{Share: 3}, kit.Col{Share: 2})
	pick := func(i int) {
		player := p.found[i]
		p.Search.SetText("")
		kit.Focus(p.Search)
		picked(player)
	}
	p.Grid.Blank, p.Grid.OnOpen, p.Grid.OnTap = "Nobody by that name", pick, pick
	p.Search.OnChanged = func(string) {
		p.Grid.Chosen = -1
		p.Offer(p.event)
	}
	p.Search.OnKey = func(key fyne.KeyName) bool {
		switch {
		case key != fyne.KeyReturn:
			return p.Grid.Steer(key)
		case p.Grid.Chosen >= 0:
			pick(p.Grid.Chosen)
			return true
		}
		// Enter after letters that match nobody must not pass for an answer. The second try replaces them.
		p.Search.TypedShortcut(&fyne.ShortcutSelectAll{})
		return p.Search.Text != ""
	}
	p.Container = kit.Column(p.Search, p.miss, kit.Grow(p.Grid))
	return p
}

// Offer lists the players of an event who match what is typed, or else those whose names are near it.
// Whoever was chosen stays so. Otherwise the first match is, but never a near name, nor anyone before a search.
func (p *Picker) Offer(e *scoring.Event) {
	var was scoring.PlayerID
	if p.Grid.Chosen >= 0 {
		was = p.found[p.Grid.Chosen].ID
	}
	typed := strings.TrimSpace(p.Search.Text)
	matches := p.offered(desk.Search(e, typed))
	p.event, p.found = e, matches
	p.miss.Set("")
	if len(matches) == 0 {
		p.found = p.offered(desk.Near(e, typed))
	}
	if len(p.found) > len(matches) {
		p.miss.Set("No match. Down goes to these near names.")
	}
	chosen := slices.IndexFunc(p.found, func(player *scoring.Player) bool { return player.ID == was })
	if was == 0 && typed != "" && len(matches) > 0 {
		chosen = 0
	}
	p.Grid.Fill(len(p.found), chosen)
	kit.Settle(p.Container)
}

func (p *Picker) offered(players []*scoring.Player) []*scoring.Player {
	return slices.DeleteFunc(players, func(player *scoring.Player) bool { return p.Among != nil && !p.Among(player) })
}

// PickPlayer asks for one player in a dialog. among may be nil. picked runs once the dialog has gone.
func (h *Host) PickPlayer(title string, among func(*scoring.Player) bool, picked func(*scoring.Player)) {
	dialog := &kit.Dialog{Title: title, Height: 440}
	picker := NewPicker("A few letters of the name, then Enter", func(p *scoring.Player) {
		dialog.Close()
		picked(p)
	})
	picker.Among, dialog.Body = among, picker.Container
	picker.Offer(h.Now.Event)
	dialog.Show(h.Canvas())
}
