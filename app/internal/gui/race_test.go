package gui

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/scoring"
)

// loop hands work from other goroutines to the test's own, as the real driver hands it to the main thread.
// Fyne's test driver would do it at once, on the goroutine that asked.
type loop struct {
	fyne.Driver
	work chan func()
}

func (l *loop) DoFromGoroutine(work func(), _ bool) { l.work <- work }

type loopedApp struct {
	fyne.App
	loop *loop
}

func (a loopedApp) Driver() fyne.Driver { return a.loop }

// threaded gives an organiser whose window does its background work on goroutines, and a way to wait for it.
func threaded(t *testing.T) (o *organiser, until func(words string)) {
	o = &organiser{User: guitest.NewWindow(t), home: t.TempDir()}
	app := fyne.CurrentApp()
	l := &loop{app.Driver(), make(chan func(), 1<<12)}
	fyne.SetCurrentApp(loopedApp{app, l})
	o.shell = newShell(muster, o.Window, false)
	t.Cleanup(func() { o.Must(o.shell.closeEvent()) })
	return o, func(words string) {
		t.Helper()
		for patience := time.After(2 * time.Minute); !strings.Contains(o.Text(), words); {
			select {
			case work := <-l.work:
				work()
			case <-patience:
				o.Sees(words)
			}
		}
	}
}

func TestRaceTheWindowsBackgroundWorkAgainstOtherWriters(t *testing.T) {
	o, until := threaded(t)
	path := filepath.Join(o.home, "Cup.muster")
	_, err := muster.Simulate(path, desk.Simulation{Players: 8, Setup: desk.Setup{Seed: new(int64(1))}})
	o.Must(err)
	o.shell.open(path, false)
	until("Pair round 1")
	o.Menu("Next step")
	until("Draft of round 1")
	o.Menu("Next step")

	other, err := muster.Open(path)
	o.Must(err)
	var writers sync.WaitGroup
	for table, d := range map[int]*desk.Desk{3: other, 4: o.shell.hub.Desk} {
		writers.Go(func() {
			slips := []scoring.Submission{{Table: table, Slip: scoring.Slip{VP: []int{4, 1}}}}
			if _, err := d.Do(desk.Record(slips, "")); err != nil {
				t.Error(err)
			}
		})
	}
	for table := 1; table <= 2; table++ {
		o.Type("%d\n52900\t100\n", table)
	}
	writers.Wait()
	until("4 of 4 results in")
	until("Backup just now")
	o.Must(other.Close())
	o.Menu("Reports")
	o.Type("\n")
	until("Written to")
}
