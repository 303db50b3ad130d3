package standings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/doubles"
	"muster/internal/say"
	"muster/scoring"
)

func (j *judging) byRubric() bool { return j.kind() == scoring.Paint && len(j.snap.Rubric) > 0 }

func (j *judging) byGame() bool {
	return j.kind() == scoring.Sports && j.snap.Settings.Judging.MarksEachGame()
}

func (j *judging) headMeans() {
	j.means, j.unseen = j.snap.Means(j.kind()), map[scoring.PlayerID][]string{}
	last, help := "Still to give", "Enter opens the marks that a player gives to their opponents."
	if j.byRubric() {
		last, help = "Not seen by", "Enter opens a judge's sheet for an army. Leave every mark blank to clear it."
	}
	for _, judge := range j.snap.Judges() {
		seen := j.snap.RubricMarksBy(judge)
		for _, p := range j.snap.Players {
			if seen[p.ID] == nil {
				j.unseen[p.ID] = append(j.unseen[p.ID], judge)
			}
		}
	}
	j.names.Grid.Cols = []kit.Col{{Title: "Name", Share: 1}, kit.Figures("Mean", 100), {Title: last, Share: 1}}
	j.help.Set(help)
}

func (j *judging) meanRow(p *scoring.Player) []kit.Item {
	mean, missing := kit.Item{Text: "unjudged", Tone: kit.Muted}, j.unseen[p.ID]
	if m := j.means[p.ID]; m.Count > 0 {
		mean = kit.Item{Text: m.String(), Bold: true}
	}
	if j.byGame() {
		missing = nil
		for _, m := range desk.GamesToMark(j.snap.Event, p.ID) {
			if m.Points < 0 {
				missing = append(missing, fmt.Sprint("round ", m.Round))
			}
		}
	}
	return []kit.Item{
		{Text: doubles.Billing(j.snap.Event, p)}, mean,
		{Text: strings.Join(slices.Compact(missing), ", "), Tone: kit.Warn},
	}
}

// EditRubric asks for the lines by which paint is marked.
func EditRubric(hub *screen.Hub) {
	text := kit.Filled(desk.RubricText(hub.Shown.Rubric))
	(&kit.Dialog{
		Title: "Paint rubric", OK: "Save",
		Body: kit.Column(kit.Field("Each line and its highest mark", text), kit.Paragraph("For example: Painting 10, "+
			"Basing 5, Theme 5. Any number of judges can then mark. Leave it blank for a single mark.", kit.Muted)),
		OnOK: func() error {
			rubric, err := desk.ParseRubric(text.Text)
			if err != nil {
				return err
			}
			return hub.Do(desk.SetRubric(rubric))
		},
	}).Show(hub.Canvas())
}

// typedMarks reads boxes of marks, with -1 for a blank.
func typedMarks(boxes []*kit.Entry) (points []int, err error) {
	for _, box := range boxes {
		n := -1
		if text := say.Tidy(box.Text); text != "" {
			if n, err = strconv.Atoi(text); err != nil || n < 0 {
				return nil, fmt.Errorf("“%s” is not a whole number from 0 up.", text)
			}
		}
		points = append(points, n)
	}
	return points, nil
}

// rubricMarksIn is typedMarks without the blanks.
func rubricMarksIn(boxes []*kit.Entry) ([]int, error) {
	points, err := typedMarks(boxes)
	return slices.DeleteFunc(points, func(n int) bool { return n < 0 }), err
}

func (j *judging) markByRubric(p *scoring.Player) {
	judge := kit.Filled(j.judge)
	body := kit.Column(kit.Field("Judge", judge))
	var boxes []*kit.Entry
	for i, c := range j.snap.Rubric {
		boxes = append(boxes, kit.NewEntry(""))
		body.Add(kit.Field(fmt.Sprint(c.Name, ", 0 to ", c.Most), boxes[i]))
	}
	// Marks that have been typed stay when the judge's name is changed. Those of a stored sheet go with their judge.
	var stored []int
	fill := func(name string) {
		typed, err := rubricMarksIn(boxes)
		if err != nil || !slices.Equal(typed, stored) {
			return
		}
		stored = j.snap.RubricMarksBy(name)[p.ID]
		for i, box := range boxes {
			box.SetText("")
			if i < len(stored) {
				box.SetText(strconv.Itoa(stored[i]))
			}
		}
	}
	fill(j.judge)
	judge.OnChanged = fill
	(&kit.Dialog{Title: p.Name + "'s army", OK: "Save", Body: body, OnClose: j.onward, OnOK: func() error {
		points, err := rubricMarksIn(boxes)
		if err != nil {
			return err
		}
		j.judge = judge.Text
		return j.hub.Do(desk.SetRubricMarks(p.ID, j.judge, points))
	}}).Show(j.hub.Canvas())
	if j.judge != "" {
		kit.Focus(boxes[0])
	}
}

func (j *judging) gameMarks(p *scoring.Player) {
	marks := desk.GamesToMark(j.snap.Event, p.ID)
	if len(marks) == 0 {
		kit.Tell(j.hub.Canvas(), "Marks from "+p.Name, "They have no game to mark yet.")
		return
	}
	body := kit.Column(kit.Paragraph(fmt.Sprint("From 0 to ", j.snap.Settings.Judging.MostSports), kit.Muted))
	var boxes []*kit.Entry
	for i, m := range marks {
		boxes = append(boxes, kit.NewEntry(""))
		if m.Points >= 0 {
			boxes[i].SetText(strconv.Itoa(m.Points))
		}
		body.Add(kit.Field(fmt.Sprint("Round ", m.Round, ": ", j.snap.Player(m.For).Name), boxes[i]))
	}
	(&kit.Dialog{Title: "Marks from " + p.Name, OK: "Save", Body: body, OnClose: j.onward, OnOK: func() error {
		points, err := typedMarks(boxes)
		if err != nil {
			return err
		}
		for i := range marks {
			marks[i].Points = points[i]
		}
		return j.hub.Do(desk.SetGameMarks(p.ID, marks...))
	}}).Show(j.hub.Canvas())
}
