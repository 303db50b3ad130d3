package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/internal/say"
)

// Text shows plain text without padding. It never widens the window: one line is shortened, and a paragraph wraps.
type Text struct {
	widget.BaseWidget
	Style
	Text string
	// Whole makes one line ask for its full width, for short labels in a Row.
	Whole bool
	wrap  bool
	// MostLines, if set, is how tall a paragraph may grow. Its last line is then shortened.
	MostLines int
	setting   setting
}

// NewText makes one line of text.
func NewText(text string, style Style) *Text {
	t := &Text{Text: text, Style: style}
	t.ExtendBaseWidget(t)
	return t
}

// Label makes a short line that is never shortened.
func Label(text string) *Text {
	t := NewText(text, Style{})
	t.Whole = true
	return t
}

// Title makes the heading of a page.
func Title(text string) *Text { return NewText(text, Style{Size: Heading, Bold: true}) }

// Caption makes the heading of a card or a group.
func Caption(text string) *Text { return NewText(text, Style{Size: Large, Bold: true}) }

// Paragraph makes text that wraps, and takes no room while it is empty.
func Paragraph(text string, tone Tone) *Text {
	t := NewText(text, Style{Tone: tone})
	t.wrap = true
	return t
}

// Note makes a Paragraph in small type.
func Note(text string, tone Tone) *Text {
	t := Paragraph(text, tone)
	t.Style.Size = Small
	return t
}

// Set changes the text.
func (t *Text) Set(text string) { t.Say(text, t.Tone) }

// Say changes the text and its colour.
func (t *Text) Say(text string, tone Tone) {
	if t.Text != text || t.Tone != tone {
		t.Text, t.Tone = text, tone
		t.Refresh()
	}
}

// SetError shows an error, or nothing for nil.
func (t *Text) SetError(err error) {
	if err == nil {
		t.Set("")
		return
	}
	t.Say(err.Error(), Bad)
}

// setting is a text broken into lines. It is kept, because every frame asks for each widget's size many times.
type setting struct {
	of    setFor
	lines []string
	least fyne.Size
}

// setFor is all that a setting depends on.
type setFor struct {
	text         string
	style        Style
	width, usual float32
	whole        bool
	mostLines    int
}

func (t *Text) typeset() *setting {
	now := setFor{t.Text, t.Style, t.Size().Width, theme.TextSize(), t.Whole, t.MostLines}
	if now != t.setting.of {
		lines := t.lines(now.width)
		least := fyne.NewSize(Scaled(16), t.Measure("M").Height*float32(len(lines)))
		if t.Whole {
			least.Width = t.Measure(t.Text).Width
		}
		t.setting = setting{now, lines, least}
	}
	return &t.setting
}

func (t *Text) lines(width float32) []string {
	if !t.wrap {
		return []string{t.Text}
	}
	lines := say.Wrap(t.Text, func(line string) bool { return width <= 0 || t.Measure(line).Width <= width })
	if last := t.MostLines - 1; last >= 0 && len(lines) > t.MostLines {
		lines = append(lines[:last], strings.Join(lines[last:], " "))
	}
	return lines
}

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size { return t.typeset().least }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(t, t.MinSize, func(pen *Pen, size fyne.Size) {
		if !t.wrap {
			pen.Write(t.Text, fyne.Position{}, size, t.Style)
			return
		}
		set, height := t.typeset(), t.Measure("M").Height
		top := max(size.Height-set.least.Height, 0) / 2
		for i, line := range set.lines {
			pen.Write(line, fyne.NewPos(0, top+float32(i)*height), fyne.NewSize(size.Width, height), t.Style)
		}
	})
}

// Size is the widget's size. The size of its letters is Style.Size.
func (t *Text) Size() fyne.Size { return t.BaseWidget.Size() }
