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
}

// contender is a player in the running for one award.
type contender struct {
	player *Player
	merit  int64
	detail string
}

type ceremony struct {
	field   []Overall // in Battle order, which settles ties
	oneEach bool
	won     map[PlayerID]bool
	awards  []Award
}

// Awards gives the prizes, the greatest first. A reading sheet goes through them backwards.
// The ringer and the disqualified win none, and the wooden spoon skips leavers.
func (e *Event) Awards() []Award { return e.AwardsOf(e.Standings(len(e.Rounds))) }

// AwardsOf is Awards for a Battle order that a format has settled.
func (e *Event) AwardsOf(battle []Standing) []Award {
	if e.Scored() == 0 {
		return nil
	}
	c := ceremony{oneEach: e.Settings.Judging.OneAwardEach, won: map[PlayerID]bool{}}
	c.field = slices.DeleteFunc(e.OverallOf(battle), func(o Overall) bool {
		return o.Battle.Player.Disqualified || o.Battle.firstRound == 0
	})
	c.podium(e.Settings.Judging.OverallPodium)

	c.general(e.standings(len(e.Rounds), false))
	judged := func(points *int) (int64, string) {
		if points == nil || *points == 0 {
			return 0, ""
		}
		return int64(*points), Count(*points, "point", "points")
	}
	c.give("Best painted", HigherPlace, func(o Overall) (int64, string) { return judged(o.Paint) })
	c.give("Most sporting", e.Settings.Judging.SportingTie, func(o Overall) (int64, string) { return judged(o.Sports) })
	mostKills := e.Game.Profile().Say("Most kills")
	c.give(mostKills, HigherPlace, func(o Overall) (int64, string) { return judged(&o.Battle.Kills) })
	c.factions(e)
	c.give("Wooden spoon", HigherPlace, func(o Overall) (int64, string) {
		if o.Battle.Player.Status != Active || o.Battle.Rank <= 3 {
			return 0, ""
		}
		return int64(o.Battle.Rank), placed(o.Battle)
	})
	return c.awards
}

func placed(s Standing) string { return fmt.Sprintf("%s with %s TP", Ordinal(s.Rank), s.TP) }

// podium also leaves the field in Battle order for the awards that follow.
func (c *ceremony) podium(overall bool) {
	byOverall := slices.Clone(c.field)
	slices.SortFunc(c.field, func(a, b Overall) int { return a.Battle.Rank - b.Battle.Rank })
	for i := range min(3, len(c.field)) {
		winner, detail := c.field[i].Battle.Player, c.field[i].Battle.TP.String()+" TP"
		if overall {
			winner, detail = byOverall[i].Battle.Player, byOverall[i].Total.String()+" points overall"
		}
		detail = cmp.Or(c.field[i].Battle.Reached, detail)
		c.won[winner.ID] = true
		c.awards = append(c.awards, Award{Title: Ordinal(i+1) + " place", Winner: winner, Detail: detail, Podium: true})
	}
}

// general goes by the games alone, so that a bonus for painting cannot settle a tie.
func (c *ceremony) general(byGames []Standing) {
	var running []contender
	for _, s := range byGames {
		if !s.Player.Disqualified && s.firstRound > 0 {
			running = append(running, contender{s.Player, int64(s.GameTP), s.GameTP.String() + " TP from games"})
		}
	}
	c.choose("Best general", running, "tiebreaks")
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
		c.choose("Best of "+names[key], running[key], "rank")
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
	c.awards = append(c.awards, Award{Title: title, Winner: winner.player, Detail: winner.detail})
}
