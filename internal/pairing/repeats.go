package pairing

import (
	"maps"
	"slices"
)

// timesMet counts the games between two players, by whichever record has more.
func (e *event) timesMet(a, b int) int {
	count := func(p, other int) (times int) {
		for _, m := range e.players[p].Met {
			if m.Opponent == e.players[other].ID {
				times++
			}
		}
		return times
	}
	return max(count(a, b), count(b, a))
}

// level is how many meetings stand against a pair. A never-pair pair has at least one.
func (e *event) level(a, b int) int {
	if !e.barred.has(a, b) {
		return 0
	}
	return max(e.timesMet(a, b), 1)
}

// worstRepeat is the most earlier meetings of any pair in the games, or earlier turns of anyone at a short table.
// Where every table is short, nobody is worse off than anyone else.
func (e *event) worstRepeat(games []game) (worst int) {
	uneven := !e.swiss() && slices.ContainsFunc(games, func(g game) bool { return !e.isShort(len(g.players)) })
	for _, g := range games {
		for i, a := range g.players {
			for _, b := range g.players[:i] {
				worst = max(worst, e.level(a, b))
			}
			if uneven && e.isShort(len(g.players)) {
				worst = max(worst, e.players[a].ShortTables)
			}
		}
	}
	return worst
}

// tiers are the counts of earlier meetings and of earlier short tables at which a repeat gets dearer, lowest first.
type tiers struct{ meetings, turns []int }

// flat prices all repeats alike. A best round by these prices that has no third meeting and no third turn
// is a best round by graded prices too, so large fields try it first.
func flat() tiers { return tiers{[]int{1}, []int{1}} }

// graded is the event with a tier for every count in the field. If their weights do not fit, the highest tiers merge.
func (e *event) graded(weigh func(*event) (weights, error)) (*event, weights, error) {
	meetings, turns := map[int]bool{1: true}, map[int]bool{1: true}
	for p, player := range e.players {
		turns[max(player.ShortTables, 1)] = true
		for _, m := range player.Met {
			if other, ok := e.rank[m.Opponent]; ok && other != p {
				meetings[e.level(p, other)] = true
			}
		}
	}
	fine := *e
	fine.tiers = tiers{slices.Sorted(maps.Keys(meetings)), slices.Sorted(maps.Keys(turns))}
	for {
		longer := &fine.tiers.turns
		if len(fine.tiers.meetings) > len(*longer) {
			longer = &fine.tiers.meetings
		}
		w, err := weigh(&fine)
		if err == nil || len(*longer) == 1 {
			return &fine, w, err
		}
		*longer = (*longer)[:len(*longer)-1]
	}
}

// A scale has a weight for each tier, heavier than all that the lower tiers can add up to.
type scale struct {
	from    []int
	weights []cost
}

func (l *ladder) scale(count int, from []int) scale {
	s := scale{from: from}
	for range from {
		s.weights = append(s.weights, l.rung(count, 1))
	}
	return s
}

// at is the weight of a repeat after so many earlier times, which is at least one.
func (s *scale) at(times int) cost {
	tier := len(s.from) - 1
	for tier > 0 && s.from[tier] > times {
		tier--
	}
	return s.weights[tier]
}

// barredCost prices a pair who have met, or are on the never-pair list.
func (e *event) barredCost(s *scale, a, b int) cost {
	if len(s.weights) == 1 {
		return s.weights[0]
	}
	return s.at(e.level(a, b))
}
