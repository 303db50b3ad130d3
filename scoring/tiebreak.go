package scoring

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"muster/internal/ranking"
)

// Tiebreak is a figure that parts players who are level.
type Tiebreak string

// The tiebreaks that an organiser can put in order. A game's measures are tiebreaks too.
const (
	ByVP         Tiebreak = "vp"
	ByKills      Tiebreak = "kills"
	ByVPDiff     Tiebreak = "vp-diff"
	ByKillsDiff  Tiebreak = "kills-diff"
	ByPointsLost Tiebreak = "points-lost"
	ByWins       Tiebreak = "wins"
	BySOS        Tiebreak = "sos"
	ByHeadToHead Tiebreak = "head-to-head"
)

// What else can part two neighbours in the standings.
const (
	ByTP               Tiebreak = "tp"
	ByLot              Tiebreak = "lot"
	ByDisqualification Tiebreak = "disqualification"
)

var tiebreakLabels = map[Tiebreak]string{
	ByVP: "VP", ByKills: "Kills", ByVPDiff: "VP difference", ByKillsDiff: "Kills difference", ByPointsLost: "Points lost",
	ByWins: "Wins", BySOS: "Strength of schedule", ByHeadToHead: "Head to head",
	ByTP: "TP", ByLot: "Lot", ByDisqualification: "Disqualification", ByCut: "Cut",
}

// Tiebreaks lists those that the game offers.
func (p *Profile) Tiebreaks() []Tiebreak {
	offered := []Tiebreak{ByVP}
	if p.Can().Kills {
		offered = append(offered, ByKills, ByKillsDiff, ByPointsLost)
	}
	offered = append(offered, ByWins)
	if p.MaxSeats > 1 {
		offered = append(offered, ByVPDiff, BySOS, ByHeadToHead)
	}
	for _, measure := range p.Measures {
		offered = append(offered, measure.ID)
	}
	return offered
}

// Label names a tiebreak for people.
func (p *Profile) Label(t Tiebreak) string {
	for _, measure := range p.Measures {
		if measure.ID == t {
			return measure.Label
		}
	}
	if field, ok := t.Tally(); ok {
		return tallyLabel(field, p.Scenarios...)
	}
	return p.Say(tiebreakLabels[t])
}

func (p *Profile) checkTiebreaks(chosen []Tiebreak) error {
	for i, t := range chosen {
		offered := p.Tiebreaks()
		if _, ok := t.Tally(); ok && p.Can().Boards {
			offered = append(offered, t)
		}
		if _, err := find(offered, string(t), p.Name+" has no tiebreak", func(t Tiebreak) string {
			return string(t)
		}); err != nil {
			return err
		}
		if slices.Contains(chosen[:i], t) {
			return fmt.Errorf("The tiebreak %q is listed twice.", t)
		}
	}
	return nil
}

func (s *Standing) figure(t Tiebreak) int {
	switch t {
	case ByVP:
		return s.VP
	case ByKills:
		return s.Kills
	case ByVPDiff:
		return s.VP - s.vpAgainst
	case ByKillsDiff:
		return s.Kills - s.pointsLost
	case ByPointsLost:
		return s.pointsLost
	case ByWins:
		return s.Wins
	case ByHeadToHead:
		return s.headToHead
	}
	if field, ok := t.Tally(); ok {
		return s.measures[field]
	}
	return s.measures[string(t)]
}

// Figure gives the player's figure for a tiebreak, as a decimal number.
func (s *Standing) Figure(t Tiebreak) string {
	switch t {
	case ByTP:
		return s.TP.String()
	case BySOS:
		return s.sos().FloatString(2)
	}
	return strconv.Itoa(s.figure(t))
}

// sos is the mean of the opponents' TP per round, over games really played. It is exact.
func (s *Standing) sos() *big.Rat {
	if s.schedule == nil {
		return new(big.Rat)
	}
	return s.schedule
}

func (s *Standing) workOutSOS() {
	if len(s.met) == 0 {
		return
	}
	s.schedule = new(big.Rat)
	for _, m := range s.met {
		s.schedule.Add(s.schedule, big.NewRat(int64(m.Opponent.GameTP),
			int64(Point)*int64(m.Opponent.rounds)*int64(len(s.met))))
	}
}

// better orders two players by one tiebreak, the better first.
func better(t Tiebreak, a, b *Standing) int {
	switch t {
	case ByDisqualification:
		return cmp.Compare(a.banned, b.banned)
	case ByTP:
		return cmp.Compare(b.TP, a.TP)
	case BySOS:
		return b.sos().Cmp(a.sos())
	case ByPointsLost:
		return cmp.Compare(a.pointsLost, b.pointsLost)
	case ByLot:
		return cmp.Compare(a.lot, b.lot)
	}
	return cmp.Compare(b.figure(t), a.figure(t))
}

var playerOrder = ranking.Order[*Standing, Tiebreak]{
	Prepare: countHeadToHead, Compare: better, Ahead: func(s *Standing, t Tiebreak) { s.AheadOn = t },
}

func countHeadToHead(t Tiebreak, tied []*Standing) {
	if t == ByHeadToHead {
		for s, edge := range ranking.HeadToHead(tied, func(s *Standing) []meeting { return s.met }) {
			s.headToHead = edge
		}
	}
}
