package phones

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// players lists who has opened their card, and shows or replaces one.
type players struct {
	service       *Service
	rows          []*scoring.Player
	opened        map[scoring.PlayerID]bool
	search        *kit.Entry
	unopened      *kit.Check
	list          *kit.Grid
	count         *kit.Text
	show, replace *kit.Button
	content       *fyne.Container
}

func newPlayers(service *Service) *players {
	p := &players{service: service, search: kit.NewEntry("Find a player"), count: kit.Note("", kit.Muted)}
	p.list = newCardList(func(i int) []kit.Item { return cardRow(p.rows[i].Name, p.opened[p.rows[i].ID]) })
	p.list.OnChoose = func(int) { p.allow() }
	p.list.OnOpen = func(int) { p.showChosen() }
	p.unopened = kit.NewCheck("Never opened", func(bool) { p.Render(service.hub.Shown) })
	p.search.OnChanged = func(string) {
		p.list.Chosen = -1
		p.Render(service.hub.Shown)
		// Only a search that fits one player chooses, so that Enter never shows a card to the wrong person.
		if len(p.rows) == 1 {
			p.list.Choose(0)
		}
	}
	p.search.OnKey = func(key fyne.KeyName) bool { return p.list.Steer(key) || onEnter(p.showChosen)(key) }
	p.show, p.replace = kit.NewButton("Show card", p.showChosen), kit.NewButton("Replace…", p.askToReplace)
	p.count.Align = fyne.TextAlignTrailing
	p.content = kit.Column(kit.Row(kit.Grow(p.search), p.unopened), kit.Grow(p.list),
		kit.Row(p.show, p.replace, kit.Grow(p.count)))
	return p
}

func (p *players) Content() fyne.CanvasObject { return p.content }

func (p *players) Render(s *screen.Snapshot) {
	p.opened = map[scoring.PlayerID]bool{}
	for _, card := range s.Cards() {
		if p.service.status.Opened[card.Code] {
			p.opened[card.Player] = true
		}
	}
	was := p.chosen()
	p.rows = slices.DeleteFunc(desk.Search(s.Event, p.search.Text), func(player *scoring.Player) bool {
		return p.unopened.Checked && p.opened[player.ID]
	})
	switch {
	case len(s.Players) == 0:
		p.list.Blank = "There are no players yet"
	case p.search.Text != "":
		p.list.Blank = "Nobody fits that"
	default:
		p.list.Blank = "Everyone has opened their card"
	}
	p.list.Fill(len(p.rows), slices.IndexFunc(p.rows, func(row *scoring.Player) bool {
		return was != nil && row.ID == was.ID
	}))
	p.count.Set(fmt.Sprintf("%d of %d opened", len(p.opened), len(s.Players)))
	p.allow()
}

func (p *players) allow() { kit.Allow(p.chosen() != nil, p.show, p.replace) }

func (p *players) chosen() *scoring.Player {
	if p.list.Chosen < 0 {
		return nil
	}
	return p.rows[p.list.Chosen]
}

func (p *players) showChosen() {
	if player := p.chosen(); player != nil {
		p.service.hub.Try(p.showCardOf(player.ID))
	} else {
		p.service.hub.OnSay("Choose one player: type more of the name, or press Down.", kit.Bad)
	}
}

func (p *players) showCardOf(id scoring.PlayerID) error {
	hub := p.service.hub
	cards, err := hub.Desk.Cards()
	if hub.After("", err) != nil {
		return err
	}
	i := slices.IndexFunc(cards, func(card desk.Holder) bool { return card.Player == id })
	if i < 0 {
		return errors.New("That player is no longer in the event.")
	}
	// The next in the queue is found by typing over this name.
	p.Focus()
	showCard(p.service, cards[i])
	return nil
}

// Focus implements screen.Focuser.
func (p *players) Focus() {
	kit.Unfocus(p.search)
	kit.Focus(p.search)
}

func (p *players) askToReplace() {
	hub, player, replaced := p.service.hub, p.chosen(), false
	(&kit.Dialog{
		Title: "Replace the card of " + player.Name + "?", OK: "Replace", Danger: true, Deliberate: true,
		Body: kit.Paragraph("The old card stops working at once, and the new one is shown. This cannot be undone.", kit.Ink),
		OnOK: func() error {
			err := hub.After("Replaced the card of "+player.Name, hub.Desk.ReplaceCard(player.ID))
			replaced = err == nil
			return err
		},
		OnClose: func() {
			if replaced {
				hub.Try(p.showCardOf(player.ID))
			}
		},
	}).Show(hub.Canvas())
}
