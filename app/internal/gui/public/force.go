package public

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// The tabs at the right of a player's page.
const (
	gameSide = iota
	forceSide
)

// forceCard shows what a player carries through a campaign, such as their warband.
type forceCard struct {
	body    *fyne.Container
	scroll  *container.Scroll
	content *fyne.Container
}

func newForceCard() *forceCard {
	c := &forceCard{body: kit.Column()}
	c.scroll = kit.Scroll(c.body)
	c.content = kit.Card(c.scroll)
	return c
}

func (c *forceCard) show(force *view.Force) {
	parts := []fyne.CanvasObject{kit.Spaced(2, eyebrow(strings.ToUpper(force.Type)),
		heading(force.Name, kit.Large, kit.Ink), kit.Paragraph(force.Summary(), kit.Accent))}
	for _, m := range force.Members {
		name := kit.NewText(m.Name, kit.Style{Bold: true})
		figures := kit.Label(fmt.Sprintf("%d XP · rating %d", m.Experience, m.Rating))
		parts = append(parts, kit.Spaced(0, kit.Row(kit.Grow(name), figures),
			kit.Paragraph(view.Dotted(m.Role, m.Equipment, m.Notes), kit.Muted)))
	}
	for _, list := range force.Lists {
		parts = append(parts, kit.Spaced(2, eyebrow(strings.ToUpper(list.Title)),
			kit.Paragraph(strings.Join(list.Lines, "\n"), kit.Ink)))
	}
	kit.Put(c.body, parts...)
}

// showForce offers the tab of the force and the army lists, unless there are neither.
func (p *playerPage) showForce(force *view.Force, lists []view.ArmyList) {
	kit.Put(p.force.body)
	p.side.Titles[forceSide] = "Army lists"
	if force != nil {
		p.side.Titles[forceSide] = force.Word
		p.force.show(force)
	}
	p.force.addLists(lists)
	offered := force != nil || len(lists) > 0
	if !offered {
		p.side.Chosen = gameSide
	}
	kit.Reveal(offered, p.side)
	p.showSide()
}

// showSide leaves the keyboard with the list of games, where the next player can start typing.
func (p *playerPage) showSide() {
	kit.Reveal(p.side.Chosen == gameSide, p.game.content)
	kit.Reveal(p.side.Chosen == forceSide, p.force.content)
	p.side.Refresh()
	kit.Settle(p.content)
	if kit.HasFocus(p.side) {
		kit.Focus(p.games)
	}
}

// key turns to the force with Right, and back to the game with Left.
func (p *playerPage) key(key fyne.KeyName) bool {
	side, turns := map[fyne.KeyName]int{fyne.KeyLeft: gameSide, fyne.KeyRight: forceSide}[key]
	if !turns || !p.side.Visible() {
		return p.game.page(key)
	}
	p.side.Choose(side)
	return true
}
