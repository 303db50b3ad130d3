package scoring

import (
	"fmt"
	"slices"
)

// Unplayed holds the settings for games that were not played out.
type Unplayed struct {
	ByeOutcome Outcome `json:"bye_outcome"`
	ByeVP      int     `json:"bye_vp"`
	// ByeKills and ConcessionKills are per cent of the army size.
	ByeKills        int `json:"bye_kills_percent"`
	ByeUnits        int `json:"bye_units"`
	NoShowTP        int `json:"no_show_tp"`
	ConcessionKills int `json:"concession_kills_percent"`
	// ConcessionVP is true when the winner of a conceded game gets at least a bye's VP.
	ConcessionVP   bool `json:"concession_gives_bye_vp"`
	MissedRoundTP  int  `json:"missed_round_tp"`
	TimeOutPenalty int  `json:"time_out_penalty"`
	// RingerAsBye scores the ringer's opponent as for a bye, whatever the game gave.
	RingerAsBye bool `json:"ringer_as_bye"`
	// Capped holds an unplayed game to the VP that its scenario has, and to the TP of a perfect game.
	Capped bool `json:"capped,omitempty"`
	// ConcederNeverLeads scores a lead of the player who conceded as level.
	ConcederNeverLeads bool `json:"conceder_never_leads,omitempty"`
	// WalkoverTP is for a bye, and for the opponent of a no-show or a conceder. Capped leaves it as it is.
	WalkoverTP FixedTP `json:"walkover_tp,omitzero"`
	ConcederTP FixedTP `json:"conceder_tp,omitzero"`
	// TimedOutTP replaces TimeOutPenalty too.
	TimedOutTP FixedTP `json:"timed_out_tp,omitzero"`
	// ConcederScoresNothing and TimedOutScoresNothing give that player 0 VP.
	ConcederScoresNothing bool `json:"conceder_scores_nothing,omitempty"`
	TimedOutScoresNothing bool `json:"timed_out_scores_nothing,omitempty"`
}

// UsualUnplayed gives the defaults.
func UsualUnplayed() Unplayed {
	return Unplayed{
		ByeOutcome: Win, ByeVP: 4, ByeKills: 50, ByeUnits: 4, ConcessionKills: 100, ConcessionVP: true,
		Capped: true, ConcederNeverLeads: true,
	}
}

func (u Unplayed) validate() error {
	if !slices.Contains([]Outcome{Win, Draw, Loss}, u.ByeOutcome) {
		return fmt.Errorf("A bye counts as a win, a draw or a loss, not as %q.", u.ByeOutcome)
	}
	return checkRanges(
		within{"A bye's VP", u.ByeVP, 0, maxPoints}, within{"A bye's kills, in per cent,", u.ByeKills, 0, 100},
		within{
			"A bye's scoring units", u.ByeUnits, 0, maxPoints,
		}, within{"A no-show's TP", u.NoShowTP, -maxPoints, maxPoints},
		within{
			"A concession's kills, in per cent,", u.ConcessionKills, 0, 100,
		}, within{"A missed round's TP", u.MissedRoundTP, 0, maxPoints},
		within{"A walkover's TP", u.WalkoverTP.TP, 0, maxPoints},
		within{"A conceder's TP", u.ConcederTP.TP, -maxPoints, maxPoints},
		within{"The TP of a player who timed out", u.TimedOutTP.TP, -maxPoints, maxPoints},
		within{"The time-out penalty", u.TimeOutPenalty, 0, maxPoints})
}

// Bye gives the result of a player who has no opponent.
func (r Rules) Bye() *Result {
	return &Result{Ending: Bye, Scores: []Score{r.walkover("Bye", r.Unplayed.ByeOutcome)}}
}

func (r Rules) walkover(words string, outcome Outcome) Score {
	return r.awarded(words, outcome, r.byeVP(), r.Unplayed.ByeKills, r.Unplayed.ByeUnits)
}

// byeVP gives the VP of a walkover in this scenario.
func (r Rules) byeVP() int {
	if most, bounded := r.mostVP(); bounded && r.Unplayed.Capped {
		return min(r.Unplayed.ByeVP, most)
	}
	return r.Unplayed.ByeVP
}

// mostVP is the highest score that the scenario's pieces give. Unless it is bounded, a game can give more.
func (r Rules) mostVP() (most int, bounded bool) {
	most = r.Scenario.Rounding.Apply(r.Scenario.mostHalves())
	return most, most > 0 && !r.Scenario.unbounded()
}

// againstRinger scores a table of two as a bye for one seat, counted from 0.
func (r Rules) againstRinger(result *Result, seat int) {
	score := r.walkover("Played the ringer: scored as a bye", r.Unplayed.ByeOutcome)
	if r.Unplayed.Capped || r.Unplayed.WalkoverTP.Set {
		score.Measures = withMeasure(score.Measures, ringerMark, 1)
	}
	result.Scores[seat] = score
	// A bye is against nothing, so the ringer's figures must not reach margins or tiebreaks.
	result.Scores[1-seat] = Score{Lines: []Line{{Words: "The ringer scores nothing"}}, Outcome: Loss}
	result.Remark, result.KillsMissing = "Against the ringer: scored as a bye", false
}

// awarded is a score that no board gave. It has no place, so a system takes its points from the outcome.
func (r Rules) awarded(words string, outcome Outcome, vp, killsPercent, units int) Score {
	score := Score{Lines: []Line{{Words: words, Halves: Halves(2 * vp)}}, VP: vp, Outcome: outcome}
	if r.Game.Profile().Can().Kills {
		score.Kills = r.ArmySize * killsPercent / 100
	}
	if _, tallied := r.Scenario.part(unitsField); tallied {
		score.Measures = map[string]int{unitsField: units}
	}
	return score
}

