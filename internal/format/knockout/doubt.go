package knockout

import (
	"slices"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// WouldHaveBeen says how a settled cut differs from the one that its Swiss now gives, or is empty when it does not.
func (f Format) WouldHaveBeen(e *scoring.Event) string {
	b := f.Bracket(e)
	if !b.Settled {
		return ""
	}
	var seeds []int
	var in, out []string
	for _, row := range f.Before.Table(e, b.After) {
		switch seed := b.Seed(row.ID); {
		case len(seeds) == len(b.Seeds) && seed > 0:
			out = append(out, row.Name)
		case len(seeds) == len(b.Seeds):
		case seed > 0:
			seeds = append(seeds, seed)
		case row.In:
			seeds, in = append(seeds, 0), append(in, row.Name)
		}
	}
	switch {
	case len(in) > 0 && len(out) > 0:
		return say.List(in) + " would have been in the cut, in place of " + say.List(out) + ". The bracket stands."
	case !slices.IsSorted(seeds):
		return "The cut would have had the same entrants, with other seeds. The bracket stands."
	}
	return ""
}

// Unsettles is WouldHaveBeen for a change that reorders the standings from which the cut was made.
func (f Format) Unsettles(before, after *scoring.Event) string {
	last := after.Cuts[0].After
	if len(before.Seeds) == 0 || slices.EqualFunc(f.Before.Table(before, last), f.Before.Table(after, last),
		func(a, b format.Row) bool { return a.ID == b.ID }) {
		return ""
	}
	return f.WouldHaveBeen(after)
}
