package projector

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
)

func TestTeamsComeBeforeTheirPlayers(t *testing.T) {
	hub := guitest.NewWindow(t).TeamDemo()
	h := &hall{hub: hub, w: Open(hub, func() {})}
	defer h.w.Close()
	h.User = &guitest.User{TB: t, Window: h.w.window}
	for key, titles := range map[fyne.KeyName][]string{
		fyne.Key1: {"Round 3 matches", "Round 3 pairings", "Not playing"},
		fyne.Key2: {"Teams after round 2", "Standings after round 2"},
	} {
		h.w.key(key)
		h.Sees(titles[0])
		for _, team := range hub.Shown.Teams {
			h.Sees(team.Name)
		}
		if folder := os.Getenv("MUSTER_SHOTS"); folder != "" {
			h.Shoot(filepath.Join(folder, "projector-"+string(key)+".png"))
		}
		var text string
		for range h.w.stage.pages() {
			text += h.Text()
			h.w.advance()
		}
		for _, title := range titles {
			if !strings.Contains(text, title) {
				t.Errorf("no page says %q", title)
			}
		}
	}
}
