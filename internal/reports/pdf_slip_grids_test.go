package reports

import (
	"math/rand/v2"
	"testing"

	"muster/scoring"
	"muster/scoring/mordheim"
)

func TestASixSeatSlipListsEveryWarriorOnOnePage(t *testing.T) {
	e := invented(mordheim.Game(), 6, 0)
	e.Records = nil
	records := must(e.Game.(scoring.Campaign).InventRecords(e, rand.New(rand.NewPCG(1, 2))))
	e.Records = records
	e.Rounds = []scoring.Round{{Number: 1, Tables: []scoring.Table{
		{Number: 1, Players: []scoring.PlayerID{1, 2, 3, 4, 5, 6}},
	}}}
	pages := readPDF(t, e, Request{Report: Slips, Round: 1})
	same(t, len(pages), 1)
	warbands := mordheim.Warbands(e)
	same(t, len(warbands), 6)
	for _, w := range warbands {
		for _, m := range w.Roster {
			contains(t, pages[0], m.Name)
		}
	}
}
