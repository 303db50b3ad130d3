package mordheim

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// ledger is the tab of all that has happened to a warband, the latest last.
type ledger struct {
	*page
	lines         []rules.Line
	grid          *kit.Grid
	spend, remove *kit.Button
	whole         *kit.Text
	layout        *fyne.Container
}

func newLedger(p *page) *ledger {
	l := &ledger{page: p, whole: small("")}
	l.grid = kit.NewGrid(l.row, kit.Figures("Round", 54), kit.Col{Title: "Entry", Share: 1},
		kit.Figures("Gold", 54), kit.Figures("Treasury", 70), kit.Figures("Shards", 58), kit.Figures("Hoard", 54))
	l.grid.OnChoose = func(int) { l.describe() }
	l.spend = kit.Primary("Spend…", func() { p.askTrade(true) }).With(theme.ContentRemoveIcon())
	l.remove = kit.NewButton("Strike this line", func() {
		line := l.lines[l.grid.Chosen]
		p.hub.Try(p.strike(line.Record, fmt.Sprintf("%q", line.Words)))
	})
	income := kit.NewButton("Other income…", func() { p.askTrade(false) }).With(theme.ContentAddIcon())
	l.layout = kit.Column(kit.Flow(l.spend, income, l.remove), kit.Grow(l.grid), kit.Sized(0, 34, l.whole))
	return l
}

func (l *ledger) focus() { kit.Focus(l.spend) }

func (l *ledger) draw() fyne.CanvasObject {
	l.lines = l.warband.Ledger
	// The grid scrolls to its chosen row only once it has a size.
	l.layout.Resize(l.body.Size())
	l.grid.Fill(len(l.lines), -1)
	l.grid.Choose(len(l.lines) - 1)
	l.describe()
	return l.layout
}

// describe spells out the chosen line, which the grid may have shortened.
// The first is the founding, which Edit removes.
func (l *ledger) describe() {
	i := l.grid.Chosen
	kit.Allow(i > 0 && l.lines[i].Record >= 0, l.remove)
	l.whole.Set("")
	if i >= 0 {
		l.whole.Set(say.Capital(rules.When(l.lines[i].Round)) + ": " + l.lines[i].Words)
	}
}

func (l *ledger) row(i int) []kit.Item {
	line := l.lines[i]
	round := kit.Item{Text: strconv.Itoa(line.Round), Tone: kit.Muted}
	if line.Round == 0 {
		round.Text = "start"
	}
	gold, treasury := movement(line.Gold, line.Treasury)
	shards, hoard := movement(line.Shards, line.Hoard)
	return []kit.Item{round, {Text: line.Words}, gold, treasury, shards, hoard}
}

func movement(by, to int) (change, balance kit.Item) {
	if by == 0 {
		return change, balance
	}
	change = kit.Item{Text: fmt.Sprintf("%+d", by), Tone: kit.Good}
	if by < 0 {
		change.Tone = kit.Bad
	}
	return change, kit.Item{Text: strconv.Itoa(to)}
}

// strike removes a record by its index in the event as it was drawn, unless the file has since changed under it.
func (p *page) strike(index int, what string) error {
	seen := p.event.Records[index]
	return p.edit("struck "+what, func(e *scoring.Event, _ scoring.PlayerID) error {
		same := func(now scoring.Record) bool { return now.Player == seen.Player && bytes.Equal(now.Data, seen.Data) }
		if index >= len(e.Records) || !same(e.Records[index]) {
			return errors.New("The records have changed since they were shown. Look again.")
		}
		return rules.Strike(e, index)
	})
}
