package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Rules are everything that scoring one table depends on.
type Rules struct {
	Game     Game
	Scenario *Scenario
	System   *System
	ArmySize int
	Unplayed Unplayed
	// tieTallies has the fields that break ties, with spaces between, as a list would stop Rules being comparable.
	tieTallies string
	// names has the players' names where they are known, a line each, for the same reason.
	names string
}

// Score checks a slip and scores it. With seats 0 the slip says how many there are.
func (r Rules) Score(slip Slip, seats int) (*Result, error) {
	profile := r.Game.Profile()
	if seats == 0 && profile.MinSeats == profile.MaxSeats {
		seats = profile.MinSeats
	}
	slip.ByHand = strings.TrimSpace(slip.ByHand)
	slip.nameFirstOfBoth()
	if err := r.checkTable(seats); err != nil {
		return nil, err
	}
	if slip.NoShow != 0 {
		return r.noShow(slip, seats)
	}
	if err := r.checkCommonFields(slip, seats); err != nil {
		return nil, err
	}
	card, err := r.card(slip, seats)
	if err != nil {
		return nil, err
	}
	slip.Facts = card.Facts
	result := &Result{
		Slip: slip, Ending: Played, Scores: card.Scores, Remark: card.Remark, Warnings: card.Warnings, Extra: card.Extra,
	}
	result.KillsMissing = profile.Can().Kills && !profile.Described() && slip.Kills == nil
	r.total(result)
	r.decide(result)
	if slip.TimedOut != 0 {
		r.timeOut(result)
	}
	if slip.Conceded != 0 {
		r.concede(result)
	}
	r.followTP(result)
	return result, r.checkBonusFields(slip)
}

// total gives each seat its kills, whatever was set by hand, and the VP of its lines.
func (r Rules) total(result *Result) {
	slip := result.Slip
	for seat := range result.Scores {
		score := &result.Scores[seat]
		if slip.Kills != nil {
			score.Kills = slip.Kills[seat]
		}
		if slip.ByHand != "" {
			score.Lines = []Line{{Words: "Set by hand (" + slip.ByHand + ")", Halves: Halves(2 * slip.VP[seat])}}
		}
		if slip.TP != nil {
			score.Measures = withMeasure(score.Measures, handTP, slip.TP[seat])
		}
		score.VP = r.Scenario.Rounding.Apply(sumOf(score.Lines))
	}
}

// decide places the seats of a score set by hand. The game has placed any other.
func (r Rules) decide(result *Result) {
	slip := result.Slip
	if referee, decides := r.Game.(Referee); decides && slip.ByHand != "" {
		referee.Decide(r, result)
	} else if slip.ByHand != "" {
		placeByVP(result.Scores)
	} else if r.Scenario.describedBy(slip) {
		result.Slip.VP = nil // The cross-check has passed, and is no fact of its own.
	}
}

func (r Rules) checkTable(seats int) error {
	p := r.Game.Profile()
	if seats != 0 && (seats < p.MinSeats || seats > p.MaxSeats) {
		return fmt.Errorf("%s has no table of %s.", p.Name, Count(seats, "player", "players"))
	}
	if p.Can().ArmySize && (r.ArmySize < 1 || r.ArmySize > maxArmySize) {
		return checkRanges(within{"The army size", r.ArmySize, 1, maxArmySize})
	}
	return r.System.Ready()
}

func (r Rules) card(slip Slip, seats int) (Card, error) {
	if slip.ByHand == "" || r.Game.Profile().Can().Boards {
		return r.Game.Score(r, slip, seats)
	}
	if game, keeps := r.Game.(witness); keeps && len(slip.Facts) > 0 {
		return game.Witness(r, slip)
	}
	if len(slip.Facts) > 0 {
		return Card{}, Refuse(slip.Facts.names()[0], "A score set by hand replaces the game's own fields.")
	}
	return Card{Scores: make([]Score, len(slip.VP))}, nil
}

// checkAbilities refuses the fields that the game's slips do not have.
func (r Rules) checkAbilities(slip Slip) error {
	can := r.Game.Profile().Can()
	if can.Kills && can.Endings && can.Boards {
		return nil
	}
	has := map[string]bool{
		"kills": can.Kills, "conceded": can.Endings, "timed_out": can.Endings, "vp": can.Boards || slip.ByHand != "",
	}
	for _, field := range slip.Fields().names() {
		if allowed, common := has[field]; common && !allowed {
			return Refuse(field, "A slip for %s has no such field.", r.Game.Profile().Name)
		}
	}
	return nil
}

func (r Rules) checkCommonFields(slip Slip, seats int) error {
	if err := r.checkAbilities(slip); err != nil {
		return err
	}
	if seats == 0 {
		seats = min(max(len(slip.VP), r.Game.Profile().MinSeats), r.Game.Profile().MaxSeats)
	}
	for i, figures := range [][]int{slip.VP, slip.Kills, slip.TP} {
		if figures != nil {
			if err := checkPerSeat([]string{"vp", "kills", "tp"}[i], figures, seats); err != nil {
				return err
			}
		}
	}
	return r.checkCommonValues(slip, seats)
}

