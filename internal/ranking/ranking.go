// Package ranking puts players or teams in order, by one key after another.
package ranking

import "slices"

// Meeting is one game or match against an opponent.
type Meeting[S any] struct {
	Opponent S
	// Edge is 1 for finishing above the opponent and -1 for below.
	Edge int
}

// HeadToHead gives each of a tied group the sum of its edges over the others.
func HeadToHead[S comparable](tied []S, met func(S) []Meeting[S]) map[S]int {
	edges := make(map[S]int, len(tied))
	for _, side := range tied {
		edges[side] = 0
	}
	for _, side := range tied {
		for _, m := range met(side) {
			if _, isTied := edges[m.Opponent]; isTied {
				edges[side] += m.Edge
			}
		}
	}
	return edges
}

// Order says how sides of the type S rank by keys of the type K.
type Order[S, K any] struct {
	// Prepare is called with the sides that are still tied, before a key is tried on them.
	Prepare func(key K, tied []S)
	// Compare puts the better first.
	Compare func(key K, a, b S) int
	// Ahead is told the key that puts a side above the next.
	Ahead func(side S, key K)
}

// Sort sorts by each key in turn. It goes group by group, since head to head depends on who else is still tied.
func (o Order[S, K]) Sort(group []S, keys []K) {
	if len(group) < 2 || len(keys) == 0 {
		return
	}
	key := keys[0]
	o.Prepare(key, group)
	slices.SortFunc(group, func(a, b S) int { return o.Compare(key, a, b) })
	for start, end := 0, 1; end <= len(group); end++ {
		if end < len(group) && o.Compare(key, group[start], group[end]) == 0 {
			continue
		}
		o.Sort(group[start:end], keys[1:])
		if end < len(group) {
			o.Ahead(group[end-1], key)
		}
		start = end
	}
}

// Lot mixes an event's seed with an id: the lower is ahead. The mix is one to one, so no two ids draw the same lot.
// Ranks in saved events depend on it: it must never change.
func Lot(seed, id int64) uint64 {
	mix := func(x uint64) uint64 {
		x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
		x = (x ^ x>>27) * 0x94d049bb133111eb
		return x ^ x>>31
	}
	return mix(mix(uint64(seed)) + uint64(id)*0x9e3779b97f4a7c15)
}
