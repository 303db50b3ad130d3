package standings

import (
	"slices"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/ceremony"
	"muster/scoring"
)

func TestTheRevealShowsNothingBeforeItsTurn(t *testing.T) {
	u, hub := open(t, "Awards")
	reading := ceremony.Reading(hub.Shown.Event)
	next, placed := "Reveal on the projector", false
	for _, line := range reading {
		u.Tap(next)
		if got := view.Public(hub.Shown).Prize(); got != (view.Prize{Title: line.Title}) {
			t.Fatalf("before the winner of %s the hall has %v", line.Title, got)
		}
		u.Tap("Show the winner")
		if got := view.Public(hub.Shown).Prize(); got.Winner != line.Winner {
			t.Fatalf("the hall has %v, want %v", got, line)
		}
		next, placed = "Next prize", placed || line.Place > 0
		if line.Title == "Best general" && !placed {
			t.Error("Best general is read before the podium")
		}
	}
	u.Tap("End")
	if got := view.Public(hub.Shown).Prize(); got.Title != "" || !placed {
		t.Errorf("after the end the hall has %v, and podium read is %v", got, placed)
	}
}

func TestJudgesAreAveragedAndRoundedHalfUp(t *testing.T) {
	u, hub := open(t, "Judging")
	EditRubric(hub)
	u.Type("Painting 20\n")
	id := toJudge(desk.Search(hub.Shown.Event, ""))[0].ID
	for judge, points := range map[string]int{"Greta": 14, "Hal": 15} {
		if err := hub.Do(desk.SetRubricMarks(id, judge, []int{points})); err != nil {
			t.Fatal(err)
		}
	}
	if mean := hub.Shown.Means(scoring.Paint)[id]; mean.String() != "14.5" || *mean.Rounded() != 15 {
		t.Errorf("the mean is %v", mean)
	}
	if hub.Do(desk.SetRubricMarks(id, "Hal", []int{21})) == nil {
		t.Error("a mark above the rubric's was taken")
	}
}

func TestBackStaysPutDuringTheReveal(t *testing.T) {
	u, _ := open(t, "Awards")
	buttons := guitest.Find[*kit.Button](u)
	back := buttons[slices.IndexFunc(buttons, func(b *kit.Button) bool { return b.Text == "Back" })]
	at := back.Position()
	for _, label := range []string{"Reveal on the projector", "Show the winner", "Next prize"} {
		u.Tap(label)
		if back.Position() != at {
			t.Errorf("after %s, Back has moved from %v to %v", label, at, back.Position())
		}
	}
}
