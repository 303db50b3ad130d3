package scoring

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"muster/internal/ranking"
)

// Standing is one player's line in the standings.
type Standing struct {
	Rank   int
	Player *Player
	// TP is the total that the ranks go by: GameTP, plus Adjusted from bonuses and penalties.
	TP, GameTP, Adjusted TP
	VP, Kills            int
	Wins, Draws, Losses  int
	// AheadOn is what puts the player above the next one. It is empty for the last.
	AheadOn Tiebreak
	// ByHand and Provisional mark totals that include such a result.
	ByHand, Provisional bool
	// Missing names a figure that is still to be entered and could change the place, as in "kills missing".
	Missing string
	// AskedByes counts the rounds that the player asked to sit out.
	AskedByes int
	// Reached says how far a player of a cut got, such as "Lost in the final". It is empty for any other.
	Reached string

	vpAgainst, pointsLost, headToHead int
	rounds, banned                    int
	firstRound                        int
	measures, shown                   map[string]int
	met                               []meeting
	schedule                          *big.Rat
	lot                               uint64
}

type meeting = ranking.Meeting[*Standing]

// Standings gives the Battle standings as of a round, best first. Ranks are unique.
// Dropped players are in them; the ringer, and absent players who never played, are not.
func (e *Event) Standings(after int) []Standing { return e.standings(after, true) }

// PairingOrder gives the standings that the round after the given one is paired by.
// They go by the games alone, unless the settings say otherwise.
func (e *Event) PairingOrder(after int) []Standing {
	return e.standings(after, e.Settings.PairOnBattle)
}

func (e *Event) standings(after int, adjusted bool) []Standing {
	rounds := e.Rounds[:max(min(after, len(e.Rounds)), 0)]
	all := make([]Standing, len(e.Players))
	for i := range all {
		all[i].met = slices.Grow(all[i].met, len(rounds))
	}
	for _, round := range rounds {
		rules := e.Rules(round.Number)
		for _, table := range round.Tables {
			e.count(all, rules, round.Number, table)
		}
	}
	for _, a := range e.AllAdjustments() {
		if adjusted && (a.Round <= after || after >= len(e.Rounds)) {
			all[e.indexOf(a.Player)].Adjusted += TP(a.Points) * Point
		}
	}
	ranked := e.toRank(all, len(rounds))
	if slices.Contains(e.Settings.Tiebreaks, BySOS) {
		for _, s := range ranked {
			s.workOutSOS()
		}
	}
	playerOrder.Sort(ranked, slices.Concat([]Tiebreak{ByDisqualification, ByTP}, e.Settings.Tiebreaks, []Tiebreak{ByLot}))
	e.markMissing(ranked, rounds)
	standings := make([]Standing, len(ranked))
	for i, s := range ranked {
		standings[i] = *s
		standings[i].Rank, standings[i].met = i+1, nil
	}
	return standings
}

// toRank picks out the players who have a rank after some rounds, and totals their TP.
func (e *Event) toRank(all []Standing, rounds int) []*Standing {
	var ranked []*Standing
	for i := range all {
		s, p := &all[i], &e.Players[i]
		s.Player, s.lot = p, ranking.Lot(e.Settings.Seed, int64(p.ID))
		if p.Disqualified {
			s.banned = 1
		}
		if p.Spare || p.Status == Absent && s.firstRound == 0 {
			continue
		}
		if points := e.Settings.Unplayed.MissedRoundTP; points > 0 && (s.firstRound > 0 || p.Status == Active) {
			missed := cmp.Or(s.firstRound, rounds+1) - 1
			s.GameTP, s.rounds = s.GameTP+TP(missed*points)*Point, s.rounds+missed
		}
		s.TP = s.GameTP + s.Adjusted
		ranked = append(ranked, s)
	}
	return ranked
}

// count adds one table to the totals of its players.
func (e *Event) count(all []Standing, rules Rules, round int, table Table) {
	result := table.Result
	for seat, id := range table.Players {
		s := &all[e.indexOf(id)]
		s.firstRound = cmp.Or(s.firstRound, round)
		if result == nil {
			continue
		}
		own, against := result.Scores[seat], bestOpponent(result.Scores, seat)
		s.rounds++
		s.AskedByes += own.Measures[askedMark]
		s.GameTP += rules.Points(result, seat).Total()
		s.VP, s.Kills = s.VP+own.VP, s.Kills+own.Kills
		s.vpAgainst, s.pointsLost = s.vpAgainst+against.VP, s.pointsLost+against.Kills
		s.ByHand, s.Provisional = s.ByHand || result.Slip.ByHand != "", s.Provisional || result.Slip.Provisional
		switch own.Outcome {
		case Win:
			s.Wins++
		case Draw:
			s.Draws++
		case Loss:
			s.Losses++
		}
		for name, value := range own.Measures {
			s.measures = withMeasure(s.measures, name, s.measures[name]+value)
		}
		s.countShown(e.Game, result, seat)
		for other, opponent := range table.Players {
			if other != seat && result.Met() {
				s.met = append(s.met, meeting{Opponent: &all[e.indexOf(opponent)], Edge: edge(own, result.Scores[other])})
			}
		}
	}
}

func edge(own, other Score) int {
	if own.Place > 0 && other.Place > 0 {
		return cmp.Compare(other.Place, own.Place)
	}
	return cmp.Compare(slices.Index(worstFirst, own.Outcome), slices.Index(worstFirst, other.Outcome))
}

// WhyAhead says what puts one player above the next in the standings.
func (e *Event) WhyAhead(above, below Standing) string {
	lead := above.Player.Name + " is ahead of " + below.Player.Name
	switch t := above.AheadOn; t {
	case ByCut:
		return lead + whyInCut(above, below)
	case ByLot:
		return lead + " by lot: they are level on everything else."
	case ByDisqualification:
		return lead + ", who is disqualified."
	default:
		return fmt.Sprintf("%s on %s, %s to %s.", lead, e.Label(t), above.Shown(t), below.Shown(t)) + e.favours(t)
	}
}

// Ranks gives each ranked player's rank as of a round.
func (e *Event) Ranks(after int) map[PlayerID]int {
	ranks := make(map[PlayerID]int, len(e.Players))
	for _, s := range e.Standings(after) {
		ranks[s.Player.ID] = s.Rank
	}
	return ranks
}

// Scored is the latest round that has the result of a game, or 0.
func (e *Event) Scored() int {
	for i := len(e.Rounds) - 1; i >= 0; i-- {
		if games, out := e.Rounds[i].Progress(); len(out) < games {
			return i + 1
		}
	}
	return 0
}
