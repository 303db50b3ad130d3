package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/reports"
)

func atSizes(b *testing.B, run func(b *testing.B, o *organiser, path string)) {
	for _, players := range []int{128, 200, 2000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			o := newOrganiser(b)
			run(b, o, o.simulated("", players, 5))
		})
	}
}

// BenchmarkOpen is from the file to the Rounds screen, laid out.
func BenchmarkOpen(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, path string) {
		for b.Loop() {
			o.shell.open(path, false)
		}
		o.Sees("Round 5 of 5")
	})
}

// BenchmarkSaveSlip is from Enter, through the commit to disk, until every widget is up to date and laid out.
func BenchmarkSaveSlip(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, _ string) {
		for b.Loop() {
			b.StopTimer()
			o.Must(o.shell.host.Do(desk.ClearResult(5, 7, "To be typed again")))
			o.Must(o.shell.host.Desk.FinishBackups())
			o.Type("7\n3110900\t400")
			b.StartTimer()
			o.Type("\n")
		}
		o.Sees("Recorded round 5, table 7")
	})
}

// BenchmarkStandings is the Standings screen after a change, with every round's ranks for its chart.
func BenchmarkStandings(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, _ string) {
		for b.Loop() {
			b.StopTimer()
			o.Menu("Reports")
			o.Must(o.shell.host.Do(desk.Adjust(1, 1, "A change")))
			o.Must(o.shell.host.Desk.FinishBackups())
			b.StartTimer()
			o.Menu("Standings")
		}
		o.Sees("Ahead on")
	})
}

func BenchmarkExport(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, _ string) {
		for b.Loop() {
			_, err := o.shell.host.Desk.Export(filepath.Join(o.home, "event.xlsx"), reports.Request{})
			o.Must(err)
		}
	})
}

// BenchmarkPeakMemory is the most that the process holds while an event is opened, every screen is visited and the workbook is written.
func BenchmarkPeakMemory(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, path string) {
		debug.FreeOSMemory()
		if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
			b.Skip("the peak can be reset only on Linux:", err)
		}
		for b.Loop() {
			o.shell.open(path, false)
			o.everyScreen(func(string) {})
			o.Type("\n")
		}
		o.Sees("Written to")
		status, err := os.ReadFile("/proc/self/status")
		o.Must(err)
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		b.ReportMetric(float64(o.number(strings.Fields(peak)[0]))/1024, "peak-MB")
	})
}
