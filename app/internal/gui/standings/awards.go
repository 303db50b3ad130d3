package standings

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/ceremony"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// awards has the podium, the reading and its reveal, beside the organiser's list.
type awards struct {
	hub             *screen.Hub
	reading         *list[ceremony.Line]
	prizes          *list[scoring.Prize]
	podium          [3]*kit.Text
	next, back, end *kit.Button
	step            int
	content         *fyne.Container
}

func newAwards(hub *screen.Hub) screen.Page {
	a := &awards{hub: hub}
	a.reading = newList(listing[ceremony.Line]{
		about: "In the order to read them out.", blank: "There are no awards until a result is in",
		load: func(s *screen.Snapshot) []ceremony.Line { return ceremony.Reading(s.Event) },
		same: func(a, b ceremony.Line) bool { return a.Key() == b.Key() },
		row: func(l ceremony.Line) []kit.Item {
			return []kit.Item{
				{Text: l.Title, Bold: l.Place > 0}, {Text: l.Winner, Bold: true}, {Text: l.Detail, Tone: kit.Muted},
			}
		},
		cols: []kit.Col{{Title: "Award", Share: 3}, {Title: "Winner", Share: 3}, {Title: "For", Share: 3}},
	})
	a.next, a.back = kit.Primary("", a.advance), kit.NewButton("Back", func() { a.move(-1) })
	a.end = kit.NewButton("End", func() { a.move(-a.step) })
	a.prizes = newList(listing[scoring.Prize]{
		about: "Your list, the greatest first.", load: offered, same: samePrize, row: a.prizeRow,
		cols: []kit.Col{{Title: "Prize", Share: 3}, {Share: 1}},
	})
	a.prizes.grid.OnOpen = func(int) { a.toggle() }
	steps := kit.Row()
	for _, i := range []int{1, 0, 2} {
		a.podium[i] = kit.NewText("", kit.Style{Size: kit.Large, Bold: true, Align: fyne.TextAlignCenter})
		place := kit.NewText(scoring.Ordinal(i+1), kit.Style{Bold: true, Tone: kit.Rail, Align: fyne.TextAlignCenter})
		step := kit.Band([]kit.Tone{kit.Gold, kit.Silver, kit.Bronze}[i], kit.Pad(0, float32(14-7*i), place))
		steps.Add(kit.Grow(kit.Column(kit.Space(), a.podium[i], step)))
	}
	tools := kit.Flow(kit.NewButton("On or off", a.toggle), kit.NewButton("Up", func() { a.shift(-1) }),
		kit.NewButton("Down", func() { a.shift(1) }), kit.NewButton("Add…", func() { a.edit(scoring.Prize{}) }),
		kit.NewButton("Change…", func() { a.edit(a.chosen()) }))
	// The first button keeps its width as its words change, or Back would come under a pointer that has not moved.
	reveal := kit.Flow(kit.Sized(190, 0, a.next), a.back, a.end)
	a.content = kit.Row(
		kit.Share(2, kit.Column(kit.Card(steps), kit.Grow(a.reading.content), reveal)),
		kit.Share(1, kit.Sized(320, 0, kit.Column(kit.Grow(a.prizes.content), tools))))
	return a
}

func (a *awards) move(by int) bool { return a.hub.Try(a.hub.After("", a.hub.Desk.Reveal(by))) }

// advance takes the reveal one step on, and leaves the keyboard where Space or Enter takes the next.
func (a *awards) advance() {
	starting := a.step == 0
	if !a.move(1) {
		return
	}
	if !a.next.Disabled() {
		kit.Focus(a.next)
	}
	if starting {
		a.hub.OnProject()
	}
}

func offered(s *screen.Snapshot) []scoring.Prize {
	return slices.DeleteFunc(s.PrizeList(), func(p scoring.Prize) bool { return p.Kind.ForTeams() && !teams.On(s.Event) })
}

func samePrize(a, b scoring.Prize) bool { return a.Kind == b.Kind && a.Title == b.Title }

func (a *awards) prizeRow(p scoring.Prize) []kit.Item {
	title := a.hub.Shown.PrizeTitle(p)
	if p.Off {
		return []kit.Item{{Text: title, Tone: kit.Muted}, {Text: "off", Tone: kit.Warn}}
	}
	return []kit.Item{{Text: title}, {}}
}

func (a *awards) Content() fyne.CanvasObject { return a.content }
func (a *awards) Focus()                     { a.reading.Focus() }

