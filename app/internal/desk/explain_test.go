package desk

import "testing"

func TestATableOfOneIsNotExplainedAsAPairing(t *testing.T) {
	t.Parallel()
	d := simulated(t, "final-ritual", 4, 0)
	draft := sure(Pair(d.now().Event))
	d.equal(draft.Explain(draft.Tables[0]), "Each player has a table of their own, and nobody is paired.")
}
