package desk

import (
	"testing"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

func TestATableOfOneIsNotExplainedAsAPairing(t *testing.T) {
	t.Parallel()
	d := simulated(t, "final-ritual", 4, 0)
	draft := sure(Pair(d.now().Event))
	d.equal(draft.Explain(draft.Tables[0]), "Each player has a table of their own, and nobody is paired.")
}

func TestHistoryCallsADrawForNowWhatItIs(t *testing.T) {
	t.Parallel()
	d := simulated(t, "", 4, 0)
	d.do(PairNext())
	e := d.now().Event
	standIn, _ := games.Form(form.Table{Rules: e.Rules(1), Names: []string{"A", "B"}}).StandIn()
	d.equal(d.do(Record([]scoring.Submission{{Table: 1, Slip: standIn}}, "")),
		"Counted round 1, table 1 as a draw for now")
}
