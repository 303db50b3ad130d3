package screen

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
	"muster/scoring"
)

// MatchColumns are the columns of MatchRow.
func MatchColumns(m teams.Match) []kit.Col {
	return []kit.Col{
		kit.Figures("Table", 50), {Title: m.Sides[0].Name, Share: 1}, {Title: "TP", Width: 84, Align: fyne.TextAlignCenter},
		{Title: m.Sides[1].Name, Share: 1},
	}
}

// MatchRow gives one game of a match: its table, its players in the order of the sides, and their TP.
func MatchRow(e *scoring.Event, m teams.Match, g teams.Game) []kit.Item {
	number, score := fmt.Sprint(g.Table.Number), kit.Item{Text: "out", Tone: kit.Muted}
	if g.Table.IsBye() {
		number = "–"
	}
	if g.Table.Result != nil {
		score = kit.Item{Text: g.TP[0].String() + "–" + g.TP[1].String(), Bold: true}
	}
	seat := func(side int) kit.Item {
		switch {
		case g.Players[side] != 0:
			return kit.Item{Text: e.Player(g.Players[side]).Name, Bold: g.TP[side] > g.TP[1-side]}
		case m.IsBye():
			return kit.Item{Text: "bye", Tone: kit.Muted}
		}
		return kit.Item{Text: "empty seat", Tone: kit.Warn}
	}
	return []kit.Item{{Text: number, Tone: kit.Muted}, seat(0), score, seat(1)}
}
