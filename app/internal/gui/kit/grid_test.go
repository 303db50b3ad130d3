package kit

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestTheKeysStepOverHeadings(t *testing.T) {
	test.NewTempApp(t)
	g := NewGrid(func(int) []Item { return []Item{{}} }, Col{Share: 1})
	g.Heads = func(i int) bool { return i == 0 || i == 3 }
	g.Fill(5, 1)
	var visited []int
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyHome} {
		g.TypedKey(&fyne.KeyEvent{Name: key})
		visited = append(visited, g.Chosen)
	}
	if want := []int{1, 2, 4, 4, 2, 1}; !slices.Equal(visited, want) {
		t.Errorf("the keys went to rows %v, want %v", visited, want)
	}
}

func TestANameTakesTheRoomThatAShortFigureLeaves(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	const name = "Alba Underhill-Smith"
	figures := []string{"1", "123456789012"}
	g := NewGrid(func(i int) []Item { return []Item{{Text: name}, {Text: figures[i]}} }, Col{Share: 1}, Figures("", 110))
	g.Fill(2, -1)
	g.Resize(fyne.NewSize(210, 100))
	var shown []string
	for _, object := range test.WidgetRenderer(g).Objects() {
		if text, is := object.(*canvas.Text); is {
			shown = append(shown, text.Text)
		}
	}
	if shown[0] != name || shown[2] == name {
		t.Errorf("the rows show %q, want only the second name shortened", shown)
	}
}
