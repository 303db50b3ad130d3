package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Award is one prize and its winner.
type Award struct {
	Title  string
	Winner *Player
	// Detail is the figure that won it, and says so when a tie was settled or the prize passed down.
	Detail string
	Podium bool
	// Figure is Detail without the names of rivals. It is empty where Detail never has any.
	Figure string
}

// contender is a player in the running for one award.
type contender struct {
	player *Player
	merit  int64
	detail string
}

type ceremony struct {
	field     []Overall // in Battle order, which settles ties
	byOverall []Overall
	oneEach   bool
	won       map[PlayerID]bool
	awards    []Award
}

// Awards gives the prizes, the greatest first. A reading sheet goes through them backwards.
// The ringer and the disqualified win none, and the wooden spoon skips leavers.
func (e *Event) Awards() []Award {
	return slices.Concat(e.AwardsByPrize(e.Standings(len(e.Rounds)))...)
}

// AwardsByPrize is Awards for a Battle order that a format has settled, with those of each line of PrizeList apart.
func (e *Event) AwardsByPrize(battle []Standing) [][]Award {
	list := e.PrizeList()
	all := make([][]Award, len(list))
	if e.Scored() == 0 {
		return all
	}
	c := ceremony{oneEach: e.Settings.Judging.OneAwardEach, won: map[PlayerID]bool{}}
	c.byOverall = slices.DeleteFunc(e.OverallOf(battle), func(o Overall) bool {
		return o.Battle.Player.Disqualified || o.Battle.firstRound == 0
	})
	c.field = slices.Clone(c.byOverall)
	slices.SortFunc(c.field, func(a, b Overall) int { return a.Battle.Rank - b.Battle.Rank })
	// The podium and the organiser's choices never pass down, so they are settled first.
	for _, fixed := range []bool{true, false} {
		for i, p := range list {
			if !p.Off && fixed == (p.Kind == PodiumPrize || p.Kind == ChosenPrize) {
				c.decide(e, p)
				all[i], c.awards = c.awards, nil
			}
		}
	}
	return all
}

func (c *ceremony) decide(e *Event, p Prize) {
	title, judging := e.PrizeTitle(p), e.Settings.Judging
	switch p.Kind {
	case PodiumPrize:
		c.podium(judging.OverallPodium)
	case GeneralPrize:
		c.general(title, e.standings(len(e.Rounds), false))
	case PaintPrize:
		c.give(title, HigherPlace, byMean(e.Means(Paint)))
	case SportsPrize:
		merit := byMean(e.Means(Sports))
		if judging.Votes {
			merit = func(o Overall) (int64, string) { return byPoints(o.Sports) }
		}
		c.give(title, judging.SportingTie, merit)
	case KillsPrize:
		c.give(title, HigherPlace, func(o Overall) (int64, string) { return byPoints(&o.Battle.Kills) })
	case VPPrize:
		c.give(title, HigherPlace, func(o Overall) (int64, string) {
			return int64(o.Battle.VP), fmt.Sprint(o.Battle.VP) + e.Game.Profile().Say(" VP")
		})
	case OverallPrize:
		c.give(title, HigherPlace, func(o Overall) (int64, string) {
			return int64(o.Total), o.Total.String() + " points overall"
		})
	case ChosenPrize:
		if winner := e.Player(p.Player); winner != nil && !winner.Disqualified {
			c.won[winner.ID] = true
			c.awards = append(c.awards, Award{Title: title, Winner: winner, Detail: "The organiser's choice"})
		}
	case FactionPrize:
		c.factions(e)
	case SpoonPrize:
		c.give(title, HigherPlace, func(o Overall) (int64, string) {
			if e.mostlySatOut(o.Battle.Player.ID) {
				return 0, ""
			}
			return byLastPlace(o)
		})
	default:
		// The teams' prizes are their format's to give.
	}
}

// mostlySatOut reports whether a player of a team had a seat in under half of the team's matches.
func (e *Event) mostlySatOut(id PlayerID) bool {
	team, matches, seats := e.Membership()[id], 0, 0
	for _, m := range e.Matches {
		if team != 0 && slices.Contains(m.Teams[:], team) {
			matches++
			if table, _ := e.Rounds[m.Round-1].TableOf(id); table != nil {
				seats++
			}
		}
	}
	return 2*seats < matches
}

