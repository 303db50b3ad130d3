package public

import (
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/tree"
)

// bracketPage shows as much of the top cut as players may see.
type bracketPage struct {
	*tree.Panel
	of *View
}

func (v *View) bracketTab() screen.Tab {
	return screen.Tab{
		Title: "Bracket", Page: bracketPage{tree.NewPanel(nil), v},
		When: func(*screen.Snapshot) bool { return !v.hall.Bracket().Empty() },
	}
}

func (p bracketPage) Render(*screen.Snapshot) { p.Set(p.of.hall.Bracket()) }
