package desk

import "testing"

func TestTheLastLookListsOddSlips(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	d.byHand("Ana Ben, Cy Di")
	d.do(slips(`[{"table":1,"across":[3,2],"home":[0,1],"kills":[805,1180]},
		{"table":2,"across":[3,2],"home":[0,1],"kills":[1,1200]}]`, ""))
	var odd []int
	for _, loose := range LastLook(d.now()) {
		if loose.Kind == OddSlip {
			odd = append(odd, loose.Table)
		}
	}
	d.equal(odd, []int{2})
}

func BenchmarkOddSlips(b *testing.B) {
	s := simulated(b, "", 2000, 5).now()
	for b.Loop() {
		oddSlips(s.Event)
	}
}

func TestInventedSlipsAreNotOdd(t *testing.T) {
	for _, game := range muster.Games {
		d := simulated(t, game.Profile().ID, 24, 5)
		d.equal(looseDoubts(d.now()), []Loose{})
	}
}

func TestADrawForNowIsListedOnce(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.byHand("Ana Ben")
	d.do(slips(`{"table":1,"vp":[0,0],"provisional":true,"by_hand":"for now"}`, ""))
	var kinds []string
	for _, loose := range LastLook(d.now()) {
		if loose.Table == 1 {
			kinds = append(kinds, string(loose.Kind))
		}
	}
	d.equal(kinds, []string{string(ProvisionalResult)})
}
