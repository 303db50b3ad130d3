package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
)

func TestARendererMadeAfreshIsAlreadyDrawn(t *testing.T) {
	guitest.NewWindow(t)
	for name, w := range map[string]fyne.Widget{
		"text": kit.Label("Kills"), "cell": kit.NewFigure(7, kit.Ink, nil),
		"tabs": kit.NewTabs([]string{"Battle"}, nil),
	} {
		w.Resize(fyne.NewSize(200, 30))
		if len(w.CreateRenderer().Objects()) == 0 {
			t.Errorf("the %s would come back blank after being hidden", name)
		}
	}
}
