package catacombs

import (
	"testing"

	"muster/app/internal/gui/guitest"
	"muster/internal/form"
	"muster/scoring"
	"muster/scoring/catacombs"
)

func TestAGameKeptWithOneKeyToATreasureResumesWithTheSamePoints(t *testing.T) {
	guitest.NewWindow(t)
	game := catacombs.Game()
	rules := scoring.Rules{Game: game, Scenario: game.Profile().Scenarios[0]}
	h := NewHelper(form.Table{Names: []string{"Ana", "Ben"}, Rules: rules}, func(form.Values) {}).(*helper)
	v, err := h.Resume([]byte(`{"turn": 3, "boxes": {"stored": ["12s", "0"]}}`))
	if err != nil || v["treasure.stored.1"] != "d1d2s" || v["treasure.stored.2"] != "0" {
		t.Errorf("got %v, %v", v, err)
	}
}
