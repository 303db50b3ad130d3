package web

import (
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
	"muster/scoring/mordheim"
)

// afterABattle has Ana, with two Heroes, beaten by Ben.
func afterABattle(t *testing.T) *venue {
	v := venueOf(t, func(m desk.Muster, path string) (*scoring.Event, error) {
		return m.Create(path, desk.Setup{Game: "mordheim", Rounds: new(3)})
	})
	for _, name := range []string{"Ana", "Ben"} {
		v.do(desk.AddPlayer(scoring.Details{Name: name}, false))
	}
	for _, entry := range []mordheim.Entry{
		mordheim.Founding{Name: "Crows", Type: "Skaven"},
		mordheim.Recruit{Warrior: mordheim.Warrior{Name: "Skrit", Kind: mordheim.Hero, Count: 1}},
		mordheim.Recruit{Warrior: mordheim.Warrior{Name: "Fesk", Kind: mordheim.Hero, Count: 1}},
	} {
		v.ok(v.EditRecords("Set up", func(e *scoring.Event) error { return mordheim.Enter(e, 1, 0, entry) }))
	}
	v.publish("Ana Ben")
	sure(v.Cards())
	v.get(v.card("Ana")+"/explore").is(200, "once the desk has the result")
	fighters := mordheim.After(v.now().Event, 1, 0).Fighters()
	facts := sure(mordheim.Battle{Standing: []bool{false, true}, Warriors: [][]mordheim.Fighter{fighters, nil}}.Facts())
	v.do(desk.Record([]scoring.Submission{{Round: 1, Table: 1, Slip: scoring.Slip{Facts: facts}}}, ""))
	return v
}

func TestAPlayerExploresOnTheirPhoneAsAClaim(t *testing.T) {
	v := afterABattle(t)
	gold := func() int { return mordheim.After(v.now().Event, 1, 1).Treasury }
	unfinished := func() []string { return sure(desk.Pair(v.now().Event)).Unfinished() }
	v.equal(unfinished(), []string{"Ana has not finished after round 1: exploration, sale and recruits."})
	dice := v.get(v.card("Ana")).follow("Explore the ruins").is(200, "Roll 2 dice").form("Send")
	dice.set("die1", "4").send().is(422, "every die")
	dice.with("die2=7").send().is(422, "not 7")
	choice := dice.set("die2", "4").send().is(200, "Straggler").form("Send")
	dice.send().is(409, "out of date")
	choice.set("choice", "Sell him").send().form("Send").set("die1", "3").set("die2", "6").send().
		is(200, "Gained 9 gc", "is sent")
	v.equal([]any{gold(), v.now().Acceptable()}, []any{0, "1 exploration"})
	sure(v.AcceptAgreed())
	v.equal([]any{gold(), v.now().Acceptable()}, []any{9, ""})
	v.get(v.card("Ana")+"/explore").is(200, "is recorded")
	v.equal(unfinished(), []string{"Ana has not finished after round 1: sale and recruits."})
	sure(v.Undo())
	v.equal([]any{gold(), v.now().Acceptable()}, []any{0, "1 exploration"})
	sure(v.AcceptAgreed())
	v.ok(v.EditRecords("Again", func(e *scoring.Event) error { return mordheim.StepBack(e, 1, 1, 9) }))
	v.equal(v.now().Acceptable(), "")
	v.get(v.card("Ana")+"/explore").is(200, "Roll 2 dice")
}