func (a *awards) Render(s *screen.Snapshot) {
	a.reading.Render(s)
	a.prizes.Render(s)
	names := [3]string{"–", "–", "–"}
	for _, l := range a.reading.rows {
		if l.Place > 0 {
			names[l.Place-1] = l.Winner
		}
	}
	for i, name := range names {
		a.podium[i].Set(name)
	}
	_, a.step = s.RevealStep()
	a.next.SetText("Reveal on the projector")
	if a.step > 0 {
		a.next.SetText([]string{"Next prize", "Show the winner"}[a.step%2])
		a.reading.grid.Choose((a.step - 1) / 2)
	}
	kit.Allow(a.step < 2*len(a.reading.rows), a.next)
	kit.Allow(a.step > 0, a.back, a.end)
}

func (a *awards) chosen() scoring.Prize {
	if i := a.prizes.grid.Chosen; i >= 0 && i < len(a.prizes.rows) {
		return a.prizes.rows[i]
	}
	return scoring.Prize{}
}

func (a *awards) toggle() {
	list, p := a.hub.Shown.PrizeList(), a.chosen()
	if i := slices.Index(list, p); i >= 0 {
		list[i].Off = !p.Off
		a.hub.Try(a.hub.Do(desk.SetPrizes("Switched the award "+a.hub.Shown.PrizeTitle(p)+" on or off", list)))
	}
}

func (a *awards) shift(by int) {
	list, p, to := a.hub.Shown.PrizeList(), a.chosen(), a.prizes.grid.Chosen+by
	if i := slices.Index(list, p); i >= 0 && to >= 0 && to < len(a.prizes.rows) {
		j := slices.Index(list, a.prizes.rows[to])
		list[i], list[j] = list[j], list[i]
		a.hub.Try(a.hub.Do(desk.SetPrizes("Moved the award "+a.hub.Shown.PrizeTitle(p), list)))
	}
}

// ways lists how an award of the organiser's own can be decided, with a label for each.
func ways(e *scoring.Event) (all []scoring.Prize, labels []string) {
	all = []scoring.Prize{
		{Kind: scoring.ChosenPrize}, {Kind: scoring.VPPrize}, {Kind: scoring.KillsPrize}, {Kind: scoring.OverallPrize},
		{Kind: scoring.PaintPrize}, {Kind: scoring.SportsPrize},
	}
	word := e.Game.Profile().Say
	labels = []string{"My choice, later", word("Most VP"), word("Most kills"), "Best overall", "Best paint", "Best sports"}
	for _, t := range e.Teams {
		all, labels = append(all, scoring.Prize{Kind: scoring.TeamChosenPrize, Team: t.ID}), append(labels, "Team: "+t.Name)
	}
	for _, p := range desk.Search(e, "") {
		all, labels = append(all, scoring.Prize{Kind: scoring.ChosenPrize, Player: p.ID}), append(labels, p.Name)
	}
	return all, labels
}

// edit changes an award of the organiser's own, or adds one when given the zero Prize.
func (a *awards) edit(old scoring.Prize) {
	if old.Kind != "" && old.Title == "" {
		kit.Tell(a.hub.Canvas(), a.hub.Shown.PrizeTitle(old), "A usual award can be moved or switched off. "+
			"Its rules are under Event, Scoring.")
		return
	}
	all, labels := ways(a.hub.Shown.Event)
	name, way, remove := kit.Filled(old.Title), kit.NewSelect(nil, nil), kit.NewCheck("Remove this award", nil)
	way.Offer(labels, max(slices.Index(all, scoring.Prize{Kind: old.Kind, Player: old.Player, Team: old.Team}), 0))
	kit.Reveal(old.Title != "", remove)
	(&kit.Dialog{
		Title: "Your own award", OK: "Save", Body: kit.Column(kit.Field("Name", name), kit.Field("Goes to", way), remove),
		OnOK: func() error {
			list, p := a.hub.Shown.PrizeList(), all[way.SelectedIndex()]
			p.Title, p.Off = name.Text, old.Off
			switch i := slices.Index(list, old); {
			case i >= 0 && remove.Checked:
				return a.hub.Do(desk.SetPrizes("Removed the award "+old.Title, slices.Delete(list, i, i+1)))
			case say.Tidy(p.Title) == "":
				return errors.New("An award needs a name.")
			case i < 0:
				list = append(list, p)
			default:
				list[i] = p
			}
			return a.hub.Do(desk.SetPrizes("Saved the award "+p.Title, list))
		},
	}).Show(a.hub.Canvas())
}
