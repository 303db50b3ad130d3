package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// The states of an action that is no longer in force.
const (
	undone    = "undone"
	abandoned = "abandoned"
)

// history is the History tab.
type history struct {
	hub *screen.Hub
	// lines are the newest first.
	lines                []desk.HistoryLine
	grid                 *kit.Grid
	heading, words       *kit.Text
	undo, redo           *kit.Button
	undoWords, redoWords *kit.Text
	fault                *kit.Text
	content              *fyne.Container
}

func newHistory(hub *screen.Hub) *history {
	muted := kit.Style{Tone: kit.Muted}
	h := &history{
		hub: hub, heading: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small, Bold: true}),
		words: kit.Paragraph("", kit.Ink), fault: kit.Paragraph("", kit.Bad),
		undoWords: kit.NewText("", muted), redoWords: kit.NewText("", muted),
	}
	h.grid = kit.NewGrid(h.row, kit.Figures("No.", 52),
		kit.Col{Title: "When", Width: 150}, kit.Col{Title: "State", Width: 96}, kit.Col{Title: "What", Share: 1})
	h.grid.Blank, h.grid.OnChoose = "Nothing has happened yet", func(int) { h.showChosen() }
	h.undo = kit.NewButton("Undo", func() { h.replay("Undone: ", hub.Desk.Undo) })
	h.redo = kit.NewButton("Redo", func() { h.replay("Redone: ", hub.Desk.Redo) })
	chosen := kit.Band(kit.Wash, kit.Spaced(2, h.heading, kit.Sized(0, 62, kit.Scroll(kit.Column(h.words)))))
	steps := kit.Row(kit.Sized(80, 0, h.undo), kit.Grow(h.undoWords), kit.Sized(80, 0, h.redo), kit.Grow(h.redoWords))
	h.content = kit.Column(kit.Grow(kit.Card(kit.Column(kit.Grow(h.grid), chosen))), h.fault, steps)
	return h
}

func moment(t time.Time) string { return t.Local().Format("Mon 2 Jan, 15:04") }

func (h *history) row(i int) []kit.Item {
	line := h.lines[i]
	state := kit.Item{Text: say.Capital(string(line.State)), Tone: kit.Muted}
	words := kit.Item{Text: strings.Join(strings.Fields(line.Words), " ")}
	if line.State == undone || line.State == abandoned {
		state.Tone, words.Tone = kit.Warn, kit.Muted
	}
	number := kit.Item{Text: fmt.Sprint(line.Number), Tone: kit.Muted}
	return []kit.Item{number, {Text: moment(line.At), Tone: kit.Muted}, state, words}
}

func (h *history) showChosen() {
	heading, words := "", ""
	if h.grid.Chosen >= 0 {
		line := h.lines[h.grid.Chosen]
		at := line.At.Local().Format("Monday 2 January 2006, 15:04:05")
		heading, words = fmt.Sprintf("No. %d · %s · %s", line.Number, at, line.State), line.Words
	}
	h.heading.Set(heading)
	h.words.Set(words)
	kit.Settle(h.content)
}

func (h *history) replay(done string, step func() (string, error)) {
	words, err := step()
	if err := h.hub.After(done+words, err); err != nil {
		h.fault.SetError(err)
		kit.Settle(h.content)
	}
}

func (h *history) Content() fyne.CanvasObject { return h.content }

func (h *history) Render(s *screen.Snapshot) {
	lines, err := h.hub.Desk.History()
	h.fault.SetError(err)
	slices.Reverse(lines)
	chosen := max(h.grid.Chosen, 0)
	if chosen > 0 {
		// The line that is being read stays chosen as new ones arrive above it.
		number := h.lines[chosen].Number
		chosen = max(slices.IndexFunc(lines, func(line desk.HistoryLine) bool { return line.Number == number }), 0)
	}
	h.lines = lines
	h.grid.Fill(len(lines), chosen)
	h.undoWords.Set(cmp.Or(s.Undo, "Nothing to undo"))
	h.redoWords.Set(cmp.Or(s.Redo, "Nothing to redo"))
	allow(s.Undo != "", h.undo, h.grid)
	allow(s.Redo != "", h.redo, h.grid)
	h.showChosen()
}
