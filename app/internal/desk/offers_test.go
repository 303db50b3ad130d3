package desk_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/internal/games"
	"muster/internal/reports"
)

// wordsOfExport gives the text of an exported file, with no spaces.
func wordsOfExport(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	switch {
	case err != nil:
	case strings.HasSuffix(path, ".pdf"):
		content, err = exec.Command("pdftotext", "-raw", path, "-").Output()
	case strings.HasSuffix(path, ".xlsx"):
		content, err = unzipped(content)
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(content)), "")
}

func unzipped(archive []byte) ([]byte, error) {
	parts, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	for _, part := range parts.File {
		reader, err := part.Open()
		if err == nil {
			_, err = io.Copy(&all, reader)
		}
		if err != nil {
			return nil, err
		}
	}
	return all.Bytes(), nil
}

func TestNoExportButTheCardsHasACode(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	m, folder := desk.Muster{Games: games.All(), Now: time.Now}, t.TempDir()
	path := filepath.Join(folder, "demo.muster")
	_, err := m.Demo(path, "")
	check(err)
	d, err := m.Open(path)
	check(err)
	defer func() { check(d.Close()) }()
	check(d.AddHelper("Robin"))
	check(d.SetPhones(func(p *desk.PhoneSettings) { p.Address, p.Wifi, p.Password = "127.0.0.1:8080", "Hall", "s3cr3t" }))
	cards, err := d.Cards()
	check(err)
	s, err := d.Snapshot()
	check(err)
	for _, offer := range s.Offers() {
		for _, format := range offer.Formats {
			out := filepath.Join(folder, string(offer.Report)+"."+string(format))
			private := offer.Report == reports.Workbook || offer.Report == reports.Archive
			_, err := d.Export(out, reports.Request{Report: offer.Report, Private: private})
			check(err)
			words := wordsOfExport(t, out)
			if has := strings.Contains(words, "s3cr3t"); has != (offer.Report == reports.Poster) {
				t.Errorf("%s has the wifi's password: %v", filepath.Base(out), has)
			}
			for _, holder := range append(s.Helpers(), cards...) {
				if has := strings.Contains(words, holder.Code); has != (offer.Report == reports.Cards) {
					t.Errorf("%s has the code of %s: %v", filepath.Base(out), holder.Name, has)
				}
			}
		}
	}
}
