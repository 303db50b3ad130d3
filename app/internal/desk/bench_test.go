package desk

import (
	"fmt"
	"path/filepath"
	"testing"

	"muster/internal/wholefile"
	"muster/scoring"
)

func BenchmarkEvent(b *testing.B) {
	for _, players := range []int{128, 200, 2000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			d, random := simulated(b, "", players, 4), seeded(1)
			d.do(PairNext())
			d.play(1)
			d.ok(d.FinishBackups())
			// The copier would run in the middle of some of the timings.
			d.copier.working.Lock()
			defer d.copier.working.Unlock()
			b.Run("open", func(b *testing.B) {
				for b.Loop() {
					stored(d.Path)
				}
			})
			b.Run("summary", func(b *testing.B) {
				for b.Loop() {
					sure(d.Summary())
				}
			})
			b.Run("slip", func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					table := d.latest().Tables[random.IntN(players/2)]
					sure(d.Do(onTable(5, table.Number, func(_ *scoring.Event, t *scoring.Table) (string, error) {
						t.Result = nil
						return "Cleared", nil
					})))
					slip := invented(d.now().Event, 5, table, random)
					b.StartTimer()
					sure(d.Do(Record([]scoring.Submission{slip}, "")))
					d.now()
				}
			})
			b.Run("standings", func(b *testing.B) {
				for e := d.now(); b.Loop(); {
					e.Standings(5)
				}
			})
			b.Run("undo", func(b *testing.B) {
				for b.Loop() {
					sure(d.Undo())
					d.now()
					b.StopTimer()
					sure(d.Redo())
					b.StartTimer()
				}
			})
			b.Run("backup", func(b *testing.B) {
				for b.Loop() {
					sure(d.store.BackUpLatest())
				}
			})
		})
	}
}

// BenchmarkPairFromFile does what the commands do, from opening the file to closing it.
func BenchmarkPairFromFile(b *testing.B) {
	for _, size := range []struct{ players, rounds int }{{1024, 4}, {2048, 4}, {4096, 49}} {
		b.Run(fmt.Sprintf("%d players, %d rounds", size.players, size.rounds), func(b *testing.B) {
			made := simulated(b, "", size.players, size.rounds)
			b.Run("dry run", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					d := sure(made.Open(made.Path))
					sure(Pair(sure(d.Summary())))
					made.ok(d.Close())
				}
			})
			b.Run("published", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					b.StopTimer()
					path := filepath.Join(b.TempDir(), "Cup"+Extension)
					made.ok(wholefile.Copy(made.Path, path))
					b.StartTimer()
					d := sure(made.Open(path))
					sure(d.Do(PairNext()))
					made.ok(d.FinishBackups())
					made.ok(d.Close())
				}
			})
		})
	}
}
