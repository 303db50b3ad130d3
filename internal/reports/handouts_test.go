package reports

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const hallURL = "http://192.168.100.200:8080"

// scan prints a handout, and reads it back as a phone and a person would: its QR codes, sorted, and its words.
func scan(t *testing.T, r Request, h Handout) (codes []string, words string, warnings []string) {
	t.Helper()
	for _, tool := range []string{"pdftoppm", "pdftotext", "zbarimg"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
			t.Skip(err)
		}
	}
	var file bytes.Buffer
	r.Format = PDF
	warnings = must(WriteHandout(&file, eventful(), r, h))
	run := func(tool string, args ...string) string {
		command := exec.Command(tool, args...)
		command.Stdin = bytes.NewReader(file.Bytes())
		out, err := command.Output()
		const noCodeFound = 4
		if err != nil && (tool != "zbarimg" || command.ProcessState.ExitCode() != noCodeFound) {
			t.Fatalf("%s: %v", tool, err)
		}
		return string(out)
	}
	folder := t.TempDir()
	run("pdftoppm", "-r", "150", "-gray", "-", filepath.Join(folder, "page"))
	pages := must(filepath.Glob(filepath.Join(folder, "page*")))
	read := run("zbarimg", append([]string{"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"}, pages...)...)
	codes = slices.Sorted(strings.FieldsFuncSeq(read, func(r rune) bool { return r == '\n' }))
	return codes, strings.Join(strings.Fields(run("pdftotext", "-raw", "-", "-")), " "), warnings
}

func TestThePostersCodesScan(t *testing.T) {
	long := strings.Repeat("W", 63)
	for _, c := range []struct{ wifi, password, want string }{
		{"Winter Clash", "snake-eyes", "WIFI:T:WPA;S:Winter Clash;P:snake-eyes;;"},
		{"Open hall", "", "WIFI:T:nopass;S:Open hall;;"},
		{`a;b:c`, `"d,e\f"`, `WIFI:T:WPA;S:a\;b\:c;P:\"d\,e\\f\";;`},
		{long[:32], long, "WIFI:T:WPA;S:" + long[:32] + ";P:" + long + ";;"},
	} {
		for _, paper := range []Paper{A4, Letter} {
			h := Handout{URL: hallURL, Wifi: c.wifi, Password: c.password, Cards: []Card{{Name: "Ann", Code: "ACDE3467"}}}
			codes, words, warnings := scan(t, Request{Report: Poster, Paper: paper}, h)
			same(t, codes, []string{c.want, hallURL + "/"})
			same(t, len(warnings), 0)
			contains(t, words, "stay connected", "192.168.100.200:8080")
			contains(t, strings.ReplaceAll(words, " ", ""), strings.ReplaceAll(c.wifi, " ", ""), c.password)
			same(t, strings.Contains(words, "ACDE"), false)
		}
	}
}

func TestAPosterWithNoWifiSaysSo(t *testing.T) {
	codes, words, warnings := scan(t, Request{Report: Poster}, Handout{URL: hallURL})
	same(t, codes, []string{hallURL + "/"})
	contains(t, words, "Ask at the desk")
	contains(t, strings.Join(warnings, " "), "no code for the wifi")
}

func TestEveryCardScans(t *testing.T) {
	h := Handout{URL: hallURL, Wifi: "Hall", Password: "snake-eyes"}
	var links []string
	for i := range 13 {
		code := fmt.Sprintf("WMWM%04d", i)
		links = append(links, hallURL+"/p/"+code)
		name := fmt.Sprint("Zoë ", i, strings.Repeat(" Wolfeschlegel", i))
		h.Cards = append(h.Cards, Card{Name: name, Code: code, Link: links[i], Helper: i == 1})
	}
	for _, paper := range []Paper{A4, Letter} {
		codes, words, _ := scan(t, Request{Report: Cards, Paper: paper}, h)
		same(t, codes, links)
		contains(t, words, "Zoë 0", "Helper · Zoë 1", "WMWM 0012", "192.168.100.200:8080", "Page 2 of 2")
	}

	h.URL = ""
	codes, words, warnings := scan(t, Request{Report: Cards}, h)
	same(t, len(codes), 0)
	contains(t, words, "WMWM 0012")
	contains(t, strings.Join(warnings, " "), "no QR codes")
}

func TestAHandoutThatCannotBeMadeIsRefused(t *testing.T) {
	for want, r := range map[string]Request{
		"never been turned on": {Report: Poster, Format: PDF},
		"no players yet":       {Report: Cards, Format: PDF},
		"come as .pdf":         {Report: Cards, Format: CSV},
	} {
		var file bytes.Buffer
		_, err := WriteHandout(&file, eventful(), r, Handout{})
		contains(t, fmt.Sprint(err), want)
		same(t, file.Len(), 0)
	}
}
