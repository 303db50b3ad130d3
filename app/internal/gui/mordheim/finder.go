package mordheim

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

// finder is the list of players under its search box.
type finder struct {
	event  *scoring.Event
	listed []*scoring.Player
	// picked is true once a row has been chosen from what the search lists.
	picked bool
	enter  func()

	search  *kit.Entry
	note    *kit.Text
	list    *kit.Grid
	content *fyne.Container
}

// newFinder calls show with the chosen player, or nil, and enter when the keyboard is to go to their warband.
func newFinder(row func(*scoring.Player) []kit.Item, show func(*scoring.Player), enter func()) *finder {
	f := &finder{enter: enter, search: kit.NewEntry("Find a player"), note: kit.Note("", kit.Warn)}
	f.list = kit.NewGrid(func(i int) []kit.Item { return row(f.listed[i]) },
		kit.Col{Share: 1}, kit.Col{Width: 72, Align: fyne.TextAlignTrailing})
	f.list.Lines, f.list.Blank = 2, "Nobody by that name"
	f.list.OnChoose = func(i int) {
		f.picked = true
		f.note.Set("")
		show(f.listed[i])
	}
	f.list.OnOpen = func(int) { enter() }
	f.search.OnChanged = func(string) {
		f.picked = false
		f.note.Set("")
		show(f.fill(f.event, 0))
	}
	f.search.OnKey = f.key
	f.content = kit.Column(f.search, f.note, kit.Grow(f.list))
	return f
}

// fill lists the players who match the search, and chooses the one to keep or else the first. It gives nil for none.
func (f *finder) fill(e *scoring.Event, keep scoring.PlayerID) *scoring.Player {
	f.event, f.listed = e, desk.Search(e, f.search.Text)
	i := max(slices.IndexFunc(f.listed, func(player *scoring.Player) bool { return player.ID == keep }), 0)
	f.list.Fill(len(f.listed), i)
	if len(f.listed) == 0 {
		return nil
	}
	return f.listed[i]
}

func (f *finder) clear() {
	f.search.Text, f.picked = "", false
	f.search.Refresh()
	f.note.Set("")
}

// key lets Enter open only a player who was named or picked.
func (f *finder) key(key fyne.KeyName) bool {
	if key != fyne.KeyReturn {
		steered := f.list.Steer(key)
		f.picked = f.picked || steered && len(f.listed) > 0
		return steered
	}
	typed := strings.TrimSpace(f.search.Text)
	exact := slices.IndexFunc(f.listed, func(p *scoring.Player) bool { return scoring.Key(p.Name) == scoring.Key(typed) })
	switch {
	case f.picked || typed != "" && len(f.listed) == 1:
		f.enter()
	case typed == "":
	case exact >= 0:
		f.list.Choose(exact)
		f.enter()
	default:
		if len(f.listed) > 0 {
			f.note.Set("Several match. Type more, or choose with Down.")
		}
		f.search.TypedShortcut(&fyne.ShortcutSelectAll{})
		kit.Settle(f.content)
	}
	return true
}

// advice is for a search that found nobody.
func (f *finder) advice() string {
	near := kit.Labels(desk.Near(f.event, f.search.Text), func(p *scoring.Player) string { return p.Name })
	if len(near) == 0 {
		return "Escape clears the search."
	}
	return "Nearest: " + say.List(near) + ". Escape clears the search."
}
