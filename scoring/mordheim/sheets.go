package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"muster/scoring"
)

var _ scoring.Campaign = game{}

func (game) Unresolved(e *scoring.Event) []string {
	var sentences []string
	warbands := Warbands(e)
	for _, p := range e.Players {
		if w := warbands[p.ID]; w != nil {
			for _, task := range w.Tasks {
				sentences = append(sentences, fmt.Sprintf("%s, %s: %s", p.Name, When(task.Round), task.Words))
			}
		}
	}
	return sentences
}

func (game) Sheets(e *scoring.Event) []scoring.Sheet {
	summary := scoring.Sheet{Title: "Warbands", Header: []string{
		"Player", "Warband", "Type", "Rating", "Warriors", "Gold",
		"Shards", "Advances due", "Items", "Lasting effects", "To do",
	}}
	rosters := scoring.Sheet{
		Title: "Rosters",
		Header: []string{
			"Player", "Warrior", "Kind", "Experience", "Rating", "Advances due", "Advances taken", "Fate",
			"Equipment", "Injuries",
		},
	}
	ledgers := scoring.Sheet{
		Title: "Ledgers", Header: []string{"Player", "After round", "Entry", "Gold", "Shards", "Treasury", "Hoard"},
	}
	text := func(words ...string) scoring.Cell { return scoring.Cell{Text: strings.Join(words, " ")} }
	number := scoring.NumberCell
	change := func(n int) scoring.Cell { return map[bool]scoring.Cell{true: number(n)}[n != 0] }
	warbands := Warbands(e)
	for _, p := range e.Players {
		w := warbands[p.ID]
		if w == nil {
			continue
		}
		var items, tasks []string
		for _, item := range w.Items {
			items = append(items, item.String())
		}
		for _, task := range w.Tasks {
			tasks = append(tasks, fmt.Sprintf("(%s) %s", When(task.Round), task.Words))
		}
		summary.Rows = append(summary.Rows, []scoring.Cell{
			text(p.Name), text(w.Name), text(w.Type), number(w.Rating()), number(w.Heads()), number(w.Treasury), number(w.Hoard),
			number(w.AdvancesDue()), text(strings.Join(items, ", ")), text(w.Effects()...), text(tasks...),
		})
		for _, m := range slices.Concat(w.Roster, w.Former) {
			var rating, due scoring.Cell
			if m.Fate == "" {
				rating, due = number(m.Rating()), number(m.AdvancesDue())
			}
			rosters.Rows = append(rosters.Rows, []scoring.Cell{
				text(p.Name), text(m.Name), text(m.Role()), number(m.XP),
				rating, due, text(strings.Join(m.Advances, ", ")), text(m.Fate),
				text(m.Equipment), text(strings.Join(m.injuries, ", ")),
			})
		}
		for _, l := range w.Ledger {
			ledgers.Rows = append(ledgers.Rows, []scoring.Cell{
				text(p.Name), number(l.Round), text(l.Words), change(l.Gold), change(l.Shards), number(l.Treasury), number(l.Hoard),
			})
		}
	}
	return []scoring.Sheet{summary, rosters, ledgers}
}
