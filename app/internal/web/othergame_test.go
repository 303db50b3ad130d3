package web

import (
	"regexp"
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestAnotherGameIsSentByPhoneAndNoPageSpeaksOfKills(t *testing.T) {
	game := &scoring.GameDefinition{ID: "raid", Name: "Harbour Raid", VPLabel: "Plunder", KillsLabel: "Ships sunk"}
	v := simulated(t, desk.Setup{Game: scoring.OtherID, Described: game}, 7, 0)
	v.ok(v.AddHelper("Hal"))
	names := v.now().Names(v.now().Rounds[0].Tables[0].Players)
	v.slip(names[0]).is(200, "Plunder", "Ships sunk").form("#slip").
		set("vp.1", "64").set("vp.2", "41").set("kills.1", "7").set("kills.2", "3").send().is(200, "wins 64–41")
	v.slip(names[1]).form("Confirm").send().is(200)
	v.equal(len(v.now().SlipClaims()), 1)
	slip := scoring.Slip{VP: []int{5, 9}, Kills: []int{1, 2}}
	v.do(desk.Record([]scoring.Submission{{Round: 1, Table: 2, Slip: slip}}, ""))

	hill := sure(scoring.ParseScenario(`id = "hill"
name = "Hill"
part = [{kind = "contest", field = "hill", label = "The hill", value = 3, area = [24, 18, 24, 12]}]`))
	term := regexp.MustCompile(`(?i).{0,40}(\bkill|unit strength|routed|kings of war).{0,40}`)
	search := func() {
		pages := v.crawl(v.doors(names[0])...)
		v.equal(len(pages) > 50, true)
		for path, page := range pages {
			if found := term.FindString(page.text()); found != "" {
				t.Errorf("%s has %q", path, found)
			}
		}
	}
	search()
	v.do(desk.SaveScenario(hill, 2))
	v.do(desk.Record([]scoring.Submission{{Round: 1, Table: 1, Slip: slip}, {Round: 1, Table: 3, Slip: slip}}, ""))
	v.do(desk.PairNext())
	search()
}
