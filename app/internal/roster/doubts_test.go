package roster

import "testing"

func TestAnUnclearStatusIsAskedAboutInEveryShapeOfEvent(t *testing.T) {
	const file = "Team,Player 1,Player 2,Status\nOaks,Ana,Ben,Paid\nElms,Cy,Di,Hmm\nYews,Ed,Flo,Abgemeldet\n"
	for _, shape := range []Shape{Singles, Teams, Doubles} {
		book, err := Open([]byte(file), shape, "", "")
		must(t, err)
		plan, err := MakePlan(book.Sheets[0], nil, factions, Choices{})
		must(t, err)
		if len(plan.Questions) == 0 || len(plan.Steps) < 3 {
			t.Errorf("shape %d gave %+v", shape, plan)
		}
		for _, step := range plan.Steps {
			if step.Doubtful != (step.Line == 3) || (step.Fate == Skip) != (step.Line == 4) {
				t.Errorf("shape %d gave %+v", shape, step)
			}
		}
	}
}
