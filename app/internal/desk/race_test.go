package desk

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"muster/scoring"
)

func TestRaceReadersWritersWatchersAndBackups(t *testing.T) {
	const writers, each = 4, 5
	d := paired(t)
	other := openDay(t, d.Path)
	d.ok(d.SetCopyFolder(t.TempDir()))
	var work sync.WaitGroup
	note := func(err error) {
		if err != nil {
			t.Error(err)
		}
	}
	for writer := range writers {
		desk := []*Desk{d.Desk, other.Desk}[writer%2]
		work.Go(func() {
			for i := range each {
				note(errOf(desk.Do(Adjust(1, 1, fmt.Sprint(writer, i)))))
				note(desk.FinishBackups())
			}
		})
	}
	for range 6 {
		changes, stop := d.Watch()
		work.Go(func() {
			defer stop()
			for seen := 0; seen < writers*each; {
				select {
				case <-changes:
				case <-time.After(2 * time.Minute):
					t.Errorf("a watcher was told of %d changes, and no more", seen)
					return
				}
				s := sure(d.Snapshot())
				if len(s.Adjustments) < seen || len(s.Latest()) == 0 {
					t.Errorf("the event went back from %d bonuses to %d", seen, len(s.Adjustments))
				}
				seen = len(s.Adjustments)
				note(d.BackupStatus(s).Trouble)
			}
		})
	}
	work.Wait()
	d.equal(len(d.backups("set aside")), 0)
}

func TestRaceAReadDoesNotWaitBehindAWrite(t *testing.T) {
	d := paired(t)
	before := d.now()
	d.do(action(func(e *scoring.Event) (string, error) {
		read := make(chan *Snapshot)
		go func() { read <- sure(d.Snapshot()) }()
		d.equal(<-read == before, true)
		e.Settings.Name = "Renamed"
		return "Renamed the event", nil
	}))
	d.equal(d.now().Settings.Name, "Renamed")
}
