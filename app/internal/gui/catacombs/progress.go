package catacombs

import (
	"encoding/json"

	"muster/app/internal/gui/kit"
	"muster/scoring/catacombs"
)

// progress is all that the helper needs to go on with a game.
type progress struct {
	Turn   int              `json:"turn"`
	Sunset int              `json:"sunset"`
	Rolls  []catacombs.Roll `json:"rolls"`
	// Boxes has the keys in each seat's box, which unlike a list of treasure tell a blank from none.
	Boxes map[catacombs.Where][]string `json:"boxes"`
}

func (s *sheet) Progress() (json.RawMessage, error) {
	h := s.helper
	if h.turn == 1 && len(h.rolls) == 0 {
		return nil, nil
	}
	p := progress{Turn: h.turn, Sunset: h.raid().Sunset, Rolls: h.rolls, Boxes: map[catacombs.Where][]string{}}
	for where, cells := range s.cells {
		p.Boxes[where] = kit.Labels(cells, func(c *kit.Cell) string { return c.Text })
	}
	return json.Marshal(p)
}

func (s *sheet) Resume(kept json.RawMessage) error {
	var p progress
	if err := json.Unmarshal(kept, &p); err != nil {
		return err
	}
	for where, cells := range s.cells {
		for seat := range min(len(cells), len(p.Boxes[where])) {
			cells[seat].Set(p.Boxes[where][seat])
		}
	}
	s.helper.load(catacombs.Raid{Sunset: p.Sunset, Rolls: p.Rolls})
	s.helper.turn = p.Turn
	s.helper.render()
	s.open.SetChecked(true)
	return nil
}
