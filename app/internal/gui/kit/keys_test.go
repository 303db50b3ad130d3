package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
)

// show puts objects in a window, with the keyboard in the first control.
func show(t *testing.T, objects ...fyne.CanvasObject) *guitest.User {
	u := guitest.NewWindow(t)
	u.Window.SetContent(kit.Whole(kit.Column(objects...)))
	u.Window.Resize(fyne.NewSize(1000, 600))
	kit.FocusFirst(u.Window.Content())
	return u
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func TestASwitchOfWindowsSelectsAndSavesNothing(t *testing.T) {
	box, grid, left := kit.NewEntry(""), kit.NewGrid(nil), 0
	box.OnLeave = func() { left++ }
	grid.OnLeave = box.OnLeave
	u := show(t, box, grid)
	u.Type("12")
	u.SwitchWindows()
	u.Type("50\t")
	u.SwitchWindows()
	same(t, "the text", box.Text, "1250")
	same(t, "times left", left, 1)
	u.Type("\t7")
	same(t, "the text after coming back by Tab", box.Text, "7")
	same(t, "times left", left, 2)
}

func TestAControlThatGoesLosesTheKeyboard(t *testing.T) {
	for name, c := range map[string]struct {
		change func(holder *fyne.Container, box *kit.Entry)
		want   string
	}{
		"hidden":   {func(holder *fyne.Container, _ *kit.Entry) { kit.Reveal(false, holder) }, "1"},
		"replaced": {func(holder *fyne.Container, _ *kit.Entry) { kit.Put(holder, kit.Label("gone")) }, "1"},
		"kept":     {func(holder *fyne.Container, box *kit.Entry) { kit.Put(holder, kit.Row(box)) }, "12"},
		"hidden under a dialog": {func(holder *fyne.Container, _ *kit.Entry) {
			c := fyne.CurrentApp().Driver().AllWindows()
			kit.Tell(c[len(c)-1].Canvas(), "Note", "")
			kit.Reveal(false, holder)
			kit.CloseDialogs(c[len(c)-1].Canvas())
		}, "1"},
	} {
		t.Run(name, func(t *testing.T) {
			box, other := kit.NewEntry(""), kit.NewEntry("")
			holder := kit.Column(box)
			u := show(t, holder, other)
			u.Type("1")
			c.change(holder, box)
			u.Type("2")
			same(t, "the box", box.Text, c.want)
			same(t, "its neighbour", other.Text, "")
		})
	}
}

func TestAfterAClickOnATabEnterGoesToWhatItShows(t *testing.T) {
	boxes := []*kit.Entry{kit.NewEntry(""), kit.NewEntry("")}
	holder := kit.Column(boxes[0])
	tabs := kit.NewTabs([]string{"A", "B"}, func(i int) { kit.Put(holder, boxes[i]) })
	u := show(t, tabs, holder)
	kit.Focus(boxes[0])
	test.TapAt(tabs, fyne.NewPos(50, 10))
	u.Type("\nx")
	same(t, "the boxes", boxes[0].Text+"|"+boxes[1].Text, "|x")
}

var crew = []string{"Karl (Captain)", "Ulf (Champion)", "Kurt (Champion)", "Kurtz (Youngblood)", "Renée (Marksman)"}

func TestAListMatchesWhatIsTypedAsAWhole(t *testing.T) {
	for _, c := range []struct {
		typed  string
		chosen int
		missed string
	}{
		{"champion ku", 2, ""}, {"kurtz", 3, ""}, {"U", 1, ""}, {"renee", 4, ""},
		{"kurx", 0, "kurx"}, {"kurx\b", 2, ""}, {"kurx\nulf", 1, ""}, {"kurx\x1b", 0, ""}, {"kurx\t", 0, "kurx"},
		{" ulf", 1, ""},
	} {
		list, told := kit.NewSelect(crew, nil), 0
		list.OnChanged = func(string) { told = list.SelectedIndex() }
		u := show(t, list, kit.NewEntry(""))
		u.Type("%s", c.typed)
		same(t, c.typed+" chooses", list.SelectedIndex(), c.chosen)
		same(t, c.typed+" calls back with", told, c.chosen)
		same(t, c.typed+" misses", list.Missed(), c.missed)
		same(t, c.typed+" shows a mark", strings.Contains(u.Text(), "No match"), c.missed != "")
	}
}

func TestADropDownClosesBeforeTheScreenSendsTheKeyboardOn(t *testing.T) {
	box := kit.NewEntry("")
	list := kit.NewSelect(crew, func(int) { kit.Focus(box) })
	u := show(t, list, box)
	test.Tap(list)
	u.Press(fyne.KeyDown, fyne.KeyReturn)
	u.Type("why")
	same(t, "the choice", list.SelectedIndex(), 1)
	same(t, "the box", box.Text, "why")
}

func TestADialogIsNotAnsweredByAMissOrAStrayEnter(t *testing.T) {
	u := show(t)
	answers := 0
	answer := func() error {
		answers++
		return nil
	}
	(&kit.Dialog{OK: "Give", Body: kit.NewSelect(crew, nil), OnOK: answer}).Show(u.Window.Canvas())
	u.Type("zz\n")
	u.Tap("Give")
	u.Sees(`Nothing in the list matches "zz"`)
	kit.CloseDialogs(u.Window.Canvas())
	danger := &kit.Dialog{OK: "Discard", Deliberate: true, Body: kit.Label("Sure?"), OnOK: answer}
	danger.Show(u.Window.Canvas())
	u.Type("\n")
	same(t, "answers", answers, 0)
	danger.Show(u.Window.Canvas())
	u.Type("y")
	same(t, "answers after Y", answers, 1)
}

func TestAHeldKeyPressesAButtonOnce(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace} {
		presses := 0
		u := show(t, kit.NewButton("Go", func() { presses++ }))
		for range 2 {
			u.Hold(key, func() { u.Press(key) })
		}
		same(t, "presses of "+string(key), presses, 2)
	}
}

