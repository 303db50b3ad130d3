package players

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/internal/say"
)

func (e *everyone) chooseLeague() {
	e.hub.ChooseFile("Take players from a league", []string{season.Extension}, func(path string) {
		var state *season.State
		now := e.hub.Desk.Now
		e.hub.Background("Reading "+filepath.Base(path), func() error {
			file, err := season.Open(path, now)
			if err != nil {
				return err
			}
			state, err = file.Read()
			return errors.Join(err, file.Close())
		}, func(err error) {
			if e.hub.Try(err) {
				showIntake(e.hub, state, e.Focus)
			}
		})
	})
}

// intake lists a league's people, to tick those who are coming.
type intake struct {
	people, shown   []*league.Person
	entered, ticked map[*league.Person]bool
	grid            *kit.Grid
	count           *kit.Text
}

func showIntake(hub *screen.Hub, state *season.State, closed func()) {
	v := &intake{
		people: slices.Clone(state.Season.Table), entered: desk.Entered(hub.Shown.Event, state.Season),
		ticked: map[*league.Person]bool{}, count: kit.NewText("", kit.Style{Bold: true}),
	}
	slices.SortFunc(v.people, func(a, b *league.Person) int {
		return strings.Compare(say.Plain(a.Name), say.Plain(b.Name))
	})
	v.grid = kit.NewGrid(v.row, kit.Col{Title: "Coming", Width: 110}, kit.Col{Title: "Name", Share: 3},
		kit.Col{Title: "Club", Share: 2}, kit.Figures("Events", 70), kit.Figures("Rating", 80))
	v.grid.Blank, v.grid.OnTap = "Nobody in the league fits.", v.toggle
	v.grid.OnRune = func(r rune) {
		if r == ' ' {
			v.toggle(v.grid.Chosen)
		}
	}
	search := kit.NewEntry("Find a name or a club")
	search.OnChanged = v.filter
	search.OnKey = func(key fyne.KeyName) bool {
		if key != fyne.KeyReturn {
			return v.grid.Steer(key)
		}
		// Enter here never closes the dialog. It ticks the one person who fits, and makes room for the next name.
		if len(v.shown) == 1 {
			v.tickShown(true)
			search.SetText("")
		}
		return true
	}
	seed, bar := kit.NewCheck("Seed round 1 by rating", nil), desk.SeedingBar(hub.Shown.Event)
	seed.SetChecked(bar == nil && len(hub.Shown.Ratings) > 0)
	var seeding fyne.CanvasObject = seed
	if bar != nil {
		seeding = kit.Paragraph(bar.Error(), kit.Muted)
	}
	all, none := kit.NewButton("Tick all", func() { v.tickShown(true) }), kit.NewButton("Untick all", func() {
		v.tickShown(false)
	})
	(&kit.Dialog{
		Title: "Players from " + state.Settings.Name, OK: "Take them in", Width: 720, Height: 600, OnClose: closed,
		Body: kit.Column(kit.Row(kit.Grow(search), all, none), kit.Grow(v.grid), v.count, seeding),
		OnOK: func() error { return hub.Do(desk.FromLeague(state.League, v.names(), seed.Checked)) },
	}).Show(hub.Canvas())
	v.filter("")
	kit.Focus(v.grid)
}

func (v *intake) filter(typed string) {
	typed = say.Plain(typed)
	v.shown = slices.DeleteFunc(slices.Clone(v.people), func(p *league.Person) bool {
		return !strings.Contains(say.Plain(p.Name+" "+p.Club), typed)
	})
	v.grid.Fill(len(v.shown), 0)
	v.refresh()
}

func (v *intake) toggle(i int) {
	if i >= 0 && i < len(v.shown) {
		v.ticked[v.shown[i]] = !v.ticked[v.shown[i]]
		v.refresh()
	}
}

func (v *intake) tickShown(on bool) {
	for _, p := range v.shown {
		v.ticked[p] = on
	}
	v.refresh()
}

func (v *intake) refresh() {
	v.count.Set(fmt.Sprintf("%d ticked. Click a row, or press Space, to tick it.", len(v.names())))
	v.grid.Refresh()
}

func (v *intake) names() (names []string) {
	for _, p := range v.people {
		if v.ticked[p] && !v.entered[p] {
			names = append(names, p.Name)
		}
	}
	return names
}

func (v *intake) row(i int) []kit.Item {
	p, coming, rating := v.shown[i], kit.Item{Text: "no", Tone: kit.Muted}, "unrated"
	switch {
	case v.entered[p]:
		coming.Text = "already in"
	case v.ticked[p]:
		coming = kit.Item{Text: "yes", Tone: kit.Good, Bold: true}
	}
	if len(p.Games) > 0 {
		rating = fmt.Sprintf("%.0f", p.Rating)
	}
	return []kit.Item{
		coming, {Text: p.Name, Bold: coming.Bold}, {Text: p.Club}, {Text: fmt.Sprint(len(p.Results))}, {Text: rating},
	}
}
