package guitest

import (
	"path/filepath"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// TeamDemo is Demo for seven teams of four, three of them with a reserve. The last of three rounds is published.
func (u *User) TeamDemo() *screen.Hub {
	u.Helper()
	m := desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: time.Now}
	path := filepath.Join(u.TempDir(), "teams.muster")
	_, err := m.Simulate(path, desk.Simulation{
		Setup: desk.Setup{TeamSize: new(4), Seed: new(int64(7))}, Players: 31, Played: 2,
	})
	u.Must(err)
	hub := u.open(m, path)
	u.Must(hub.Do(desk.PairNext()))
	return hub
}
