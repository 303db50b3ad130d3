package view

import "muster/app/internal/desk"

// RubricLine is a line of the paint rubric, with the mark that this helper gave.
type RubricLine struct {
	Name string
	Most int
	Mark *int
}

func rubricChore(s *desk.Snapshot, helper desk.Holder, army Entrant, points []int) Chore {
	if sent, found := s.Sent(desk.Errand{Kind: desk.RubricErrand, Player: army.ID, Judge: helper.Name}); found {
		points = sent.RubricMarks()
	}
	chore := Chore{Entrant: army, Sent: len(points) == len(s.Rubric)}
	for i, c := range s.Rubric {
		chore.Lines = append(chore.Lines, RubricLine{Name: c.Name, Most: c.Most})
		if chore.Sent {
			chore.Lines[i].Mark = new(points[i])
		}
	}
	return chore
}

// Sporting is a game for which a player gives a sports mark. The mark is never shown again, as a card can be borrowed.
type Sporting struct {
	Opponent    Entrant
	Round, Most int
	Given       bool
}

// SportingOf lists the games that a player may mark.
func SportingOf(s *desk.Snapshot, id PlayerID) (games []Sporting) {
	if !s.Settings.Judging.MarksEachGame() || s.Locked {
		return nil
	}
	for _, m := range desk.GamesToMark(s.Event, id) {
		_, sent := s.Sent(desk.Errand{Kind: desk.SportsErrand, Player: id, Round: m.Round, For: m.For})
		games = append(games,
			Sporting{entrant(s.Event, s.Player(m.For)), m.Round, s.Settings.Judging.MostSports, sent || m.Points >= 0})
	}
	return games
}