func TestTextTypedPastTheEndOfALineIsKeptWhole(t *testing.T) {
	const briefing = "Hold the ford until the baggage is across, and then fall back on the hill by the old mill. "
	for width := float32(120); width < 260; width += 13 {
		box := kit.NewEntry("")
		box.MultiLine, box.Wrapping = true, fyne.TextWrapWord
		u := show(t, kit.Row(kit.Sized(width, 200, box)))
		for _, r := range briefing + "\n" + briefing {
			u.Type("%c", r)
			if r == ' ' {
				u.Type("\b ")
			}
		}
		same(t, "the text", box.Text, briefing+"\n"+briefing)
	}
}

func TestUndoInATextBoxIsItsOwnUntilItIsEmpty(t *testing.T) {
	box, passed := kit.NewEntry(""), 0
	u := show(t, box)
	kit.OnShortcut(u.Window.Canvas(), &fyne.ShortcutUndo{}, func() {
		if !kit.Repeated() {
			passed++
		}
	})
	undo := func() { u.Shortcut(&fyne.ShortcutUndo{}) }
	u.Type("two words")
	u.Hold(fyne.KeyZ, undo)
	same(t, "the text", box.Text, "")
	same(t, "undos passed on while the key was held", passed, 0)
	u.Shortcut(&fyne.ShortcutRedo{})
	same(t, "redo brings text back", box.Text != "", true)
	u.Hold(fyne.KeyZ, undo)
	u.Hold(fyne.KeyZ, undo)
	same(t, "undos passed on by an empty box", passed, 1)
	box.SetText("kept")
	u.Press(fyne.KeyEnd)
	u.Type("\b\b\b\b")
	u.Hold(fyne.KeyZ, undo)
	same(t, "the text that was rubbed out", box.Text, "kept")
	same(t, "undos passed on", passed, 1)
}
