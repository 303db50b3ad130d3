package realwindow

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// busy gives the processor time that all the threads of a program have used, OpenGL's among them.
func (d *desktop) busy(p *process) time.Duration {
	const userField, systemField, tick = 11, 12, 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))
	d.must(err)
	_, after, _ := strings.Cut(string(stat), ") ")
	fields, ticks := strings.Fields(after), 0
	for _, field := range []int{userField, systemField} {
		n, err := strconv.Atoi(fields[field])
		d.must(err)
		ticks += n
	}
	return time.Duration(ticks) * tick
}

// perKey reports the processor time of a key, at a pace that lets each be drawn by itself.
func (d *desktop) perKey(b *testing.B, p *process) {
	keys := append([]string{"key", "--delay", "200"}, strings.Fields("1 2 5 BackSpace BackSpace BackSpace")...)
	d.xdotool(keys...)
	before := d.busy(p)
	for b.Loop() {
		d.xdotool(keys...)
	}
	b.ReportMetric((d.busy(p)-before).Seconds()*1000/float64(6*b.N), "cpu-ms/key")
}

func BenchmarkAKeyInABareEntry(b *testing.B) {
	d := newDesktop(b)
	bare := filepath.Join(d.home, "bare")
	build := exec.CommandContext(b.Context(), "go", "build", "-o", bare, "./testdata/bare")
	build.Env = append(os.Environ(), "CGO_ENABLED=1")
	if said, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	p := d.start(d.command(bare))
	d.awaitKeyboard("Bare")
	d.perKey(b, p)
}

func BenchmarkAKeyInASlip(b *testing.B) {
	for _, slip := range []struct{ scenario, keys string }{
		{"stockpile", "2 Tab 1 Tab"}, {"smoke-and-mirrors", "2 1 2 2 1"},
	} {
		b.Run(slip.scenario, func(b *testing.B) {
			d := newDesktop(b)
			d.run("", d.program, "simulate", file, "--name", "Clash", "--players", "60", "--rounds", "0",
				"--scenarios", slip.scenario)
			d.run("", d.program, "pair", file)
			p := d.open()
			d.press("5 Return " + slip.keys)
			d.perKey(b, p)
		})
	}
}

func BenchmarkAnIdleWindow(b *testing.B) {
	for _, state := range []struct{ name, keys string }{{"clock stopped", "ctrl+f"}, {"clock running", "ctrl+k Return"}} {
		b.Run(state.name, func(b *testing.B) {
			d := newDesktop(b)
			d.pair()
			p := d.open()
			d.press(state.keys)
			time.Sleep(3 * time.Second)
			before := d.busy(p)
			for b.Loop() {
				time.Sleep(6 * time.Second)
			}
			b.ReportMetric(100*(d.busy(p)-before).Seconds()/b.Elapsed().Seconds(), "%core")
		})
	}
}
