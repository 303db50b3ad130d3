package reports

import (
	"os"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"

	"muster/internal/formats"
	"muster/scoring"
)

func TestTheRoundPackEndsWithTheDesksSheet(t *testing.T) {
	pages := readPDF(t, eventful(), Request{Report: RoundPack})
	contains(t, strings.Join(pages, ""), "Pairings", "Pairings by name", "Table", "Desk only · Paper fallback")
	contains(t, pages[len(pages)-1], "Desk only")
}

func TestSheetsForJudgingAndPrizes(t *testing.T) {
	e := eventful()
	for report, want := range map[Report][]string{
		StandingsByName: {"Ana ", "Ben ", "Gwen "},
		JudgingSheets:   {"Judge:", "Paint", "Ana ", "Gwen "},
		Ballots:         {"Ana ", "1st|2nd", "____"},
	} {
		contains(t, strings.Join(readPDF(t, e, Request{Report: report}), ""), want...)
	}
	var preview Preview
	export(t, e, Request{Report: Certificates, Format: PDF, Preview: &preview})
	same(t, preview.Pages(), len(formats.Awards(e)))
	same(t, must(preview.Picture(1)).Bounds().Dx(), 1191)
}

func TestLettersAreBorrowedWhereTheSystemHasThem(t *testing.T) {
	const names = "山田 たろう 김민준"
	setter := must(newTypesetter())
	setter.lender = &lender{fonts: func() []fontscan.Footprint { return nil }}
	same(t, setter.drawable(names), "?? ??? ???")
	if systemLender.lend(glyph{letter: '山'}) == nil && os.Getenv("CI") == "" {
		t.Skip("needs fonts-noto-cjk")
	}
	same(t, must(newTypesetter()).drawable(names), names)
}

func TestAJudgingSheetHasAColumnForEachLineOfTheRubric(t *testing.T) {
	e := eventful()
	e.Settings.Judging.MostPaint = 10
	e.Marks, e.Rubric = nil, []scoring.Criterion{{Name: "Basing", Most: 4}, {Name: "Theme", Most: 6}}
	contains(t, readPDF(t, e, Request{Report: JudgingSheets})[0], "Basing", "Theme")
}

func TestANameThatNoFontHasIsWarnedOf(t *testing.T) {
	j, setter := &job{event: eventful()}, must(newTypesetter())
	setter.lender = &lender{fonts: func() []fontscan.Footprint { return nil }}
	setter.drawable("山田太郎")
	j.warnOfMissing(setter)
	contains(t, strings.Join(j.warnings, ""), "cannot draw some letters of 山田太郎")
}
