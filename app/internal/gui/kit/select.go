package kit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/internal/say"
)

// Select is a drop-down list. Up, Down and typing change it without opening it.
// What is typed is matched as a whole. If it matches nothing, the list goes back to the choice
// that it had before, and is marked until the typing is mended or something is chosen.
type Select struct {
	widget.Select
	Pressing
	// OnPicked runs after an option has been taken from the dropped-down list, and not for an arrow or typing.
	OnPicked func()

	typed  []rune
	before int
	missed string
}

// NewSelect makes a drop-down list on its first option. changed gets the index chosen, and may be nil.
func NewSelect(options []string, changed func(int)) *Select {
	s := &Select{}
	s.PlaceHolder = " "
	s.ExtendBaseWidget(s)
	s.Offer(options, 0)
	s.OnChanged = func(string) {
		if changed != nil {
			changed(s.SelectedIndex())
		}
	}
	return s
}

// Offer sets the options and the one chosen, without calling back. An index out of range chooses none.
func (s *Select) Offer(options []string, chosen int) {
	// Fyne tells options apart by their text, so a repeat gets trailing spaces.
	old := s.Options
	s.Options, s.Selected = nil, ""
	for _, option := range options {
		for slices.Contains(s.Options, option) {
			option += " "
		}
		s.Options = append(s.Options, option)
	}
	if !slices.Equal(old, s.Options) {
		s.typed, s.missed = nil, ""
	}
	if chosen >= 0 && chosen < len(options) {
		s.Selected = s.Options[chosen]
	}
	s.Refresh()
}

// Missed gives what was typed, for as long as the list is marked because that matches no option.
func (s *Select) Missed() string { return s.missed }

// RefuseMiss puts the keyboard in the first list that shows under root and was typed at in vain, and says so.
func RefuseMiss(root fyne.CanvasObject) error {
	list := find(root, func(s *Select) bool { return s.missed != "" })
	if list == nil {
		return nil
	}
	Focus(list)
	return fmt.Errorf("Nothing in the list matches %q. Choose again.", list.missed)
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	if !Switching() {
		s.typed = nil
		scrollTo(s)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); {
	case key == fyne.KeyDown, key == fyne.KeyRight:
		s.choose(s.SelectedIndex() + 1)
	case key == fyne.KeyUp, key == fyne.KeyLeft:
		s.choose(s.SelectedIndex() - 1)
	case key == fyne.KeyBackspace && len(s.typed) > 0:
		s.follow(s.typed[:len(s.typed)-1])
	case s.missed == "":
		if key == fyne.KeyReturn {
			s.typed = nil
		}
		passUp(s, key)
	case key == fyne.KeyReturn:
		s.typed = nil // The mark stays, and the next letter starts a second try.
	case key == fyne.KeyEscape, key == fyne.KeyBackspace:
		s.choose(-1)
	}
}

// TypedRune adds to what is being matched. A space before anything else opens the list.
func (s *Select) TypedRune(r rune) {
	switch {
	case s.Disabled():
	case len(s.typed) > 0:
		s.follow(append(s.typed, r))
	case r == ' ':
		s.open()
	default:
		s.before = s.SelectedIndex()
		s.follow([]rune{r})
	}
}

// choose ends any typing, and chooses an option if there is one at that index.
func (s *Select) choose(i int) {
	s.typed, s.missed = nil, ""
	s.Refresh()
	s.SetSelectedIndex(i)
}

func (s *Select) follow(typed []rune) {
	s.typed, s.missed = typed, ""
	i := match(s.Options, string(typed))
	if i < 0 {
		i, s.missed = s.before, string(typed)
	}
	s.Refresh()
	switch {
	case i == s.SelectedIndex():
	case i < 0:
		s.Selected = ""
		s.Refresh()
	default:
		s.SetSelectedIndex(i)
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(say.Plain(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// match finds the option that is what was typed, or else begins with it,
// or else has a word that begins with each word of it. It gives -1 for none.
func match(options []string, typed string) int {
	wanted := wordsOf(typed)
	if len(wanted) == 0 {
		return -1
	}
	for _, fits := range []func(words []string) bool{
		func(words []string) bool { return slices.Equal(words, wanted) },
		func(words []string) bool {
			return strings.HasPrefix(strings.Join(words, " "), strings.Join(wanted, " "))
		},
		func(words []string) bool { return beginsEach(words, wanted) },
	} {
		if i := slices.IndexFunc(options, func(option string) bool { return fits(wordsOf(option)) }); i >= 0 {
			return i
		}
	}
	return -1
}

func beginsEach(words, beginnings []string) bool {
	for _, beginning := range beginnings {
		i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, beginning) })
		if i < 0 {
			return false
		}
		words = slices.Delete(words, i, i+1)
	}
	return true
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(*fyne.PointEvent) {
	if !s.Disabled() {
		Focus(s)
		s.open()
	}
}

// open drops the options down. Fyne's own menu would lose what is typed, and repeat a held Enter.
// It closes before it calls back, so that a screen can send the keyboard on from the list.
func (s *Select) open() {
	c, _ := locate(s)
	if c == nil {
		return
	}
	options := slices.Clone(s.Options)
	grid := NewGrid(func(i int) []Item { return []Item{{Text: options[i]}} }, Col{Share: 1})
	popUp := widget.NewPopUp(grid, c)
	grid.OnOpen = func(i int) {
		popUp.Hide()
		s.choose(slices.Index(s.Options, options[i]))
		if s.OnPicked != nil {
			s.OnPicked()
		}
	}
	grid.OnTap, grid.OnLeave = grid.OnOpen, popUp.Hide
	grid.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			popUp.Hide()
		}
		return key == fyne.KeyEscape || key == fyne.KeyReturn && grid.Chosen < 0
	}
	grid.OnRune = func(r rune) {
		if r != ' ' {
			popUp.Hide()
			s.typed = nil
			s.TypedRune(r)
		}
	}
	const mostRows = 12
	size := fyne.NewSize(s.Size().Width, grid.rowHeight()*float32(min(len(options), mostRows))+Gap+1)
	for _, option := range options {
		size.Width = max(size.Width, Style{}.Measure(option).Width+3*barWidth)
	}
	size = size.Min(c.Size())
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(s).AddXY(0, s.Size().Height)
	popUp.Resize(size)
	popUp.ShowAtPosition(fyne.NewPos(min(at.X, c.Size().Width-size.Width), min(at.Y, c.Size().Height-size.Height)))
	grid.Fill(len(options), s.SelectedIndex())
	c.Focus(grid)
}

// CreateRenderer gives the list the same edge as a text field, and covers it with the mark of a miss.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	edged := newRinged(s.Select.CreateRenderer(), func() (Tone, float32) { return theme.ColorNameInputBorder, 1 })
	mark := &missMark{list: s}
	mark.ExtendBaseWidget(mark)
	return covered{edged, mark}
}

// missMark is drawn over a list whose typing matches nothing.
type missMark struct {
	widget.BaseWidget
	list *Select
}

func (m *missMark) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(m, func() fyne.Size { return fyne.Size{} }, func(pen *Pen, size fyne.Size) {
		if m.list.missed == "" {
			return
		}
		pen.Box(fyne.Position{}, size, 6, Colour(Paper), Colour(Bad), 2)
		pen.Write("No match: "+m.list.missed, fyne.NewPos(Gap, 0), size.SubtractWidthHeight(2*Gap, 0), Style{Tone: Bad})
	})
}
