package scoring

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Criterion is one line of the paint rubric.
type Criterion struct {
	Name string `json:"name"`
	Most int    `json:"most"`
}

// RubricMark is what one judge gave one army for one criterion, which is counted from 1.
type RubricMark struct {
	Player    PlayerID `json:"player"`
	Judge     string   `json:"judge"`
	Criterion int      `json:"criterion"`
	Points    int      `json:"points"`
}

// GameMark is a player's sports mark for an opponent in one game. It is private, like a vote.
type GameMark struct {
	Round  int      `json:"round"`
	From   PlayerID `json:"from"`
	For    PlayerID `json:"for"`
	Points int      `json:"points"`
}

// Mean is an exact average. With a Count of 0 nothing has been marked.
type Mean struct{ Sum, Count int }

// Rounded gives the mean rounded half up, or nil for no marks.
func (m Mean) Rounded() *int {
	if m.Count == 0 {
		return nil
	}
	return new((2*m.Sum + m.Count) / (2 * m.Count))
}

// String gives the mean to two decimal places at most.
func (m Mean) String() string {
	hundredths := Mean{100 * m.Sum, max(m.Count, 1)}.Rounded()
	return strconv.FormatFloat(float64(*hundredths)/100, 'f', -1, 64)
}

// Judges lists those who have marked against the rubric, in the order that they began.
func (e *Event) Judges() (judges []string) {
	for _, m := range e.RubricMarks {
		if !slices.Contains(judges, m.Judge) {
			judges = append(judges, m.Judge)
		}
	}
	return judges
}

// RubricMarksBy gives a judge's marks for each army that they have seen, in the rubric's order.
func (e *Event) RubricMarksBy(judge string) map[PlayerID][]int {
	byPlayer, key := map[PlayerID][]int{}, Key(judge)
	for _, m := range e.RubricMarks {
		if m.Judge == judge || Key(m.Judge) == key {
			if byPlayer[m.Player] == nil {
				byPlayer[m.Player] = make([]int, len(e.Rubric))
			}
			byPlayer[m.Player][m.Criterion-1] = m.Points
		}
	}
	return byPlayer
}

// Means gives each marked player's mean: of the judges' totals for paint, and of opponents' marks for sports.
// A single mark stands for a player who has none of those.
func (e *Event) Means(kind MarkKind) map[PlayerID]Mean {
	means := map[PlayerID]Mean{}
	add := func(id PlayerID, points, count int) {
		means[id] = Mean{means[id].Sum + points, means[id].Count + count}
	}
	if kind == Paint {
		for _, judge := range e.Judges() {
			for id, marks := range e.RubricMarksBy(judge) {
				add(id, 0, 1)
				for _, points := range marks {
					add(id, points, 0)
				}
			}
		}
	}
	for _, m := range e.GameMarks {
		if kind == Sports && e.Settings.Judging.MarksEachGame() && slices.Contains(e.Faced(m.From, m.Round), m.For) {
			add(m.For, m.Points, 1)
		}
	}
	for _, m := range e.Marks {
		if m.Kind == kind && means[m.Player].Count == 0 {
			add(m.Player, m.Points, 1)
		}
	}
	return means
}

// MarksEachGame reports whether sports is a mark for each game from the opponent.
func (j Judging) MarksEachGame() bool { return j.SportsEachGame && !j.Votes }

// Faced lists those whom a player met in a round, whether or not its result is in.
func (e *Event) Faced(id PlayerID, round int) []PlayerID {
	if round < 1 || round > len(e.Rounds) {
		return nil
	}
	table, _ := e.Rounds[round-1].TableOf(id)
	if table == nil || !table.Result.Met() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(table.Players), func(other PlayerID) bool { return other == id })
}

func (e *Event) validateRubric() error {
	total, named := 0, map[string]bool{"": true}
	for _, c := range e.Rubric {
		if named[Key(c.Name)] {
			return fmt.Errorf("Each line of the rubric needs a name of its own, which %q is not.", c.Name)
		}
		if err := checkRanges(within{"The most for " + c.Name, c.Most, 1, maxPoints}); err != nil {
			return err
		}
		total, named[Key(c.Name)] = total+c.Most, true
	}
	if total > 0 && total != e.Settings.Judging.MostPaint {
		return fmt.Errorf("The rubric adds up to %d, so that is the highest paint mark. Change the rubric instead.", total)
	}
	given := map[RubricMark]bool{}
	for _, m := range e.RubricMarks {
		key := RubricMark{Player: m.Player, Judge: m.Judge, Criterion: m.Criterion}
		if m.Criterion < 1 || m.Criterion > len(e.Rubric) || strings.TrimSpace(m.Judge) == "" || given[key] {
			return fmt.Errorf("A paint mark for %s needs a judge and a line of the rubric, once.", e.Player(m.Player).Name)
		}
		given[key] = true
		c := e.Rubric[m.Criterion-1]
		if err := checkRanges(within{e.Player(m.Player).Name + "'s mark for " + c.Name, m.Points, 0, c.Most}); err != nil {
			return err
		}
	}
	return nil
}

func (e *Event) validateGameMarks() error {
	given := map[GameMark]bool{}
	for _, m := range e.GameMarks {
		key := GameMark{Round: m.Round, From: m.From, For: m.For}
		if m.From == m.For || given[key] {
			return fmt.Errorf("%s gives each opponent one sports mark for a game.", e.Player(m.From).Name)
		}
		given[key] = true
		if err := checkRanges(within{"A sports mark", m.Points, 0, e.Settings.Judging.MostSports}); err != nil {
			return err
		}
	}
	return nil
}
