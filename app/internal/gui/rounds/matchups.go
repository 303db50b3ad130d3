package rounds

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/format/teams"
	"muster/scoring"
)

// squadKeys are the keys of each side's players, in the order of their squad. Any further player is clicked.
var squadKeys = [2]string{"1234567890", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}

// matchUps is the dialog that takes down who plays whom in one match.
type matchUps struct {
	event *scoring.Event
	paper desk.MatchPaper
	// slipped is a wrong key. No other is taken until it is cleared, as those after it would be one place out.
	slipped error
	games   *kit.Grid
	squads  [2]*kit.Grid
	dialog  *kit.Dialog
}

func showMatchUps(hub *screen.Hub, match teams.Match, closed func()) {
	paper, err := desk.NewMatchPaper(hub.Shown.Event, match)
	if !hub.Try(err) {
		return
	}
	m := &matchUps{event: hub.Shown.Event, paper: paper}
	m.games = kit.NewGrid(m.gameRow, kit.Figures("Table", 50), kit.Col{Title: match.Sides[0].Name, Share: 1},
		kit.Col{Width: 24}, kit.Col{Title: match.Sides[1].Name, Share: 1}, kit.Figures("", 110))
	m.games.OnRune, m.games.OnKey = m.typed, m.key
	m.games.OnChoose = func(i int) { m.set(m.paper.Turn(i)) }
	for side := range m.squads {
		grid := kit.NewGrid(func(i int) []kit.Item { return m.squadRow(side, i) },
			kit.Figures("Key", 40), kit.Col{Title: match.Sides[side].Name, Share: 1}, kit.Figures("", 80))
		grid.OnRune, grid.OnKey = m.typed, m.erase
		grid.OnTap = func(i int) { m.name(side, i) }
		grid.OnOpen = grid.OnTap
		m.squads[side] = grid
	}
	rows := func(n int) float32 { return 30 + 29*float32(n) }
	longest := max(len(paper.Squad(0)), len(paper.Squad(1)))
	m.dialog = &kit.Dialog{
		Title: "Match-ups of " + match.Title(), OK: "Save", Width: 720, OnClose: closed,
		Body: kit.Spaced(10, kit.Sized(0, rows(len(paper.Games)), m.games),
			kit.Note("Table by table, type a player's key and their opponent's, as in 2C, or click the names. "+
				"Down passes a table by. Backspace takes back a name.", kit.Muted),
			kit.Sized(0, rows(longest), kit.Row(kit.Grow(m.squads[0]), kit.Grow(m.squads[1])))),
		Extra: []fyne.CanvasObject{kit.NewButton("Take back", m.takeBack)},
		OnOK: func() error {
			if m.slipped != nil {
				return m.slipped
			}
			return hub.Do(m.paper.Action())
		},
	}
	m.set(paper)
	m.dialog.Show(hub.Canvas())
}

func (m *matchUps) set(paper desk.MatchPaper) {
	m.paper = paper
	m.games.Fill(len(paper.Games), paper.At)
	for side, grid := range m.squads {
		grid.Fill(len(paper.Squad(side)), -1)
	}
}

// take shows the paper after a name, or the fault in that name.
func (m *matchUps) take(paper desk.MatchPaper, err error) {
	if m.slipped == nil && err != nil {
		m.slipped = errors.New(err.Error() + " Press Backspace, and go on from the marked table.")
	}
	if m.slipped != nil {
		paper = m.paper
	}
	m.set(paper)
	m.dialog.Refuse(m.slipped)
	kit.Focus(m.games)
}

func (m *matchUps) name(side, i int) { m.take(m.paper.Name(side, m.paper.Squad(side)[i])) }

func (m *matchUps) typed(r rune) {
	if r == ' ' || kit.Repeated() {
		return
	}
	for side, keys := range squadKeys {
		if i := strings.IndexRune(keys, unicode.ToUpper(r)); i >= 0 && i < len(m.paper.Squad(side)) {
			m.name(side, i)
			return
		}
	}
	m.take(m.paper, fmt.Errorf("Nobody has the key %c.", unicode.ToUpper(r)))
}

func (m *matchUps) takeBack() {
	paper := m.paper
	if m.slipped == nil {
		paper = paper.TakeBack()
	}
	m.slipped = nil
	m.take(paper, nil)
}

func (m *matchUps) erase(key fyne.KeyName) bool {
	if key == fyne.KeyBackspace {
		m.takeBack()
	}
	return key == fyne.KeyBackspace
}

// key has Up and Down pass over the games that are settled.
func (m *matchUps) key(key fyne.KeyName) bool {
	by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	if by == 0 {
		return m.erase(key)
	}
	for i := m.paper.At + by; i >= 0 && i < len(m.paper.Games); i += by {
		if m.paper.Games[i].Open() {
			m.set(m.paper.Turn(i))
			break
		}
	}
	return true
}

func (m *matchUps) gameRow(i int) []kit.Item {
	g := m.paper.Games[i]
	seat := func(side int) kit.Item {
		if g.Players[side] == 0 {
			return kit.Item{Text: "empty seat", Tone: kit.Warn}
		}
		item := kit.Item{Text: m.event.Player(g.Players[side]).Name, Tone: kit.Muted}
		if g.Given[side] {
			item.Tone, item.Bold = screen.SeatTone(side+1), true
		}
		return item
	}
	number, state := fmt.Sprint(g.Table), kit.Item{Text: "as it stands", Tone: kit.Muted}
	if g.Table == 0 {
		number = "–"
	}
	if g.Played {
		state.Text = "has a result"
	} else if !g.Open() {
		state = kit.Item{Text: "given", Tone: kit.Good}
	}
	return []kit.Item{{Text: number, Bold: true}, seat(0), {Text: "v", Tone: kit.Muted}, seat(1), state}
}

func (m *matchUps) squadRow(side, i int) []kit.Item {
	id := m.paper.Squad(side)[i]
	key, name := kit.Item{Tone: screen.SeatTone(side + 1), Bold: true}, kit.Item{Text: m.event.Player(id).Name}
	if i < len(squadKeys[side]) {
		key.Text = squadKeys[side][i : i+1]
	}
	at := m.paper.GameOf(id)
	if at < 0 {
		return []kit.Item{key, name, {Text: "reserve", Tone: kit.Warn}}
	}
	if g := m.paper.Games[at]; g.Played || g.Given[side] {
		key.Tone, name.Tone = kit.Muted, kit.Muted
	}
	return []kit.Item{key, name}
}