func byLastPlace(o Overall) (int64, string) {
	if o.Battle.Player.Status != Active || o.Battle.Rank <= 3 {
		return 0, ""
	}
	return int64(o.Battle.Rank), placed(o.Battle)
}

func byPoints(points *int) (int64, string) {
	if points == nil || *points == 0 {
		return 0, ""
	}
	return int64(*points), Count(*points, "point", "points")
}

// byMean keeps means in their exact order: two that differ do so by at least 1 in the product of their counts.
func byMean(means map[PlayerID]Mean) func(Overall) (int64, string) {
	return func(o Overall) (int64, string) {
		m := means[o.Battle.Player.ID]
		if m.Sum == 0 {
			return 0, ""
		}
		_, detail := byPoints(&m.Sum)
		if m.Count > 1 {
			detail = fmt.Sprintf("%s points, the mean of %d marks", m, m.Count)
		}
		return int64(m.Sum) << 32 / int64(m.Count), detail
	}
}

func placed(s Standing) string { return fmt.Sprintf("%s with %s TP", Ordinal(s.Rank), s.TP) }

func (c *ceremony) podium(overall bool) {
	for i := range min(3, len(c.field)) {
		winner, detail := c.field[i].Battle.Player, c.field[i].Battle.TP.String()+" TP"
		if overall {
			winner, detail = c.byOverall[i].Battle.Player, c.byOverall[i].Total.String()+" points overall"
		}
		detail = cmp.Or(c.field[i].Battle.Reached, detail)
		c.won[winner.ID] = true
		c.awards = append(c.awards, Award{Title: Ordinal(i+1) + " place", Winner: winner, Detail: detail, Podium: true})
	}
}

// general goes by the games alone, so that a bonus for painting cannot settle a tie.
func (c *ceremony) general(title string, byGames []Standing) {
	var running []contender
	for _, s := range byGames {
		if !s.Player.Disqualified && s.firstRound > 0 {
			running = append(running, contender{s.Player, int64(s.GameTP), s.GameTP.String() + " TP from games"})
		}
	}
	c.choose(title, running, "tiebreaks")
}

// factions lets a pair run for the prize of each of its factions, and says who played it.
func (c *ceremony) factions(e *Event) {
	running, names := map[string][]contender{}, map[string]string{}
	for _, o := range c.field {
		for _, person := range e.Fielded(o.Battle.Player) {
			key, detail := Key(person.Faction), placed(o.Battle)
			if person.Name != "" {
				detail += ", played by " + person.Name
			}
			names[key] = cmp.Or(names[key], person.Faction)
			running[key] = append(running[key], contender{o.Battle.Player, int64(-o.Battle.Rank), detail})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(running)) {
		if len(running[key]) >= e.Settings.Judging.FactionLeast {
			c.choose("Best of "+names[key], running[key], "rank")
		}
	}
}

// give awards a prize by merit. A player with no detail is not in the running.
func (c *ceremony) give(title string, tie TiedPlace, merit func(Overall) (int64, string)) {
	var running []contender
	for _, o := range c.field {
		if figure, detail := merit(o); detail != "" {
			running = append(running, contender{o.Battle.Player, figure, detail})
		}
	}
	settledOn := "rank"
	if tie == LowerPlace {
		slices.Reverse(running)
		settledOn = "the lower rank"
	}
	slices.SortStableFunc(running, func(a, b contender) int { return cmp.Compare(b.merit, a.merit) })
	c.choose(title, running, settledOn)
}

func (c *ceremony) choose(title string, running []contender, settledOn string) {
	free := slices.DeleteFunc(slices.Clone(running), func(r contender) bool { return c.oneEach && c.won[r.player.ID] })
	if len(free) == 0 {
		return
	}
	winner := free[0]
	if winner.player != running[0].player {
		winner.detail += ", passed down from " + running[0].player.Name
	}
	if len(free) > 1 && free[1].merit == winner.merit {
		winner.detail += ", ahead of " + free[1].player.Name + " on " + settledOn
	}
	c.won[winner.player.ID] = true
	c.awards = append(c.awards, Award{Title: title, Winner: winner.player, Detail: winner.detail, Figure: free[0].detail})
}
