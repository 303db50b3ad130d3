package catacombs

import (
	"encoding/json"

	"muster/internal/form"
	boxes "muster/internal/form/catacombs"
	"muster/scoring/catacombs"
)

// progress is all that the helper needs to go on with a game.
type progress struct {
	Turn   int              `json:"turn"`
	Sunset int              `json:"sunset"`
	Rolls  []catacombs.Roll `json:"rolls"`
	// Boxes has the keys in each seat's box, which unlike a list of treasure tell a blank from none.
	Boxes map[catacombs.Where][]string `json:"boxes"`
	// Totals is false in a game kept by a release whose boxes had one key for each treasure, and no totals.
	Totals bool `json:"totals"`
}

func (h *helper) Progress() (json.RawMessage, error) {
	if h.turn == 1 && len(h.rolls) == 0 {
		return nil, nil
	}
	p := progress{Turn: h.turn, Rolls: h.rolls, Boxes: map[catacombs.Where][]string{}, Totals: true}
	p.Sunset, _ = h.values.Figure(boxes.SunsetKey)
	for _, where := range boxes.Places {
		for seat := range h.Names {
			p.Boxes[where] = append(p.Boxes[where], h.values[boxes.BoxOf(where, seat+1)])
		}
	}
	return json.Marshal(p)
}

func (h *helper) Resume(kept json.RawMessage) (form.Values, error) {
	var p progress
	if err := json.Unmarshal(kept, &p); err != nil {
		return nil, err
	}
	v := form.Values{}
	for _, where := range boxes.Places {
		for seat := range min(len(h.Names), len(p.Boxes[where])) {
			text := p.Boxes[where][seat]
			if !p.Totals {
				text = boxes.FromKeys(text)
			}
			v.Set(boxes.BoxOf(where, seat+1), text)
		}
	}
	if p.Sunset > 0 {
		v.SetFigure(boxes.SunsetKey, p.Sunset)
	}
	boxes.SetRolls(v, p.Rolls)
	h.Load(v)
	h.turn, h.playing = p.Turn, true
	h.open.Set(true)
	return v, nil
}
