package scoring

import (
	"encoding/json"
	"fmt"
	"maps"
)

// FixedTP is a number of TP that replaces the system's sum when it is set. In JSON it is a number, or null.
type FixedTP struct {
	Set bool
	TP  int
}

// Fixed gives a FixedTP that is set.
func Fixed(tp int) FixedTP { return FixedTP{Set: true, TP: tp} }

// IsZero reports whether the figure is unset.
func (f FixedTP) IsZero() bool { return !f.Set }

// MarshalJSON gives the number, or null.
func (f FixedTP) MarshalJSON() ([]byte, error) {
	if !f.Set {
		return []byte("null"), nil
	}
	return json.Marshal(f.TP)
}

// UnmarshalJSON reads a whole number, or null.
func (f *FixedTP) UnmarshalJSON(data []byte) error {
	var tp *int
	if err := json.Unmarshal(data, &tp); err != nil {
		return err
	}
	*f = FixedTP{}
	if tp != nil {
		*f = Fixed(*tp)
	}
	return nil
}

func (f FixedTP) terms(label string) Terms { return Terms{{label, TP(f.TP) * Point}} }

// usualWalkover gives the walkover TP that a new event starts with. A system that goes by the lead in VP alone needs
// one, as a bye's few VP would make it a draw.
func usualWalkover(s *System) FixedTP {
	if s.ID == "twenty-nil-vp" {
		return Fixed(15)
	}
	return FixedTP{}
}

// ringerMark is the measure of a seat that was scored as a bye for playing the ringer. No field can have its name.
const ringerMark = "against the ringer"

// walkedOver reports whether a seat has its score for want of an opponent.
func (r *Result) walkedOver(seat int) bool {
	own := r.Scores[seat]
	switch {
	case own.Measures[ringerMark] != 0:
		return true
	case own.Forfeit:
		return false
	case r.Ending == Conceded:
		return own.Outcome == Win
	case r.Ending == Bye:
		return r.Asked() == "" || r.Asked() == WorthWin
	}
	return r.Ending == NoShow
}

// fixedPoints gives the TP of a seat that takes none from the system's sum, and otherwise nil.
func (r Rules) fixedPoints(result *Result, seat int) Terms {
	own, u := result.Scores[seat], r.Unplayed
	byHand, set := own.Measures[handTP]
	switch {
	case set:
		return Fixed(byHand).terms("set by hand")
	case own.Forfeit && result.Slip.absent(seat):
		return Fixed(u.NoShowTP).terms("no-show")
	case result.Asked() == WorthNothing:
		return Fixed(0).terms("bye asked for")
	case own.Forfeit:
		return Fixed(0).terms("disqualified")
	case result.Ending == Overturned:
		return nil
	case u.WalkoverTP.Set && result.walkedOver(seat):
		return u.WalkoverTP.terms("walkover")
	}
	return u.culprit(result, seat)
}

// culprit gives the fixed TP of a seat that conceded or timed out, or nil.
func (u Unplayed) culprit(result *Result, seat int) Terms {
	switch {
	case result.walkedOver(seat):
	case u.ConcederTP.Set && result.Slip.Conceded == seat+1:
		return u.ConcederTP.terms("conceded")
	case u.TimedOutTP.Set && result.Slip.outOfTime(seat):
		return u.TimedOutTP.terms("timed out")
	}
	return nil
}

// opponent gives the score that a seat's leads are measured against.
func (r Rules) opponent(result *Result, seat int) Score {
	own, other := result.Scores[seat], bestOpponent(result.Scores, seat)
	if result.Ending != Conceded || !r.Unplayed.ConcederNeverLeads {
		return other
	}
	// Wherever the conceder is ahead, each seat sees the other as level with it.
	level := func(mine, theirs int) int {
		if result.Slip.Conceded == seat+1 {
			return max(mine, theirs)
		}
		return min(mine, theirs)
	}
	other.VP, other.Kills = level(own.VP, other.VP), level(own.Kills, other.Kills)
	measures := map[string]int{}
	maps.Copy(measures, own.Measures)
	maps.Copy(measures, other.Measures)
	for name := range measures {
		measures[name] = level(own.Measures[name], other.Measures[name])
	}
	other.Measures = measures
	return other
}

// perfect gives the TP of the best game that can be played. What has no highest figure is taken from like.
func (r Rules) perfect(like Score) TP {
	best := Score{VP: like.VP, Outcome: Win, Place: 1, Kills: max(like.Kills, r.ArmySize), Measures: like.Measures}
	if most, bounded := r.mostVP(); bounded {
		best.VP = max(most, like.VP)
	}
	var most TP
	scores, profile := []Score{best}, r.Game.Profile()
	for seats := 1; seats <= profile.MaxSeats; seats++ {
		if seats >= profile.MinSeats {
			most = max(most, r.systemPoints(&Result{Ending: Played, Scores: scores}, 0).Total())
		}
		scores = append(scores, Score{Outcome: Loss, Place: seats + 1})
	}
	return most
}

// WalkoverCaution says so when the fixed TP of a walkover beat a perfect game, and is otherwise empty.
func (r Rules) WalkoverCaution() string {
	fixed := r.Unplayed.WalkoverTP
	if _, bounded := r.mostVP(); !bounded || !fixed.Set || r.System.Ready() != nil {
		return ""
	}
	most := r.perfect(Score{Measures: map[string]int{unitsField: r.mostUnits(Score{})}})
	if TP(fixed.TP)*Point <= most {
		return ""
	}
	return fmt.Sprintf("A walkover is set to %d TP, and a perfect game of %s gives only %s.",
		fixed.TP, r.Scenario.Name, most)
}

// Following gives the settings for a change of system. A walkover that was the old system's usual one becomes the
// new system's, in any event but one that keeps the uncapped scoring of older files.
func (u Unplayed) Following(old, now *System) Unplayed {
	if u.Capped && u.WalkoverTP == usualWalkover(old) {
		u.WalkoverTP = usualWalkover(now)
	}
	return u
}
