// Package cut has the dialogs of a top cut: making one, and saying who goes through from a match that nobody won.
package cut

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/format"
	"muster/internal/format/knockout"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Aside gives what a cut offers beside the next step: its words, and what it does. The words are empty for nothing.
func Aside(hub *screen.Hub) (string, func()) {
	switch now := hub.Shown; {
	case now.Locked || now.Progress().Next == desk.SendThrough:
	case len(desk.Decidable(now.Event)) > 0:
		return "Who goes through…", func() { AskWinners(hub) }
	case (len(now.Cuts) > 0 || now.Progress().Next == desk.Finish) && desk.CutUnavailable(now.Event) == nil:
		return "Top cut…", func() { Offer(hub) }
	}
	return "", nil
}

// offer is the dialog that makes a cut, and shows who would be in it as its options change.
type offer struct {
	hub                   *screen.Hub
	top                   *kit.Entry
	reseed, third, others *kit.Check
	summary               *kit.Text
	grid                  *kit.Grid
	rows                  [][]kit.Item
}

// Offer asks for a cut after the latest round. For one that has not been paired it offers a change, or taking it back.
func Offer(hub *screen.Hub) {
	if err := desk.CutUnavailable(hub.Shown.Event); err != nil {
		kit.Tell(hub.Canvas(), "No cut can be made now", err.Error())
		return
	}
	usual := desk.UsualCut(hub.Shown.Event)
	o := &offer{hub: hub, top: kit.NewEntry(""), summary: kit.Paragraph("", kit.Muted)}
	check := func(label string, ticked bool) *kit.Check {
		c := kit.NewCheck(label, func(bool) { o.show() })
		c.Checked = ticked
		return c
	}
	o.reseed = check("Reseed each round", usual.Reseed)
	o.third = check("Play for third place", usual.ThirdPlace)
	o.others = check("The others play on", usual.OthersPlayOn)
	o.top.Text, o.top.OnChanged = strconv.Itoa(usual.Top), func(string) { o.show() }
	o.grid = kit.NewGrid(func(i int) []kit.Item { return o.rows[i] }, kit.Figures("Seed", 50),
		kit.Col{Title: "Name", Share: 1}, kit.Col{Title: "Standing", Share: 0.6}, kit.Col{Title: "First plays", Share: 1})
	o.grid.Blank = "Nobody to show"
	size := kit.Row(kit.Label("The best"), kit.Sized(64, 0, o.top),
		kit.Grow(kit.Label(fmt.Sprintf("of those still in, from 2 to %d", max(desk.LargestCut(hub.Shown.Event), 2)))))
	dialog := &kit.Dialog{
		Title: fmt.Sprintf("Top cut after round %d", len(hub.Shown.Rounds)), OK: "Make the cut", Width: 680, Height: 560,
		Body: kit.Column(size, kit.Flow(o.reseed, o.third, o.others), kit.Grow(o.grid), o.summary),
		OnOK: func() error {
			cut, err := o.read()
			if err != nil {
				return err
			}
			return hub.Do(desk.MakeCut(cut))
		},
	}
	if len(hub.Shown.Cuts) > 0 {
		dialog.OK = "Change the cut"
		dialog.Extra = []fyne.CanvasObject{kit.NewButton("Take the cut back", func() {
			dialog.Close()
			hub.Try(hub.Do(desk.TakeBackCut()))
		})}
	}
	o.show()
	dialog.Show(hub.Canvas())
	o.top.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (o *offer) read() (scoring.Cut, error) {
	top, err := strconv.Atoi(strings.TrimSpace(o.top.Text))
	if err != nil {
		err = fmt.Errorf("Type how many make the cut, as a number from 2 to %d.", scoring.MaxCut)
	}
	return scoring.Cut{
		Top: top, Reseed: o.reseed.Checked, ThirdPlace: o.third.Checked, OthersPlayOn: o.others.Checked,
	}, err
}

func (o *offer) show() {
	var tried *scoring.Event
	cut, err := o.read()
	if err == nil {
		tried, err = desk.TryCut(o.hub.Shown.Event, cut)
	}
	o.rows = nil
	if err != nil {
		o.summary.Say(err.Error(), kit.Warn)
	} else {
		b := formats.Bracket(tried)
		o.rows = seedRows(b, formats.Of(tried).Table(tried, b.After))
		o.summary.Say(summary(b, len(o.hub.Shown.Settings.Schedule)), kit.Muted)
	}
	o.grid.Fill(len(o.rows), -1)
}

// seedRows lists the cut, and under it the best of those who miss it.
func seedRows(b *knockout.Bracket, table []format.Row) (rows [][]kit.Item) {
	meets := map[format.SideID]kit.Item{}
	for _, m := range b.Rounds[0].Matches {
		high, low := m.Seated()
		meets[high.Side], meets[low.Side] = kit.Item{Text: low.Name}, kit.Item{Text: high.Name}
		if low.Empty() {
			meets[high.Side] = kit.Item{Text: "A bye", Tone: kit.Muted}
		}
	}
	for _, row := range table {
		figure := kit.Item{Text: row.Figure, Tone: kit.Muted}
		if seed := b.Seed(row.ID); seed > 0 {
			rows = append(rows, []kit.Item{{Text: strconv.Itoa(seed), Bold: true}, {Text: row.Name}, figure, meets[row.ID]})
		} else if row.In {
			missed := kit.Item{Text: "First to miss the cut", Tone: kit.Muted}
			return append(rows, []kit.Item{{}, {Text: row.Name, Tone: kit.Muted}, figure, missed})
		}
	}
	return rows
}

func summary(b *knockout.Bracket, planned int) string {
	final, others := b.After+len(b.Rounds), " Everyone else stops now."
	words := fmt.Sprintf("The final is round %d", final)
	if final > planned {
		words += ", which adds " + say.Count(final-planned, "round", "rounds")
	} else if final < planned {
		words += ", which removes " + say.Count(planned-final, "round", "rounds")
	}
	if b.OthersPlayOn {
		others = " Everyone else plays on as a Swiss."
	}
	return words + "." + others + " The seeds follow the standings until the cut is paired."
}
