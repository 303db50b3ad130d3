package guitest

import (
	"path/filepath"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// TeamDemo is Demo for seven teams of four, three of them with a reserve. The last of three rounds is published.
func (u *User) TeamDemo() *screen.Host {
	u.Helper()
	m := desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: time.Now}
	path := filepath.Join(u.TempDir(), "teams.muster")
	_, err := m.Simulate(path, desk.Simulation{
		Setup: desk.Setup{TeamSize: new(4), Seed: new(int64(7))}, Players: 31, Played: 2,
	})
	u.Must(err)
	d, err := m.Open(path)
	u.Must(err)
	u.Cleanup(func() { u.Must(d.Close()) })
	host := &screen.Host{Window: u.Window, Desk: d, Inline: true}
	host.OnChange, host.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
	host.Refresh()
	u.Must(host.Do(desk.PairNext()))
	return host
}
