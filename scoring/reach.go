package scoring

import "slices"

func (s *Scenario) choices(f fight) []choice {
	var choices []choice
	for _, part := range s.Parts {
		choices = append(choices, part.kind().choices(s, part, f)...)
	}
	return choices
}

// mostHalves is the highest score that the pieces on the table give either seat, after the scenario's scale.
func (s *Scenario) mostHalves() Halves {
	if s.Scale == nil {
		return s.mostOnTable()
	}
	most := Halves(2 * s.Scale.UpTo)
	if !slices.ContainsFunc(s.Parts, Part.openEnded) {
		most = min(most, s.mostOnTable())
	}
	for _, score := range s.Scale.scores() {
		most = max(most, Halves(2*score[0]))
	}
	return most
}

// mostOnTable is the same before the scale.
func (s *Scenario) mostOnTable() Halves {
	var most Worth
	for _, piece := range s.choices(fight{}) {
		var best Worth
		for _, score := range piece {
			best = Worth{max(best[0], score[0]), max(best[1], score[1])}
		}
		most = Worth{most[0] + best[0], most[1] + best[1]}
	}
	return max(most[0], most[1])
}

func (p Part) openEnded() bool { return p.Kind == Total && p.Scale == nil }

// canScore reports whether any board gives these two totals.
func (s *Scenario) canScore(vp []int, f fight) bool {
	if s.Scale != nil && s.Scale.gives(vp) {
		return true
	}
	if s.Scale != nil && vp[0]+vp[1] > s.Scale.UpTo {
		return false
	}
	sums := map[Worth]bool{{}: true}
	for _, piece := range s.choices(f) {
		next := map[Worth]bool{}
		for sum := range sums {
			for _, score := range piece {
				// Sums only grow, so one that is already past its total is of no use.
				grown := Worth{sum[0] + score[0], sum[1] + score[1]}
				if int(grown[0]) <= 2*vp[0]+1 && int(grown[1]) <= 2*vp[1]+1 {
					next[grown] = true
				}
			}
		}
		sums = next
	}
	first, second := s.leadsTo(vp[0], 0), s.leadsTo(vp[1], 1)
	for sum := range sums {
		if first(sum[0]) && second(sum[1]) {
			return true
		}
	}
	return false
}

// leadsTo gives a test of whether a seat's sum from the pieces can end as vp,
// once the open-ended totals are added and the whole is rounded.
func (s *Scenario) leadsTo(vp, seat int) func(Halves) bool {
	var steps []int
	for _, part := range s.Parts {
		if part.openEnded() {
			steps = append(steps, int(part.Value[seat]))
		}
	}
	leads := make([]bool, 2*vp+2)
	for sum := len(leads) - 1; sum >= 0; sum-- {
		leads[sum] = s.Rounding.Apply(Halves(sum)) == vp ||
			slices.ContainsFunc(steps, func(step int) bool { return sum+step < len(leads) && leads[sum+step] })
	}
	return func(sum Halves) bool { return int(sum) < len(leads) && leads[sum] }
}
