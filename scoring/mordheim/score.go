package mordheim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"muster/scoring"
)

func (game) Score(r scoring.Rules, slip scoring.Slip, seats int) (scoring.Card, error) {
	b, err := readPlayed(r.Scenario, slip.Facts)
	if err != nil {
		return scoring.Card{}, err
	}
	if err := b.check(r, seats); err != nil {
		return scoring.Card{}, err
	}
	return b.card(b.scores(r.Scenario))
}

// Witness takes the warriors' fates beside a score set by hand, as the campaign needs them all the same.
func (game) Witness(r scoring.Rules, slip scoring.Slip) (scoring.Card, error) {
	b, err := readByHand(slip.Facts)
	if err != nil {
		return scoring.Card{}, err
	}
	if err := b.check(r, len(slip.VP)); err != nil {
		return scoring.Card{}, err
	}
	b.standByVP(slip.VP)
	return b.card(make([]scoring.Score, len(slip.VP)))
}

// standByVP takes those with the most VP, set by hand, as the warbands left standing.
func (b *Battle) standByVP(vp []int) {
	for _, own := range vp {
		b.Standing = append(b.Standing, own == slices.Max(vp))
	}
}

func (b Battle) card(scores []scoring.Score) (card scoring.Card, err error) {
	card = scoring.Card{Scores: scores, Warnings: b.warnings(), Extra: scoring.Facts{}}
	if card.Facts, err = b.Facts(); err != nil {
		return scoring.Card{}, err
	}
	xp, why := make([]map[string]int, len(b.Warriors)), make([]map[string]string, len(b.Warriors))
	for seat, fighters := range b.Warriors {
		xp[seat], why[seat] = map[string]int{}, map[string]string{}
		for _, f := range fighters {
			xp[seat][f.Name], why[seat][f.Name] = b.Experience(seat, f)
		}
	}
	if card.Extra["xp"], err = json.Marshal(xp); err != nil {
		return scoring.Card{}, err
	}
	card.Extra["xp_reasons"], err = json.Marshal(why)
	return card, err
}

func (b Battle) scores(s *scoring.Scenario) []scoring.Score {
	house := houseRulesOf(s)
	scores := make([]scoring.Score, len(b.Standing))
	for seat := range scores {
		score := &scores[seat]
		add := func(count, each int, one, many string) {
			if count > 0 {
				words := fmt.Sprintf("%s × %d", scoring.Count(count, one, many), each)
				score.Lines = append(score.Lines, scoring.Line{Words: words, Halves: scoring.Halves(2 * count * each)})
				score.VP += count * each
			}
		}
		_, found := b.spoils(seat)
		add(found, house.shardVP, "shard brought home", "shards brought home")
		for _, sort := range []struct {
			from Contents
			noun string
			each int
		}{{Treasure, "treasure", house.treasureVP}, {Alive, "wyrdstone", house.wyrdstoneVP}} {
			early, late := b.loot(s, seat, sort.from)
			add(early, sort.each, sort.noun+" carried off", sort.noun+"s carried off")
			if !house.lateLoot {
				sort.each = 0
			}
			add(late, sort.each, sort.noun+" after the rout", sort.noun+"s after the rout")
		}
	}
	b.place(house, scores)
	return scores
}

func (b Battle) place(house houseRules, scores []scoring.Score) {
	for seat := range scores {
		own := &scores[seat]
		own.Place, own.Outcome = 1, scoring.Win
		for other, rival := range scores {
			lead := cmp.Compare(rival.VP, own.VP)
			ahead := lead > 0
			if house.standingFirst && b.Standing[other] != b.Standing[seat] {
				ahead = b.Standing[other]
			}
			if ahead {
				own.Place++
			}
			switch {
			case other == seat || !b.Standing[other] || own.Outcome == scoring.Loss:
			case house.standingDraw || lead == 0:
				own.Outcome = scoring.Draw
			case lead > 0:
				own.Outcome = scoring.Loss
			}
		}
		if !b.Standing[seat] {
			own.Outcome = scoring.Loss
		}
	}
}

func (b Battle) warnings() []string {
	var warnings []string
	unopened := ChestsEach*len(b.Standing) - len(b.Chests)
	if !b.Plain && !b.ByHand && unopened > 0 && b.soleStanding() < 0 {
		warnings = append(warnings, fmt.Sprintf("Several warbands stand with %s unopened, so play stopped early.",
			scoring.Count(unopened, "chest", "chests")))
	}
	for seat, fighters := range b.Warriors {
		for _, f := range fighters {
			bore := func(c Chest) bool { return c.CarriedOff != nil && *c.CarriedOff == Bearer{seat + 1, f.Name} }
			if !f.Survived && slices.ContainsFunc(b.Chests, bore) {
				warnings = append(warnings, f.Name+" carried loot off but did not survive, and so earns no experience.")
			}
		}
	}
	return warnings
}

func (game) Reseat(s *scoring.Scenario, facts scoring.Facts, order []int) (scoring.Facts, error) {
	b, err := ReadScored(s, facts)
	if err != nil {
		return nil, err
	}
	b.Standing, b.Warriors = scoring.Reorder(b.Standing, order), scoring.Reorder(b.Warriors, order)
	b.Shards, b.Gold = scoring.Reorder(b.Shards, order), scoring.Reorder(b.Gold, order)
	for _, c := range b.Chests {
		if c.CarriedOff != nil {
			c.CarriedOff.Seat = scoring.MovedSeat(c.CarriedOff.Seat, order)
		}
	}
	return b.Facts()
}
