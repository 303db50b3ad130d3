package web

import (
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestThreeJudgesMarkByPhoneAndAreAveraged(t *testing.T) {
	v := newVenue(t)
	v.do(desk.SetRubric(sure(desk.ParseRubric("Painting 10, Basing 5"))))
	sheet := func(judge string) *webForm { return v.get(v.card(judge)).follow("Paint").form("Ben") }
	for _, marks := range [][3]string{{"Hal", "9", "5"}, {"Ida", "10", "5"}, {"Jo", "10", "0"}} {
		v.ok(v.AddHelper(marks[0]))
		form := sheet(marks[0])
		v.equal(form.values.Get("mark0"), "")
		for _, wrong := range []string{"", "x", "-1", "6"} {
			form.set("mark0", "1").set("mark1", wrong).send().is(422, "Basing")
		}
		page := form.set("mark0", marks[1]).set("mark1", marks[2]).send().is(200, "Sent")
		v.equal(page.form("Ben").values.Get("mark1"), marks[2])
		page.follow("4 still to see").is(200, "Ana").lacks("Ben")
	}
	v.equal(v.now().Acceptable(), "3 paint sheets")
	v.equal(len(v.now().RubricMarks), 0)
	sure(v.AcceptAgreed())
	v.equal(v.now().Means(scoring.Paint)[v.id("Ben")], scoring.Mean{Sum: 39, Count: 3})
	v.equal(v.now().Acceptable(), "")

	sheet("Jo").set("mark1", "4").send().is(200)
	sure(v.AcceptAgreed())
	v.equal(v.now().Means(scoring.Paint)[v.id("Ben")], scoring.Mean{Sum: 43, Count: 3})
	sure(v.Undo())
	v.equal(v.now().Acceptable(), "1 paint sheet")

	v.do(desk.SetRubricMarks(v.id("Ben"), "Jo", []int{2, 2}))
	v.equal(v.now().Acceptable(), "")
	v.equal(sheet("Jo").values.Get("mark0"), "2")
}

func TestARevokedJudgesSheetIsNotShownAsSent(t *testing.T) {
	v := newVenue(t)
	v.do(desk.SetRubric(sure(desk.ParseRubric("Painting 10"))))
	v.ok(v.AddHelper("Hal"))
	v.get(v.card("Hal")+"/paint").form("Ben").set("mark0", "7").send().is(200, "Sent")
	v.ok(v.RevokeHelper(v.holder("Hal").Code))
	v.ok(v.AddHelper("Hal"))
	v.equal(v.get(v.card("Hal")+"/paint").form("Ben").values.Get("mark0"), "")
}

func TestASportsMarkIsSentForEachGameAndNeverShown(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.do(desk.Configure("Sports", func(s *scoring.Settings) { s.Judging.SportsEachGame = true }))
	v.get(v.card("Eve")).lacks("sports marks")
	v.record(1, 2, 1)
	others := func() (texts []string) {
		for _, path := range []string{
			"/", "/standings", "/rounds/1/1", v.card("Ben"), v.card("Ben") + "/ballot", v.card("Cy"), v.card("Hal"),
		} {
			texts = append(texts, v.get(path).is(200).text())
		}
		return texts
	}
	before := others()
	form := v.get(v.card("Ana")).follow("sports marks").form("Ben")
	for _, wrong := range []string{"", "x", "-1", "11"} {
		form.set("mark", wrong).send().is(422, "A sports mark is a whole number")
	}
	page := form.set("mark", "7").send().is(200, "Sent")
	v.equal(page.form("Ben").values.Get("mark"), "")
	v.equal(others(), before)
	v.equal(v.now().Acceptable(), "1 sports mark")
	sure(v.AcceptAgreed())
	v.equal(v.now().GameMarks, []scoring.GameMark{{Round: 1, From: v.id("Ana"), For: v.id("Ben"), Points: 7}})
	v.equal(others(), before)
	v.equal(v.get(v.card("Ana")+"/ballot").is(200, "Sent").form("Ben").values.Get("mark"), "")
	form.with("name=Cy").send().is(409)
	v.ok(v.Lock(true))
	form.with("name=Ben").send().is(409)
}
