package pairing

import "slices"

// topGames gives the games that belong on the top tables, the best first.
func (e *event) topGames(games []game) []*game {
	if e.TopTables <= 0 {
		return nil
	}
	var top []*game
	for i := range games {
		if g := &games[i]; len(g.players) > 0 && !e.isBye(*g) {
			top = append(top, g)
		}
	}
	place := func(g *game) int {
		for _, p := range g.players {
			if at := slices.Index(e.Leading, e.players[p].ID); at >= 0 {
				return at - len(e.Leading)
			}
		}
		return slices.Min(g.players)
	}
	slices.SortStableFunc(top, func(a, b *game) int { return place(a) - place(b) })
	return top[:min(e.TopTables, len(top))]
}

// topColumns gives each top game that has no table the index of its number among those that are free, which rise.
// The nth game has table n. Where a player needs that table, it and the games after it move down, and so stay in order.
func (e *event) topColumns(top, waiting []*game, free []int) map[*game]int {
	needed, placed := map[int]bool{}, map[*game]bool{}
	for _, g := range waiting {
		for _, p := range g.players {
			need := e.players[p].FixedTable
			if need > 0 && !needed[need] && !placed[g] && (len(e.Hall) == 0 || slices.Contains(free, need)) {
				needed[need], placed[g] = true, true
			}
		}
	}
	columns, c := map[*game]int{}, 0
	for i, g := range top {
		if g.number != 0 || placed[g] {
			continue
		}
		for c < len(free) && (free[c] <= i || needed[free[c]]) {
			c++
		}
		if c < len(free) {
			columns[g] = c
			c++
		}
	}
	return columns
}
