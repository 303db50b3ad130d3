package mordheim

import (
	"fmt"
	"strings"

	"muster/scoring"
)

func (game) Boxes(s *scoring.Scenario, facts scoring.Facts, names []string) []scoring.Box {
	b := Battle{Plain: IsPlain(s)}
	if len(facts) > 0 {
		var err error
		if b, err = ReadScored(s, facts); err == nil {
			err = b.check(scoring.Rules{Scenario: s}.Among(names), len(names))
		}
		if err != nil {
			return []scoring.Box{{Label: "Unreadable slip", Cells: []scoring.Cell{{Text: err.Error()}}}}
		}
	}
	if b.ByHand {
		return b.warriorBoxes(names)
	}
	standing := b.perSeat(names, "Left standing", "yes, or no if routed", func(seat int) scoring.Cell {
		return scoring.Cell{Text: map[bool]string{true: "yes", false: "no"}[b.Standing[seat]]}
	})
	boxes := append([]scoring.Box{standing}, b.warriorBoxes(names)...)
	if b.Plain {
		return append(boxes, b.spoilBoxes(names)...)
	}
	return append(boxes, b.chestBoxes(s, names)...)
}

func (b Battle) perSeat(names []string, label, hint string, cell func(seat int) scoring.Cell) scoring.Box {
	box := scoring.Box{Label: label, Hint: hint, PerSeat: true, Cells: make([]scoring.Cell, len(names))}
	for seat := range b.Warriors {
		box.Cells[seat] = cell(seat)
	}
	return box
}

func (b Battle) spoilBoxes(names []string) []scoring.Box {
	return []scoring.Box{
		b.perSeat(names, "Shards", "brought home", func(seat int) scoring.Cell {
			_, found := b.spoils(seat)
			return scoring.NumberCell(found)
		}),
		b.perSeat(names, "Gold", "brought home", func(seat int) scoring.Cell {
			gold, _ := b.spoils(seat)
			return scoring.NumberCell(gold)
		}),
		{Label: "Battle", Hint: "its name", Cells: []scoring.Cell{{Text: b.Name}}},
	}
}

func (b Battle) warriorBoxes(names []string) []scoring.Box {
	who := func(label, hint string, text func(seat int, f Fighter) (string, bool)) scoring.Box {
		return b.perSeat(names, label, hint, func(seat int) scoring.Cell {
			var listed []string
			for _, f := range b.Warriors[seat] {
				if words, applies := text(seat, f); applies {
					listed = append(listed, words)
				}
			}
			return scoring.Cell{Text: strings.Join(listed, ", ")}
		})
	}
	return []scoring.Box{
		who("Out of action", "Heroes who went down but live",
			func(_ int, f Fighter) (string, bool) { return f.Name, f.OutOfAction && f.Survived }),
		who("Dead", "who, and how many of each group", func(_ int, f Fighter) (string, bool) {
			if f.Survived {
				return fmt.Sprintf("%s ×%d", f.Name, f.Dead), f.Dead > 0
			}
			return f.Name, true
		}),
		who("Enemies put out", "each Hero, and how many", func(_ int, f Fighter) (string, bool) {
			return fmt.Sprintf("%s ×%d", f.Name, f.EnemiesOut), f.EnemiesOut > 0
		}),
		who("Experience", "may be left for the desk", func(seat int, f Fighter) (string, bool) {
			xp, _ := b.Experience(seat, f)
			return fmt.Sprintf("%s +%d", f.Name, xp), xp > 0
		}),
	}
}

func (b Battle) chestBoxes(s *scoring.Scenario, names []string) (boxes []scoring.Box) {
	for i := range ChestsEach * len(names) {
		box := scoring.Box{
			Label: fmt.Sprintf("Chest %d", i+1), Hint: "roll, fate, who carried it", Cells: make([]scoring.Cell, 1),
		}
		if i == 0 {
			box.Hint = "roll; after the rout? killed? who carried it off?"
		}
		if i < len(b.Chests) {
			box.Cells[0].Text = b.Chests[i].story(s, names)
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// story tells a checked chest's roll and fate.
func (c Chest) story(s *scoring.Scenario, names []string) string {
	text := fmt.Sprint("rolled ", c.Roll)
	if c.AfterRout {
		text += " after the rout"
	}
	text += ", " + string(c.Holds(s))
	if c.Killed {
		text += ", killed"
	}
	switch by := c.CarriedOff; {
	case by == nil:
		return text
	case by.Warrior == "":
		return text + ", carried off by " + names[by.Seat-1]
	default:
		return fmt.Sprintf("%s, carried off by %s (%s)", text, by.Warrior, names[by.Seat-1])
	}
}
