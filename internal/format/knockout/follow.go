package knockout

import (
	"slices"
	"strings"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// Follow keeps the seeds from the cut's first publishing, keeps later rounds standing on those before them, and gives
// the schedule the length that the bracket needs.
func (f Format) Follow(before, after *scoring.Event) error {
	cut := after.Cuts[0]
	switch {
	case len(after.Rounds) < cut.After:
		return say.New(OffBracket, say.Subject{Round: cut.After},
			"The cut is made from round %d, so take the cut back first.", cut.After)
	case len(after.Rounds) == cut.After:
		after.Seeds = nil
	case len(after.Seeds) == 0:
		for _, seed := range f.seeds(after) {
			after.Seeds = append(after.Seeds, scoring.Seed{Side: seed.Side})
		}
	}
	was := &Bracket{}
	if len(before.Cuts) > 0 {
		was = f.Bracket(before)
	}
	if err := f.keepSeeds(was, after); err != nil {
		return err
	}
	if err := f.keepWinners(was, after, overturns(before, after)); err != nil {
		return err
	}
	if err := f.checkRounds(before, after); err != nil {
		return err
	}
	return f.fitSchedule(before, after)
}

func (f Format) keepSeeds(was *Bracket, e *scoring.Event) error {
	all := f.Sides.All(e)
	for _, seed := range was.Seeds {
		if len(e.Seeds) > 0 && !slices.ContainsFunc(all, func(s format.Side) bool { return s.ID == seed.Side }) {
			return say.New(OffBracket, say.Subject{}, "%s is seed %d of the cut, so can be dropped but must stay listed.",
				seed.Name, seed.Seed)
		}
	}
	return nil
}

// overturns reports whether a disqualification has given games away, or given them back.
func overturns(before, after *scoring.Event) bool {
	return slices.ContainsFunc(after.Players, func(p scoring.Player) bool {
		was := before.Player(p.ID)
		return was != nil && was.Overturned != p.Overturned
	})
}

// keepWinners rewrites who is sent through. In the latest round that is only from a match that nobody won. In an
// earlier one, whoever went through stays through.
func (f Format) keepWinners(was *Bracket, e *scoring.Event, overturned bool) error {
	named := e.Advances
	e.Advances = nil
	for number := e.Cuts[0].After + 1; number <= len(e.Rounds); number++ {
		round, old := f.Bracket(e).Round(number), was.Round(number)
		if round == nil {
			return say.New(OffBracket, say.Subject{Round: number}, "Round %d would come after the final.", number)
		}
		for i, m := range round.All() {
			if number == len(e.Rounds) || old == nil {
				e.Advances = append(e.Advances, stillNeeded(named, number, m)...)
				continue
			}
			then := old.All()[i]
			went := then.Winner()
			if went.Empty() || m.Winner().Side == went.Side {
				continue
			}
			if m.State == Walkover || m.victor != 0 && m.victor != then.victor && !overturned {
				return say.New(OffBracket, say.Subject{Round: number},
					"That would send %s through in place of %s, but round %d is already paired from it. "+
						"Clear the results of round %d and withdraw it first, back to round %d.",
					m.Winner().Name, went.Name, number+1, len(e.Rounds), number)
			}
			e.Advances = append(e.Advances, scoring.Advance{Round: number, Side: went.Side})
		}
	}
	return nil
}

// stillNeeded gives the last word on who goes through from a match, if it has no winner of its own.
func stillNeeded(named []scoring.Advance, round int, m Match) []scoring.Advance {
	for _, a := range slices.Backward(named) {
		if a.Round == round && m.Has(a.Side) && m.State == Undecided {
			return []scoring.Advance{a}
		}
	}
	return nil
}

// checkRounds refuses a new or changed match that the bracket does not have.
func (f Format) checkRounds(before, after *scoring.Event) error {
	b := f.Bracket(after)
	for number := b.After + 1; number <= len(after.Rounds); number++ {
		known := map[[2]format.SideID]bool{}
		if number <= len(before.Rounds) {
			for _, m := range f.Sides.Matches(before, number) {
				known[m.Sides] = true
			}
		}
		for _, m := range f.plan(after, b, b.Round(number)).Fixed {
			known[m.Sides], known[[2]format.SideID{m.Sides[1], m.Sides[0]}] = true, true
		}
		for _, m := range f.Sides.Matches(after, number) {
			others := (b.OthersPlayOn || len(m.Tables) == 0) && b.Seed(m.Sides[0]) == 0 && b.Seed(m.Sides[1]) == 0
			if !known[m.Sides] && !others {
				return say.New(OffBracket, say.Subject{Round: number},
					"Round %d is part of the cut, so the bracket says who plays whom.", number)
			}
		}
	}
	return nil
}

// fitSchedule adds rounds that repeat the event's scenarios, and removes any beyond the final.
func (f Format) fitSchedule(before, after *scoring.Event) error {
	schedule, need := after.Settings.Schedule, f.Rounds(after)
	if len(schedule) == need {
		return nil
	}
	if len(schedule) != len(before.Settings.Schedule) {
		return say.New(OffBracket, say.Subject{},
			"The cut ends with round %d, so that is the event's length. Take the cut back to change it.", need)
	}
	planned := slices.DeleteFunc(strings.Fields(after.Cuts[0].Planned), func(id string) bool {
		_, err := after.FindScenario(id)
		return err != nil
	})
	if len(planned) == 0 {
		planned = schedule
	}
	schedule = slices.Clone(schedule[:min(need, len(schedule))])
	for len(schedule) < need {
		schedule = append(schedule, planned[len(schedule)%len(planned)])
	}
	return after.SetSchedule(schedule, need)
}
