package realwindow

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	file       = "clash.muster"
	eventTitle = "Clash – Muster"
	startTitle = "Muster"
)

// simulate writes an event of six tables, with its only round still to pair.
func (d *desktop) simulate() {
	d.run("", d.program, "simulate", file, "--name", "Clash", "--players", "12", "--rounds", "0",
		"--scenarios", "stockpile", "--seed", "7")
}

func (d *desktop) pair() {
	d.simulate()
	d.run("", d.program, "pair", file)
}

func (d *desktop) record(table int) {
	d.run(fmt.Sprintf(`{"table": %d, "loot": [4, 3], "kills": [700, 600]}`, table), d.program, "result", file, "-")
}

// open opens the event. The window takes its title in the same step as it gives a control the keyboard.
func (d *desktop) open() *process {
	p := d.start(d.command(d.program, file))
	d.awaitKeyboard(eventTitle)
	return p
}

// openBesideAnother opens the event over a second window.
func (d *desktop) openBesideAnother() {
	d.start(d.command(d.program))
	d.awaitKeyboard(startTitle)
	d.open()
}

// actions counts the actions in force.
func (d *desktop) actions() (done int) {
	for _, entry := range ask[[]struct{ State string }](d, "history", file) {
		if entry.State == "done" {
			done++
		}
	}
	return done
}

type figures struct{ VP, Kills int }

// The slip that the tests type, in two parts, and what it should come to.
const slipStart, slipRest = "5 Return 2 Tab 1 Tab 1 2", "5 0 Tab 8 0 0 Return"

var typed = []figures{{2, 1250}, {1, 800}}

// awaitSlip waits until a number of actions are in force, and checks that table 5 is as it was typed.
func (d *desktop) awaitSlip(actions int) {
	d.Helper()
	d.await("the slip to be saved", func() bool { return d.actions() == actions })
	type line struct {
		Name string
		figures
	}
	standings := ask[[]line](d, "standings", file)
	var got []figures
	for _, name := range ask[struct{ Tables []struct{ Players []string } }](d, "round", file).Tables[4].Players {
		got = append(got, standings[slices.IndexFunc(standings, func(l line) bool { return l.Name == name })].figures)
	}
	if !slices.Equal(got, typed) {
		d.Fatalf("table 5 has %v, want %v", got, typed)
	}
}

func TestASwitchOfWindowsLeavesTheSlipAsItWas(t *testing.T) {
	for name, turn := range map[string]func(d *desktop, to string){
		"by the window manager": func(d *desktop, to string) {
			d.xdotool("search", "--onlyvisible", "--name", map[string]string{startTitle: "^Muster$", eventTitle: "^Clash"}[to],
				"windowactivate")
		},
		"by Alt+Tab": func(d *desktop, _ string) { d.altTab() },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t)
			d.pair()
			d.openBesideAnother()
			d.press(slipStart)
			for _, title := range []string{startTitle, eventTitle} {
				turn(d, title)
				d.awaitKeyboard(title)
			}
			d.press(slipRest)
			d.awaitSlip(2)
		})
	}
}

func TestACommandThatRecordsAnotherTableMovesNothing(t *testing.T) {
	d := newDesktop(t)
	d.pair()
	d.open()
	d.press(slipStart)
	// The rail counts the slips that are out, so a change there shows that the window has seen the command.
	rail := func() []byte { return d.pixels(70, 225) }
	before := d.steady(rail)
	d.record(2)
	d.await("the window to see the result", func() bool { return !bytes.Equal(before, rail()) })
	d.press(slipRest)
	d.awaitSlip(3)
}

func TestASlipIsTypedOnTheNumberPad(t *testing.T) {
	d := newDesktop(t)
	d.pair()
	d.open()
	d.press("Num_Lock")
	d.press("KP_5 KP_Enter KP_2 KP_Enter KP_1 KP_Enter KP_1 KP_2 KP_5 KP_0 KP_Enter KP_8 KP_0 KP_0 KP_Enter")
	d.awaitSlip(2)
}

func TestAHeldCtrlEnterPublishesNothingUnseen(t *testing.T) {
	for _, enter := range []string{"Return", "KP_Enter"} {
		t.Run(enter, func(t *testing.T) {
			d := newDesktop(t)
			d.simulate()
			p := d.open()
			d.hold("ctrl+" + enter)
			d.quit(p)
			if done := d.actions(); done != 0 {
				t.Fatalf("a held key did %d actions, where it should only have drafted the round", done)
			}
			d.open()
			d.await("separate presses to publish the round", func() bool {
				d.press("ctrl+" + enter)
				return d.actions() == 1
			})
		})
	}
}

func TestAHeldUndoOrRedoTakesOneStep(t *testing.T) {
	d := newDesktop(t)
	d.pair()
	for table := range 5 {
		d.record(table + 1)
	}
	p := d.open()
	d.press("ctrl+z ctrl+z")
	d.hold("ctrl+z")
	d.hold("ctrl+y")
	d.quit(p)
	if done := d.actions(); done != 4 {
		t.Fatalf("of 6 actions, three undos and a redo left %d", done)
	}
}

func TestAStartThatSucceedsPrintsNothing(t *testing.T) {
	d := newDesktop(t)
	d.pair()
	for range 2 { // The second start finds the preferences of the first.
		p := d.open()
		d.quit(p)
		if p.ProcessState.ExitCode() != 0 || p.output.Len() > 0 {
			t.Fatalf("Muster ended with %v, and printed: %s", p.ProcessState, &p.output)
		}
	}
}

func TestWithNoOpenGLMusterSaysSoAndEnds(t *testing.T) {
	d := newDesktop(t)
	cmd := d.command(d.program)
	cmd.Env = append(cmd.Env, "MESA_GL_VERSION_OVERRIDE=1.4")
	p := d.start(cmd)
	d.await("Muster to end", p.hasEnded)
	said := p.output.String()
	if p.ProcessState.ExitCode() != 1 || !strings.Contains(said, "needs OpenGL") || strings.Count(said, "\n") != 1 {
		t.Fatalf("Muster ended with %v, and printed: %s", p.ProcessState, said)
	}
}

func TestANameTypedIntoANewEventKeepsItsFirstLetter(t *testing.T) {
	d := newDesktop(t)
	d.run("", d.program, "new", file, "--name", "Clash")
	d.open()
	d.press("A d a Return")
	d.await("the player to be added", func() bool { return d.actions() == 1 })
	if players := ask[[]struct{ Name string }](d, "players", "list", file); players[0].Name != "Ada" {
		t.Errorf("the players are %v, want Ada", players)
	}
}
