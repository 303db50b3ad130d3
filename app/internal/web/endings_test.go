package web

import "testing"

func TestATimeOutForBothIsSent(t *testing.T) {
	v := newVenue(t)
	v.filled("Ana", 2, 1).set("timed_out", "both").send().is(200, "Your slip", "Both timed out")
	slip := sure(v.now().SlipClaims()[0].Versions[0].Slip())
	v.equal(string(slip.Fields()["timed_out"]), "[1,2]")
}
