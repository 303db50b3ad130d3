// Package cuttest makes event files that have a top cut, for the tests of screens and pages.
package cuttest

import (
	"path/filepath"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/db"
	"muster/internal/bracket/brackettest"
	"muster/internal/games"
	"muster/scoring"
)

// File writes an event of invented players with three rounds of Swiss, and then a cut as brackettest.Play leaves it.
// The changes are made before the cut.
func File(t testing.TB, cut scoring.Cut, played int, changes ...func(*scoring.Event)) string {
	t.Helper()
	m, folder := desk.Muster{Games: games.All(), Now: time.Now}, t.TempDir()
	setup := desk.Setup{Name: "Winter Clash", Rounds: new(3), Seed: new(int64(7))}
	e, err := m.Simulate(filepath.Join(folder, "swiss"), desk.Simulation{Setup: setup, Players: cut.Top + 6, Played: 3})
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(e)
	}
	path := filepath.Join(folder, "Winter Clash.muster")
	if err = brackettest.Play(e, cut, played); err == nil {
		err = db.Create(path, e, "Invented a cut", time.Now())
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Open opens such a file until the test ends.
func Open(t testing.TB, path string) *desk.Desk {
	t.Helper()
	d, err := desk.Muster{Games: games.All(), Now: time.Now}.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}
