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
}

// NewPicker makes a picker. picked runs on Enter or a click, and the search is then cleared.
func NewPicker(hint string, picked func(*scoring.Player)) *Picker {
	p := &Picker{Search: kit.NewEntry(hint)}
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
	p.Search.OnChanged = func(string) { p.Offer(p.event) }
	p.Search.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn && p.Grid.Chosen >= 0 {
			pick(p.Grid.Chosen)
			return true
		}
		// Enter after letters that match nobody must not pass for an answer.
		return p.Grid.Steer(key) || key == fyne.KeyReturn && p.Search.Text != ""
	}
	p.Container = kit.Column(p.Search, kit.Grow(p.Grid))
	return p
}

// Offer lists the players of an event who match what is typed. Nobody is chosen until something is.
func (p *Picker) Offer(e *scoring.Event) {
	p.event, p.found = e, desk.Search(e, p.Search.Text)
	if p.Among != nil {
		p.found = slices.DeleteFunc(p.found, func(player *scoring.Player) bool { return !p.Among(player) })
	}
	p.Grid.Fill(len(p.found), min(len(strings.TrimSpace(p.Search.Text)), 1)-1)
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