func (r Rules) checkCommonValues(slip Slip, seats int) error {
	switch {
	case slip.Kills != nil && !r.Game.Profile().Described() && slices.Max(slip.Kills) > r.ArmySize:
		return Refuse("kills", "%d is more than the whole army of %d points.", slices.Max(slip.Kills), r.ArmySize)
	case slip.Conceded < 0 || slip.Conceded > seats:
		return Refuse("conceded", "There is no seat %d.", slip.Conceded)
	case slip.TimedOut < 0 || slip.TimedOut > seats:
		return Refuse("timed_out", "There is no seat %d.", slip.TimedOut)
	case slip.ByHand != "" && slip.VP == nil:
		return Refuse("vp", "A score set by hand needs its VP.")
	case slip.ByHand == "" && slip.TP != nil:
		return Refuse("tp", "TP can only be set by hand, with a reason in by_hand.")
	}
	return nil
}

func (r Rules) checkBonusFields(slip Slip) error {
	switch {
	case slip.TP != nil:
		return nil
	case slip.Kills == nil && r.System.needsKills():
		return Refuse("kills", "%s gives points for %s, so they are needed.", r.System.Name, r.say("kills"))
	case slip.Conceded != 0 && slip.VP == nil && !r.Scenario.describedBy(slip):
		return nil // The board was packed up, and its tallies with it.
	}
	return r.checkTallies(slip)
}

// Reseat rewrites a valid slip for another order of the seats, as Reorder does.
func (r Rules) Reseat(slip Slip, order []int) (Slip, error) {
	if slices.IsSorted(order) {
		return slip, nil
	}
	var err error
	if len(slip.Facts) > 0 {
		slip.Facts, err = r.Game.Reseat(r.Scenario, slip.Facts, order)
	}
	slip.VP, slip.Kills, slip.TP = Reorder(slip.VP, order), Reorder(slip.Kills, order), Reorder(slip.TP, order)
	slip.Conceded = MovedSeat(slip.Conceded, order)
	slip.TimedOut = MovedSeat(slip.TimedOut, order)
	slip.NoShow = MovedSeat(slip.NoShow, order)
	slip.nameFirstOfBoth()
	return slip, err
}

// Points gives the tournament points of a seat, counted from 0, part by part.
func (r Rules) Points(result *Result, seat int) Terms {
	if fixed := r.fixedPoints(result, seat); fixed != nil {
		return fixed
	}
	terms := r.systemPoints(result, seat)
	if r.Unplayed.Capped && result.walkedOver(seat) {
		if over := terms.Total() - r.perfect(result.Scores[seat]); over > 0 {
			terms = append(terms, Term{"more than a perfect game", -over})
		}
	}
	if result.Slip.outOfTime(seat) && r.Unplayed.TimeOutPenalty > 0 && result.Ending != Overturned {
		terms = append(terms, Term{"time-out", -TP(r.Unplayed.TimeOutPenalty) * Point})
	}
	return terms
}

// systemPoints gives the system's own sum for a seat.
func (r Rules) systemPoints(result *Result, seat int) Terms {
	own, other := result.Scores[seat], r.opponent(result, seat)
	terms := Terms{r.System.base(result.Scores, seat)}
	for _, bonus := range r.System.Bonuses {
		terms = append(terms, bonus.term(r, own, other))
	}
	return terms
}

// bestOpponent is the other seat with the most VP. A bye is against an opponent who scored nothing.
func bestOpponent(scores []Score, seat int) Score {
	var best Score
	for other, score := range scores {
		if other != seat && score.VP >= best.VP {
			best = score
		}
	}
	return best
}

// Explain gives the whole sum of a seat, counted from 0, in words: its VP and then its TP.
func (r Rules) Explain(result *Result, seat int) []string {
	sum := result.Sum(seat)
	for i := len(result.Scores[seat].Lines); i < len(sum); i++ {
		sum[i] = r.say(sum[i])
	}
	return append(sum, "TP: "+r.Points(result, seat).String())
}

// Boxes lays out a whole slip, the game's own boxes and then the kills. With no slip they are blank, for printing.
func (r Rules) Boxes(slip Slip, names []string) []Box {
	boxes := r.Game.Boxes(r.Scenario, slip.Facts, names)
	if r.Game.Profile().Can().Kills {
		boxes = append(boxes, figureBox(r.say("Kills"), r.say("points of enemy units routed"), slip.Kills, len(names)))
	}
	return boxes
}

// Suits refuses definitions that are sound in themselves but are not for this game.
func (r Rules) Suits() error {
	profile := r.Game.Profile()
	scoring := slices.ContainsFunc(r.Scenario.Parts, func(p Part) bool { return p.Kind != Tally })
	switch {
	case profile.Can().Boards && !scoring && !profile.Described():
		return fmt.Errorf("%s has no part that scores, so it is no scenario for %s.", r.Scenario.Name, profile.Name)
	case !profile.Can().Boards && len(r.Scenario.Parts) > 0:
		return fmt.Errorf("%s is not a scenario for %s.", r.Scenario.Name, profile.Name)
	case !profile.Can().Kills && r.System.needsKills():
		return errors.New(r.System.Name + " gives points for kills, which " + profile.Name + " does not have.")
	}
	for _, rule := range r.Scenario.HouseRules {
		if err := profile.checkHouseRule(rule); err != nil {
			return err
		}
	}
	return errors.Join(r.checkSized(), profile.checkTiebreaks(r.System.Tiebreaks))
}

// checkHouseRule holds a rule to the game's own limits, since a file can claim any that it likes.
func (p *Profile) checkHouseRule(rule HouseRule) error {
	for _, s := range p.Scenarios {
		for _, known := range s.HouseRules {
			if known.ID == rule.ID {
				return checkRanges(within{fmt.Sprintf("The house rule %q", rule.ID), rule.Value, known.Min, known.Max})
			}
		}
	}
	return fmt.Errorf("%s has no house rule %q.", p.Name, rule.ID)
}
