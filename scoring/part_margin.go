package scoring

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// A margin has no field of its own: it reads the slip's kills.
type marginKind struct{ perSeat }

func (marginKind) validate(_ *Scenario, p Part) error {
	if p.Percent < 1 || p.Percent > 100 {
		return errors.New("percent must be from 1 to 100")
	}
	return nil
}

func (marginKind) describe(_ *Scenario, p Part) string {
	return fmt.Sprintf("%s: %s for a lead of %d%% of the army size or more.", p.Title(SeatNames(2)), p.Value, p.Percent)
}

func (marginKind) lines(p Part, _ Reading, f fight) (lines [2][]Line) {
	for seat := range f.kills {
		if lead := f.kills[seat] - f.kills[1-seat]; lead*100 >= p.Percent*f.armySize {
			words := fmt.Sprintf("A lead of %d in kills, %d%% of the army size or more", lead, p.Percent)
			lines[seat] = []Line{{Words: words, Halves: p.Value[seat]}}
		}
	}
	return lines
}

func (k marginKind) choices(_ *Scenario, p Part, f fight) []choice {
	if f.kills == nil {
		return []choice{{{}, {p.Value[0], 0}, {0, p.Value[1]}}}
	}
	lines := k.lines(p, Reading{}, f)
	return []choice{{{sumOf(lines[0]), sumOf(lines[1])}}}
}

func (marginKind) draw(s *Scenario, p Part, _ Board) []Shape {
	if len(s.Parts) > 1 {
		return nil
	}
	text := fmt.Sprintf("%s: %d%%", p.Title(SeatNames(2)), p.Percent)
	return []Shape{{Kind: AreaShape, X: BoardWidth / 2, Y: BoardDepth / 2, W: 44, H: 14, Text: text}}
}

func (marginKind) check(*Scenario, Part, Board) error                { return nil }
func (marginKind) boxes(*Scenario, Part, Reading, []string) []Box    { return nil }
func (marginKind) invent(*Scenario, Part, Board, *rand.Rand) Reading { return Reading{} }
