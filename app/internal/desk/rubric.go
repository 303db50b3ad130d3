package desk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// ParseRubric reads a rubric such as "Painting 10, Basing 5, Theme 5".
func ParseRubric(text string) (rubric []scoring.Criterion, err error) {
	for part := range strings.SplitSeq(text, ",") {
		words := strings.Fields(part)
		if len(words) == 0 {
			continue
		}
		most, err := strconv.Atoi(words[len(words)-1])
		if err != nil || len(words) == 1 {
			return nil, refuse(Unreadable, "“%s” needs a name and its highest mark, like Basing 5.", say.Tidy(part))
		}
		rubric = append(rubric, scoring.Criterion{Name: strings.Join(words[:len(words)-1], " "), Most: most})
	}
	return rubric, nil
}

// RubricText is the reverse of ParseRubric.
func RubricText(rubric []scoring.Criterion) string {
	var parts []string
	for _, c := range rubric {
		parts = append(parts, fmt.Sprint(c.Name, " ", c.Most))
	}
	return strings.Join(parts, ", ")
}

// SetRubric replaces the rubric, whose total becomes the highest paint mark.
func SetRubric(rubric []scoring.Criterion) Action {
	return action(func(e *scoring.Event) (string, error) {
		moved := len(rubric) != len(e.Rubric)
		total := 0
		for i, c := range rubric {
			was := slices.IndexFunc(e.Rubric, func(old scoring.Criterion) bool { return old.Name == c.Name })
			total, moved = total+c.Most, moved || was >= 0 && was != i
		}
		if moved && len(e.RubricMarks) > 0 {
			return "", refuse(HasResult, "Armies have been marked, so the rubric's lines cannot be added, removed or moved.")
		}
		e.Rubric = slices.Clone(rubric)
		if total > 0 {
			e.Settings.Judging.MostPaint = total
		}
		return "Set the paint rubric", e.Validate()
	})
}

// SetRubricMarks records one judge's marks for an army, in the rubric's order. With none the judge has not seen it.
func SetRubricMarks(id scoring.PlayerID, judge string, points []int) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		name := say.Tidy(judge)
		if name == "" || len(points) > 0 && len(points) != len(e.Rubric) {
			return "", refuse(FaultySlip, "A sheet needs its judge's name, and a mark for each line of the rubric.")
		}
		same := func(other string) bool { return scoring.Key(other) == scoring.Key(name) }
		if i := slices.IndexFunc(e.Judges(), same); i >= 0 {
			name = e.Judges()[i]
		}
		theirs := func(m scoring.RubricMark) bool { return m.Player == id && m.Judge == name }
		e.RubricMarks = slices.DeleteFunc(e.RubricMarks, theirs)
		for i, n := range points {
			e.RubricMarks = append(e.RubricMarks, scoring.RubricMark{Player: id, Judge: name, Criterion: i + 1, Points: n})
		}
		return fmt.Sprintf("Recorded %s's paint marks for %s", name, p.Name), e.Validate()
	})
}

// GamesToMark lists the marks that a player has to give, one for each opponent in each game. Those not given are -1.
func GamesToMark(e *scoring.Event, id scoring.PlayerID) (marks []scoring.GameMark) {
	for _, round := range e.Rounds {
		for _, other := range e.Faced(id, round.Number) {
			mark := scoring.GameMark{Round: round.Number, From: id, For: other, Points: -1}
			if i := slices.IndexFunc(e.GameMarks, sameGame(mark)); i >= 0 {
				mark = e.GameMarks[i]
			}
			marks = append(marks, mark)
		}
	}
	return marks
}

func sameGame(a scoring.GameMark) func(scoring.GameMark) bool {
	return func(b scoring.GameMark) bool { return a.Round == b.Round && a.From == b.From && a.For == b.For }
}

