package reports_test

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"muster/db"
	"muster/internal/games"
	writers "muster/internal/reports"
	"muster/reports"
	"muster/scoring"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func keptEvent(t *testing.T) *scoring.Event {
	options := db.Options{Games: games.All(), ReadOnly: true}
	store := must(db.Open("../testdata/format-1/kings-of-war-worked.muster", options))
	e := must(store.State()).Event
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestOffersAndStatisticsAreThoseOfTheProgram(t *testing.T) {
	e := keptEvent(t)
	got := must(json.Marshal([]any{reports.Offers(e), reports.Statistics(e)}))
	want := must(json.Marshal([]any{writers.Offers(e), writers.Statistics(e)}))
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestEveryFieldOfARequestCounts(t *testing.T) {
	e, noon := keptEvent(t), time.Date(2027, 3, 6, 12, 0, 0, 0, time.UTC)
	write := func(r reports.Request) []byte {
		var file bytes.Buffer
		must(reports.Write(&file, e, r))
		return file.Bytes()
	}
	var got, want bytes.Buffer
	got.Write(write(reports.Request{Report: reports.Pairings, Format: reports.CSV, Round: 1}))
	got.Write(write(reports.Request{Format: reports.JSON, Private: true, Now: noon}))
	must(writers.Write(&want, e, writers.Request{Report: writers.Pairings, Format: writers.CSV, Round: 1}))
	must(writers.Write(&want, e, writers.Request{Format: writers.JSON, Private: true, Now: noon}))
	if diff := cmp.Diff(want.String(), got.String()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if !bytes.Contains(write(reports.Request{Format: reports.PDF, Paper: reports.Letter}), []byte("612.00 792.00")) {
		t.Error("the page is not of letter size")
	}
}
