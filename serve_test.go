//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// lootForTwo makes an event with one table.
func lootForTwo(t *testing.T) string {
	event := filepath.Join(t.TempDir(), "e.muster")
	answerOf(t, "new", event, "--scenarios", "loot")
	answerOf(t, "players", "add", event, "Ana")
	answerOf(t, "players", "add", event, "Ben")
	answerOf(t, "pair", event)
	return event
}

// serving starts muster serve, and gives the URL of its first line. The process ends with the test at the latest.
func serving(t *testing.T, event string, flags ...string) (*exec.Cmd, string) {
	t.Helper()
	self, err := os.Executable()
	need(t, err)
	cmd := exec.CommandContext(t.Context(), self, append([]string{"serve", event, "--json"}, flags...)...)
	cmd.Env, cmd.Stderr = []string{asMuster + "=yes", "HOME=" + t.TempDir(), "GOCOVERDIR=" + t.TempDir()}, os.Stderr
	out, err := cmd.StdoutPipe()
	need(t, err)
	need(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It has been killed, or waited for already.
	need(t, out.(*os.File).SetReadDeadline(time.Now().Add(2*time.Minute)))
	line, err := bufio.NewReader(out).ReadString('\n')
	need(t, err)
	found := regexp.MustCompile(`^{"url":"(http://127\.0\.0\.1:[1-9]\d*)"}\n$`).FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("the first line is %q", line)
	}
	return cmd, found[1]
}

var phone = http.Client{
	Transport: &http.Transport{DisableKeepAlives: true}, Timeout: time.Minute,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// fetch gets a page, or with a form posts to it.
func fetch(t *testing.T, page string, form url.Values, status int) string {
	t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, page, strings.NewReader(form.Encode()))
	need(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	reply, err := phone.Do(request)
	need(t, err)
	body, err := io.ReadAll(reply.Body)
	need(t, err)
	need(t, reply.Body.Close())
	if reply.StatusCode != status {
		t.Fatalf("%s %s: status %d, want %d\n%s", method, page, reply.StatusCode, status, body)
	}
	return string(body)
}

func TestServeStopsCleanlyAndRemembersItsAddress(t *testing.T) {
	t.Parallel()
	event := lootForTwo(t)
	cmd, first := serving(t, event, "--listen", "127.0.0.1:0")
	status, stdout, stderr := muster(t, "", "serve", lootForTwo(t), "--listen", strings.TrimPrefix(first, "http://"))
	if status != 1 || stdout != "" || !strings.Contains(stderr, "is taken") {
		t.Errorf("on a busy port: status %d, %q and %q", status, stdout, stderr)
	}
	need(t, cmd.Process.Signal(os.Interrupt))
	need(t, cmd.Wait())

	cmd, again := serving(t, event)
	if again != first {
		t.Errorf("served at %s, and then at %s", first, again)
	}
	need(t, cmd.Process.Signal(syscall.SIGTERM))
	need(t, cmd.Wait())
	for _, report := range []string{"cards", "poster"} {
		out := filepath.Join(t.TempDir(), report+".pdf")
		answerOf(t, "export", event, out, "--report", report)
		pdf, err := os.ReadFile(out)
		need(t, err)
		if !strings.HasPrefix(string(pdf), "%PDF") {
			t.Errorf("the report %s is no PDF", report)
		}
	}
}

func sendLoot(t *testing.T, page string) {
	t.Helper()
	form := url.Values{"loot.1": {"2"}, "loot.2": {"1"}, "kills.1": {"1180"}, "kills.2": {"805"}}
	hidden := regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)"`)
	for _, input := range hidden.FindAllStringSubmatch(fetch(t, page, nil, http.StatusOK), -1) {
		form.Set(input[1], html.UnescapeString(input[2]))
	}
	fetch(t, page, form, http.StatusSeeOther)
}

func TestASlipThatWasSentOutlivesAKill(t *testing.T) {
	t.Parallel()
	event := lootForTwo(t)
	says := func(words string, args ...string) {
		t.Helper()
		if got := answerOf(t, args...); !strings.Contains(got, words) {
			t.Fatalf("%q gave %s, want %s", args, got, words)
		}
	}
	var cards []struct{ Code string }
	need(t, json.Unmarshal([]byte(answerOf(t, "cards", event, "--json")), &cards))
	for i, state := range []string{"sent", "agreed"} {
		cmd, hall := serving(t, event, "--listen", "127.0.0.1:0")
		sendLoot(t, hall+"/p/"+cards[i].Code+"/r/1/t/1")
		need(t, cmd.Process.Kill())
		_ = cmd.Wait() // It says that the process was killed.
		says(`[{"round":1,"table":1,"state":"`+state+`"`, "claims", event, "--json")
	}
	says("With --accept, this records 1 slip.", "claims", event)
	says(`"action":"Accepted 1 slip from phones"`, "claims", event, "--accept", "--json")
	says(`"vp":2,"kills":1180,"wins":1`, "standings", event, "--json")
	says("[]", "claims", event, "--json")
	says("Accepted 1 slip", "undo", event)
	says(`"state":"agreed"`, "claims", event, "--json")
	says(`"ok":true`, "check", event, "--json")
}
