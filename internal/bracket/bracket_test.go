package bracket

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/bracket/brackettest"
	"muster/internal/formats"
	"muster/scoring"
)

func chartOf(t *testing.T, cut scoring.Cut, played int) Chart {
	t.Helper()
	e, err := scoring.NewEvent(scoring.KingsOfWar(), "Open", 7)
	if err != nil {
		t.Fatal(err)
	}
	for i := range cut.Top {
		name := fmt.Sprint("P", i, strings.Repeat(" Featherstonehaugh", i%4))
		e.Players = append(e.Players,
			scoring.Player{ID: scoring.PlayerID(i + 1), Details: scoring.Details{Name: name}, Status: scoring.Active})
	}
	if err := brackettest.Play(e, cut, played); err != nil {
		t.Fatal(err)
	}
	return Of(formats.Bracket(e))
}

func overlap(a, b Rect) bool { return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H }

// checkApart holds every place inside the picture, and clear of every other.
func checkApart(t *testing.T, p Picture, places []Rect) {
	t.Helper()
	for i, r := range places {
		if r.X < 0 || r.Y < 0 || r.X+r.W > p.Width+0.1 || r.Y+r.H > p.Height+0.1 {
			t.Fatalf("%v is outside %v by %v", r, p.Width, p.Height)
		}
		if slices.ContainsFunc(places[:i], func(other Rect) bool { return overlap(r, other) }) {
			t.Fatalf("%v overlaps another", r)
		}
	}
}

func TestNothingOverlapsOrLeavesThePicture(t *testing.T) {
	for top := 2; top <= 32; top++ {
		for _, played := range []int{0, 1, 5} {
			c := chartOf(t, scoring.Cut{Top: top, Reseed: top%3 == 0, ThirdPlace: top >= 4 && top%2 == 0}, played)
			for _, part := range append(c.Sections(), c) {
				p := part.Fit(700, 500, 2, estimate)
				var boxes, words []Rect
				for _, spot := range p.Spots {
					boxes = append(boxes, spot.Rect)
				}
				for _, x := range p.Texts {
					words = append(words, Rect{x.X, x.Y - x.Size/2, estimate(x.Words, x.Size, x.Bold), x.Size})
				}
				if len(boxes) == 0 || p.Width > 700.1 || p.Height > 500.1 {
					t.Fatalf("top %d has %d boxes in %v by %v", top, len(boxes), p.Width, p.Height)
				}
				checkApart(t, p, boxes)
				checkApart(t, p, words)
			}
		}
	}
}

func TestTheWinnerIsMarkedOnceInEveryStage(t *testing.T) {
	for top := 2; top <= 32; top++ {
		c := chartOf(t, scoring.Cut{Top: top, Reseed: top%2 == 0}, 5)
		for _, column := range c.Columns {
			var marked []string
			for _, m := range column.Matches {
				for _, line := range m.Lines {
					if line.Champion && line.Won {
						marked = append(marked, line.Name)
					}
				}
			}
			if !slices.Equal(marked, []string{c.Winner}) {
				t.Fatalf("top %d, %s: %q are marked, and %q won", top, column.Title, marked, c.Winner)
			}
		}
	}
}

func TestAnEmptyLineSaysWhoIsToCome(t *testing.T) {
	c := chartOf(t, scoring.Cut{Top: 6, ThirdPlace: true}, 0)
	got := []string{
		c.Columns[0].Matches[0].Lines[1].Name, c.Columns[1].Matches[0].Lines[0].Seed, c.Columns[1].Matches[0].Lines[1].Name,
		c.Columns[2].Matches[0].Lines[0].Name, c.Columns[2].Third[0].Lines[0].Name,
	}
	if want := []string{"Bye", "1", "Winner of table 1", unknown, semiLoser}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSectionsShowEveryMatchUntilTheLastEight(t *testing.T) {
	for top, want := range map[int]int{8: 1, 16: 3, 32: 5} {
		c := chartOf(t, scoring.Cut{Top: top}, 0)
		tables := map[int]bool{}
		for _, part := range c.Sections() {
			for _, m := range part.Columns[0].Matches {
				tables[m.Table] = true
			}
		}
		delete(tables, 0)
		if len(c.Sections()) != want || len(tables) != top/2 {
			t.Errorf("top %d has %d sections with %d tables", top, len(c.Sections()), len(tables))
		}
	}
	if late := chartOf(t, scoring.Cut{Top: 32}, 2).Sections(); len(late) != 1 || !late[0].Whole {
		t.Errorf("the quarter-finals come in %d sections", len(late))
	}
}

func TestAHiddenChartTellsNoOrder(t *testing.T) {
	c := chartOf(t, scoring.Cut{Top: 4, ThirdPlace: true}, 2)
	hidden := c.Hidden()
	for _, m := range hidden.Columns[1].All() {
		for _, line := range m.Lines {
			if line != (Line{Name: line.Name, Known: true}) {
				t.Errorf("the last round has %+v", line)
			}
		}
	}
	for _, m := range hidden.Columns[0].Matches {
		if a, b := m.Lines[0], m.Lines[1]; a.Seed+b.Seed != "" || a.Champion || b.Champion || a.Won == b.Won {
			t.Errorf("a semi-final has %+v", m)
		}
	}
	if hidden.Winner != "" || c.Columns[1].Matches[0].Lines[0].Score == "" {
		t.Error("the winner shows, or the original was changed")
	}
}
