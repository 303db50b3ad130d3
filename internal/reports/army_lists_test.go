package reports

import (
	"fmt"
	"strings"
	"testing"

	"muster/internal/paperwork"
	"muster/scoring"
)

func TestNoPublicExportHasAListOrItsLinkUntilTheyAreRevealed(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 8, 2)
	e.Players[0].ListLink = "lists.example/planted"
	paperwork.Set(e, scoring.Paperwork{Player: 1, Received: "2027-02-20", List: "planted horde"})
	text := func(r Request) string {
		if r.Format != XLSX {
			file, _ := export(t, e, r)
			return string(file)
		}
		book, all := openBook(t, e, r), ""
		for _, name := range book.GetSheetList() {
			all += fmt.Sprint(must(book.GetRows(name)))
		}
		return all
	}
	withLinks := []Request{{Format: XLSX}, {Format: JSON}, {Report: Masters, Format: XLSX}, {Report: Masters, Format: CSV}}
	for _, r := range append(withLinks, Request{Format: HTML}, Request{Format: CSV}) {
		if strings.Contains(text(r), "planted") {
			t.Errorf("%s %s gives a hidden list away", r.Report, r.Format)
		}
	}
	contains(t, text(Request{Format: XLSX, Private: true}), "lists.example/planted")
	e.Settings.Lists.Revealed = true
	for _, r := range withLinks {
		contains(t, text(r), "lists.example/planted")
	}
}

func TestTheRulesStateTheBonusForAListOnlyWhereThereIsOne(t *testing.T) {
	e := invented(scoring.KingsOfWar(), 8, 2)
	page, _ := export(t, e, Request{Format: HTML})
	same(t, strings.Contains(string(page), "Army lists"), false)
	e.Settings.Lists = scoring.ListRules{Due: "2027-02-27", Bonus: 2}
	page, _ = export(t, e, Request{Format: HTML})
	contains(t, string(page), "Lists are due by 27 February 2027.", "A list on time earns 2 TP.")
}
