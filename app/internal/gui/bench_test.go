package gui

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/internal/reports"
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
			o.Must(o.shell.hub.Do(desk.ClearResult(5, 7, "To be typed again")))
			o.Must(o.shell.hub.Desk.FinishBackups())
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
			o.Must(o.shell.hub.Do(desk.Adjust(1, 1, "A change")))
			o.Must(o.shell.hub.Desk.FinishBackups())
			b.StartTimer()
			o.Menu("Standings")
		}
		o.Sees("Ahead on")
	})
}

func BenchmarkExport(b *testing.B) {
	atSizes(b, func(b *testing.B, o *organiser, _ string) {
		for b.Loop() {
			_, err := o.shell.hub.Desk.Export(filepath.Join(o.home, "event.xlsx"), reports.Request{})
			o.Must(err)
		}
	})
}

// BenchmarkPeakMemory is the most that a process holds while it opens an event, visits every screen and writes the
// workbook.
// Each run is a fresh process, as Fyne's test driver never frees the widgets of earlier ones.
func BenchmarkPeakMemory(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("The peak is read from /proc.")
	}
	const child = "MUSTER_PEAK_EVENT"
	if path := os.Getenv(child); path != "" {
		o := newOrganiser(b)
		o.shell.open(path, false)
		o.everyScreen(func(string) {})
		o.Menu("Reports")
		o.Tap("Export")
		o.Sees("Written to")
		status, err := os.ReadFile("/proc/self/status")
		o.Must(err)
		fmt.Printf("%s", status)
		return
	}
	atSizes(b, func(b *testing.B, o *organiser, path string) {
		self, err := os.Executable()
		o.Must(err)
		most := 0
		for b.Loop() {
			run := exec.Command(self, "-test.run=^$", "-test.bench=PeakMemory", "-test.benchtime=1x")
			run.Env = append(os.Environ(), child+"="+path)
			out, err := run.Output()
			o.Must(err)
			_, peak, _ := strings.Cut(string(out), "VmHWM:")
			most = max(most, o.number(strings.Fields(peak)[0]))
		}
		b.ReportMetric(float64(most)/1024, "peak-MB")
	})
}
