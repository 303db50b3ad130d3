package screen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/app/internal/gui/screen"
	"muster/scoring"
)

func TestEnterPicksNobodyWhenSeveralFitEqually(t *testing.T) {
	test.NewTempApp(t)
	e := &scoring.Event{Players: []scoring.Player{
		{ID: 1, Details: scoring.Details{Name: "Ada Ashby"}}, {ID: 2, Details: scoring.Details{Name: "Ada Ash"}},
	}}
	for typed, want := range map[string]scoring.PlayerID{"": 0, "ada": 0, "ada ash": 2, "ashb": 1} {
		var got scoring.PlayerID
		picker := screen.NewPicker("", func(p *scoring.Player) { got = p.ID })
		picker.Offer(e)
		picker.Search.SetText(typed)
		picker.Search.OnKey(fyne.KeyReturn)
		if got != want {
			t.Errorf("%q picks player %d, not %d", typed, got, want)
		}
	}
}
