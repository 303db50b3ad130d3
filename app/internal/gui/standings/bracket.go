package standings

import (
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/tree"
	"muster/internal/bracket"
	"muster/internal/formats"
)

// bracketPage shows the top cut.
type bracketPage struct{ *tree.Panel }

func bracketTab(hub *screen.Hub) screen.Tab {
	page := bracketPage{tree.NewPanel(func(round, table int) { hub.OnOpenSlip(round, table) })}
	return screen.Tab{Title: "Bracket", Page: page, When: func(s *screen.Snapshot) bool { return len(s.Cuts) > 0 }}
}

func (p bracketPage) Render(s *screen.Snapshot) { p.Set(bracket.Of(formats.Bracket(s.Event))) }