func (r Rules) noShow(slip Slip, seats int) (*Result, error) {
	for _, field := range slip.Fields().names() {
		if field != "no_show" && field != "provisional" {
			return nil, Refuse(field, "A no_show replaces every other field, as no game was played.")
		}
	}
	if seats != 2 {
		return nil, Refuse("no_show", "It is for tables of two. At any other, take the player off the table.")
	}
	if slip.NoShow != 1 && slip.NoShow != 2 {
		return nil, Refuse("no_show", "There is no seat %d.", slip.NoShow)
	}
	scores := make([]Score, 2)
	for seat := range scores {
		scores[seat] = Score{Lines: []Line{{Words: "Did not show"}}, Outcome: Loss, Forfeit: true}
		if !slip.absent(seat) {
			scores[seat] = r.walkover("Opponent did not show", r.Unplayed.ByeOutcome)
		}
	}
	return &Result{Slip: slip, Ending: NoShow, Scores: scores}, nil
}

// concededKills gives the kills of the winner of a conceded game.
func (r Rules) concededKills(routed int) int {
	return max(routed, r.ArmySize*r.Unplayed.ConcessionKills/100)
}

// timeOut ends a game on the clock. Where that takes VP away, those that are left decide the game.
func (r Rules) timeOut(result *Result) {
	result.Ending = TimedOut
	if !r.Unplayed.TimedOutScoresNothing || result.Slip.ByHand != "" {
		return
	}
	for seat := range result.Scores {
		if result.Slip.outOfTime(seat) {
			result.Scores[seat].forgo("Timed out: keeps no VP")
		}
	}
	placeByVP(result.Scores)
}

// forgo takes away a seat's VP, and the scoring units that some systems count in their place.
func (s *Score) forgo(words string) {
	s.Lines, s.VP = []Line{{Words: words}}, 0
	if _, counted := s.Measures[unitsField]; counted {
		s.Measures = withMeasure(s.Measures, unitsField, 0)
	}
}

func (r Rules) concede(result *Result) {
	loser, winner := &result.Scores[result.Slip.Conceded-1], &result.Scores[2-result.Slip.Conceded]
	result.Ending = Conceded
	loser.Outcome, loser.Place, winner.Outcome, winner.Place = Loss, 2, Win, 1
	winner.Kills = r.concededKills(winner.Kills)
	if r.Unplayed.ConcederScoresNothing && result.Slip.ByHand == "" {
		loser.forgo("Conceded: keeps no VP")
	}
	if !r.Unplayed.ConcessionVP || result.Slip.ByHand != "" {
		return
	}
	if least := r.byeVP(); winner.VP < least {
		winner.VP = least
		raise := Line{
			Words:  fmt.Sprintf("Opponent conceded: raised to %d VP", winner.VP),
			Halves: Halves(2*winner.VP) - sumOf(winner.Lines),
		}
		winner.Lines = append(winner.Lines, raise)
	}
	if _, tallied := r.Scenario.part(unitsField); tallied {
		winner.Measures = withMeasure(winner.Measures, unitsField, max(winner.Measures[unitsField], r.Unplayed.ByeUnits))
	}
}

// usualMost stands in for the highest score of a scenario that has none.
const usualMost = 7

// overturn takes a game from its disqualified seats.
// A lone opponent gets the highest score; at a larger table the others move up.
func (r Rules) overturn(result *Result, out []bool, killsPercent int) {
	before := slices.Clone(result.Scores)
	most, bounded := r.mostVP()
	if !bounded {
		most = max(most, usualMost, slices.MaxFunc(before, func(a, b Score) int { return a.VP - b.VP }).VP)
	}
	for seat := range result.Scores {
		switch {
		case result.Slip.absent(seat):
			// Whoever did not come gains nothing from what became of the opponent.
		case out[seat]:
			result.Scores[seat] = Score{Lines: []Line{{Words: "Disqualified"}}, Outcome: Loss, Forfeit: true}
		case len(before) == 2:
			result.Scores[seat] = r.awarded("Opponent disqualified: the highest score",
				Win, most, killsPercent, r.mostUnits(before[seat]))
		default:
			for other, score := range before {
				if out[other] && score.Place < before[seat].Place {
					result.Scores[seat].Place--
				}
			}
		}
	}
	if len(before) > 2 {
		passOnTheWin(result.Scores, before, out)
	}
	if result.Ending != NoShow {
		result.Ending = Overturned
	}
	result.KillsMissing, result.Remark = false, "Overturned by a disqualification"
}

// mostUnits is enough scoring units for any capped bonus.
func (r Rules) mostUnits(own Score) int {
	most := max(usualMost, own.Measures[unitsField])
	for _, bonus := range r.System.Bonuses {
		if bonus.countsUnits(r.Scenario) {
			most = max(most, bonus.Most)
		}
	}
	return most
}

// passOnTheWin gives the win to whoever now leads a table, when the disqualified were the only ones not to lose.
func passOnTheWin(scores, before []Score, out []bool) {
	var leaders []int
	vacant := false
	for seat, score := range scores {
		if score.Outcome != Loss {
			return
		}
		vacant = vacant || out[seat] && before[seat].Outcome != Loss
		if score.Place == 1 {
			leaders = append(leaders, seat)
		}
	}
	if !vacant {
		return
	}
	for _, seat := range leaders {
		scores[seat].Outcome = Win
		if len(leaders) > 1 {
			scores[seat].Outcome = Draw
		}
	}
}
