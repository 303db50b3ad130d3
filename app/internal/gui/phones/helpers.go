package phones

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// helpers names and revokes those who may send any table's slip.
type helpers struct {
	service      *Service
	rows         []desk.Holder
	name         *kit.Entry
	fault        *kit.Text
	list         *kit.Grid
	show, revoke *kit.Button
	content      *fyne.Container
}

func newHelpers(service *Service) *helpers {
	h := &helpers{service: service, name: kit.NewEntry("A helper's name"), fault: kit.Paragraph("", kit.Bad)}
	h.list = newCardList(func(i int) []kit.Item { return cardRow(h.rows[i].Name, service.status.Opened[h.rows[i].Code]) })
	h.list.Blank = "No helpers yet"
	h.list.OnChoose = func(int) { h.allow() }
	h.list.OnOpen = func(i int) { showCard(service, h.rows[i]) }
	h.name.OnKey = func(key fyne.KeyName) bool { return h.list.Steer(key) || onEnter(h.add)(key) }
	h.show = kit.NewButton("Show card", func() { h.list.OnOpen(h.list.Chosen) })
	h.revoke = kit.NewButton("Revoke…", h.askToRevoke)
	h.content = kit.Column(kit.Row(kit.Grow(h.name), kit.NewButton("Add", h.add)), h.fault,
		kit.Note("A helper's phone can send the slip of any table, check players in and mark paint. "+
			"It all waits for you to accept it.", kit.Muted),
		kit.Grow(h.list), kit.Row(h.show, h.revoke))
	return h
}

func (h *helpers) Content() fyne.CanvasObject { return h.content }

func (h *helpers) Render(s *screen.Snapshot) {
	var was desk.Holder
	if h.list.Chosen >= 0 {
		was = h.rows[h.list.Chosen]
	}
	h.rows = s.Helpers()
	h.list.Fill(len(h.rows), slices.Index(h.rows, was))
	h.allow()
}

func (h *helpers) allow() { kit.Allow(h.list.Chosen >= 0, h.show, h.revoke) }

// add names a helper, and shows their card.
func (h *helpers) add() {
	hub, name := h.service.hub, say.Tidy(h.name.Text)
	err := hub.After("Added the helper "+name, hub.Desk.AddHelper(name))
	h.fault.SetError(err)
	kit.Settle(h.content)
	if err != nil {
		return
	}
	h.name.SetText("")
	if i := slices.IndexFunc(h.rows, func(row desk.Holder) bool { return row.Name == name }); i >= 0 {
		h.list.Choose(i)
		showCard(h.service, h.rows[i])
	}
}

func (h *helpers) askToRevoke() {
	hub, helper := h.service.hub, h.rows[h.list.Chosen]
	(&kit.Dialog{
		Title: "Revoke the card of " + helper.Name + "?", OK: "Revoke", Danger: true, Deliberate: true,
		Body: kit.Paragraph("It stops working at once. Whatever it has sent that you have not accepted is dropped. "+
			"This cannot be undone.", kit.Ink),
		OnOK:    func() error { return hub.After("Revoked "+helper.Name, hub.Desk.RevokeHelper(helper.Code)) },
		OnClose: func() { kit.Focus(h.name) },
	}).Show(hub.Canvas())
}
