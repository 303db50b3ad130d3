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

func TestASheetIsTypedAtTheDesk(t *testing.T) {
	u, hub := open(t, "Judging")
	EditRubric(hub)
	u.Type("Painting 15, Basing 5\n")
	rows := toJudge(desk.Search(hub.Shown.Event, ""))
	has := func(judge string, row int, want ...int) {
		t.Helper()
		if got := hub.Shown.RubricMarksBy(judge)[rows[row].ID]; !slices.Equal(got, want) {
			t.Fatalf("%s gave %v, want %v", judge, got, want)
		}
	}
	kit.Focus(guitest.Find[*kit.Grid](u)[0])
	u.Type("\n\t12\t4\n")
	u.Sees("needs its judge's name")
	u.Focus("Judge")
	u.Type("Greta\n")
	has("Greta", 0, 12, 4)
	u.Type("\n9\t6\n")
	u.Sees(rows[1].Name + "'s army")
	has("Greta", 1)
	u.Type("\b3\n")
	has("Greta", 1, 9, 3)
	u.Sees("Not seen by", "Greta")
}

func TestSportsMarksAreTypedAtTheDesk(t *testing.T) {
	u, hub := open(t, "Judging")
	u.Must(hub.Do(desk.Configure("Sports", func(s *scoring.Settings) {
		s.Judging.Votes, s.Judging.SportsEachGame = false, true
	})))
	u.Tap("Sports marks, 0 to 10")
	from := toJudge(desk.Search(hub.Shown.Event, ""))[0]
	u.Type("\n11\n")
	u.Sees("Marks from " + from.Name)
	u.Type("\b\b8\n")
	want := desk.GamesToMark(hub.Shown.Event, from.ID)[0]
	if !slices.Equal(hub.Shown.GameMarks, []scoring.GameMark{want}) || want.Points != 8 {
		t.Errorf("the marks are %v", hub.Shown.GameMarks)
	}
}

func TestTheListOfAwardsIsEdited(t *testing.T) {
	u, hub := open(t, "Awards")
	winner := func(title string) string {
		for _, l := range ceremony.Reading(hub.Shown.Event) {
			if l.Title == title {
				return l.Winner
			}
		}
		return ""
	}
	grid := guitest.Find[*kit.Grid](u)[1]
	grid.Choose(1)
	for _, on := range []bool{false, true} {
		u.Tap("On or off")
		if (winner("Best general") != "") != on {
			t.Fatalf("Best general should be on: %v", on)
		}
	}
	u.Tap("Down")
	u.Tap("Down")
	u.Tap("Up")
	if got := offered(hub.Shown)[2].Kind; got != scoring.GeneralPrize {
		t.Fatalf("third in the list is %s", got)
	}
	u.Tap("Add…")
	u.Tap("Most kills")
	u.Tap("Save")
	u.Sees("An award needs a name")
	u.Focus("Name")
	u.Type("Butcher\n")
	chosen := hub.Shown.Players[4].Name
	u.Tap("Add…")
	u.Tap(chosen)
	u.Focus("Name")
	u.Type("Best hat\n")
	if winner("Best hat") != chosen || winner("Butcher") == "" || winner("Butcher") != winner("Most kills") {
		t.Fatalf("the reading is %v", ceremony.Reading(hub.Shown.Event))
	}
	grid.Choose(len(offered(hub.Shown)) - 1)
	u.Tap("Change…")
	u.Tap("Remove this award")
	u.Tap("Save")
	if winner("Best hat") != "" {
		t.Error("the award was not removed")
	}
}

func TestTheRevealGoesOnWhenItsAwardIsSwitchedOff(t *testing.T) {
	u, hub := open(t, "Awards")
	u.Tap("Reveal on the projector")
	u.Tap("Show the winner")
	grid := guitest.Find[*kit.Grid](u)[1]
	grid.Choose(len(offered(hub.Shown)) - 1)
	u.Tap("On or off")
	want := view.Prize{Title: ceremony.Reading(hub.Shown.Event)[0].Title}
	if got := view.Public(hub.Shown).Prize(); got != want {
		t.Errorf("the hall has %v, want %v", got, want)
	}
}
