package desk

import (
	"fmt"
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// Adjust gives a bonus, or with negative points a penalty, in TP.
func Adjust(id scoring.PlayerID, points int, reason string) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		if p.Spare {
			return "", say.New(WrongStatus, aboutPlayers(p.ID), "%s is the ringer, and has no rank to adjust.", p.Name)
		}
		a := scoring.Adjustment{Player: id, Round: len(e.Rounds), Points: points, Reason: say.Tidy(reason)}
		e.Adjustments = append(e.Adjustments, a)
		return fmt.Sprintf("Gave %s %+d TP: %s", p.Name, points, a.Reason), nil
	})
}

// RemoveAdjustment takes a bonus or a penalty away.
func RemoveAdjustment(a scoring.Adjustment) Action {
	return onPlayer(a.Player, func(e *scoring.Event, p *scoring.Player) (string, error) {
		if i := slices.Index(e.Adjustments, a); i >= 0 {
			e.Adjustments = slices.Delete(e.Adjustments, i, i+1)
		}
		return fmt.Sprintf("Took back %s's %+d TP: %s", p.Name, a.Points, a.Reason), nil
	})
}

// SetMark records a judge's mark. With nil the player is unjudged again.
func SetMark(id scoring.PlayerID, kind scoring.MarkKind, points *int) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		i := slices.IndexFunc(e.Marks, func(m scoring.Mark) bool { return m.Player == id && m.Kind == kind })
		switch {
		case points == nil && i >= 0:
			e.Marks = slices.Delete(e.Marks, i, i+1)
			return fmt.Sprintf("Cleared %s's %s mark", p.Name, kind), nil
		case points == nil:
			return "", nil
		case i >= 0:
			e.Marks[i].Points = *points
		default:
			e.Marks = append(e.Marks, scoring.Mark{Player: id, Kind: kind, Points: *points})
		}
		return fmt.Sprintf("Gave %s a %s mark of %d", p.Name, kind, *points), nil
	})
}

// SetBallot records a player's favourite opponents. A choice of 0 is left blank. The history does not say who they
// were.
func SetBallot(voter, first, second scoring.PlayerID) Action {
	return onPlayer(voter, func(e *scoring.Event, p *scoring.Player) (string, error) {
		var ballot []scoring.Vote
		for i, id := range []scoring.PlayerID{first, second} {
			if id == 0 {
				continue
			}
			if !slices.Contains(e.Opponents(voter), id) {
				return "", say.New(NeverMet, aboutPlayers(p.ID), "%s can vote only for someone they have played.", p.Name)
			}
			ballot = append(ballot, scoring.Vote{Voter: voter, Choice: i + 1, For: id})
		}
		theirs := func(v scoring.Vote) bool { return v.Voter == voter }
		at := slices.IndexFunc(e.Votes, theirs)
		e.Votes = slices.DeleteFunc(e.Votes, theirs)
		if at < 0 {
			at = len(e.Votes)
		}
		e.Votes = slices.Insert(e.Votes, at, ballot...)
		return "Recorded " + p.Name + "'s ballot", nil
	})
}

// forgetJudged takes a removed player out of the sheets, the marks for games and the prizes, as ids are reused.
func forgetJudged(e *scoring.Event, id scoring.PlayerID) {
	e.RubricMarks = slices.DeleteFunc(e.RubricMarks, func(m scoring.RubricMark) bool { return m.Player == id })
	e.GameMarks = slices.DeleteFunc(e.GameMarks, func(m scoring.GameMark) bool { return m.From == id || m.For == id })
	for i := range e.Prizes {
		if e.Prizes[i].Player == id {
			e.Prizes[i].Player = 0
		}
	}
}
