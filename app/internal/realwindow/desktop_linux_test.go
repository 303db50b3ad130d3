package realwindow

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is generous, since a test that passes never waits it out.
const patience = 90 * time.Second

const screenWidth, screenHeight = 1366, 768

// desktop is an X server with a window manager, and a home folder.
type desktop struct {
	testing.TB
	program, home, display string
}

func newDesktop(t testing.TB) *desktop {
	d := &desktop{TB: t, program: os.Getenv("MUSTER_PROGRAM"), home: t.TempDir()}
	if d.program == "" {
		t.Skip("MUSTER_PROGRAM does not name a built program")
	}
	_, err := os.Stat(d.program) // This also keeps the test cache from outliving a build.
	d.must(err)
	for _, tool := range []string{"Xvfb", "openbox", "xdotool"} {
		_, err := exec.LookPath(tool)
		if err != nil && os.Getenv("CI") != "true" {
			t.Skip(err)
		}
		d.must(err)
	}

	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-fbdir", d.home,
		"-nolisten", "tcp", "-noreset")
	numbers, out, err := os.Pipe()
	d.must(err)
	server.Stdout = out
	d.start(server)
	d.must(out.Close())
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.must(err)
	d.must(numbers.Close())
	d.display = ":" + strings.TrimSpace(number)

	// The first faked key changes the server's keyboard, and a window manager would let go of its keys to read it.
	d.press("shift")
	ready := filepath.Join(d.home, "ready")
	d.start(d.command("openbox", "--sm-disable", "--startup", "touch ready"))
	d.await("the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func (d *desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// command prepares a program that sees nothing of the real desktop, and is stopped when the test ends.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.Context(), 3*patience)
	d.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.Dir, cmd.WaitDelay = d.home, 5*time.Second
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "DISPLAY=" + d.display, "LANG=C.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1",
		// Where dbus-launch is installed, a program with no address would start a bus that outlives the test.
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(d.home, "no-bus"),
	}
	return cmd
}

// process is a program in the background. Its output may be read once it has ended.
type process struct {
	*exec.Cmd
	output bytes.Buffer
	ended  chan struct{}
}

func (d *desktop) start(cmd *exec.Cmd) *process {
	d.Helper()
	p := &process{Cmd: cmd, ended: make(chan struct{})}
	cmd.Stderr = &p.output
	if cmd.Stdout == nil {
		cmd.Stdout = &p.output
	}
	d.must(cmd.Start())
	go func() {
		_ = cmd.Wait() // Whoever cares how it ended reads ProcessState.
		close(p.ended)
	}()
	d.Cleanup(func() {
		<-p.ended
		if d.Failed() {
			d.Logf("%s printed: %s", cmd, &p.output)
		}
	})
	return p
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (d *desktop) await(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (d *desktop) run(input, name string, args ...string) []byte {
	d.Helper()
	var complaint bytes.Buffer
	cmd := d.command(name, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaint
	out, err := cmd.Output()
	if err != nil {
		d.Fatalf("%s: %v: %s", cmd, err, &complaint)
	}
	return out
}

// ask runs one of Muster's commands, and reads its JSON.
func ask[T any](d *desktop, args ...string) (answer T) {
	d.Helper()
	d.must(json.Unmarshal(d.run("", d.program, append(args, "--json")...), &answer))
	return answer
}

func (d *desktop) xdotool(args ...string) {
	d.Helper()
	d.run("", "xdotool", args...)
}

// press presses keys in turn. They are named as X names them, with spaces between.
func (d *desktop) press(keys string) {
	d.Helper()
	d.xdotool(append([]string{"key"}, strings.Fields(keys)...)...)
}

// hold keeps keys down for some twenty repeats, which the server starts after two thirds of a second.
func (d *desktop) hold(keys string) {
	d.Helper()
	d.xdotool("keydown", keys, "sleep", "1.5", "keyup", keys)
}

func (d *desktop) hasKeyboard(title string) bool {
	name, err := d.command("xdotool", "getwindowfocus", "getwindowname").Output()
	return err == nil && strings.TrimSpace(string(name)) == title
}

func (d *desktop) awaitKeyboard(title string) {
	d.Helper()
	d.await(title+" to have the keyboard", func() bool { return d.hasKeyboard(title) })
}

// altTab goes to the other window. Alt stays down until the window manager has taken the keyboard
// and drawn its list of windows, or it would miss the release and wait for ever.
func (d *desktop) altTab() {
	d.Helper()
	middle := func() []byte { return d.pixels(screenWidth/2, screenWidth/2+1) }
	before := d.steady(middle)
	d.xdotool("keydown", "alt", "key", "Tab")
	d.await("the list of windows", func() bool { return !bytes.Equal(before, middle()) })
	d.xdotool("keyup", "alt")
}

// steady gives a part of the screen once it has stopped changing.
func (d *desktop) steady(part func() []byte) (pixels []byte) {
	d.Helper()
	d.await("the screen to be drawn", func() bool {
		pixels = part()
		time.Sleep(time.Second)
		return bytes.Equal(pixels, part())
	})
	return pixels
}

// quit closes Muster, which has then dealt with every key before. A progress dialog may ignore the first try.
func (d *desktop) quit(p *process) {
	d.Helper()
	d.await("Muster to quit", func() bool {
		d.press("ctrl+q")
		return p.hasEnded()
	})
}

// pixels gives the columns of the screen from left to right, out of the file that Xvfb draws in.
func (d *desktop) pixels(left, right int) (pixels []byte) {
	d.Helper()
	const depth = 4
	file, err := os.ReadFile(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	for rows := file[len(file)-screenHeight*screenWidth*depth:]; len(rows) > 0; rows = rows[screenWidth*depth:] {
		pixels = append(pixels, rows[left*depth:right*depth]...)
	}
	return pixels
}
