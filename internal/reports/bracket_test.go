package reports

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"muster/internal/bracket/brackettest"
	"muster/internal/formats"
	"muster/scoring"
)

func withCut(cut scoring.Cut, played int) *scoring.Event {
	e := invented(scoring.KingsOfWar(), max(cut.Top, 8), 2)
	must(0, brackettest.Play(e, cut, played))
	return e
}

func TestTheBracketIsPrintedOnOnePageAndAsAPicture(t *testing.T) {
	for top, played := range map[int]int{2: 0, 4: 2, 6: 1, 32: 5} {
		e := withCut(scoring.Cut{Top: top, ThirdPlace: top > 2}, played)
		pages := readPDF(t, e, Request{Report: Bracket})
		same(t, len(pages), 1)
		contains(t, pages[0], fmt.Sprint("Top ", top), "Table 1|", "WINNER")
		contains(t, pages[0], fmt.Sprintf("|%d|", top))
		same(t, strings.Contains(pages[0], "Third place"), top > 2)
		picture, _ := export(t, e, Request{Report: Bracket, Format: PNG})
		same(t, must(png.Decode(bytes.NewReader(picture))).Bounds().Dx() > 900, true)
		if folder := os.Getenv("MUSTER_SHOTS"); folder != "" {
			for _, r := range []Request{{Report: Bracket, Format: PDF}, {Report: Bracket, Format: PNG}, {Format: HTML}} {
				file, _ := export(t, e, r)
				must(0, os.WriteFile(filepath.Join(folder, fmt.Sprint("top", top, ".", r.Format)), file, 0o600))
			}
		}
	}
}

func TestThereIsNoBracketWithoutACut(t *testing.T) {
	e := eventful()
	same(t, slices.ContainsFunc(Offers(e), func(o Offer) bool { return o.Report == Bracket }), false)
	_, err := Write(io.Discard, e, Request{Report: Bracket, Format: PDF})
	contains(t, fmt.Sprint(err), "has no cut")
}

func TestTheWorkbookAndTheWebPageHaveTheBracket(t *testing.T) {
	e := withCut(scoring.Cut{Top: 8}, 3)
	champion := formats.Bracket(e).Champion
	e.Player(scoring.PlayerID(champion.Side)).Name = "=<b>Ada</b>"
	file, _ := export(t, e, Request{Format: XLSX})
	var won []string
	for _, row := range must(must(excelize.OpenReader(bytes.NewReader(file))).GetRows("Bracket")) {
		if len(row) == 7 && row[4] == "=<b>Ada</b>" {
			won = append(won, row[1]+": "+row[6])
		}
	}
	same(t, strings.Join(won, ", "), "Quarter-final: Won, Semi-final: Won, Final: Won")
	page, _ := export(t, e, Request{Format: HTML})
	contains(t, string(page), `<svg class="bracket"`, "=&lt;b&gt;Ada&lt;/b&gt;</text>", "Round 4 · Semi-finals")
	same(t, strings.Contains(string(page), "<b>Ada"), false)
}

func TestPairingsAndSlipsNameTheStage(t *testing.T) {
	e := withCut(scoring.Cut{Top: 4}, 0)
	for _, report := range []Report{Pairings, Slips} {
		contains(t, readPDF(t, e, Request{Report: report})[0], "Round 3 · Semi-finals")
	}
}
