package desk

import "testing"

func TestAHostStaysFromRoundToRoundUntilAnotherIsNamed(t *testing.T) {
	d := simulated(t, "catacombs", 8, 0)
	d.do(Publish(sure(sure(Pair(d.now().Event)).NameHost(1, " Morag "))))
	d.do(SetHost(1, 2, "Ewan"))
	d.play(1)
	d.do(Publish(sure(sure(Pair(d.now().Event)).NameHost(2, ""))))
	d.equal(d.latest().Tables[0].Host, "Morag")
	d.equal(d.latest().Tables[1].Host, "")
}