// SetGameMarks records sports marks that a player gave, and clears any of -1. The history does not say what they were.
func SetGameMarks(from scoring.PlayerID, marks ...scoring.GameMark) Action {
	return onPlayer(from, func(e *scoring.Event, p *scoring.Player) (string, error) {
		for _, m := range marks {
			if m.From != from || !slices.Contains(e.Faced(from, m.Round), m.For) {
				return "", say.New(NeverMet, aboutPlayers(from), "%s can mark only a game that they played.", p.Name)
			}
			e.GameMarks = slices.DeleteFunc(e.GameMarks, sameGame(m))
			if m.Points != -1 {
				e.GameMarks = append(e.GameMarks, m)
			}
		}
		return "Recorded " + p.Name + "'s sports marks", e.Validate()
	})
}

// partlyJudged lists the armies that some judges have seen and others have not.
func partlyJudged(s *Snapshot) (all []Loose) {
	judges, unseen := s.Judges(), map[scoring.PlayerID][]string{}
	for _, judge := range judges {
		seen := s.RubricMarksBy(judge)
		for _, p := range s.Players {
			if p.Status == scoring.Active && !p.Spare && seen[p.ID] == nil {
				unseen[p.ID] = append(unseen[p.ID], judge)
			}
		}
	}
	for _, p := range s.Players {
		if by := unseen[p.ID]; len(by) > 0 && len(by) < len(judges) {
			all = append(all, looseEnd(MissingPaint, p.Name+" (not seen by "+say.List(by)+")"))
		}
	}
	return all
}

// looseMarks lists the armies that are partly judged, and the players who owe a sports mark.
func looseMarks(s *Snapshot) (all []Loose) {
	all = partlyJudged(s)
	if !s.Settings.Judging.MarksEachGame() {
		return all
	}
	for _, p := range s.Players {
		owed := slices.DeleteFunc(GamesToMark(s.Event, p.ID), func(m scoring.GameMark) bool { return m.Points >= 0 })
		if p.Status == scoring.Active && !p.Spare && len(owed) > 0 {
			all = append(all, looseEnd(MissingSports, p.Name+" has "+say.Count(len(owed), "mark", "marks")+" to give"))
		}
	}
	return all
}

// SendRubricMarks files a helper's marks against the rubric. The helper is the judge.
func (d *Desk) SendRubricMarks(code string, id scoring.PlayerID, name string, points []int) error {
	return d.sendErrand(code, Errand{Kind: RubricErrand, Player: id, Name: name, Responses: marksText(points)})
}

// SendGameMark files a player's sports mark for an opponent in one round.
func (d *Desk) SendGameMark(code string, round int, opponent scoring.PlayerID, points int) error {
	return d.sendErrand(code, Errand{Kind: SportsErrand, Round: round, For: opponent, Figures: [2]int64{int64(points), 1}})
}

func marksText(points []int) string { return strings.Trim(fmt.Sprint(points), "[]") }

// RubricMarks gives the marks of a RubricErrand, or nil when they cannot be read.
func (e Errand) RubricMarks() (points []int) {
	for word := range strings.FieldsSeq(e.Responses) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		points = append(points, n)
	}
	return points
}

func (e Errand) rubricFault(s *Snapshot) error {
	points := e.RubricMarks()
	if len(points) == 0 || len(points) != len(s.Rubric) {
		return refuse(Stale, "This page is out of date: the rubric has changed.")
	}
	for i, c := range s.Rubric {
		if points[i] < 0 || points[i] > c.Most {
			return refuse(FaultySlip, "The mark for %s is a whole number from 0 to %d.", c.Name, c.Most)
		}
	}
	return nil
}

func (e Errand) sportsFault(s *Snapshot) error {
	switch judging := s.Settings.Judging; {
	case !judging.MarksEachGame() || !slices.Contains(s.Faced(e.Player, e.Round), e.For):
		return refuse(Stale, "That game is not one for you to mark now.")
	case e.Figures[0] < 0 || e.Figures[0] > int64(judging.MostSports):
		return refuse(FaultySlip, "A sports mark is a whole number from 0 to %d.", judging.MostSports)
	}
	return nil
}

// Sent finds what has been sent that is like an errand: of its kind, and for its player and its judge or game.
func (s *Snapshot) Sent(like Errand) (Errand, bool) {
	e, found := errandShelf.get(s.entries, like.key())
	_, inForce := s.Holder(e.Helper)
	return e, found && (inForce || e.Helper == "") && s.wasCalled(e.Player, e.Name)
}
