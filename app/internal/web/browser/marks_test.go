package browser

import (
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestThePagesForMarksFitAndCanBeUsed(t *testing.T) {
	h := newHall(t, "", "")
	must(h.desk.Do(desk.Configure("Sports", func(s *scoring.Settings) { s.Judging.SportsEachGame = true })))
	must(h.desk.Do(desk.SetRubric(must(desk.ParseRubric("Painting 10, Basing and movement trays 5, Theme 5")))))
	must(0, h.desk.AddHelper("Judge"))
	p := h.phone(usual)
	for _, l := range looks[:2] {
		p.become(l)
		p.open(h.now().Helpers()[0].Link("") + "/paint")
		p.sees("Basing and movement trays")
		p.inspect("rubric")
		p.open(h.holder(1).Link("") + "/ballot")
		p.sees("Sports marks")
		p.inspect("sports")
	}
}
