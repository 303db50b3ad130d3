package desk

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"testing"
	"time"

	"muster/scoring"
)

const writerVariable = "MUSTER_TEST_WRITER"

func TestMain(m *testing.M) {
	if path := os.Getenv(writerVariable); path != "" {
		writeUntilKilled(path)
	}
	os.Exit(m.Run())
}

// step rewrites every result and numbers the event, so that any half of it would show.
func step(n int) Action {
	a := action(func(e *scoring.Event) (string, error) {
		e.Settings.Name = strconv.Itoa(n)
		random := seeded(n)
		for i, t := range e.Rounds[0].Tables {
			e.Rounds[0].Tables[i].Result = sure(e.Score(1, t, invented(e, 1, t, random).Slip))
		}
		return "Step " + e.Settings.Name, nil
	})
	if n%10 == 0 {
		return a.backedUp(beforeCorrection)
	}
	return a
}

// writeUntilKilled prints the number of each step once it is confirmed. It gives up if it is left an orphan.
func writeUntilKilled(path string) {
	d := sure(muster.Open(path))
	n := sure(strconv.Atoi(sure(d.Snapshot()).Settings.Name))
	for start := time.Now(); time.Since(start) < time.Minute; n++ {
		fmt.Println(n)
		sure(d.Do(step(n + 1)))
	}
	os.Exit(1)
}

// midCommit reports whether the journal is hot, which is when the event file itself is being written.
func (d *day) midCommit() bool {
	journal, err := os.ReadFile(d.Path + "-journal")
	return err == nil && len(journal) > 0 && journal[0] != 0
}

// killWriter gives the last step that the writer confirmed. Chance seldom hits a commit, so an aimed kill waits
// for one.
func (d *day) killWriter(after time.Duration, aimed bool) (confirmed int) {
	writer := exec.Command(sure(os.Executable()))
	writer.Env = append(os.Environ(), writerVariable+"="+d.Path)
	var complaints bytes.Buffer
	writer.Stderr = &complaints
	lines := bufio.NewScanner(sure(writer.StdoutPipe()))
	d.ok(writer.Start())
	for first := true; lines.Scan(); first = false {
		confirmed = sure(strconv.Atoi(lines.Text()))
		if first {
			time.Sleep(after)
			for start := time.Now(); aimed && !d.midCommit() && time.Since(start) < 50*time.Millisecond; {
				runtime.Gosched()
			}
			d.ok(writer.Process.Kill())
		}
	}
	if err := writer.Wait(); err == nil || complaints.Len() > 0 {
		d.Fatalf("the writer stopped by itself: %v\n%s", err, &complaints)
	}
	return confirmed
}

func TestConfirmedActionsSurviveAKill(t *testing.T) {
	t.Parallel()
	d := newDay(t, "Ana Ben Cy Di Ed Flo")
	d.do(PairNext())
	d.do(step(0))
	d.ok(d.FinishBackups())
	first, lines := d.now().Event, len(sure(d.History()))
	expected := func(n int) *scoring.Event {
		e := first.Clone()
		sure(step(n).edit(e))
		return e
	}
	random, kills, hot, pace := seeded(1), 0, 0, time.Now()
	sure(d.Preview(step(1)))
	d.do(step(1))
	window := min(2*time.Since(pace), 20*time.Millisecond)
	// A disk that syncs in no time is seldom caught in the act, and needs more kills.
	for ; kills < 240 || hot < 3 && kills < 2000; kills++ {
		confirmed := d.killWriter(time.Duration(random.Int64N(int64(window))), kills >= 200)
		if d.midCommit() {
			hot++
		}
		// A viewer, a backup and a desk that stayed open take turns to be first at a half-written file.
		var found *scoring.Event
		switch hot % 3 {
		case 0:
			found = stored(d.Path)
		case 1:
			found = stored(sure(d.store.BackUpLatest()))
		default:
			found = d.now().Event
		}
		n := sure(strconv.Atoi(found.Settings.Name))
		if n != confirmed && n != confirmed+1 {
			t.Fatalf("kill %d: step %d was confirmed, and the file has step %d", kills, confirmed, n)
		}
		d.sameEvent("after a kill", found, expected(n))
		d.ok(errOf(d.Check()))
		d.equal(len(sure(d.History())), lines+n)
		d.equal(d.now().Undo, fmt.Sprint("Step ", n))
	}
	t.Logf("%d kills, %d of them in the middle of a commit", kills, hot)
	if hot < 3 {
		t.Error("too few kills came in the middle of a commit")
	}
	for _, backup := range sure(Backups(d.Path)) {
		if e := stored(backup.Path); e.Settings.Name != "Cup" {
			d.sameEvent("in a backup", e, expected(sure(strconv.Atoi(e.Settings.Name))))
		}
	}
}
