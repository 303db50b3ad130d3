package browser

import (
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestTeamPagesFitAndCaptainsAgreeOnThem(t *testing.T) {
	h := hallOf(t, desk.Setup{TeamSize: new(3)}, 17)
	match := h.now().LatestMatches()[0]
	must(h.desk.Do(desk.RenameTeam(match.Sides[0].ID, "The Honourable Company of Featherstonehaugh")))
	cards := map[scoring.PlayerID]string{}
	for _, card := range must(h.desk.Cards()) {
		cards[card.Player] = card.Link("")
	}
	first, second := cards[match.Sides[0].Captain], cards[match.Sides[1].Captain]
	p := h.phone(usual)
	p.open(first + "/matchups")
	p.inspect("matchups")
	eval[bool](p, `{ const [a, b] = ["game_1.1", "game_2.1"].map(name => document.getElementsByName(name)[0]);
		[a.value, b.value] = [b.value, a.value] } true`)
	p.tap("form .main")
	p.sees("to confirm")
	pages := map[string]string{
		"captain": second, "sent": second + "/matchups", "matches": first + "/rounds/2", "teams": first + "/standings",
	}
	for _, l := range []look{{320, "dark", false}, usual} {
		p.become(l)
		for name, path := range pages {
			p.open(path)
			p.inspect(name)
		}
	}
	p.open(second + "/matchups")
	p.tap("form .main")
	p.sees("Agreed by")
	if got := h.now().Acceptable(); got != "1 set of match-ups" {
		t.Errorf("the desk can accept %q", got)
	}
}
