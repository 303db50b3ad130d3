package players

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/paperwork"
	"muster/internal/say"
	"muster/scoring"
)

// paperworkTab lists who has paid and sent an army list, beside the list of one of them.
type paperworkTab struct {
	hub   *screen.Hub
	names *lookup.List[*scoring.Player]
	// shown is 0 while nobody is chosen.
	shown scoring.PlayerID
	owing desk.Owing

	count, title, state, text                  *kit.Text
	reveal, paid, teamPaid, edit, check, clear *kit.Button
	buttons, content                           *fyne.Container
}

func newPaperwork(hub *screen.Hub) *paperworkTab {
	p := &paperworkTab{
		hub: hub, count: kit.NewText("", kit.Style{Tone: kit.Muted}), title: kit.Caption(""),
		state: kit.Paragraph("", kit.Muted), text: kit.Paragraph("", kit.Ink),
	}
	p.names = lookup.New("Find a player", lookup.Source[*scoring.Player]{
		Find: func(typed string) []*scoring.Player { return desk.SearchSquads(hub.Shown.Event, typed) },
		Near: func(typed string) []*scoring.Player { return desk.Near(hub.Shown.Event, typed) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(hub.Shown.Event, id) },
		Who:  who, Row: p.row,
	}, kit.Col{Title: "Name", Share: 3}, kit.Col{Title: "Fee", Width: 80}, kit.Col{Title: "Army list", Share: 1})
	p.names.OnChoose = func(player *scoring.Player) { p.show(player.ID) }
	p.names.OnOpen = func(player *scoring.Player) {
		p.show(player.ID)
		kit.Focus(p.edit)
	}
	button := func(label string, action func(scoring.Paperwork) desk.Action) *kit.Button {
		return kit.NewButton(label, func() {
			action := action(paperwork.Of(hub.Shown.Event, p.shown))
			p.back()
			hub.Try(hub.Do(action))
		})
	}
	p.paid = button("", func(w scoring.Paperwork) desk.Action { return desk.SetPaid(w.Player, !w.Paid) })
	p.teamPaid = button("Mark the team as paid", func(w scoring.Paperwork) desk.Action {
		return desk.SetTeamPaid(hub.Shown.Membership()[w.Player])
	})
	p.check = button("", func(w scoring.Paperwork) desk.Action { return desk.CheckList(w.Player, !w.Checked) })
	p.clear = button("Remove the list", func(w scoring.Paperwork) desk.Action { return desk.RemoveList(w.Player) })
	p.edit, p.reveal = kit.NewButton("", p.askForList), kit.NewButton("", p.askToReveal)
	p.buttons = kit.Flow(p.paid, p.edit, p.check, p.clear, p.teamPaid)
	bar := kit.Row(kit.Grow(p.count), kit.NewButton("Import a folder of lists…", p.importFolder), p.reveal)
	left := kit.Column(p.names.Search, p.names.Note, kit.Grow(p.names.Grid))
	right := kit.Column(p.title, p.state, p.buttons, kit.Grow(kit.Scroll(kit.Column(p.text))))
	p.content = kit.Spaced(10, bar, kit.Grow(kit.Row(kit.Grow(kit.Card(left)), kit.Grow(kit.Card(right)))))
	return p
}

func (p *paperworkTab) Content() fyne.CanvasObject { return p.content }

func (p *paperworkTab) Focus() { kit.Focus(p.names.Search) }

func (p *paperworkTab) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.back()
	}
}

// back readies the search for the next name.
func (p *paperworkTab) back() {
	shown := p.shown
	p.names.Clear()
	p.names.Point(shown)
	p.show(shown)
	p.Focus()
}

func (p *paperworkTab) Render(s *screen.Snapshot) {
	var paid, lists, checked int
	for _, w := range s.Paperwork {
		paid, lists, checked = paid+one(w.Paid), lists+one(w.HasList()), checked+one(w.Checked)
	}
	seen := either(s.Settings.Lists.Revealed, "anyone can read them", "hidden from players")
	if desk.RevealsLists(s.Event) {
		seen = "hidden until round 1"
	}
	p.count.Set(view.Dotted(fmt.Sprintf("%d of %d paid", paid, len(s.Players)), say.Count(lists, "list", "lists"),
		fmt.Sprint(checked, " checked"), seen))
	p.reveal.SetText(either(s.Settings.Lists.Revealed, "Hide the lists", "Reveal the lists…"))
	p.owing = desk.OwingIn(s.Event)
	p.names.Reload()
	p.show(p.shown)
}

func one(counts bool) int { return either(counts, 1, 0) }

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func (p *paperworkTab) row(player *scoring.Player) []kit.Item {
	s := p.hub.Shown
	w, fee, list := paperwork.Of(s.Event, player.ID), kit.Item{}, kit.Item{}
	if w.Paid {
		fee = kit.Item{Text: "paid", Tone: kit.Good}
	} else if p.owing.Fee[player.ID] {
		fee = kit.Item{Text: "not paid", Tone: kit.Warn}
	}
	late := either(s.Settings.Lists.OnTime(w), "", "late")
	switch _, waits := s.WaitingList(player.ID); {
	case waits:
		list = kit.Item{Text: "sent by phone", Tone: kit.Warn}
	case w.Checked:
		list = kit.Item{Text: view.Dotted("checked", late), Tone: kit.Good}
	case w.HasList():
		list = kit.Item{Text: view.Dotted("to check", late)}
	case p.owing.List[player.ID]:
		list = kit.Item{Text: "no list", Tone: kit.Warn}
	}
	name := doubles.Billing(s.Event, player)
	if team := teams.Of(s.Event, player.ID); team != nil {
		name = view.Dotted(name, team.Name)
	}
	return []kit.Item{{Text: name, Bold: true}, fee, list}
}

func (p *paperworkTab) show(id scoring.PlayerID) {
	s := p.hub.Shown
	player, w := s.Player(id), paperwork.Of(s.Event, id)
	title, state, text := "Fees and army lists", "Choose a name to mark them as paid, or to paste their list.", ""
	p.shown = 0
	sent, waits := s.WaitingList(id)
	if player != nil {
		p.shown, title, state = id, player.Name, "No list yet."
	}
	switch {
	case waits:
		state = "This came from their phone on " + sent.Day.Words() + ", and waits for you to accept it."
		text = sent.Responses
	case w.HasList():
		state = "Received on " + w.Received.Words() + either(s.Settings.Lists.OnTime(w), ".", ", which is late.")
		text = cmp.Or(w.List, "Handed in on paper.")
	}
	p.title.Set(title)
	p.state.Set(state)
	p.text.Set(text)
	p.paid.SetText(either(w.Paid, "Mark as not paid", "Mark as paid"))
	p.edit.SetText(either(waits, "Accept the list…", either(w.HasList(), "Change the list…", "Add a list…")))
	p.check.SetText(either(w.Checked, "Mark as not checked", "Mark as checked"))
	kit.Reveal(player != nil, p.buttons)
	kit.Reveal(teams.Of(s.Event, id) != nil, p.teamPaid)
	kit.Reveal(w.HasList() && !waits, p.check, p.clear)
	kit.Settle(p.content)
}
